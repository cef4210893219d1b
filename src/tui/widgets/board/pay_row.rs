//! The row under the cities that tells how often each of them pays.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::geometry::Geometry;
use crate::engine::Game;
use crate::pencil::{Payments, Plan};
use crate::puzzle::Cause;
use crate::realm::Realm;
use crate::text::grouped;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

pub(in crate::tui) enum PayRow<'a> {
    Plan(Payments),
    /// With an arrow wherever both the place and its city pay more often than before the swap, or
    /// both less. The words speak of either.
    Swap(&'a Cause),
    /// As a sum that makes its gold.
    Game(&'a Game),
}

impl PayRow<'_> {
    pub(in crate::tui) fn of_plan(plan: &Plan, realm: &Realm) -> Self {
        Self::Plan(Payments::of_plan(plan, realm))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, geometry: &Geometry) {
        geometry.name_row(canvas, area, 0, "pays");
        match self {
            Self::Plan(payments) => draw_times(canvas, area, geometry, payments),
            Self::Swap(cause) => draw_changes(canvas, area, geometry, cause),
            Self::Game(game) => draw_sum(canvas, area, geometry, game),
        }
    }
}

fn draw_times(canvas: &mut Canvas<'_>, area: Rect, geometry: &Geometry, payments: &Payments) {
    for city in geometry.shown.numbers() {
        let style = match payments.times(city) {
            0 => continue,
            1 => theme::PLAIN,
            _ => theme::STRONG,
        };
        let label = format!("×{}", payments.times(city));
        canvas.centred(area, geometry.middle(city), 0, &label, style);
    }
}

fn draw_changes(canvas: &mut Canvas<'_>, area: Rect, geometry: &Geometry, cause: &Cause) {
    for city in geometry.shown.numbers() {
        let now = cause.after.payments.times(city);
        let (arrow, style) = match (cause.times_gained(city), cause.times_gained_by_city(city)) {
            (1.., 1..) => ("↑", theme::GOOD_BADGE),
            (..=-1, ..=-1) => ("↓", theme::BAD),
            _ => ("", theme::PLAIN),
        };
        canvas.text(
            area,
            geometry.middle(city) - 1,
            0,
            &format!("×{now}{arrow}"),
            style,
        );
    }
}

fn draw_sum(canvas: &mut Canvas<'_>, area: Rect, geometry: &Geometry, game: &Game) {
    let years = game.years();
    let taxes = game.realm().taxes();
    let (payments, Some(first)) = (Payments::of_game(&years), years.first()) else {
        return;
    };
    let paying = first.held();
    let term = |city: usize| format!("{}×{}", taxes[city - 1], payments.times(city));
    let is_whole = geometry.clip(paying) == Some(paying);
    let fits = |city: usize| term(city).width() <= geometry.city_width;
    if is_whole && paying.numbers().all(fits) {
        for city in paying.numbers() {
            canvas.centred(area, geometry.middle(city), 0, &term(city), theme::STRONG);
        }
        for (_, column) in geometry.gaps(paying) {
            canvas.text(area, column, 0, "+", theme::PLAIN);
        }
    } else {
        draw_times(canvas, area, geometry, &payments);
    }
    let total = format!(" = {} ", grouped(game.gold()));
    let column = geometry.right(geometry.nearest_shown(paying.last())) + 1;
    if is_whole && column + total.len() <= area.width.into() {
        canvas.text(area, column, 0, &total, theme::GOLD_BADGE);
    }
}
