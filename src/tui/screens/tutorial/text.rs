//! A step's words: what it tells, what it asks, and what it makes of the answer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Desk;
use crate::realm::Side;
use crate::tui::canvas::{Canvas, marked, part, wrap};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tutorial::{Input, Status};

const BUTTON_WIDTH: usize = 20;

pub(super) fn lines(desk: &Desk, width: u16) -> Vec<Line<'static>> {
    let step = &desk.exercise.step;
    let right = |remark: &str| {
        marked(
            Span::styled(" ✓ ", theme::GOOD_BADGE),
            remark,
            width,
            theme::PLAIN,
        )
    };
    let question = || {
        marked(
            Span::styled(" ? ", theme::GOLD_BADGE),
            &step.question,
            width,
            theme::STRONG,
        )
    };
    let blank = vec![Line::default()];
    match &desk.exercise.status {
        Status::Asking if step.task.is_none() => wrap(&step.text, width, theme::PLAIN),
        Status::Asking => [wrap(&step.text, width, theme::PLAIN), blank, question()].concat(),
        Status::Wrong(reason) => {
            let reason = marked(
                Span::styled(" ✗ ", theme::BAD),
                &format!("{reason} Try again, or press s to be shown."),
                width,
                theme::PLAIN,
            );
            [reason, blank, question()].concat()
        }
        Status::Going(remark) => [right(remark), blank, question()].concat(),
        Status::Done(remark) => [
            right(remark),
            blank,
            wrap(&step.conclusion, width, theme::STRONG),
        ]
        .concat(),
    }
}

/// The rows that `lines` and the place to answer need.
pub(super) fn rows(desk: &Desk, lines: &[Line<'_>]) -> u16 {
    lines.len() as u16
        + u16::from(matches!(
            desk.exercise.input(),
            Some(Input::Side | Input::Number)
        ))
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk, lines: Vec<Line<'_>>) {
    let answer = part(area, 4, lines.len(), area.width.into(), 1);
    canvas.lines(area, lines);
    match desk.exercise.input() {
        Some(Input::Number) => {
            let label = Span::styled("Type a number, then Enter: ", theme::MUTED);
            canvas.line(
                answer,
                0,
                Line::from_iter(
                    [label]
                        .into_iter()
                        .chain(desk.number.spans(answer.width.into())),
                ),
            );
        }
        Some(Input::Side) => {
            for (index, side) in [Side::West, Side::East].into_iter().enumerate() {
                let (mark, style) = if desk.side == Some(side) {
                    ('▸', theme::SELECTED)
                } else {
                    (' ', theme::PLAIN)
                };
                let button = part(answer, index * BUTTON_WIDTH, 0, BUTTON_WIDTH, 1);
                canvas.text(button, 0, 0, &format!("[{mark}from the {side} ]"), style);
                canvas.target(button, Action::ClickSide(side));
            }
        }
        Some(Input::Wall) | None => {}
    }
}
