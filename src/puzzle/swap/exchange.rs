//! The move of a swap puzzle, in which two cities change places.

use std::fmt;

use super::SwapError;
use crate::realm::{Realm, Territory};

/// An exchange of two cities, held as their numbers with the western first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Swap([usize; 2]);

impl Swap {
    pub(crate) fn of(one: usize, other: usize) -> Self {
        Self([one.min(other), one.max(other)])
    }

    /// Lists every swap of two cities whose taxes differ.
    pub(super) fn all_in(realm: &Realm) -> impl Iterator<Item = Self> {
        let eastward =
            |west: usize| (west + 1..=realm.cities()).map(move |east| Self([west, east]));
        let all = realm.whole().numbers().flat_map(eastward);
        all.filter(|swap| swap.changes(realm))
    }

    pub(crate) fn cities(self) -> [usize; 2] {
        self.0
    }

    /// Returns the territory from one swapped city to the other, both included.
    pub(crate) fn span(self) -> Territory {
        Territory::span(self.0[0], self.0[1])
    }

    /// Returns the city that `city` changes places with, or `None` if it stays put.
    pub(crate) fn partner(self, city: usize) -> Option<usize> {
        let place = self.0.iter().position(|&own| own == city)?;
        Some(self.0[1 - place])
    }

    /// Checks that the swap names two different cities of `realm`, as the other methods assume.
    pub(crate) fn checked(self, realm: &Realm) -> Result<Self, SwapError> {
        let [west, east] = self.0;
        let cities = realm.cities();
        let outside = |city: &usize| !realm.whole().contains(*city);
        match self.0.into_iter().find(outside) {
            Some(city) => Err(SwapError::NoSuchCity { city, cities }),
            None if west == east => Err(SwapError::SameCity(west)),
            None => Ok(self),
        }
    }

    /// Returns the taxes of the two cities before they move.
    pub(crate) fn taxes(self, realm: &Realm) -> [u32; 2] {
        self.0.map(|city| realm.taxes()[city - 1])
    }

    pub(crate) fn changes(self, realm: &Realm) -> bool {
        let [west, east] = self.taxes(realm);
        west != east
    }

    pub(crate) fn applied_to(self, realm: &Realm) -> Realm {
        realm.with_exchanged(self.0)
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cities {} and {}", self.0[0], self.0[1])
    }
}
