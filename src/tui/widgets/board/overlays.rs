//! What the player lays over the cities: the cursor, pins and their sums, and the best walls.

use ratatui::layout::Rect;

use super::Board;
use super::geometry::Geometry;
use crate::realm::{Territory, Wall};
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;

impl Board<'_> {
    /// Pins, the cursor and the best walls, and a place to click for each gap.
    pub(super) fn draw_markers(
        &self,
        canvas: &mut Canvas<'_>,
        picture: Rect,
        sky_rows: usize,
        geometry: &Geometry,
    ) {
        let pitch = geometry.city_width + geometry.gap;
        for wall in geometry
            .clip(self.held)
            .into_iter()
            .flat_map(Territory::walls)
        {
            let Some(column) = geometry.column(wall).filter(|_| self.scene.is_none()) else {
                continue;
            };
            let (is_cursor, is_pinned) = (
                self.wall() == Some(wall),
                self.pins.is_some_and(|pins| pins.contains(&wall)),
            );
            if is_cursor || is_pinned {
                let (post, foot, style) = if is_cursor {
                    ("┃", "▲", theme::CURSOR)
                } else {
                    ("┆", "△", theme::PLAIN)
                };
                (0..=sky_rows).for_each(|row| canvas.text(picture, column, row, post, style));
                canvas.text(
                    picture,
                    column,
                    sky_rows + 1,
                    if is_pinned { "△" } else { foot },
                    style,
                );
            }
            if self.best.contains(&wall) {
                canvas.text(picture, column, 0, "★", theme::BEST);
            }
            canvas.target(
                part(
                    picture,
                    column.saturating_sub(pitch / 2),
                    0,
                    pitch,
                    picture.height.into(),
                ),
                Action::ClickWall(wall),
            );
        }
    }

    /// The tax of each stretch between the pins and the cursor.
    pub(super) fn draw_sums(
        &self,
        canvas: &mut Canvas<'_>,
        row: Rect,
        pins: &[Wall],
        geometry: &Geometry,
    ) {
        let mut ends: Vec<usize> = pins
            .iter()
            .copied()
            .chain(self.wall())
            .map(|wall| wall.number())
            .collect();
        ends.extend([self.held.first() - 1, self.held.last()]);
        ends.sort_unstable();
        ends.dedup();
        for stretch in ends
            .windows(2)
            .map(|pair| Territory::span(pair[0] + 1, pair[1]))
        {
            let Some(shown) = geometry.clip(stretch) else {
                continue;
            };
            let (left, right) = (geometry.left(shown.first()), geometry.right(shown.last()));
            let opening = if shown.first() == stretch.first() {
                "└"
            } else {
                "…"
            };
            let closing = if shown.last() == stretch.last() {
                "┘"
            } else {
                "…"
            };
            canvas.text(
                row,
                left,
                0,
                &format!("{opening}{}{closing}", "─".repeat(right - left - 2)),
                theme::MUTED,
            );
            let sum = self.realm.tax(stretch).to_string();
            let padded = if sum.len() + 4 <= right - left {
                format!(" {sum} ")
            } else {
                sum
            };
            canvas.centred(row, left.midpoint(right), 0, &padded, theme::STRONG);
        }
    }
}
