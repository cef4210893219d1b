//! Turns keys, clicks and pastes into actions, and ignores the accidental ones.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::App;
use crate::text::with_line_feeds;
use crate::tui::animation::confirms;
use crate::tui::input::LONGEST_PASTE;
use crate::tui::keys::{self, Action, Key, Typing, letter};
use crate::tui::press_guard::Press;
use crate::tui::screen::Next;

pub(super) const OTHER_SCRIPT: &str = "Letter keys need a Latin keyboard layout.";

impl App {
    /// Handles a terminal event, and returns whether the screen needs drawing again.
    pub(in crate::tui) fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                Key::of(key).is_some_and(|key| self.press(key))
            }
            Event::Paste(ref text) => self.fits() && self.paste(text),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            Event::Resize(width, height) => {
                self.area = Rect::new(0, 0, width, height);
                true
            }
            _ => false,
        }
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        keys::action(key, self.typing(), &self.bindings())
    }

    fn press(&mut self, key: Key) -> bool {
        if !self.fits() {
            // The terminal is too small to show the game, so only the keys that quit work.
            self.finished = key.in_lower_case() == letter('q') || key == Key::Ctrl('c');
            return false;
        }
        let key = match self.action_of(key) {
            Some(_) => key,
            None if key.is_of_another_script() => {
                self.notices.retain(|notice| notice != OTHER_SCRIPT);
                self.notices.insert(0, OTHER_SCRIPT.to_owned());
                return true;
            }
            // Caps Lock may be on.
            None => key.in_lower_case(),
        };
        let is_text = matches!(self.action_of(key), Some(Action::Type(_)));
        let press = if confirms(key) && !is_text {
            Press::Enter
        } else {
            Press::OtherKey
        };
        if self.guard.ignores(press) {
            return false;
        }
        let is_swallowed = self
            .running()
            .is_some_and(|animation| animation.swallows(key));
        let ended_animation = self.end_animation();
        if is_swallowed {
            return true;
        }
        let action = self.action_of(key);
        action.map(|action| self.act(action)).is_some() || ended_animation
    }

    /// Types pasted text into the screen's field. A paste never presses a key or submits.
    fn paste(&mut self, text: &str) -> bool {
        let text = match self.typing() {
            Typing::Digits if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => text.trim(),
            Typing::Digits | Typing::Nothing => return false,
            Typing::Everything if text.len() > LONGEST_PASTE => {
                let refusal = "That is too long to paste. Save it as a file, and open that.";
                self.follow(Next::Notice(refusal.to_owned()));
                return true;
            }
            Typing::Everything => text,
        };
        // Terminals send the end of a pasted line as Enter.
        for c in with_line_feeds(text.into()).chars() {
            self.act(Action::Type(c));
        }
        true
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) -> bool {
        let place = Position::new(mouse.column, mouse.row);
        let action = match mouse.kind {
            _ if !self.fits() => None,
            MouseEventKind::Down(MouseButton::Middle) => None,
            MouseEventKind::Down(_) if self.guard.ignores(Press::Click(place)) => None,
            MouseEventKind::Down(_) if self.end_animation() => return true,
            MouseEventKind::Down(button) => match (button, self.action_at(place)) {
                (MouseButton::Left, action) => action,
                (_, Some(Action::ClickWall(wall) | Action::ClickPin(wall))) => {
                    Some(Action::ClickPin(wall))
                }
                _ => None,
            },
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Action::WheelUp),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Action::WheelDown),
            _ => None,
        };
        let Some(action) = action else { return false };
        self.end_animation();
        let is_click = matches!(mouse.kind, MouseEventKind::Down(_));
        let aimed_at = is_click.then(|| self.action_at(place));
        self.act(action);
        // A second click must not hit something that was never aimed at.
        if aimed_at.is_some_and(|target| {
            !action.invites_a_second_click() || target != self.action_at(place)
        }) {
            self.guard.hold_back(Press::Click(place));
        }
        true
    }

    /// Returns what a click would do. It paints afresh, since keys may have changed the screen.
    fn action_at(&mut self, position: Position) -> Option<Action> {
        self.frame(&mut Buffer::empty(self.area))
            .action_at(position)
    }
}
