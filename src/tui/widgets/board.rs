//! The line of cities, with the wall cursor and whatever a year is doing to them.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::geometry::{GUTTER, Geometry};
use super::sprites::{self, BANNER, TENT};
use super::{Pixels, Scene, WallCursor, map};
use crate::realm::{Realm, Side, Territory, Wall};
use crate::text::grouped;
use crate::tui::canvas::{Canvas, below, frame, heading, part};
use crate::tui::keys::Action;
use crate::tui::theme;

const LOWEST_CITY: usize = 4;
const MOST_SKY_ROWS: usize = 24;
const BANNER_PITCH: usize = 5;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Board<'a> {
    pub realm: &'a Realm,
    pub held: Territory,
    pub cursor: &'a WallCursor,
    pub best: &'a [Wall],
    /// Pencil walls. `None` leaves out the row of their sums.
    pub pins: Option<&'a [Wall]>,
    pub scene: Option<Scene>,
    /// The side that an attack is being considered from.
    pub threat: Option<Side>,
    /// Off, there is no enemy, and cities that are not held fade instead of falling.
    pub at_war: bool,
    pub labelled: bool,
}

impl<'a> Board<'a> {
    pub(in crate::tui) fn new(realm: &'a Realm, held: Territory, cursor: &'a WallCursor) -> Self {
        Self {
            realm,
            held,
            cursor,
            best: &[],
            pins: None,
            scene: None,
            threat: None,
            at_war: true,
            labelled: true,
        }
    }

    /// The wall of the scene, while the cursor is already in the next year.
    pub(in crate::tui) fn wall(&self) -> Option<Wall> {
        self.scene
            .map(|scene| scene.year.wall())
            .or(self.cursor.wall)
    }

    /// In a frame whose lower edge names the wall and adds up each side of it.
    pub(in crate::tui) fn draw_framed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let east = Line::from(vec![Span::raw(" east "), Span::raw("─")]).right_aligned();
        let mut frame = frame().title(heading("west", theme::MUTED)).title(east);
        if let Some(wall) = self.wall() {
            let (west, east) = self.held.split(wall);
            let [west, east] = [west, east].map(|side| grouped(self.realm.tax(side)));
            let unit = if 2 * west.len().max(east.len()) + 44 <= area.width.into() {
                " a year"
            } else {
                ""
            };
            let sum = |text: String| Span::styled(text, theme::STRONG);
            let label = vec![
                sum(format!(" {west}{unit} ")),
                Span::styled("◂ ", theme::ink(theme::WEST)),
                Span::styled(format!("Wall {wall}"), theme::CURSOR),
                Span::styled(" ▸", theme::ink(theme::EAST)),
                sum(format!(" {east}{unit} ")),
            ];
            frame = frame.title_bottom(Line::from(label).centered());
        }
        let inner = canvas.framed(area, frame);
        self.draw(canvas, inner);
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let has_sums = self
            .pins
            .is_some_and(|pins| !pins.is_empty() || height >= 9);
        let ground_rows = 1 + 2 * usize::from(self.labelled) + usize::from(has_sums);
        let has_map = self.labelled
            && !self.held.is_lone()
            && Geometry::scrolls(self.realm, width)
            && height > ground_rows;
        let room = height.saturating_sub(ground_rows + usize::from(has_map));
        let sky_rows = room.min(MOST_SKY_ROWS);
        let geometry = Geometry::new(self, width, sky_rows);
        let picture = part(
            area,
            0,
            usize::from(has_map) + (room - sky_rows) / 2,
            width,
            sky_rows + ground_rows,
        );
        let (sky, ground) = (
            part(picture, 0, 0, width, sky_rows),
            below(picture, sky_rows),
        );

        self.draw_sky(canvas, sky, &geometry);
        self.draw_ground(canvas, ground, &geometry);
        self.draw_markers(canvas, picture, sky_rows, &geometry);
        if let Some(pins) = self.pins.filter(|pins| !pins.is_empty()) {
            self.draw_sums(canvas, below(ground, 3), pins, &geometry);
        }
        if has_map {
            map::map(
                canvas,
                area,
                self.realm,
                self.held,
                geometry.shown,
                self.wall(),
                self.best,
            );
        }
    }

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

    fn draw_sky(&self, canvas: &mut Canvas<'_>, sky: Rect, geometry: &Geometry) {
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

    fn draw_ground(&self, canvas: &mut Canvas<'_>, ground: Rect, geometry: &Geometry) {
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

    /// Pins, the cursor and the best walls, and a place to click for each gap.
    fn draw_markers(
        &self,
        canvas: &mut Canvas<'_>,
        picture: Rect,
        sky_rows: usize,
        geometry: &Geometry,
    ) {
        let pitch = geometry.city_width + geometry.gap;
        for wall in geometry
            .clip(self.held)
            .into_iter()
            .flat_map(Territory::walls)
        {
            let Some(column) = geometry.column(wall).filter(|_| self.scene.is_none()) else {
                continue;
            };
            let (is_cursor, is_pinned) = (
                self.wall() == Some(wall),
                self.pins.is_some_and(|pins| pins.contains(&wall)),
            );
            if is_cursor || is_pinned {
                let (post, foot, style) = if is_cursor {
                    ("┃", "▲", theme::CURSOR)
                } else {
                    ("┆", "△", theme::PLAIN)
                };
                (0..=sky_rows).for_each(|row| canvas.text(picture, column, row, post, style));
                canvas.text(
                    picture,
                    column,
                    sky_rows + 1,
                    if is_pinned { "△" } else { foot },
                    style,
                );
            }
            if self.best.contains(&wall) {
                canvas.text(picture, column, 0, "★", theme::BEST);
            }
            canvas.target(
                part(
                    picture,
                    column.saturating_sub(pitch / 2),
                    0,
                    pitch,
                    picture.height.into(),
                ),
                Action::ClickWall(wall),
            );
        }
    }

    /// The tax of each stretch between the pins and the cursor.
    fn draw_sums(&self, canvas: &mut Canvas<'_>, row: Rect, pins: &[Wall], geometry: &Geometry) {
        let mut ends: Vec<usize> = pins
            .iter()
            .copied()
            .chain(self.wall())
            .map(|wall| wall.number())
            .collect();
        ends.extend([self.held.first() - 1, self.held.last()]);
        ends.sort_unstable();
        ends.dedup();
        for stretch in ends
            .windows(2)
            .map(|pair| Territory::span(pair[0] + 1, pair[1]))
        {
            let Some(shown) = geometry.clip(stretch) else {
                continue;
            };
            let (left, right) = (geometry.left(shown.first()), geometry.right(shown.last()));
            let opening = if shown.first() == stretch.first() {
                "└"
            } else {
                "…"
            };
            let closing = if shown.last() == stretch.last() {
                "┘"
            } else {
                "…"
            };
            canvas.text(
                row,
                left,
                0,
                &format!("{opening}{}{closing}", "─".repeat(right - left - 2)),
                theme::MUTED,
            );
            let sum = self.realm.tax(stretch).to_string();
            let padded = if sum.len() + 4 <= right - left {
                format!(" {sum} ")
            } else {
                sum
            };
            canvas.centred(row, left.midpoint(right), 0, &padded, theme::STRONG);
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
