//! A text field of one line.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthChar;

use crate::text::printable;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding, ENTER, ESC};
use crate::tui::theme;

#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Field {
    pub text: String,
    /// Why the last submission was refused, until the text changes.
    pub error: Option<String>,
}

impl Field {
    pub(in crate::tui) fn bindings(submit: &'static str) -> Vec<Binding> {
        vec![
            Binding::new(&[ENTER], Action::Confirm, "Enter", submit, submit),
            Binding::new(&[ESC], Action::Back, "Esc", "cancel", "cancel"),
        ]
    }

    /// Applies an action that types or erases, and returns whether it was such an action.
    pub(in crate::tui) fn edit(&mut self, action: Action) -> bool {
        match action {
            Action::Type(c) => self.text.push(c),
            Action::Erase => drop(self.text.pop()),
            Action::EraseAll => self.text.clear(),
            _ => return false,
        }
        self.error = None;
        true
    }

    /// Parses the text as exactly `N` whole numbers with separators between them.
    pub(in crate::tui) fn numbers<const N: usize>(&self) -> Option<[usize; N]> {
        let words = self
            .text
            .split(|c: char| c.is_whitespace() || ",-;()".contains(c))
            .filter(|word| !word.is_empty());
        words
            .map(|word| word.parse().ok())
            .collect::<Option<Vec<usize>>>()?
            .try_into()
            .ok()
    }

    /// Draws the field in the first row of `area`, and puts the terminal's cursor at its end.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let spans = self.spans(area.width.into());
        canvas.caret = Some(Position::new(area.x + spans[0].width() as u16, area.y));
        canvas.line(area, 0, spans.to_vec());
    }

    /// Returns as much of the text's end as fits in `width`, followed by a caret.
    pub(in crate::tui) fn spans(&self, width: usize) -> [Span<'static>; 2] {
        let mut used = 1;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used <= width
        };
        let end: Vec<char> = self
            .text
            .chars()
            .rev()
            .map(shown)
            .take_while(fits)
            .collect();
        [
            Span::styled(
                printable(&String::from_iter(end.iter().rev())),
                theme::STRONG,
            ),
            Span::styled("_", theme::CURSOR),
        ]
    }
}

/// Replaces a control character with a visible one, so that a pasted table fits on one line.
fn shown(c: char) -> char {
    match c {
        '\n' => '↵',
        '\t' => '→',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
