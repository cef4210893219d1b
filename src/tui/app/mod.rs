//! The stack of screens, which takes events and draws frames. It never touches the terminal.

mod events;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};

use super::animation::Animation;
use super::canvas::{Canvas, marked, wrap};
use super::keys::{self, Action, Binding, Typing};
use super::press_guard::{Press, PressGuard};
use super::prompt::Prompt;
use super::screen::{Next, Route, Screen};
use super::scroll::Windows;
use super::widgets::{self, Field};
use super::{Look, screens, theme};
use crate::session::Session;
use crate::text::{sentence, to_ascii};

const MIN_WIDTH: u16 = 60;
const MIN_HEIGHT: u16 = 18;
const MOST_NOTICE_ROWS: usize = 4;
/// The notice after a copy. It promises nothing, since a terminal does not confirm a copy.
const COPIED: &str = "Copied, if your terminal allows that.";

/// A screen of the stack, with its scroll positions.
struct Layer {
    screen: Box<dyn Screen>,
    windows: Windows,
}

impl Layer {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self {
            screen,
            windows: Windows::default(),
        }
    }
}

pub(super) struct App {
    top: Layer,
    prompt: Option<Prompt>,
    /// The screens that Esc goes back through, down to the menu.
    beneath: Vec<Layer>,
    pub session: Session,
    look: Look,
    notices: Vec<String>,
    /// The size of the last frame, which is what a click was aimed at.
    area: Rect,
    guard: PressGuard,
    /// Text that the event loop is to put on the terminal's clipboard.
    pub clipboard: Option<String>,
    pub finished: bool,
}

impl App {
    pub(super) fn new(route: Route, session: Session, look: Look) -> Self {
        let top = Layer::new(screens::open(Route::Menu, &session));
        let mut app = Self {
            top,
            prompt: None,
            beneath: Vec::new(),
            session,
            look,
            notices: Vec::new(),
            guard: PressGuard::default(),
            clipboard: None,
            area: Rect::ZERO,
            finished: false,
        };
        app.follow(match route {
            Route::Menu => Next::Stay,
            route => Next::Push(route),
        });
        app
    }

    pub(super) fn is_animating(&mut self) -> bool {
        self.guard.is_waiting() || self.running().is_some()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.guard.advance(elapsed);
        if let Some(animation) = self.running() {
            animation.advance(elapsed);
            if !animation.is_running() {
                // An Enter that was meant to skip the animation may be on its way.
                self.guard.hold_back(Press::Enter);
            }
        }
    }

    fn running(&mut self) -> Option<&mut dyn Animation> {
        let animation = self.top.screen.animation()?;
        animation.is_running().then_some(animation)
    }

