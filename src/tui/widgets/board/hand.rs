//! The hand that exchanges two cities: where it points, what it has picked, and what it has moved.

use ratatui::layout::Rect;

use super::Board;
use super::geometry::Geometry;
use crate::puzzle::Swap;
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;

#[derive(Clone, Copy, Default)]
pub(in crate::tui) struct Hand {
    /// The city that Enter would pick. The view follows it.
    pub over: Option<usize>,
    pub picked: Option<usize>,
    /// The two cities that have already changed places in the board's realm.
    pub moved: Option<Swap>,
    /// The share of their journey that the swapped cities have left, from 1 down to 0.
    pub way_left: f64,
    pub hinted: [Option<usize>; 2],
}

impl Hand {
    pub(super) fn has_touched(&self, city: usize) -> bool {
        self.picked == Some(city) || self.moved.is_some_and(|swap| swap.partner(city).is_some())
    }

    /// Returns the two cities that are about to change places, or else those that have.
    fn pair(&self) -> Option<Swap> {
        match (self.picked, self.over) {
            (Some(picked), Some(over)) => (picked != over).then(|| Swap::of(picked, over)),
            _ => self.moved,
        }
    }
}

impl Board<'_> {
    /// Whether the keys are choosing a city to swap, rather than moving the wall.
    pub(in crate::tui) fn is_picking(&self) -> bool {
        self.hand.is_some_and(|hand| hand.over.is_some())
    }

    /// Returns the first column of a city in view, allowing for its slide during a swap.
    pub(super) fn left(&self, city: usize, geometry: &Geometry) -> usize {
        let home = geometry.left(city);
        let journey = |hand: Hand| {
            let from = geometry.left(geometry.nearest_shown(hand.moved?.partner(city)?));
            Some(home as f64 + (from as f64 - home as f64) * hand.way_left)
        };
        self.hand
            .and_then(journey)
            .map_or(home, |left| left.round() as usize)
    }

    /// Draws the marks of a swap, and makes cities clickable. `headroom` is rows above the sky.
    pub(super) fn draw_hand(
        &self,
        canvas: &mut Canvas<'_>,
        picture: Rect,
        headroom: usize,
        sky_rows: usize,
        geometry: &Geometry,
    ) {
        let Some(hand) = self.hand.filter(|hand| hand.way_left == 0.0) else {
            return;
        };
        let height = self.heights(geometry, 2 * sky_rows);
        let above =
            |city: usize| (headroom + sky_rows).saturating_sub(1 + height(city).div_ceil(2));
        if let Some(pair) = hand.pair().filter(|_| headroom > 0) {
            draw_link(canvas, picture, pair, geometry, &above);
        }
        for city in geometry.shown.numbers() {
            let middle = geometry.middle(city);
            let taxes = headroom + sky_rows + 1;
            if hand.over == Some(city) {
                let tax = self.realm.taxes()[city - 1].to_string();
                let room = usize::from(tax.len() + 2 <= geometry.city_width);
                let label = format!("{0}{tax}{0}", " ".repeat(room));
                canvas.centred(picture, middle, taxes, &label, theme::SELECTED);
            }
            if [hand.over, hand.picked].contains(&Some(city)) {
                canvas.text(picture, middle, above(city), "▼", theme::CURSOR);
            }
            if hand.hinted.contains(&Some(city)) {
                canvas.centred(
                    picture,
                    middle,
                    taxes + 1,
                    &format!("★{city}"),
                    theme::GOOD_BADGE,
                );
            }
            let left = geometry.left(city);
            let rows = picture.height.into();
            canvas.target(
                part(picture, left, 0, geometry.city_width, rows),
                Action::ClickCity(city),
            );
        }
    }
}

/// Draws an arch that joins the two cities of a swap. `above` gives the row over a city's roof.
fn draw_link(
    canvas: &mut Canvas<'_>,
    picture: Rect,
    pair: Swap,
    geometry: &Geometry,
    above: &impl Fn(usize) -> usize,
) {
    let Some(shown) = geometry.clip(pair.span()) else {
        return;
    };
    let top = shown
        .numbers()
        .map(above)
        .min()
        .unwrap_or(0)
        .saturating_sub(1);
    let [start, end] = [shown.first(), shown.last()].map(|city| geometry.middle(city));
    canvas.text(
        picture,
        start,
        top,
        &"─".repeat(end - start + 1),
        theme::PLAIN,
    );
    for (city, corner) in pair.cities().into_iter().zip(["╭", "╮"]) {
        let column = geometry.middle(geometry.nearest_shown(city));
        if !shown.contains(city) {
            canvas.text(picture, column, top, "…", theme::PLAIN);
            continue;
        }
        canvas.text(picture, column, top, corner, theme::PLAIN);
        for row in top + 1..=above(city) {
            canvas.text(picture, column, row, "│", theme::PLAIN);
        }
    }
}
