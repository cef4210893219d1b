//! The three methods side by side, as the realm grows.

use std::cell::OnceCell;

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::puzzle::{Shape, random_realm};
use crate::solver::{Effort, Table};
use crate::text::{cities, grouped};
use crate::tui::canvas::{Canvas, below, part};
use crate::tui::keys::Action;
use crate::tui::theme;

pub(super) const SIZES: [usize; 8] = [5, 10, 25, 50, 100, 500, 1_000, 2_500];
/// The walls examined per cell at which a bar is full. One scale for all sizes shows which grow.
const FULL_BAR: f64 = 12.0;
const NAME_WIDTH: usize = 18;
const BUTTON_WIDTH: usize = 7;

/// The picture of how many walls each method examines. Each size is counted when first shown.
#[derive(Default)]
pub(in crate::tui::screens::tutorial) struct Race([OnceCell<Option<Effort>>; SIZES.len()]);

impl Race {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, selected: usize) {
        let size = SIZES[selected];
        let count = || {
            random_realm(size, Shape::Uniform, 1)
                .and_then(Table::new)
                .ok()
                .map(|table| Effort::of(&table))
        };
        let Some(effort) = *self.0[selected].get_or_init(count) else {
            return;
        };
        let title = format!(
            "Walls examined: {} of random tax, {} cells",
            cities(size),
            grouped(Effort::cells(size))
        );
        let inner = canvas.panel(area, &title);
        let width = usize::from(inner.width);
        let height = usize::from(inner.height);
        let pitch = (height.saturating_sub(1) / 3).clamp(1, 3);
        let runners = [
            ("Every wall", "O(n³)", effort.every_wall, theme::ENEMY),
            (
                "Binary search",
                "O(n² log n)",
                effort.binary_search,
                theme::WEST,
            ),
            ("One pointer a row", "O(n²)", effort.pointer, theme::GOOD),
        ];
        let top = usize::from(height >= 11);
        for (index, (name, order, walls, colour)) in runners.into_iter().enumerate() {
            let lane = below(inner, top + index * pitch);
            let each = walls as f64 / Effort::cells(size) as f64;
            let a_cell = format!("{each:>5.1} a cell");
            canvas.text(lane, 0, 0, name, theme::STRONG);
            canvas.text(lane, width - a_cell.len(), 0, &a_cell, theme::PLAIN);
            let track = if pitch == 1 {
                part(
                    lane,
                    NAME_WIDTH,
                    0,
                    width - NAME_WIDTH - a_cell.len() - 1,
                    1,
                )
            } else {
                canvas.text(lane, NAME_WIDTH, 0, order, theme::MUTED);
                canvas.text(
                    lane,
                    30,
                    0,
                    &format!("{:>13}", grouped(walls)),
                    theme::STRONG,
                );
                below(lane, 1)
            };
            bar(canvas, track, each / FULL_BAR, colour);
        }
        let start = width.saturating_sub(SIZES.len() * BUTTON_WIDTH) / 2;
        for (index, size) in SIZES.into_iter().enumerate() {
            let button = part(
                inner,
                start + index * BUTTON_WIDTH,
                height.saturating_sub(1),
                BUTTON_WIDTH,
                1,
            );
            let name = grouped(size as u64);
            let (text, style) = if index == selected {
                (format!("[{name}]"), theme::SELECTED)
            } else {
                (name, theme::MUTED)
            };
            canvas.centred(button, BUTTON_WIDTH / 2, 0, &text, style);
            canvas.target(button, Action::ClickItem(index));
        }
    }
}

fn bar(canvas: &mut Canvas<'_>, track: Rect, share: f64, colour: Color) {
    let width = usize::from(track.width);
    let length = ((width as f64 * share) as usize).max(1);
    canvas.text(
        track,
        0,
        0,
        &"█".repeat(length.min(width)),
        theme::ink(colour),
    );
    if length > width {
        let rest = format!(" {share:.1} times this wide ▸ ");
        canvas.text(
            track,
            width.saturating_sub(rest.chars().count()),
            0,
            &rest,
            theme::BAD_BADGE,
        );
    }
}
