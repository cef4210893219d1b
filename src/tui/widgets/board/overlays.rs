//! Draws the marks between cities: the cursor, the pencil, pins, crosses and the best walls.

use ratatui::layout::Rect;

use super::Board;
use super::geometry::Geometry;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Action;
use crate::tui::theme;

impl Board<'_> {
    pub(super) fn draw_markers(
        &self,
        canvas: &mut Canvas<'_>,
        picture: Rect,
        sky_rows: usize,
        geometry: &Geometry,
    ) {
        // In a tight gap the marks keep out of the rows of numbers.
        let (foot_row, star_row, star) = if geometry.is_tight() {
            (sky_rows, sky_rows, "★")
        } else {
            (sky_rows + 1, sky_rows + 2, " ★ ")
        };
        for (wall, column) in geometry.gaps(self.held) {
            let is_pinned = self.pins.contains(&wall);
            // A pin is lower than the wall, so that many of them do not hide the cities.
            let marker = match wall {
                _ if self.cursor == Some(wall) => Some((0, "┃", "▲", theme::CURSOR)),
                _ if self.pencil == Some(wall) && is_pinned => Some((0, "┆", "△", theme::CURSOR)),
                _ if self.pencil == Some(wall) => Some((0, "┆", "✎", theme::CURSOR)),
                _ => is_pinned.then_some((sky_rows / 2, "┆", "△", theme::PLAIN)),
            };
            if let Some((top, post, foot, style)) = marker {
                (top..foot_row).for_each(|row| canvas.text(picture, column, row, post, style));
                canvas.text(picture, column, foot_row, foot, style);
            }
            if self.closed.contains(&wall) {
                canvas.text(picture, column, star_row, "✗", theme::BAD);
            }
            if self.best.contains(&wall) {
                canvas.centred(picture, column, star_row, star, theme::GOOD_BADGE);
            }
            // The player's own cross stands in the wall's way, clear of the hints' marks.
            if self.crossed.contains(&wall) {
                let above_ground = sky_rows.saturating_sub(1);
                canvas.text(picture, column, above_ground, "✗", theme::BAD_BADGE);
            }
        }
        geometry.offer_gaps(canvas, picture, self.held, Action::ClickWall);
    }
}
