//! How far each side of a wall is from the target.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::narration::{self, swaps};
use crate::pencil::{Plan, Stretch};
use crate::realm::Side;
use crate::text::grouped;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

const BETWEEN: u16 = 2;
/// A shorter bar tells nothing.
const SHORTEST_BAR: usize = 4;

/// One row, with the west on its left.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, plan: &Plan, target: u64) {
    let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2])
        .spacing(BETWEEN)
        .areas(area);
    let sides = [Side::West, Side::East].into_iter().zip(plan.sides());
    for ((side, stretch), half) in sides.zip(halves) {
        canvas.line(half, 0, gauge(side, stretch, target, half.width.into()));
    }
}

fn gauge(side: Side, stretch: &Stretch, target: u64, width: usize) -> Line<'static> {
    let figure = stretch.figure();
    let name = Span::styled(format!(" {side} "), theme::badge_of_side(side));
    let shown = format!(" {}", narration::marked_figure(stretch));
    let shown = Span::styled(shown, theme::STRONG);
    let need = Span::styled(format!(" {}", swaps::need(stretch, target)), theme::PLAIN);
    let need = if figure < target {
        vec![need]
    } else {
        vec![need, Span::styled(" ✓", theme::BEST)]
    };
    // The bar's length depends on the target alone, so that it stays still as the words change.
    let words = format!(" {0}+? may lack up to {0}", grouped(target)).len();
    let mut line = Line::from(name);
    let room = width.saturating_sub(line.width() + 1 + words);
    if room >= SHORTEST_BAR {
        let filled = (room as u64 * figure.min(target) / target) as usize;
        line.extend([
            Span::styled(
                format!(" {}", "━".repeat(filled)),
                theme::ink(theme::of_side(side)),
            ),
            Span::styled("·".repeat(room - filled), theme::MUTED),
        ]);
    }
    // The plan above shows the figure too, so it is the first to go.
    let needed = shown.width() + need.iter().map(Span::width).sum::<usize>();
    line.extend((line.width() + needed <= width).then_some(shown));
    line.extend(need);
    line
}
