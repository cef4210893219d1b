//! Shows how a cell of the table is worked out: its cities, and both sides' worth at each wall.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use super::{Board, Era, Grid, Pointer, WallCursor, digits, figure};
use crate::engine::Prospect;
use crate::realm::{Territory, Wall};
use crate::text::{capitalised, joined};
use crate::tui::canvas::{Canvas, FRAME_ROWS, below, part};
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, around};
use crate::tui::theme;

/// The least height at which the cities are drawn above the list of walls.
const ROWS_FOR_BOARD: usize = 6;
/// The least height of the board here, which leaves it one row of sky.
const FEWEST_BOARD_ROWS: usize = 4;
const USUAL_BOARD_ROWS: usize = 5;
const MOST_BOARD_ROWS: usize = 10;
const FEWEST_WALL_ROWS: usize = 5;
/// The space before each column of numbers.
const GAP: usize = 2;

pub(in crate::tui) struct CellView<'a> {
    pub grid: Grid<'a>,
    pub cell: Territory,
    pub cursor: WallCursor,
    /// Whether to show a side's worth. An exercise may leave that sum to the learner.
    pub is_worked: &'a dyn Fn(Territory) -> bool,
    /// Whether to show each wall's minimum and mark the best, which would give an exercise away.
    pub solved: bool,
}

impl CellView<'_> {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let [left, right] =
            Layout::horizontal([Constraint::Percentage(45), Constraint::Fill(1)]).areas(area);
        self.grid.draw_framed(canvas, left);

        let height = usize::from(right.height.saturating_sub(FRAME_ROWS));
        let mut title = capitalised(&self.cell.to_string());
        // Sums that are left to the learner need the taxes, board or no board.
        if height < ROWS_FOR_BOARD && !self.cell.sides().all(self.is_worked) {
            let taxes = self.grid.table.realm().taxes_of(self.cell);
            title += &format!(" pay {}", joined(taxes, " "));
        }
        let inner = canvas.panel(right, &title);
        let board_rows = if height < ROWS_FOR_BOARD {
            0
        } else {
            let left_by_walls = height.saturating_sub(self.cell.cities().max(FEWEST_WALL_ROWS));
            let least = (height / 2).clamp(FEWEST_BOARD_ROWS, USUAL_BOARD_ROWS);
            left_by_walls.clamp(least, MOST_BOARD_ROWS)
        };
        let board = Board {
            era: Era::Peace,
            ..Board::new(self.grid.table.realm(), self.cell).under(self.cursor)
        };
        if board_rows > 0 {
            board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));
        }
        let spare = height > board_rows + self.cell.cities();
        self.draw_walls(canvas, below(inner, board_rows + usize::from(spare)));
    }

    fn draw_walls(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let table = self.grid.table;
        let cell = self.cell;
        let Some(cursor) = self.cursor.wall else {
            return canvas.line(
                area,
                1,
                Line::styled("No wall, so no more gold.", theme::MUTED).centered(),
            );
        };
        let marks = 1 + usize::from(!self.grid.pointers.is_empty());
        let columns = Columns::fitting(
            area.width.into(),
            marks,
            cell,
            table.worth(cell),
            self.solved,
        );
        let length = usize::from(area.height).saturating_sub(1);
        let shown = canvas.window(
            Pane::Walls,
            cell.first()..cell.last(),
            around(cursor.number(), length),
            length,
        );
        canvas.more(below(area, 1), &shown, &(cell.first()..cell.last()));
        let mut rows = vec![columns.header()];
        for wall in shown.map(Wall::after) {
            let year = table.year(cell, wall);
            let (pointer, style) = if wall == cursor {
                ("▸", theme::STRONG)
            } else {
                ("", theme::PLAIN)
            };
            let crossing = self
                .grid
                .pointer_at(year.west.territory)
                .map_or("", Pointer::glyph);
            let [west, east] = [year.west, year.east].map(|side| {
                if (self.is_worked)(side.territory) {
                    columns.side(side)
                } else {
                    figure("?")
                }
            });
            let mut cells = vec![
                Cell::new(format!("{pointer:1}{crossing}")).style(theme::CURSOR),
                figure(wall.to_string()),
                west,
                east,
            ];
            cells.extend(columns.min.map(|_| figure(year.yields().to_string())));
            cells.extend(
                (self.solved && table.cost(cell, wall) == 0)
                    .then(|| Span::styled("★", theme::BEST).into()),
            );
            canvas.target(
                part(area, 0, rows.len(), area.width.into(), 1),
                Action::ClickWall(wall),
            );
            rows.push(Row::new(cells).style(style));
        }
        canvas.render(super::table(columns.widths(), rows).column_spacing(0), area);
    }
}

/// The column widths of the list of walls. Long numbers displace the sums, and then the minimum.
struct Columns {
    marks: usize,
    wall: usize,
    number: usize,
    side: usize,
    with_sums: bool,
    min: Option<usize>,
}

impl Columns {
    fn fitting(width: usize, marks: usize, cell: Territory, most: u64, solved: bool) -> Self {
        let wall = Wall::after(cell.last()).to_string().len().max("wall".len());
        let number = digits(most).max(2);
        let sum = GAP + (3 * number + "+=".len()).max("west worth".len());
        let min = GAP + number.max("min".len());
        let room = width.saturating_sub(marks + wall + "★".chars().count());
        let with_sums = 2 * sum + number + 2 * GAP <= room;
        let side = if with_sums {
            sum
        } else {
            GAP + number.max("west".len())
        };
        let min = (solved && 2 * side + min < room).then_some(min);
        Self {
            marks,
            wall,
            number,
            side,
            with_sums,
            min,
        }
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        [self.marks, self.wall, self.side, self.side]
            .into_iter()
            .chain(self.min)
            .chain([1])
    }

    fn header(&self) -> Row<'static> {
        let sides = if self.with_sums {
            ["west worth", "east worth"]
        } else {
            ["west", "east"]
        };
        let names = ["", "wall"]
            .into_iter()
            .chain(sides)
            .chain(self.min.map(|_| "min"));
        Row::new(names.map(figure)).style(theme::MUTED)
    }

    fn side(&self, side: Prospect) -> Cell<'static> {
        figure(if self.with_sums {
            format!(
                "{}+{}={:>3$}",
                side.now,
                side.opt,
                side.worth(),
                self.number
            )
        } else {
            side.worth().to_string()
        })
    }
}
