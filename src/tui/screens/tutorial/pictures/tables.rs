//! Pictures of the table: empty, or with one cell at work.

use ratatui::layout::{Constraint, Rect};

use super::Desk;
use crate::engine::Year;
use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::{CellView, Grid, Pointer};
use crate::tutorial::{Advance, Order, Picture};

pub(super) fn empty(canvas: &mut Canvas<'_>, area: Rect, table: &Table) {
    let middle = area.centered_horizontally(Constraint::Length(40));
    Grid::new(table).draw_names(canvas, middle, &|_| Some(theme::PLAIN));
}

pub(super) fn cell(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let exercise = &desk.exercise;
    let table = exercise.game().table();
    let cell = exercise.subject();
    let picture = exercise.step.picture;
    let is_done = exercise.question().is_none();
    let is_filled = |other: Territory| match picture {
        Picture::Filling(_) | Picture::Traced(_) => is_filled(other, cell, is_done),
        _ => true,
    };
    let is_worked =
        |side: Territory| !matches!(picture, Picture::Filling(_)) || exercise.has_worked(side);
    let trail: Vec<Territory> = exercise.game().years().iter().map(Year::before).collect();
    let pointers = match picture {
        Picture::Traced(_) => pointers(Advance::of(table, cell)),
        _ => Vec::new(),
    };
    CellView {
        grid: Grid {
            focus: Some(cell),
            wall: desk.cursor.wall,
            is_filled: &is_filled,
            trail: &trail,
            pointers: &pointers,
            table,
        },
        cell,
        cursor: desk.cursor,
        is_worked: &is_worked,
        solved: is_done || matches!(picture, Picture::Filled(_)),
    }
    .draw(canvas, area);
}

/// Whether `cell` has a value, with the table filled as far as `current`.
pub(super) fn is_filled(cell: Territory, current: Territory, current_is_done: bool) -> bool {
    Order::Sizes.has_filled(cell, current) || (cell == current && current_is_done)
}

/// Returns where a row's pointer is and was, each as the cell of the cities west of its wall.
pub(super) fn pointers(advance: Advance) -> Vec<(Territory, Pointer)> {
    let west = |wall: Wall| Territory::span(advance.cell.first(), wall.number());
    vec![
        (west(advance.stopped), Pointer::Now),
        (west(advance.stood), Pointer::Before),
    ]
}
