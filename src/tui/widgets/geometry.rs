//! Which cities of a realm fit a board, and in which columns.

use super::{Board, digits};
use crate::realm::{Realm, Territory, Wall};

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
/// Cities kept in view beyond the two at the cursor.
const LOOK_AHEAD: usize = 2;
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

    pub(super) fn new(board: &Board<'_>, width: usize, sky_rows: usize) -> Self {
        let Board {
            realm,
            held,
            cursor,
            ..
        } = *board;
        let cities = realm.cities();
        let (city_width, gap) =
            size(realm, width, sky_rows).unwrap_or((label_width(realm).max(3) | 1, 1));
        let count = ((width + gap) / (city_width + gap)).clamp(1, cities);
        let wanted = match board.wall().map(Wall::number) {
            Some(wall) if held.cities() > count => {
                let ahead = if cursor.clicked {
                    0
                } else {
                    LOOK_AHEAD.min(count.saturating_sub(2) / 2)
                };
                wall.saturating_sub(ahead)..=wall + 1 + ahead
            }
            // All that is held fits, so it stands in the middle.
            _ => {
                let first = held
                    .first()
                    .saturating_sub(count.saturating_sub(held.cities()) / 2);
                first..=first + count - 1
            }
        };
        let first = cursor.scroll.follow(1..=cities, wanted, count);
        let slack = (width + gap).saturating_sub(count * (city_width + gap));
        let margin = if board.labelled && slack >= GUTTER {
            GUTTER.max(slack / 2)
        } else {
            slack / 2
        };
        Self {
            shown: Territory::span(first, first + count - 1),
            city_width,
            gap,
            margin,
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
