//! One cell at work: the table, the cell's cities, and the worth of both sides at each of its walls.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Board, Grid, WallCursor, centred_start, digits};
use crate::engine::Prospect;
use crate::realm::Territory;
use crate::text::capitalised;
use crate::tui::canvas::{Canvas, below, part};
use crate::tui::keys::Action;
use crate::tui::theme;

pub(in crate::tui) struct CellView<'a> {
    pub grid: Grid<'a>,
    pub cell: Territory,
    pub cursor: &'a WallCursor,
    /// Whether to show each wall's minimum and mark the best, which would give an exercise away.
    pub solved: bool,
}

impl CellView<'_> {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let [left, right] =
            Layout::horizontal([Constraint::Percentage(45), Constraint::Fill(1)]).areas(area);
        self.grid.draw_framed(canvas, left);

        let inner = canvas.panel(right, &capitalised(&self.cell.to_string()));
        let height = usize::from(inner.height);
        let board_rows = if height < 6 {
            0
        } else {
            height
                .saturating_sub(self.cell.cities().max(5))
                .max((height / 2).min(5))
                .min(10)
        };
        let board = Board {
            at_war: false,
            ..Board::new(self.grid.table.realm(), self.cell, self.cursor)
        };
        board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));
        let spare = height > board_rows + self.cell.cities();
        self.draw_walls(canvas, below(inner, board_rows + usize::from(spare)));
    }

    fn draw_walls(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (table, cell) = (self.grid.table, self.cell);
        let Some(cursor) = self.cursor.wall else {
            return canvas.line(
                area,
                1,
                Line::styled("No wall, so no more gold.", theme::MUTED).centered(),
            );
        };
        let wall_width = (2 * digits(cell.last()) + 1).max(4);
        let number = digits(table.worth(cell)).max(2);
        // The sum behind each worth, and then the minimum, give way when the numbers are long.
        let fits = |columns: usize| 2 + wall_width + columns <= area.width.into();
        let sum_width = (3 * number + 4).max("  west worth".len());
        let with_sums = fits(2 * sum_width + number + 4);
        let side_width = if with_sums {
            sum_width
        } else {
            number.max(4) + 2
        };
        let with_min = self.solved && fits(2 * side_width + number.max(3) + 3);
        let row = |wall: &str, west: &str, east: &str, min: &str| {
            let min = if with_min {
                format!("{min:>0$}", number.max(3) + 2)
            } else {
                String::new()
            };
            format!("{wall:>wall_width$}{west:>side_width$}{east:>side_width$}{min}")
        };
        let side = |side: Prospect| match with_sums {
            true => format!("{}+{}={:>number$}", side.now, side.opt, side.worth()),
            false => side.worth().to_string(),
        };
        let [west, east] = if with_sums {
            ["west worth", "east worth"]
        } else {
            ["west", "east"]
        };
        canvas.text(area, 1, 0, &row("wall", west, east, "min"), theme::MUTED);
        let rows = usize::from(area.height).saturating_sub(1);
        let skipped = centred_start(cursor.number() - cell.first(), cell.cities() - 1, rows);
        for (index, wall) in (1..).zip(cell.walls().skip(skipped).take(rows)) {
            let year = table.year(cell, wall);
            let text = row(
                &wall.to_string(),
                &side(year.west),
                &side(year.east),
                &year.yields().to_string(),
            );
            let star = if self.solved && table.cost(cell, wall) == 0 {
                "★"
            } else {
                ""
            };
            let (pointer, style) = if wall == cursor {
                ("▸", theme::STRONG)
            } else {
                (" ", theme::PLAIN)
            };
            canvas.line(
                area,
                index,
                vec![
                    Span::styled(pointer, theme::CURSOR),
                    Span::styled(text, style),
                    Span::styled(star, theme::BEST),
                ],
            );
            canvas.target(
                part(area, 0, index, area.width.into(), 1),
                Action::ClickWall(wall),
            );
        }
    }
}
