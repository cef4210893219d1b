//! Draws the cities, the ground under them, and the battle that is animated after a move.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::armies::Army;
use super::geometry::Geometry;
use super::sprites::{self, City};
use super::{Board, Era};
use crate::realm::Side;
use crate::text::grouped;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::Pixels;

const LOWEST_CITY: usize = 4;
/// The least height of a narrow city. It has no gate, so it can be lower than a wide one.
const LOWEST_HUT: usize = 2;
/// The greatest height of a city, as a multiple of its width.
const MOST_SLENDER: usize = 7;

impl Board<'_> {
    /// Returns the side that is attacking and the column that its army has reached, if it marches.
    fn front(&self, geometry: &Geometry) -> Option<(Side, usize)> {
        let scene = self.scene.filter(|scene| scene.swept() > 0.0)?;
        let wall = geometry.column(scene.year.wall())?;
        let taken = geometry.clip(scene.year.taken().territory)?;
        let start = match scene.year.attack() {
            Side::West => geometry.left(taken.first()),
            Side::East => geometry.right(taken.last()),
        };
        let reached = start as f64 + (wall as f64 - start as f64) * scene.swept();
        Some((scene.year.attack(), reached as usize))
    }

    fn stands(&self, city: usize, geometry: &Geometry) -> bool {
        match self.front(geometry) {
            _ if !self.held.contains(city) => self.era == Era::Triumph,
            Some((Side::West, front)) => geometry.left(city) >= front,
            Some((Side::East, front)) => geometry.right(city) <= front,
            None => true,
        }
    }

    fn colour(&self, city: usize) -> Color {
        match self.side(city) {
            _ if self.era == Era::Triumph && self.held.contains(city) => theme::GOLD,
            side if self.threat == Some(side) => theme::ENEMY,
            side => theme::of_side(side),
        }
    }

    pub(super) fn draw_sky(&self, canvas: &mut Canvas<'_>, sky: Rect, geometry: &Geometry) {
        let mut pixels = Pixels::new(sky);
        self.draw_cities(&mut pixels, geometry);
        if let Some(scene) = self.scene
            && let Some(column) = geometry.column(scene.year.wall())
        {
            let height = (pixels.height() as f64 * scene.risen()) as usize;
            sprites::wall(&mut pixels, column, !geometry.is_tight(), height);
        }
        pixels.draw(canvas);
        for side in [Side::West, Side::East] {
            if let Some(army) = self.army(side, sky.width.into(), geometry) {
                army.draw(canvas, sky);
            }
        }
        if let Some(scene) = self.scene.filter(|scene| scene.paid() > 0.0)
            && let Some(left) = geometry.clip(scene.year.held())
        {
            let row = ((1.0 - scene.paid()) * f64::from(sky.height) / 2.0) as usize;
            let middle = geometry
                .left(left.first())
                .midpoint(geometry.right(left.last()));
            let tax = format!(" +{} ", grouped(scene.year.tax()));
            canvas.centred(sky, middle, row, &tax, theme::GOLD_BADGE);
        }
    }

    /// Returns a function from a city to its height in pixels, for a sky `sky` pixels high.
    pub(super) fn heights(&self, geometry: &Geometry, sky: usize) -> impl Fn(usize) -> usize {
        let width = geometry.city_width;
        let headroom = usize::from(sky > 2 * LOWEST_CITY);
        let tallest = (sky - headroom).min(MOST_SLENDER * width);
        let lowest = match width {
            sprites::WIDE.. => (LOWEST_CITY + width / 3).min(width + 2),
            _ => LOWEST_HUT,
        };
        let lowest = lowest.min(tallest / 2);
        let richest = self.realm.taxes_of(self.focus()).iter().max();
        let richest = richest.map_or(1, |&tax| tax as usize);
        move |city: usize| {
            let tax = self.realm.taxes()[city - 1] as usize;
            lowest + ((tallest - lowest) * tax + richest / 2) / richest
        }
    }

    fn is_touched(&self, city: usize) -> bool {
        self.hand.is_some_and(|hand| hand.has_touched(city))
    }

    /// Returns the cities in drawing order. Those being swapped come last, to pass in front.
    fn back_to_front(&self, geometry: &Geometry) -> Vec<usize> {
        let mut cities = Vec::from_iter(geometry.shown.numbers());
        cities.sort_by_key(|&city| self.is_touched(city));
        cities
    }

    fn draw_cities(&self, pixels: &mut Pixels, geometry: &Geometry) {
        let width = geometry.city_width;
        let height = self.heights(geometry, pixels.height());
        for number in self.back_to_front(geometry) {
            let city = City {
                left: self.left(number, geometry),
                width,
                height: height(number),
                side: self.side(number),
            };
            match (self.stands(number, geometry), self.era) {
                (true, _) if self.is_touched(number) => city.draw(pixels, theme::GOLD, true),
                (true, _) => city.draw(pixels, self.colour(number), true),
                (false, Era::War) => sprites::ruin(pixels, city.left, width, number),
                (false, _) => city.draw(pixels, theme::RUBBLE, false),
            }
        }
    }

    /// Places one side's army, marching or in camp. There is none in peace, or if it is out of
    /// view.
    fn army(&self, side: Side, width: usize, geometry: &Geometry) -> Option<Army> {
        let shown = geometry.shown;
        let (camp, depth, sees_border) = match side {
            Side::West => (
                geometry.margin,
                geometry.margin,
                shown.first() <= self.held.first(),
            ),
            Side::East => {
                let edge = geometry.right(shown.last());
                (
                    edge,
                    width.saturating_sub(edge),
                    shown.last() >= self.held.last(),
                )
            }
        };
        let marching = self.front(geometry).filter(|&(from, _)| from == side);
        let (reached, depth, clearance) = match marching {
            _ if self.era != Era::War => return None,
            Some((_, front)) => (front, depth + front.abs_diff(camp), 1 + geometry.gap / 2),
            None if sees_border => (camp, depth, usize::from(depth > 2)),
            None => return None,
        };
        let front = match side {
            Side::West => reached.saturating_sub(clearance),
            Side::East => reached + clearance,
        };
        Some(Army {
            side,
            front,
            depth: depth.saturating_sub(clearance),
        })
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas<'_>, ground: Rect, geometry: &Geometry) {
        let fallen = if self.era == Era::War {
            theme::ENEMY
        } else {
            theme::RUBBLE
        };
        let has_borders = geometry.clip(self.held) == Some(self.held);
        let outlands = if has_borders { fallen } else { theme::RUBBLE };
        let soil = "▀".repeat(ground.width.into());
        canvas.text(ground, 0, 0, &soil, theme::ink(outlands));
        for city in self.back_to_front(geometry) {
            let stands = self.stands(city, geometry);
            let soil = "▀".repeat(geometry.city_width + geometry.gap);
            let left = geometry.left(city).saturating_sub(geometry.gap / 2);
            let colour = if stands { self.colour(city) } else { fallen };
            canvas.text(ground, left, 0, &soil, theme::ink(colour));
            if self.labelled {
                let tax = self.realm.taxes()[city - 1].to_string();
                let style = if stands { theme::STRONG } else { theme::MUTED };
                let middle = self.left(city, geometry) + geometry.city_width / 2;
                canvas.centred(ground, middle, 1, &tax, style);
                canvas.centred(
                    ground,
                    geometry.middle(city),
                    2,
                    &city.to_string(),
                    theme::MUTED,
                );
            }
        }
        if self.labelled {
            geometry.name_row(canvas, ground, 1, &["tax"]);
            geometry.name_row(canvas, ground, 2, &["city"]);
        }
    }
}
