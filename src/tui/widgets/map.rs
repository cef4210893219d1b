//! Realms in one row: the map above a board that scrolls, and the skyline in a list.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::{Board, Era, block};
use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;

/// Groups `cities` into at most `width` columns, each with a block as high as its mean tax.
fn columns(realm: &Realm, cities: Territory, width: usize) -> Vec<(Territory, &'static str)> {
    let count = cities.cities().min(width);
    let edge = |column: usize| cities.first() + column * cities.cities() / count;
    let groups = (0..count).map(|column| Territory::span(edge(column), edge(column + 1) - 1));
    let mean = |group: Territory| realm.tax(group) as f64 / group.cities() as f64;
    let highest = groups.clone().map(mean).fold(1.0, f64::max);
    groups
        .map(|group| (group, block((1.0 + 6.0 * mean(group) / highest) / 8.0)))
        .collect()
}

pub(in crate::tui) fn skyline(realm: &Realm, width: usize) -> String {
    columns(realm, realm.whole(), width)
        .into_iter()
        .map(|(_, block)| block)
        .collect()
}

/// Draws a map of the cities still held in the first row of `area`, dimmed outside `in_view`.
pub(super) fn map(canvas: &mut Canvas<'_>, area: Rect, board: &Board<'_>, in_view: Territory) {
    let held = board.held;
    let army = if board.era == Era::War {
        "♟♟♟ "
    } else {
        ""
    };
    canvas.text(area, 0, 0, army, theme::SOLDIER);
    canvas.line(
        area,
        0,
        Line::styled(army.trim(), theme::SOLDIER).right_aligned(),
    );
    let area = area.inner(Margin::new(army.chars().count() as u16, 0));
    let first = format!("map {} ", held.first());
    let last = format!(" {}", held.last());
    let room = usize::from(area.width).saturating_sub(first.len() + last.len());
    let columns = columns(board.realm, held, room);
    let start = first.len() + (room - columns.len()) / 2;
    canvas.text(area, start - first.len(), 0, &first, theme::MUTED);
    canvas.text(area, start + columns.len(), 0, &last, theme::MUTED);
    for (column, (group, block)) in (start..).zip(columns) {
        let marks = |wall: &Wall| group.contains(wall.number());
        let ink = theme::ink(theme::of_side(board.side(group.first())));
        let (glyph, style) = if board.wall().as_ref().is_some_and(marks) {
            ("┃", theme::CURSOR)
        } else if board.pencil.as_ref().is_some_and(marks) {
            ("✎", theme::CURSOR)
        } else if board.best.iter().any(marks) {
            ("★", theme::GOOD_BADGE)
        } else if group.last() >= in_view.first() && group.first() <= in_view.last() {
            (block, ink)
        } else {
            (block, ink.dim())
        };
        canvas.text(area, column, 0, glyph, style);
        if let Some(wall) = held.nearest_wall(group.first().midpoint(group.last())) {
            canvas.target(part(area, column, 0, 1, 1), Action::ClickMap(wall));
        }
    }
}
