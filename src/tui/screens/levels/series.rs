//! The endless swap puzzles that follow the levels: a row and a preview for each difficulty.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::twists;
use crate::narration;
use crate::puzzle::{Difficulty, Twist};
use crate::text::{capitalised, counted};
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::theme;
use crate::tui::widgets::Row;

pub(super) fn heading(crowns: usize) -> Row<'static> {
    let mut heading = Line::from(Span::styled("New puzzles", theme::CURSOR));
    if crowns > 0 {
        let crowns = counted(crowns, "crown", "crowns");
        heading.push_span(Span::styled(format!("  {crowns}"), theme::MUTED));
    }
    Row::Heading(heading)
}

pub(super) fn row(difficulty: Difficulty) -> Row<'static> {
    Row::Item(Line::from(capitalised(difficulty.name()) + " "))
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    difficulty: Difficulty,
    next_number: u64,
    found: &BTreeSet<Twist>,
) {
    let inner = canvas.panel(area, &format!("{} swaps", capitalised(difficulty.name())));
    let about = match difficulty {
        Difficulty::Easy => "One idea, close to the surface.",
        Difficulty::Medium => "One idea, behind a move that tempts.",
        Difficulty::Hard => "One idea, well hidden.",
        Difficulty::Expert => "Two ideas at once, or one hidden as well as can be.",
    };
    let mut lines = vec![Line::styled(
        narration::sizes(difficulty.swap_cities()),
        theme::STRONG,
    )];
    lines.extend(wrap(about, inner.width, theme::PLAIN));
    let place = format!("You are at number {next_number}. They have no end.");
    lines.extend(wrap(&place, inner.width, theme::MUTED));
    lines.push(Line::default());
    let twists = twists::explained(found, inner.width);
    if lines.len() + twists.len() <= inner.height.into() {
        lines.extend(twists);
    }
    canvas.lines(inner, lines);
}
