//! The swap puzzles without end that follow the levels: a row and a preview for each difficulty.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{TITLE_WIDTH, twists};
use crate::narration;
use crate::progress::Progress;
use crate::puzzle::{Difficulty, Twist};
use crate::text::{capitalised, counted};
use crate::tui::canvas::{Canvas, fitted, wrap};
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

pub(super) fn row(difficulty: Difficulty, progress: &Progress) -> Row<'static> {
    let name = Span::raw(fitted(&capitalised(difficulty.name()), TITLE_WIDTH) + " ");
    let seed = format!("    at number {}", progress.swap_seed(difficulty));
    Row::Item(Line::from(vec![name, Span::styled(seed, theme::MUTED)]))
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    difficulty: Difficulty,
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
    let rest = "They have no end, and you go on where you stopped.";
    lines.extend(wrap(rest, inner.width, theme::MUTED));
    lines.push(Line::default());
    let twists = twists::explained(found, inner.width);
    if lines.len() + twists.len() <= inner.height.into() {
        lines.extend(twists);
    }
    canvas.lines(inner, lines);
}
