//! The swaps that were tried before the one in hand, each with the figures of its own pins.

use ratatui::text::{Line, Span};

use crate::narration::marked_figure;
use crate::pencil::Plan;
use crate::puzzle::Swap;
use crate::referee::{Referee, Swaps};
use crate::tui::theme;

const HEADING: &str = "Tried";
const BETWEEN: usize = 2;

/// The latest that fit in `rows`. It is empty if there are none.
pub(super) fn lines(
    referee: &Referee<Swaps>,
    in_hand: Option<Swap>,
    width: u16,
    rows: usize,
) -> Vec<Line<'static>> {
    let earlier = referee.tried().filter(|it| Some(it.0) != in_hand);
    let mut entries = Vec::from_iter(earlier.map(|(swap, plan)| entry(swap, plan)));
    let pitch = BETWEEN + entries.iter().map(Line::width).max().unwrap_or(0);
    let columns = ((usize::from(width) - HEADING.len()) / pitch).max(1);
    if entries.len() > rows * columns {
        let hidden = entries.len() + 1 - rows * columns;
        let note = Line::styled(format!("… i shows {hidden} more"), theme::MUTED);
        entries.splice(..hidden.min(entries.len()), [note]);
    }
    let row = |(index, entries): (usize, &[Line<'static>])| {
        let heading = if index == 0 { HEADING } else { "" };
        let mut line = Line::from(Span::styled(heading, theme::CURSOR));
        for (column, entry) in entries.iter().enumerate() {
            let start = HEADING.len() + BETWEEN + column * pitch;
            line.push_span(" ".repeat(start.saturating_sub(line.width())));
            line.extend(entry.iter().map(|it| it.clone().patch_style(entry.style)));
        }
        line
    };
    entries.chunks(columns).enumerate().map(row).collect()
}

/// `1↔3 at 2|3: 36, 29+`
fn entry(swap: Swap, plan: Option<Plan>) -> Line<'static> {
    let [west, east] = swap.cities();
    let figures = plan.map(|plan| {
        let [west, east] = plan.sides().map(marked_figure);
        Span::raw(format!(" at {}: {west}, {east}", plan.wall()))
    });
    let name = Span::styled(format!("{west}↔{east}"), theme::STRONG);
    [name].into_iter().chain(figures).collect()
}
