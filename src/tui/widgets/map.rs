//! Realms in one row: the map above a board that scrolls, and the skyline in a list.

use ratatui::layout::Rect;

use super::block;
use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;

/// `cities` in at most `width` columns: what each column stands for, and its height.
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

/// What is still held, with the part in view lit, the cursor and the best wall.
pub(super) fn map(
    canvas: &mut Canvas<'_>,
    area: Rect,
    realm: &Realm,
    held: Territory,
    in_view: Territory,
    cursor: Option<Wall>,
    best: &[Wall],
) {
    let (first, last) = (
        format!("map {} ", held.first()),
        format!(" {}", held.last()),
    );
    let room = usize::from(area.width).saturating_sub(first.len() + last.len());
    let columns = columns(realm, held, room);
    let start = first.len() + (room - columns.len()) / 2;
    canvas.text(area, start - first.len(), 0, &first, theme::MUTED);
    canvas.text(area, start + columns.len(), 0, &last, theme::MUTED);
    for (column, (group, block)) in (start..).zip(columns) {
        let marks = |wall: &Wall| group.contains(wall.number());
        let (glyph, style) = if cursor.as_ref().is_some_and(marks) {
            ("┃", theme::CURSOR)
        } else if best.iter().any(marks) {
            ("★", theme::BEST)
        } else if group.last() >= in_view.first() && group.first() <= in_view.last() {
            (block, theme::ink(theme::WEST))
        } else {
            (block, theme::MUTED)
        };
        canvas.text(area, column, 0, glyph, style);
        if let Some(wall) = held.nearest_wall(group.first().midpoint(group.last())) {
            canvas.target(part(area, column, 0, 1, 1), Action::ClickMap(wall));
        }
    }
}
