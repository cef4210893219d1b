//! The line of cities, with the wall cursor and whatever a year is doing to them.

mod geometry;
mod land;
mod overlays;
mod sprites;

use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::geometry::Geometry;
use super::{Scene, WallCursor, map};
use crate::realm::{Realm, Side, Territory, Wall};
use crate::text::grouped;
use crate::tui::canvas::{Canvas, below, frame, heading, part};
use crate::tui::scroll::Pane;
use crate::tui::theme;

const MOST_SKY_ROWS: usize = 24;
/// Cities kept in view beyond the two at the cursor.
const LOOK_AHEAD: usize = 2;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Board<'a> {
    pub realm: &'a Realm,
    pub held: Territory,
    pub cursor: Option<Wall>,
    /// Whether to scroll only if the cursor would leave the view.
    pub keeps_view: bool,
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
    pub(in crate::tui) fn new(realm: &'a Realm, held: Territory) -> Self {
        Self {
            realm,
            held,
            cursor: None,
            keeps_view: false,
            best: &[],
            pins: None,
            scene: None,
            threat: None,
            at_war: true,
            labelled: true,
        }
    }

    /// The whole realm as a picture, without its numbers.
    pub(in crate::tui) fn scenery(realm: &'a Realm) -> Self {
        Self {
            labelled: false,
            ..Self::new(realm, realm.whole())
        }
    }

    pub(in crate::tui) fn under(self, cursor: WallCursor) -> Self {
        Self {
            cursor: cursor.wall,
            keeps_view: cursor.clicked,
            ..self
        }
    }

    /// The wall of the scene, while the cursor is already in the next year.
    pub(in crate::tui) fn wall(&self) -> Option<Wall> {
        self.scene.map(|scene| scene.year.wall()).or(self.cursor)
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
        let geometry = Geometry::new(self.realm, width, sky_rows, self.labelled);
        let (all, count) = (1..self.realm.cities() + 1, geometry.shown.cities());
        let in_view = canvas.window(Pane::Cities, all, self.wanted(count), count);
        let geometry = geometry.scrolled_to(in_view.start);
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

    /// The cities that must be in view, if `count` fit.
    fn wanted(&self, count: usize) -> RangeInclusive<usize> {
        match self.wall().map(Wall::number) {
            Some(wall) if self.held.cities() > count => {
                let ahead = if self.keeps_view {
                    0
                } else {
                    LOOK_AHEAD.min(count.saturating_sub(2) / 2)
                };
                wall.saturating_sub(ahead)..=wall + 1 + ahead
            }
            // All that is held fits, so it stands in the middle.
            _ => {
                let spare = count.saturating_sub(self.held.cities());
                let first = self.held.first().saturating_sub(spare / 2);
                first..=first + count - 1
            }
        }
    }
}
