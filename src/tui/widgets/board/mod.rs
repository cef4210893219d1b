//! The line of cities, with the wall cursor and whatever a year is doing to them.

mod armies;
mod geometry;
mod hand;
mod land;
mod overlays;
mod pay_row;
mod sprites;
mod tiers;

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

pub(in crate::tui) use self::hand::Hand;
pub(in crate::tui) use self::tiers::Tiers;

use self::geometry::Geometry;
use super::{Scene, WallCursor, map};
use crate::pencil::Payments;
use crate::realm::{Realm, Side, Territory, Wall};
use crate::text::grouped;
use crate::tui::canvas::{Canvas, below, frame, part};
use crate::tui::scroll::Pane;
use crate::tui::theme;

const MOST_SKY_ROWS: usize = 24;
/// The least height at which blank rows separate the years under the cities.
const SPACIOUS: u16 = 20;
/// How many cities are kept in view beyond the two at the cursor.
const LOOK_AHEAD: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Era {
    War,
    /// There is no enemy, and cities that are not held fade instead of falling.
    Peace,
    /// The enemy has gone, and every city stands again.
    Triumph,
}

#[derive(Clone, Copy)]
pub(in crate::tui) struct Board<'a> {
    pub realm: &'a Realm,
    pub held: Territory,
    pub cursor: Option<Wall>,
    /// Whether to scroll only if the cursor would leave the view.
    pub keeps_view: bool,
    pub best: &'a [Wall],
    /// The walls that have been ruled out for the player.
    pub closed: &'a [Wall],
    /// The walls that the player has crossed out.
    pub crossed: &'a [Wall],
    pub pins: &'a [Wall],
    /// The wall that the planning pencil is on. The view follows it in place of the cursor.
    pub pencil: Option<Wall>,
    pub hand: Option<Hand>,
    /// Whether to zoom in on the cities still held, even if that pushes the ruins out of view.
    pub closes_in: bool,
    pub scene: Option<Scene>,
    /// The side that an attack is being considered from.
    pub threat: Option<Side>,
    pub era: Era,
    pub labelled: bool,
}

impl<'a> Board<'a> {
    /// The least height of a board: the ground, two rows of numbers, and two rows of sky.
    pub(in crate::tui) const LEAST_ROWS: u16 = 5;

    pub(in crate::tui) fn new(realm: &'a Realm, held: Territory) -> Self {
        Self {
            realm,
            held,
            cursor: None,
            keeps_view: false,
            best: &[],
            closed: &[],
            crossed: &[],
            pins: &[],
            pencil: None,
            hand: None,
            closes_in: false,
            scene: None,
            threat: None,
            era: Era::War,
            labelled: true,
        }
    }

    /// Makes a board that shows the whole realm as a picture, without its numbers.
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

    pub(super) fn side(&self, city: usize) -> Side {
        match self.wall() {
            Some(wall) if city > wall.number() => Side::East,
            _ => Side::West,
        }
    }

    /// Returns the wall to show: the one being built in an animation, or else the cursor's.
    pub(in crate::tui) fn wall(&self) -> Option<Wall> {
        self.scene.map(|scene| scene.year.wall()).or(self.cursor)
    }

    pub(in crate::tui) fn draw_framed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = self.frame(canvas, area);
        self.draw(canvas, inner);
    }

    /// Draws the frame, with the wall and each side's tax on its lower edge. Returns the inside.
    pub(in crate::tui) fn frame(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        // No one ink is legible on blue in every palette, so the colour stands beside the name.
        let swatch = |side: Side| Span::styled("█", theme::ink(theme::of_side(side)));
        let name = |name: &'static str| Span::styled(name, theme::STRONG);
        let west = Line::from(vec!["─ ".into(), swatch(Side::West), name(" west ")]);
        let east = Line::from(vec![name(" east "), swatch(Side::East), " ─".into()]);
        let mut frame = frame().title(west).title(east.right_aligned());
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
        canvas.framed(area, frame)
    }

    /// Draws the board, and returns where it put the cities, so that rows under them can line up.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Geometry {
        let width = usize::from(area.width);
        let height = usize::from(area.height);
        let ground_rows = 1 + 2 * usize::from(self.labelled);
        let geometry =
            |sky_rows: usize| Geometry::new(self.realm, self.focus().cities(), width, sky_rows);
        let has_map = self.labelled
            && !self.held.is_lone()
            && geometry(0).shown.cities() < self.focus().cities()
            && height > ground_rows + 1;
        // Under a low sky the hand draws over the cities, which would otherwise vanish.
        let has_headroom = height > usize::from(Self::LEAST_ROWS) + usize::from(has_map);
        let hand_rows = usize::from(self.hand.is_some() && has_headroom);
        let top_rows = usize::from(has_map) + hand_rows;
        let room = height.saturating_sub(ground_rows + top_rows);
        let sky_rows = room.min(MOST_SKY_ROWS);
        let geometry = geometry(sky_rows + hand_rows);
        let all = 1..self.realm.cities() + 1;
        let count = geometry.shown.cities();
        let in_view = canvas.window(Pane::Cities, all, self.wanted(count), count);
        let geometry = geometry.scrolled_to(in_view.start);
        let above = top_rows + room - sky_rows;
        let picture = below(area, above);

        self.draw_sky(canvas, part(picture, 0, 0, width, sky_rows), &geometry);
        self.draw_ground(canvas, below(picture, sky_rows), &geometry);
        if self.scene.is_none() {
            self.draw_markers(canvas, picture, sky_rows, &geometry);
            let with_headroom = below(area, above - hand_rows);
            self.draw_hand(canvas, with_headroom, hand_rows, sky_rows, &geometry);
        }
        if has_map {
            map::map(canvas, area, self, geometry.shown);
        }
        geometry
    }

    /// Draws the board with `pays` and `tiers` under it, leaving them room for `years` years.
    pub(in crate::tui) fn draw_over(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        pays: Option<&Payments>,
        tiers: &Tiers,
        years: usize,
    ) {
        let wanted = match years as u16 {
            years if area.height >= SPACIOUS => {
                (2 * years + 1).max(Tiers::AIRY_ROWS).min(area.height / 2)
            }
            years => years,
        };
        let pay_rows = u16::from(pays.is_some());
        let rows = (pay_rows + wanted).min(area.height.saturating_sub(Self::LEAST_ROWS).max(1));
        let [land, years] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        let geometry = self.draw(canvas, land);
        if let Some(payments) = pays {
            pay_row::draw(canvas, years, &geometry, payments);
        }
        let years = below(years, pay_rows.into());
        tiers.draw(canvas, years, &geometry, Line::default());
    }

    /// Returns the cities that the board is scaled to fit.
    fn focus(&self) -> Territory {
        if self.closes_in {
            self.held
        } else {
            self.realm.whole()
        }
    }

    /// Returns the cities that must be in view, given that `count` fit.
    fn wanted(&self, count: usize) -> RangeInclusive<usize> {
        let followed = match self.hand.and_then(|hand| hand.over) {
            Some(city) => self.held.nearest_wall(city),
            None => self.pencil.or(self.wall()),
        };
        match followed.map(Wall::number) {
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
