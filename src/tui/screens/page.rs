//! Text that scrolls: the help, and a level's whole story.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::session::Session;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, frame, marked, wrap};
use crate::tui::keys::{Action, Binding, ENTER, ESC, letter};
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::{Pane, Windows};
use crate::tui::{theme, widgets};

pub(super) struct Page {
    title: String,
    paragraphs: Vec<(String, String)>,
    top: usize,
}

impl Page {
    pub(super) fn new(title: String, paragraphs: Vec<(String, String)>) -> Self {
        Self {
            title,
            paragraphs,
            top: 0,
        }
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let margin = self
            .paragraphs
            .iter()
            .map(|(lead, _)| lead.chars().count() + 1)
            .max()
            .unwrap_or(0);
        let lines = |(lead, text): &(String, String)| match lead.as_str() {
            "" => wrap(text, width, theme::PLAIN),
            _ => marked(
                Span::styled(format!("{lead:margin$}"), theme::CURSOR),
                text,
                width,
                theme::PLAIN,
            ),
        };
        self.paragraphs.iter().flat_map(lines).collect()
    }
}

impl Screen for Page {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Session) {
        let body = widgets::header(canvas, area, &self.title, Vec::new());
        let lines = self.lines(body.width - PANEL_MARGIN);
        let height = usize::from(body.height).saturating_sub(2);
        let wanted = self.top..=self.top + height.saturating_sub(1);
        let shown = canvas.window(Pane::List, 0..lines.len(), wanted, height);
        let more = if shown.end < lines.len() {
            " ↓ more "
        } else {
            ""
        };
        let inner = canvas.framed(body, frame().title_bottom(Line::from(more).right_aligned()));
        canvas.lines(inner, lines.into_iter().take(shown.end).skip(shown.start));
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let close = Binding::new(
            &[ESC, ENTER, letter('?'), letter('i')],
            Action::Back,
            "Esc",
            "back",
            "go back",
        );
        vec![
            Binding::vertical("scroll", "scroll"),
            Binding::pages(),
            Binding::ends("the top or the end"),
            close,
        ]
    }

    fn act(&mut self, action: Action, _: &mut Session, windows: &Windows) -> Next {
        let window = windows.of(Pane::List);
        let furthest = window.furthest;
        let height = window.length();
        let top = self.top.min(furthest);
        self.top = match action {
            Action::Up | Action::WheelUp => top.saturating_sub(1),
            Action::Down | Action::WheelDown => top + 1,
            Action::PageUp => top.saturating_sub(height),
            Action::PageDown => top + height,
            Action::Home => 0,
            Action::End => furthest,
            Action::Back => return Next::Back,
            _ => top,
        };
        Next::Stay
    }
}
