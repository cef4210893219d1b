//! The table explorer: any cell, with its cities, its recurrence and its crossing.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::engine::{Game, Prospect};
use crate::realm::Territory;
use crate::session::Session;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::keys::{Action, Binding, letter};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Next, Screen};
use crate::tui::scroll::{Pane, Windows};
use crate::tui::theme;
use crate::tui::widgets::{self, CellView, Grid, Plot, WallCursor};

pub(super) struct Explorer {
    game: Game,
    cell: Territory,
    cursor: WallCursor,
}

impl Explorer {
    pub(super) fn new(game: Game, cell: Territory) -> Self {
        let cursor = WallCursor::new(game.table().best_wall(cell));
        Self { game, cell, cursor }
    }

    /// Returns the cell that `action` moves to. Crossing the diagonal drags the other end along.
    fn moved(&self, action: Action, page: usize) -> Option<Territory> {
        let first = self.cell.first();
        let last = self.cell.last();
        let cities = self.game.realm().cities();
        let in_row =
            |first: usize| Territory::new(first.clamp(1, cities), last.max(first.min(cities)));
        let in_column = |last: usize| Territory::new(first.min(last), last.min(cities));
        match action {
            Action::Left => in_column(last - 1),
            Action::Right => in_column(last + 1),
            Action::Home => in_column(first),
            Action::End => in_column(cities),
            Action::Up | Action::WheelUp => in_row(first - 1),
            Action::Down | Action::WheelDown => in_row(first + 1),
            Action::PageUp => in_row(first.saturating_sub(page)),
            Action::PageDown => in_row(first + page),
            Action::ClickCell(cell) => Some(cell),
            _ => None,
        }
    }

    fn cell_prompt(&self) -> Prompt {
        let cities = self.game.realm().cities();
        Prompt::new(
            "Go to cell",
            "Its first and last city, as in: 1 2",
            move |field| {
                let typed = field
                    .numbers()
                    .and_then(|[first, last]| Territory::new(first, last));
                let cell = typed
                    .filter(|cell| cell.last() <= cities)
                    .map(Action::ClickCell);
                cell.ok_or_else(|| {
                    format!("Type two cities from 1 to {cities}, the western first.")
                })
            },
        )
    }

    fn recurrence(&self, width: u16) -> Vec<Line<'static>> {
        let table = self.game.table();
        let Some(wall) = self.cursor.wall else {
            return wrap(
                "A lone city has no wall, so its cell is 0.",
                width,
                theme::PLAIN,
            );
        };
        let year = table.year(self.cell, wall);
        let side = |name: &str, side: Prospect| {
            format!(
                "{name} = tax + {}\n     = {} + {}",
                opt(side.territory),
                side.now,
                side.opt
            )
        };
        let verdict = match table.cost(self.cell, wall) {
            0 => "No wall does better.".to_owned(),
            cost => format!("That is {cost} below the max."),
        };
        let paragraphs = [
            (
                "OPT = max over walls of min(west, east)".to_owned(),
                theme::MUTED,
            ),
            (side("west", year.west), theme::PLAIN),
            (side("east", year.east), theme::PLAIN),
            (
                format!(
                    "min({}, {}) = {}",
                    year.west.worth(),
                    year.east.worth(),
                    year.yields()
                ),
                theme::STRONG,
            ),
            (verdict, theme::PLAIN),
        ];
        paragraphs
            .iter()
            .flat_map(|(text, style)| wrap(text, width, *style))
            .collect()
    }
}

fn opt(cell: Territory) -> String {
    format!("OPT({},{})", cell.first(), cell.last())
}

impl Screen for Explorer {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Session) {
        let table = self.game.table();
        let cell = self.cell;
        let value = Span::styled(
            format!(" {} = {} ", opt(cell), table.opt_of(cell)),
            theme::GOLD_BADGE,
        );
        let body = widgets::header(canvas, area, "Table explorer", vec![value]);
        let [top, bottom] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((body.height * 2 / 5).max(9)),
        ])
        .areas(body);
        let grid = Grid {
            focus: Some(cell),
            wall: self.cursor.wall,
            ..Grid::new(table)
        };
        CellView {
            grid,
            cell,
            cursor: self.cursor,
            is_worked: &|_| true,
            solved: true,
        }
        .draw(canvas, top);

        let [sums, plot] = Layout::horizontal([
            Constraint::Length((bottom.width / 20 * 11).min(48)),
            Constraint::Fill(1),
        ])
        .areas(bottom);
        let inner = canvas.panel(
            sums,
            &self.cursor.wall.map_or("Recurrence".to_owned(), |wall| {
                format!("Recurrence at {wall}")
            }),
        );
        let mut lines = self.recurrence(inner.width);
        // The general rule is the first to go when space is short.
        if lines.len() > inner.height.into() {
            lines.retain(|line| line.style != theme::MUTED);
        }
        canvas.lines(inner, lines);
        let crossing = Some(table.crossing(cell)).filter(|&wall| cell.has_wall(wall));
        let title = crossing.map_or("No crossing".to_owned(), |wall| {
            format!("△ Crossing at {wall}")
        });
        Plot {
            table,
            held: cell,
            scale: cell,
            cursor: self.cursor.wall,
            marks: crossing.map(|wall| (wall, "△")).as_slice(),
            hidden: &|_| None,
        }
        .draw_framed(canvas, plot, &title);
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        let walls = vec![(letter(','), Action::Previous), (letter('.'), Action::Next)];
        vec![
            Binding::vertical("first", "change the first city; a click picks any cell"),
            Binding::sideways("last", "change the last city"),
            Binding {
                keys: walls,
                shown: ",.",
                brief: "wall",
                help: "look at the previous or the next wall",
            },
            Binding::letter(
                "g",
                Action::GoTo,
                "go to cell",
                "go to a cell by its first and last city",
            ),
            Binding::letter("b", Action::Best, "", "look at the best wall"),
            Binding::ends("the ends of the row"),
            Binding::pages(),
            Binding::back("back"),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Session, windows: &Windows) -> Next {
        let along_walls = match action {
            Action::Back => return Next::Back,
            Action::GoTo => return Next::Ask(self.cell_prompt()),
            Action::Previous => Action::Left,
            Action::Next => Action::Right,
            Action::ClickWall(_) | Action::ClickMap(_) => action,
            _ => {
                let moved = self.moved(action, windows.of(Pane::Rows).page());
                // `Best` keeps the cell, and so only puts the cursor back on its best wall.
                self.cell = moved.unwrap_or(self.cell);
                self.cursor.move_to(self.game.table().best_wall(self.cell));
                return Next::Stay;
            }
        };
        self.cursor.steer(along_walls, self.cell, windows);
        Next::Stay
    }
}
