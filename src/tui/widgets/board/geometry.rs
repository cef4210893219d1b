//! Which cities of a realm fit a board, and in which columns.

use ratatui::layout::Rect;

use crate::realm::{Realm, Territory, Wall};
use crate::tui::canvas::{Canvas, part};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::widgets::digits;

/// The widths in columns of a city, of the gap beside it, and of the smallest camp for an army.
#[derive(Clone, Copy)]
struct Size {
    city: usize,
    /// The gap's width is odd, so that a wall can stand in its middle.
    gap: usize,
    camp: usize,
}

const fn size(city: usize, gap: usize, camp: usize) -> Size {
    Size { city, gap, camp }
}

const SMALLEST_CAMP: usize = 2;
/// The sizes to try, the roomiest first. A camp of 20 columns has room for knights.
const SIZES: [Size; 12] = [
    size(17, 5, 20),
    size(13, 5, 20),
    size(11, 3, 20),
    size(9, 3, 20),
    size(11, 3, 8),
    size(9, 3, 8),
    size(7, 3, 8),
    size(5, 3, 6),
    size(5, 1, GUTTER),
    size(3, 1, GUTTER),
    size(3, 1, SMALLEST_CAMP),
    size(2, 1, SMALLEST_CAMP),
];
/// The widest city that suits any sky. A wider one needs as many rows, or it would look squat.
const NEVER_SQUAT: usize = 5;

/// The columns that the names of the rows under the cities take.
const GUTTER: usize = 5;

pub(in crate::tui) struct Geometry {
    pub(super) shown: Territory,
    pub(super) city_width: usize,
    pub(super) gap: usize,
    pub(super) margin: usize,
}

impl Geometry {
    /// Lays out the largest cities of which `needed` fit, or else small ones, scrolled to the west.
    pub(super) fn new(realm: &Realm, needed: usize, width: usize, sky_rows: usize) -> Self {
        let richest = realm.taxes().iter().copied().max().unwrap_or(1);
        let label = digits(richest).max(digits(realm.cities()));
        let room = |Size { city, gap, camp }| (width + gap).saturating_sub(2 * camp) / (city + gap);
        let suits = |size: Size| (label..=sky_rows.max(NEVER_SQUAT)).contains(&size.city);
        let chosen = SIZES
            .into_iter()
            .find(|&size| suits(size) && room(size) >= needed)
            .unwrap_or(size(label.max(3) | 1, 1, SMALLEST_CAMP));
        let count = room(chosen).clamp(1, realm.cities());
        let slack = (width + chosen.gap).saturating_sub(count * (chosen.city + chosen.gap));
        let has_gutter = slack >= GUTTER + SMALLEST_CAMP;
        Self {
            shown: Territory::span(1, count),
            city_width: chosen.city,
            gap: chosen.gap,
            margin: (slack / 2).max(if has_gutter { GUTTER } else { 0 }),
        }
    }

    pub(super) fn scrolled_to(self, first: usize) -> Self {
        Self {
            shown: Territory::span(first, first + self.shown.cities() - 1),
            ..self
        }
    }

    /// Whether the gaps are so narrow that a mark in one would touch the cities' numbers.
    pub(super) fn is_tight(&self) -> bool {
        self.gap == 1
    }

    /// Returns the first column of a city that is in view.
    pub(super) fn left(&self, city: usize) -> usize {
        self.margin + (city - self.shown.first()) * (self.city_width + self.gap)
    }

    pub(super) fn middle(&self, city: usize) -> usize {
        self.left(city) + self.city_width / 2
    }

    /// Returns the column just past a city that is in view.
    pub(super) fn right(&self, city: usize) -> usize {
        self.left(city) + self.city_width
    }

    pub(super) fn column(&self, wall: Wall) -> Option<usize> {
        self.shown
            .has_wall(wall)
            .then(|| self.right(wall.number()) + self.gap / 2)
    }

    pub(super) fn nearest_shown(&self, city: usize) -> usize {
        city.clamp(self.shown.first(), self.shown.last())
    }

    /// Returns the part of `cities` that is in view.
    pub(super) fn clip(&self, cities: Territory) -> Option<Territory> {
        Territory::new(
            cities.first().max(self.shown.first()),
            cities.last().min(self.shown.last()),
        )
    }

    /// Returns the walls of `held` that are in view, each with its column.
    pub(super) fn gaps(&self, held: Territory) -> impl Iterator<Item = (Wall, usize)> {
        let walls = self.clip(held).into_iter().flat_map(Territory::walls);
        walls.filter_map(|wall| Some((wall, self.column(wall)?)))
    }

    /// Makes each gap of `held` clickable, in a strip as tall as `area` and a city wide.
    pub(in crate::tui) fn offer_gaps(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        held: Territory,
        action: fn(Wall) -> Action,
    ) {
        let pitch = self.city_width + self.gap;
        for (wall, column) in self.gaps(held) {
            let left = column.saturating_sub(pitch / 2);
            canvas.target(part(area, left, 0, pitch, area.height.into()), action(wall));
        }
    }

    /// Returns the first column that leaves a space after the name of a row.
    pub(super) fn past_names(&self) -> usize {
        // A bracket may reach into the gap before the first city, so the names keep clear of it.
        let spare = self.margin.checked_sub(GUTTER);
        spare.map_or(0, |spare| spare.saturating_sub(1) + GUTTER)
    }

    /// Writes the first of `names` that fits in the gutter, if there is a gutter.
    pub(super) fn name_row(&self, canvas: &mut Canvas<'_>, area: Rect, row: usize, names: &[&str]) {
        let end = self.past_names().saturating_sub(1);
        if let Some(name) = names.iter().find(|name| name.len() <= end) {
            canvas.text(area, end - name.len(), row, name, theme::MUTED);
        }
    }
}
