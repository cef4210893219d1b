//! Describes how a table row's pointer moves to the crossing, the first wall where west >= east.

use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::{grouped, joined};

/// The move of a row's pointer in one cell. With no crossing, it stops just past the last city.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advance {
    pub cell: Territory,
    pub stood: Wall,
    pub stopped: Wall,
}

impl Advance {
    pub(crate) fn of(table: &Table, cell: Territory) -> Self {
        let before = Territory::new(cell.first(), cell.last() - 1).unwrap_or(cell);
        Self {
            cell,
            stood: table.crossing(before),
            stopped: table.crossing(cell),
        }
    }

    /// Describes the pointer's move, and the walls that the cell then tries.
    pub(super) fn describe(self, table: &Table) -> String {
        let Self {
            cell,
            stood,
            stopped,
        } = self;
        let row = cell.first();
        let start = stood.number();
        let end = stopped.number();
        let journey = match end - start {
            0 => format!("▲ The pointer c[{row}] stood at {start}, and stays"),
            _ => format!("△ The pointer c[{row}] stood at {start}, and moves to ▲ {end}"),
        };
        let reason = if cell.has_wall(stopped) {
            let year = table.year(cell, stopped);
            let [west, east] = [year.west, year.east].map(|side| grouped(side.worth()));
            format!("at {stopped}, west {west} >= east {east}")
        } else {
            "the last city, since the west is behind at every wall".to_owned()
        };
        let tried = [
            (Wall::after(end - 1), "west", "There is no wall before it."),
            (stopped, "east", "There is no wall at the pointer."),
        ];
        let tried = tried.map(|(wall, side, missing)| {
            if cell.has_wall(wall) {
                let yields = grouped(table.year(cell, wall).yields());
                format!("Wall {wall} yields its {side}, {yields}.")
            } else {
                missing.to_owned()
            }
        });
        format!("{journey}: {reason}.\n{}", joined(tried, " "))
    }
}
