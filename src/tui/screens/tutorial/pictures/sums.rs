//! The taxes over their prefix sums.

use ratatui::layout::{Constraint, Rect};

use crate::realm::Territory;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tutorial::{Exercise, Task};

const GUTTER: usize = "city j".len();
const COLUMN: usize = 5;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, exercise: &Exercise) {
    let realm = exercise.game().realm();
    let asked_for = |task: Task| match task {
        Task::Tax(cities) => Some(Territory::from(cities)),
        _ => None,
    };
    let open = exercise.task().and_then(asked_for);
    let settled = exercise.done().filter_map(asked_for).last();
    let inner = canvas.panel(area, "Prefix sums");
    let pitch = if inner.height >= 7 { 2 } else { 1 };
    let width = GUTTER + COLUMN * (realm.cities() + 1);
    let inner = inner.centered(
        Constraint::Length(width as u16),
        Constraint::Length(2 * pitch as u16 + 1),
    );
    for (row, name) in ["city j", "p[j]", "P[j]"].into_iter().enumerate() {
        canvas.text(inner, 0, row * pitch, name, theme::MUTED);
    }
    for (city, sum) in realm.prefix().iter().enumerate() {
        let mut put = |row: usize, text: String, style| {
            let column = GUTTER + COLUMN * (city + 1) - text.len();
            canvas.text(inner, column, row * pitch, &text, style);
        };
        put(0, format!("{city} "), theme::MUTED);
        if city > 0 {
            let tax = realm.taxes()[city - 1];
            match open.or(settled) {
                Some(cities) if cities.contains(city) => {
                    put(1, format!("[{tax}]"), theme::GOLD_BADGE)
                }
                _ => put(1, format!("{tax} "), theme::PLAIN),
            }
        }
        match (open, settled) {
            (Some(cities), _) if cities.first() == 1 && city >= cities.last() => {
                put(
                    2,
                    if city == cities.last() { "? " } else { "· " }.to_owned(),
                    theme::CURSOR,
                );
            }
            (None, Some(cities)) if city == cities.last() => {
                put(2, format!("+{sum} "), theme::GOOD_BADGE)
            }
            (None, Some(cities)) if city + 1 == cities.first() => {
                put(2, format!("-{sum} "), theme::BAD_BADGE)
            }
            _ => put(2, format!("{sum} "), theme::STRONG),
        }
    }
}
