//! Plots of each wall's west and east worth: alone, or beside the row that a pointer moves along.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{Desk, tables};
use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, TITLE_MARGIN, shortened};
use crate::tui::widgets::{Grid, Plot, Pointer};
use crate::tutorial::{Advance, Picture, Task};

pub(super) fn worths(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let exercise = &desk.exercise;
    let table = exercise.game().table();
    let held = exercise.subject();
    let searching = exercise
        .step
        .questions
        .iter()
        .any(|question| question.task == Task::Bisect);
    let hidden = |wall: Wall| {
        let mark = if exercise.in_doubt().contains(&wall.number()) {
            "?"
        } else {
            "·"
        };
        (searching && !exercise.probes.contains(&wall)).then_some(mark)
    };
    let stood = (exercise.step.picture == Picture::Shift)
        .then(|| (Advance::of(table, held).stood, Pointer::Before.glyph()));
    Plot {
        table,
        held,
        scale: held,
        cursor: desk.cursor.wall,
        marks: stood.as_slice(),
        hidden: &hidden,
    }
    .draw_framed(canvas, area, &title(table, held, area));
}

pub(super) fn pointer(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let exercise = &desk.exercise;
    let table = exercise.game().table();
    let scale = exercise.subject();
    let is_growing = exercise.step.picture == Picture::Growth;
    let held = if is_growing {
        Territory::span(1, desk.dial + 2)
    } else {
        scale
    };
    let mut advance = Advance::of(table, held);
    if let Some(wall) = desk.cursor.wall.filter(|_| exercise.answered == 0) {
        advance.stopped = wall;
    }
    let is_done = is_growing || exercise.question().is_none();
    let grid = Grid {
        focus: Some(held),
        wall: Some(advance.stopped).filter(|&wall| held.has_wall(wall)),
        is_filled: &|cell| tables::is_filled(cell, held, is_done),
        pointers: &tables::pointers(advance),
        ..Grid::new(table)
    };
    let [left, right] = Layout::horizontal([
        Constraint::Length(grid.width().max(area.width / 3).min(area.width / 2)),
        Constraint::Fill(1),
    ])
    .areas(area);
    grid.draw_framed(canvas, left);
    Plot {
        table,
        held,
        scale,
        cursor: Some(advance.stopped),
        marks: &[(advance.stood, Pointer::Before.glyph())],
        hidden: &|_| None,
    }
    .draw_framed(canvas, right, &title(table, held, right));
}

fn title(table: &Table, cities: Territory, area: Rect) -> String {
    let room = usize::from(area.width.saturating_sub(TITLE_MARGIN));
    let taxes = joined(table.realm().taxes_of(cities), " ");
    let title = format!("Worths, for taxes {taxes}");
    if title.len() <= room {
        title
    } else {
        shortened(&format!("Taxes {taxes}"), room)
    }
}
