//! The table of OPT: a row for each first city, a column for each last.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::digits;
use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::tui::canvas::{Canvas, frame, heading, part};
use crate::tui::keys::Action;
use crate::tui::scroll::Pane;
use crate::tui::theme;

pub(in crate::tui) struct Grid<'a> {
    pub table: &'a Table,

    /// Without one, empty cells show which cities they stand for.
    pub focus: Option<Territory>,
    /// Marks the two cells that this wall of the focus reads.
    pub wall: Option<Wall>,
    pub is_filled: &'a dyn Fn(Territory) -> bool,
    /// Cells that a game has passed through.
    pub trail: &'a [Territory],
}

impl Grid<'_> {
    pub(in crate::tui) fn draw_framed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let axes = Line::from(" ↓ first city  → last ").centered();
        let inner = canvas.framed(
            area,
            frame()
                .title(heading("Table", theme::STRONG))
                .title_bottom(axes),
        );
        self.draw(canvas, inner);
    }

    /// Digits are not grouped, to match `lastwall table`.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let cities = self.table.realm().cities();
        let gutter = digits(cities) + 1;
        let room = usize::from(area.width).saturating_sub(gutter);
        let narrowest = digits(self.table.par()).max(digits(cities)) + 2;
        let width = (room / cities).clamp(narrowest, narrowest + 3);
        let (columns, rows) = (
            (room / width).clamp(1, cities),
            usize::from(area.height).saturating_sub(1).clamp(1, cities),
        );
        let pitch = if usize::from(area.height) > 2 * cities {
            2
        } else {
            1
        };
        let focus = self.focus.unwrap_or(Territory::span(1, 1));
        let top = canvas
            .window(
                Pane::Rows,
                1..cities + 1,
                focus.first()..=focus.first(),
                rows,
            )
            .start;
        let left = canvas
            .window(
                Pane::Columns,
                1..cities + 1,
                focus.last()..=focus.last(),
                columns,
            )
            .start;
        let lit = |is_focus: bool| {
            if is_focus && self.focus.is_some() {
                theme::CURSOR
            } else {
                theme::MUTED
            }
        };

        for last in left..left + columns {
            let column = gutter + (last - left) * width;
            canvas.text(
                area,
                column,
                0,
                &format!("{last:>0$} ", width - 1),
                lit(last == focus.last()),
            );
            for first in top..(top + rows).min(last + 1) {
                self.draw_cell(
                    canvas,
                    part(area, column, (first - top + 1) * pitch, width, 1),
                    Territory::span(first, last),
                );
            }
        }
        for first in top..top + rows {
            canvas.text(
                area,
                0,
                (first - top + 1) * pitch,
                &format!("{first:>0$}", gutter - 1),
                lit(first == focus.first()),
            );
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas<'_>, area: Rect, cell: Territory) {
        let read = self
            .focus
            .zip(self.wall)
            .map(|(focus, wall)| focus.split(wall));
        let (is_focus, is_filled) = (self.focus == Some(cell), (self.is_filled)(cell));
        let value = if is_filled {
            self.table.opt_of(cell).to_string()
        } else if is_focus {
            "?".to_owned()
        } else if self.focus.is_none() {
            format!("{}-{}", cell.first(), cell.last())
        } else {
            "·".to_owned()
        };
        let (text, style) = match read {
            _ if is_focus => (format!("[{value}]"), theme::GOLD_BADGE),
            Some((west, _)) if west == cell => (format!("({value})"), theme::WEST_BADGE),
            Some((_, east)) if east == cell => (format!("({value})"), theme::EAST_BADGE),
            _ if self.trail.contains(&cell) => (format!("{value}★"), theme::CURSOR),
            _ => (
                format!("{value} "),
                if is_filled || self.focus.is_none() {
                    theme::PLAIN
                } else {
                    theme::MUTED
                },
            ),
        };
        canvas.text(
            area,
            usize::from(area.width).saturating_sub(text.chars().count()),
            0,
            &text,
            style,
        );
        canvas.target(area, Action::ClickCell(cell));
    }
}
