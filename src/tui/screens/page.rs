//! Text that scrolls: the help, and a level's whole story.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::progress::{Progress, Store};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, frame, marked, wrap};
use crate::tui::keys::{Action, Binding, ENTER, ESC, letter};
use crate::tui::screen::{Next, Screen};
use crate::tui::{theme, widgets};

pub(super) struct Page {
    title: String,
    paragraphs: Vec<(String, String)>,
    top: usize,
    /// The furthest `top` and the page's height, as last drawn.
    reach: Cell<(usize, usize)>,
}

impl Page {
    pub(super) fn new(title: String, paragraphs: Vec<(String, String)>) -> Self {
        Self {
            title,
            paragraphs,
            top: 0,
            reach: Cell::default(),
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
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Progress) {
        let body = widgets::header(canvas, area, &self.title, Vec::new());
        let lines = self.lines(body.width - PANEL_MARGIN);
        let height = usize::from(body.height).saturating_sub(2);
        let furthest = lines.len().saturating_sub(height);
        self.reach.set((furthest, height));
        let more = if self.top < furthest {
            " ↓ more "
        } else {
            ""
        };
        let inner = canvas.framed(body, frame().title_bottom(Line::from(more).right_aligned()));
        canvas.lines(inner, lines.into_iter().skip(self.top.min(furthest)));
    }

    fn bindings(&self) -> Vec<Binding> {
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

    fn act(&mut self, action: Action, _: &mut Store) -> Next {
        let (furthest, height) = self.reach.get();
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