    /// Draws a frame, and returns the position of the terminal's cursor if it should show.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.area = buffer.area;
        let caret = self.frame(buffer).caret;
        self.look.apply(buffer);
        caret
    }

    #[cfg(test)]
    pub(super) fn spoilt_texts(&mut self) -> Vec<String> {
        self.frame(&mut Buffer::empty(self.area)).spoilt
    }

    /// Lets time pass for the guard against doubled presses, while any animation stands still.
    #[cfg(test)]
    pub(super) fn hesitate(&mut self, pause: Duration) {
        self.guard.advance(pause);
    }

    fn fits(&self) -> bool {
        self.area.width >= MIN_WIDTH && self.area.height >= MIN_HEIGHT
    }

    fn typing(&self) -> Typing {
        if self.prompt.is_some() {
            Typing::Everything
        } else {
            self.top.screen.typing()
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.prompt.is_some() {
            return Field::bindings("go");
        }
        let mut bindings = self.top.screen.bindings(&self.session);
        if self.top.screen.typing() != Typing::Everything {
            let is_free = |shared: &Binding| {
                keys::action(shared.keys[0].0, Typing::Nothing, &bindings).is_none()
            };
            let shared: Vec<Binding> = Binding::everywhere().into_iter().filter(is_free).collect();
            bindings.extend(shared);
        }
        bindings
    }

    fn frame<'b>(&mut self, buffer: &'b mut Buffer) -> Canvas<'b> {
        let mut canvas = Canvas::new(buffer, self.top.windows);
        let keys = match self.running() {
            Some(_) => vec![Binding::confirm("skip", ""), Binding::quit()],
            None => self.bindings(),
        };
        self.paint(&mut canvas, &keys);
        self.top.windows = canvas.windows;
        canvas
    }

    fn end_animation(&mut self) -> bool {
        self.running().map(Animation::end).is_some()
    }

    fn act(&mut self, action: Action) {
        if matches!(
            action,
            Action::Confirm | Action::Back | Action::Next | Action::ClickItem(_)
        ) {
            self.notices.clear();
        }
        self.notices.retain(|notice| notice != events::OTHER_SCRIPT);
        let next = match action {
            Action::Quit => Next::Quit,
            Action::Help => Next::Push(self.help()),
            _ => self.pass_on(action),
        };
        self.follow(next);
        if !self.look.animated {
            self.end_animation();
        }
    }

    /// Gives an action to the screen. An open prompt takes it first, and passes on its answer.
    fn pass_on(&mut self, action: Action) -> Next {
        let for_screen = match &mut self.prompt {
            Some(prompt) => prompt.act(action),
            None => Some(action),
        };
        if for_screen.is_some() || action == Action::Back {
            self.prompt = None;
        }
        for_screen.map_or(Next::Stay, |action| {
            self.top
                .screen
                .act(action, &mut self.session, &self.top.windows)
        })
    }

    /// Lets every screen store its state, before the program is suspended or ends.
    pub(super) fn leave(&mut self) {
        for layer in self.beneath.iter_mut().chain([&mut self.top]) {
            layer.screen.leave(&mut self.session);
        }
    }

    fn follow(&mut self, next: Next) {
        if matches!(next, Next::Replace(_) | Next::Back) {
            self.top.screen.leave(&mut self.session);
        }
        match next {
            Next::Stay => {}
            Next::Copy(text) => {
                let as_shown = |c: char| if self.look.ascii { to_ascii(c) } else { c };
                self.clipboard = Some(text.chars().map(as_shown).collect());
                self.notices = vec![COPIED.to_owned()];
            }
            Next::Push(route) => {
                let layer = self.open(route);
                self.beneath.push(std::mem::replace(&mut self.top, layer));
            }
            Next::PushAndAct(route, action) => {
                self.follow(Next::Push(route));
                self.act(action);
            }
            Next::Ask(prompt) => self.prompt = Some(prompt),
            Next::Replace(route) => self.top = self.open(route),
            Next::Back => {
                if let Some(layer) = self.beneath.pop() {
                    self.top = layer;
                    self.top.screen.resume(&self.session);
                }
            }
            Next::Notice(notice) => self.notices = vec![notice],
            Next::Quit => self.finished = true,
        }
        self.collect_notices();
    }

    /// Adds the session's new notices to those shown, and returns whether there were any.
    pub(super) fn collect_notices(&mut self) -> bool {
        let shown = self.notices.len();
        self.notices.extend(self.session.take_notices());
        self.notices.len() > shown
    }

    fn open(&mut self, route: Route) -> Layer {
        if let Route::Levels(campaign, _) = &route {
            self.session.tell(campaign.notes.iter().map(sentence));
        }
        Layer::new(screens::open(route, &self.session))
    }

    fn help(&self) -> Route {
        let keys = self
            .bindings()
            .into_iter()
            .filter(|binding| binding.only_action() != Some(Action::Help))
            .map(|binding| (binding.shown.to_owned(), binding.help.to_owned()));
        let paragraph = |text: &str| [(String::new(), text.to_owned()), Default::default()];
        let rules = self.top.screen.rules().into_iter().flat_map(paragraph);
        Route::Page("Help".to_owned(), rules.chain(keys).collect())
    }

    fn paint(&self, canvas: &mut Canvas<'_>, footer_keys: &[Binding]) {
        let area = self.area;
        if !self.fits() {
            let Rect { width, height, .. } = area;
            let request = format!(
                "Needs {MIN_WIDTH}x{MIN_HEIGHT}, but this terminal is {width}x{height}. Enlarge \
                 it, or press q to quit."
            );
            return canvas.lines(area, wrap(&request, width, theme::PLAIN));
        }
        let notice = |notice: &String| {
            let mark = Span::styled(" ! ", theme::GOLD_BADGE);
            marked(mark, notice, area.width - 1, theme::PLAIN)
        };
        let notices: Vec<Line<'_>> = self
            .notices
            .iter()
            .flat_map(notice)
            .take(MOST_NOTICE_ROWS)
            .collect();
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(notices.len() as u16),
            Constraint::Length(1),
        ];
        let [body, notice_area, footer] = Layout::vertical(rows).areas(area);
        self.top.screen.draw(canvas, body, &self.session);
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas, body);
        }
        canvas.lines(notice_area, notices);
        widgets::footer(canvas, footer, footer_keys);
    }
}
