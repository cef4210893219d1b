//! The cities and their ground, the enemy's camps, and the battle of a scene.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::Board;
use super::geometry::{GUTTER, Geometry};
use super::sprites::{self, BANNER, TENT};
use crate::realm::Side;
use crate::text::grouped;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::Pixels;

const LOWEST_CITY: usize = 4;
const BANNER_PITCH: usize = 5;

impl Board<'_> {
    /// The column that the army has reached.
    fn front(&self, geometry: &Geometry) -> Option<(Side, usize)> {
        let scene = self.scene.filter(|scene| scene.swept() > 0.0)?;
        let (wall, taken) = (
            geometry.column(scene.year.wall())?,
            geometry.clip(scene.year.taken().territory)?,
        );
        let start = match scene.year.attack() {
            Side::West => geometry.left(taken.first()),
            Side::East => geometry.right(taken.last()),
        };
        Some((
            scene.year.attack(),
            (start as f64 + (wall as f64 - start as f64) * scene.swept()) as usize,
        ))
    }

    fn stands(&self, city: usize, geometry: &Geometry) -> bool {
        self.held.contains(city)
            && match self.front(geometry) {
                Some((Side::West, front)) => geometry.left(city) >= front,
                Some((Side::East, front)) => geometry.right(city) <= front,
                None => true,
            }
    }

    fn colour(&self, city: usize) -> Color {
        let side = if self.wall().is_some_and(|wall| city > wall.number()) {
            Side::East
        } else {
            Side::West
        };
        match side {
            _ if self.threat == Some(side) => theme::ENEMY,
            Side::West => theme::WEST,
            Side::East => theme::EAST,
        }
    }

    pub(super) fn draw_sky(&self, canvas: &mut Canvas<'_>, sky: Rect, geometry: &Geometry) {
        let mut pixels = Pixels::new(sky);
        let tallest = pixels
            .height()
            .saturating_sub(usize::from(sky.height > 4))
            .min((4 * geometry.city_width).max(15));
        let lowest = (LOWEST_CITY + geometry.city_width / 9).min(tallest / 2);
        let richest = self.realm.taxes().iter().copied().max().unwrap_or(1) as usize;
        for city in geometry.shown.numbers() {
            let (left, width) = (geometry.left(city), geometry.city_width);
            let height = lowest
                + ((tallest - lowest) * self.realm.taxes()[city - 1] as usize + richest / 2)
                    / richest;
            match (self.stands(city, geometry), self.at_war) {
                (true, _) => {
                    sprites::city(&mut pixels, left, width, height, self.colour(city), true)
                }
                (false, true) => sprites::ruin(&mut pixels, left, width, city),
                (false, false) => {
                    sprites::city(&mut pixels, left, width, height, theme::RUBBLE, false)
                }
            }
        }
        if self.at_war && sky.height >= 3 {
            let eastern_margin =
                usize::from(sky.width).saturating_sub(geometry.right(geometry.shown.last()));
            draw_camps(&mut pixels, sky, eastern_margin);
        }
        self.draw_battle(&mut pixels, geometry);
        pixels.draw(canvas);
        if let Some((scene, left)) = self
            .scene
            .filter(|scene| scene.paid() > 0.0)
            .and_then(|scene| Some((scene, geometry.clip(scene.year.held())?)))
        {
            let row = ((1.0 - scene.paid()) * f64::from(sky.height) / 2.0) as usize;
            let middle = geometry
                .left(left.first())
                .midpoint(geometry.right(left.last()));
            canvas.centred(
                sky,
                middle,
                row,
                &format!(" +{} ", grouped(scene.year.tax())),
                theme::GOLD_BADGE,
            );
        }
    }

    fn draw_battle(&self, pixels: &mut Pixels, geometry: &Geometry) {
        if let Some((side, front)) = self.front(geometry) {
            let (length, clear) = (3 * BANNER_PITCH - 1, 1 + usize::from(geometry.gap > 1));
            let start = if side == Side::West {
                front as isize - (length + clear - 1) as isize
            } else {
                (front + clear) as isize
            };
            // Drawn over ruins, the army would be a blur.
            pixels.erase(start - 1, length + 2);
            for offset in (0..length).step_by(BANNER_PITCH) {
                pixels.stamp(
                    start + offset as isize,
                    &BANNER,
                    theme::ENEMY,
                    side == Side::East,
                );
            }
        }
        if let Some((scene, column)) = self
            .scene
            .and_then(|scene| Some((scene, geometry.column(scene.year.wall())?)))
        {
            sprites::wall(
                pixels,
                column,
                geometry.gap > 1,
                (pixels.height() as f64 * scene.risen()) as usize,
            );
        }
    }

    pub(super) fn draw_ground(&self, canvas: &mut Canvas<'_>, ground: Rect, geometry: &Geometry) {
        canvas.text(
            ground,
            0,
            0,
            &"▀".repeat(ground.width.into()),
            theme::ink(theme::RUBBLE),
        );
        for city in geometry.shown.numbers() {
            let stands = self.stands(city, geometry);
            if stands || self.at_war {
                let soil = "▀".repeat(geometry.city_width + geometry.gap);
                let colour = if stands { theme::LAND } else { theme::ENEMY };
                canvas.text(
                    ground,
                    geometry.left(city).saturating_sub(geometry.gap / 2),
                    0,
                    &soil,
                    theme::ink(colour),
                );
            }
            if self.labelled {
                let (tax, style) = (
                    self.realm.taxes()[city - 1],
                    if stands { theme::STRONG } else { theme::MUTED },
                );
                canvas.centred(ground, geometry.middle(city), 1, &tax.to_string(), style);
                canvas.centred(
                    ground,
                    geometry.middle(city),
                    2,
                    &city.to_string(),
                    theme::MUTED,
                );
            }
        }
        if let (true, Some(column)) = (self.labelled, geometry.margin.checked_sub(GUTTER)) {
            canvas.text(ground, column, 1, " tax", theme::MUTED);
            canvas.text(ground, column, 2, "city", theme::MUTED);
        }
    }
}

/// As much of a camp as each margin has room for.
fn draw_camps(pixels: &mut Pixels, sky: Rect, margin: usize) {
    let (tent, banner) = (TENT[0].len(), BANNER[0].len());
    let has_tent = margin >= tent + 2 && sky.height >= 4;
    let banners_from = if has_tent { tent + 1 } else { 0 };
    let banners = (margin.saturating_sub(banners_from + 2) / BANNER_PITCH).min(2);
    let tents = has_tent.then_some((0, &TENT[..], tent));
    let banners =
        (0..banners).map(|rank| (banners_from + rank * BANNER_PITCH, &BANNER[..], banner));
    for (x, sprite, width) in tents.into_iter().chain(banners) {
        pixels.stamp(x as isize, sprite, theme::ENEMY, false);
        pixels.stamp(
            sky.width as isize - (x + width) as isize,
            sprite,
            theme::ENEMY,
            true,
        );
    }
}
