//! Which cities of a realm fit a board, and in which columns.

use crate::realm::{Realm, Territory, Wall};
use crate::tui::widgets::digits;

/// A city's width and the gap beside it, from the roomiest. A gap is odd, to centre a wall.
const SIZES: [(usize, usize); 8] = [
    (11, 5),
    (9, 3),
    (7, 3),
    (5, 3),
    (5, 1),
    (3, 3),
    (3, 1),
    (2, 1),
];
/// The room that the roomy sizes leave for the enemy's camps.
const CAMP_ROOM: usize = 18;

/// The room for the words "tax" and "city".
pub(super) const GUTTER: usize = 5;

pub(super) struct Geometry {
    pub shown: Territory,
    pub city_width: usize,
    pub gap: usize,
    pub margin: usize,
}

impl Geometry {
    pub(super) fn scrolls(realm: &Realm, width: usize) -> bool {
        size(realm, width, 0).is_none()
    }

    /// With the western cities in view.
    pub(super) fn new(realm: &Realm, width: usize, sky_rows: usize, labelled: bool) -> Self {
        let cities = realm.cities();
        let (city_width, gap) =
            size(realm, width, sky_rows).unwrap_or((label_width(realm).max(3) | 1, 1));
        let count = ((width + gap) / (city_width + gap)).clamp(1, cities);
        let slack = (width + gap).saturating_sub(count * (city_width + gap));
        let margin = if labelled && slack >= GUTTER {
            GUTTER.max(slack / 2)
        } else {
            slack / 2
        };
        Self {
            shown: Territory::span(1, count),
            city_width,
            gap,
            margin,
        }
    }

    pub(super) fn scrolled_to(self, first: usize) -> Self {
        Self {
            shown: Territory::span(first, first + self.shown.cities() - 1),
            ..self
        }
    }

    /// The first column of a city that is shown.
    pub(super) fn left(&self, city: usize) -> usize {
        self.margin + (city - self.shown.first()) * (self.city_width + self.gap)
    }

    pub(super) fn middle(&self, city: usize) -> usize {
        self.left(city) + self.city_width / 2
    }

    /// The column just past a city that is shown.
    pub(super) fn right(&self, city: usize) -> usize {
        self.left(city) + self.city_width
    }

    pub(super) fn column(&self, wall: Wall) -> Option<usize> {
        self.shown
            .has_wall(wall)
            .then(|| self.right(wall.number()) + self.gap / 2)
    }

    /// The part of `cities` that is shown.
    pub(super) fn clip(&self, cities: Territory) -> Option<Territory> {
        Territory::new(
            cities.first().max(self.shown.first()),
            cities.last().min(self.shown.last()),
        )
    }
}

fn label_width(realm: &Realm) -> usize {
    digits(realm.taxes().iter().copied().max().unwrap_or(1)).max(digits(realm.cities()))
}

/// The roomiest size at which the whole realm fits. Under a low sky, wide cities would look squat.
fn size(realm: &Realm, width: usize, sky_rows: usize) -> Option<(usize, usize)> {
    let label_width = label_width(realm);
    SIZES.into_iter().find(|&(city, gap)| {
        let camps = if city > 5 { CAMP_ROOM } else { 0 };
        city >= label_width
            && city <= sky_rows.max(5)
            && realm.cities() * (city + gap) + camps <= width + gap
    })
}
