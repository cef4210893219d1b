//! A step's words: what it tells, what it makes of the last answer, and what it asks next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Desk;
use crate::tui::canvas::{Canvas, marked, part, wrap};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tutorial::{Input, Status};

const INDENT: usize = " ?  ".len();

/// A step's text and its answer buttons, laid out for one width.
pub(super) struct Words {
    lines: Vec<Line<'static>>,
    /// The row, column and width of each choice.
    buttons: Vec<(usize, usize, usize)>,
}

impl Words {
    /// Lays out a step. Its own text stays until it is done, to be read again after a wrong answer.
    pub(super) fn of(desk: &Desk, width: u16) -> Self {
        let exercise = &desk.exercise;
        let mark = |glyph: &'static str, badge: Style, text: &str, style: Style| {
            marked(Span::styled(glyph, badge), text, width, style)
        };
        let remark = match &exercise.status {
            Status::Asking => vec![Line::default()],
            Status::Playing(remark) => mark(" ▸ ", theme::CURSOR, remark, theme::PLAIN),
            Status::Wrong(reason) | Status::Lost(reason) => {
                mark(" ✗ ", theme::BAD, reason, theme::PLAIN)
            }
            Status::Going(remark) | Status::Done(remark) => {
                mark(" ✓ ", theme::GOOD_BADGE, remark, theme::PLAIN)
            }
        };
        let text = wrap(&exercise.step.text, width, theme::PLAIN);
        let lines = match (&exercise.status, exercise.question()) {
            (Status::Asking, None) => text,
            (_, None) => [
                remark,
                vec![Line::default()],
                wrap(&exercise.step.conclusion, width, theme::STRONG),
            ]
            .concat(),
            (_, Some(question)) => {
                let ask = if exercise.is_lost() {
                    "Press Enter to try again, or s to be shown."
                } else {
                    &question.ask
                };
                [
                    text,
                    remark,
                    mark(" ? ", theme::GOLD_BADGE, ask, theme::STRONG),
                ]
                .concat()
            }
        };
        let mut words = Self {
            lines,
            buttons: Vec::new(),
        };
        words.add_answer(desk, width.into());
        words
    }

    pub(super) fn rows(&self) -> u16 {
        self.lines.len() as u16
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.lines(area, self.lines);
        for (index, (row, column, width)) in self.buttons.into_iter().enumerate() {
            canvas.target(part(area, column, row, width, 1), Action::ClickItem(index));
        }
    }

    /// Adds the place to answer: a field, or buttons that flow onto more rows if they must.
    fn add_answer(&mut self, desk: &Desk, width: usize) {
        let indent = || Line::raw(" ".repeat(INDENT));
        if desk.exercise.input() == Some(Input::Number) {
            let mut line = indent();
            line.push_span(Span::styled("Type a number, then Enter: ", theme::MUTED));
            line.extend(desk.number.spans(width));
            self.lines.push(line);
        }
        for (index, label) in desk.choices().into_iter().enumerate() {
            let button = if desk.choice == Some(index) {
                Span::styled(format!("[▸{label} ]"), theme::SELECTED)
            } else {
                Span::raw(format!("[ {label} ]"))
            };
            let fits = |line: &mut Line<'_>| index > 0 && line.width() + button.width() <= width;
            let mut line = self.lines.pop_if(fits).unwrap_or_else(indent);
            self.buttons
                .push((self.lines.len(), line.width(), button.width()));
            line.extend([button, Span::raw("  ")]);
            self.lines.push(line);
        }
    }
}

/// Returns the note on the panel's edge that says what Enter does, or what must come first.
pub(super) fn cue(desk: &Desk, is_last: bool) -> Line<'static> {
    let (text, style) = match desk.exercise.input() {
        Some(Input::Number) if desk.lacks_answer => (" Type a number first ", theme::BAD),
        Some(Input::Pin) if desk.lacks_answer => (" Press ↓ first ", theme::BAD),
        Some(_) if desk.lacks_answer => (" Choose first, with ← or → ", theme::BAD),
        _ if matches!(desk.exercise.status, Status::Wrong(_)) => {
            (" Try again, or press s to be shown ", theme::CURSOR)
        }
        _ if desk.exercise.step.offers_campaign => (" Enter starts the campaign ▸ ", theme::CURSOR),
        _ if desk.exercise.question().is_none() && !is_last => (" Enter goes on ▸ ", theme::CURSOR),
        _ => ("", theme::PLAIN),
    };
    Line::styled(text, style).right_aligned()
}
