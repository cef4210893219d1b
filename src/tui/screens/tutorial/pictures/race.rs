//! The three methods side by side, as the realm grows.

use std::cell::OnceCell;

use ratatui::layout::Rect;

use crate::puzzle::{Shape, random_realm};
use crate::solver::{Effort, Table};
use crate::text::{cities, grouped};
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;

pub(super) const SIZES: [usize; 8] = [5, 10, 25, 50, 100, 500, 1_000, 2_500];
/// The walls a cell that fill the width. One scale for all sizes shows which bars grow.
const FULL_BAR: f64 = 12.0;
const BUTTON_WIDTH: usize = 7;

/// Each size is counted once, when it is first shown.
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
        let (width, height) = (usize::from(inner.width), usize::from(inner.height));
        let pitch = if height >= 10 { 3 } else { 2 };
        let methods = [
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
        for (index, (name, order, walls, colour)) in methods.into_iter().enumerate() {
            let row = top + index * pitch;
            canvas.text(inner, 0, row, name, theme::STRONG);
            canvas.text(inner, 19, row, order, theme::MUTED);
            canvas.text(
                inner,
                31,
                row,
                &format!("{:>13}", grouped(walls)),
                theme::STRONG,
            );
            let each = walls as f64 / Effort::cells(size) as f64;
            let a_cell = format!("{each:>6.1} a cell");
            canvas.text(
                inner,
                width.saturating_sub(a_cell.len()).max(44),
                row,
                &a_cell,
                theme::PLAIN,
            );
            let length = (width as f64 * each / FULL_BAR) as usize;
            canvas.text(
                inner,
                0,
                row + 1,
                &"█".repeat(length.min(width)),
                theme::ink(colour),
            );
            if length > width {
                let rest = format!(" {:.1} times this wide ▸ ", each / FULL_BAR);
                canvas.text(
                    inner,
                    width.saturating_sub(rest.chars().count()),
                    row + 1,
                    &rest,
                    theme::BAD_BADGE,
                );
            }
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
