//! What a winning swap does, in a word.

use super::Swap;
use crate::realm::{Realm, Territory, Wall};

/// The first that is true of a swap is its idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Idea {
    /// It stays within one side.
    Reorder,
    /// It puts the wall between the two richest cities.
    PartGiants,
    /// It takes the poorest city across the wall.
    CarryPoorest,
    /// The richer of the two becomes the richest of three, at an end of them.
    GiantAtEnd,
    /// It moves tax across the wall, and no more can be said.
    Lend,
}

impl Idea {
    pub(super) fn of(realm: &Realm, swap: Swap, wall: Wall) -> Self {
        let (after, (west, east)) = (swap.applied_to(realm), realm.whole().split(wall));
        let mut sorted = realm.taxes().to_vec();
        sorted.sort_unstable();
        let (poorest, second_richest) = (sorted[0], sorted[sorted.len() - 2]);
        let giants = |realm: &Realm| {
            let is_giant = |&&tax: &&u32| tax >= second_richest;
            [west, east].map(|side| realm.taxes_of(side).iter().filter(is_giant).count())
        };
        let [from_west, from_east] = swap.taxes(realm);
        let (richer, home): (u32, Territory) = match from_west > from_east {
            true => (from_west, east),
            false => (from_east, west),
        };
        match *after.taxes_of(home) {
            _ if !swap.span().has_wall(wall) => Self::Reorder,
            _ if giants(&after) == [1, 1] && giants(realm) != [1, 1] => Self::PartGiants,
            _ if from_west.min(from_east) == poorest => Self::CarryPoorest,
            [first, middle, last] if richer == first.max(last) && richer > middle => {
                Self::GiantAtEnd
            }
            _ => Self::Lend,
        }
    }
}
