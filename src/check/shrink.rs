//! Makes a failing realm small: fewer cities, then lower taxes, for as long as it still fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::realm::MAX_TAX;

const FEWEST_CITIES: usize = 2;
/// Single cities are changed only in a realm of up to this size, which one could work by hand.
const BY_HAND: usize = 100;
/// The fractions by which all taxes are scaled down at once. A mistake often depends on their
/// ratios, which this preserves.
const SHARES: [(u32, u32); 8] = [
    (0, 1),
    (1, 1_000),
    (1, 100),
    (1, 10),
    (1, 3),
    (1, 2),
    (3, 4),
    (9, 10),
];

/// Asks `still_fails` about ever smaller realms, never twice about one, until none fails or it
/// returns an error. The last one that failed is the smallest.
pub(super) fn shrink<E>(
    taxes: &[u32],
    still_fails: impl FnMut(&[u32]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut shrinker = Shrinker {
        taxes: taxes.to_vec(),
        tried: HashSet::new(),
        hasher: RandomState::new(),
        still_fails,
    };
    loop {
        let before = shrinker.taxes.clone();
        shrinker.cut_the_ends()?;
        shrinker.scale_down()?;
        shrinker.remove_cities()?;
        if shrinker.taxes.len() <= BY_HAND {
            shrinker.join_neighbours()?;
            shrinker.scale_down()?;
            shrinker.lower_each_tax()?;
        }
        if shrinker.taxes == before {
            return Ok(());
        }
    }
}

struct Shrinker<F> {
    taxes: Vec<u32>,
    /// The hashes of the realms already tried, since the realms themselves may be large.
    tried: HashSet<u64>,
    hasher: RandomState,
    still_fails: F,
}

impl<E, F: FnMut(&[u32]) -> Result<bool, E>> Shrinker<F> {
    /// Adopts `smaller` as the current realm if it fails too, and tells whether it did.
    fn takes(&mut self, smaller: Vec<u32>) -> Result<bool, E> {
        let fails = smaller.len() >= FEWEST_CITIES
            && smaller != self.taxes
            && self.tried.insert(self.hasher.hash_one(&smaller))
            && (self.still_fails)(&smaller)?;
        if fails {
            self.taxes = smaller;
        }
        Ok(fails)
    }

    /// Bisects for the least number in `least..=now` from which `make` builds a failing realm. With
    /// `now`, `make` must build the current one.
    fn bisect(
        &mut self,
        least: usize,
        now: usize,
        make: impl Fn(&[u32], usize) -> Vec<u32>,
    ) -> Result<(), E> {
        if least >= now || self.takes(make(&self.taxes, least))? {
            return Ok(());
        }
        let mut passes = least;
        let mut fails = now;
        while fails - passes > 1 {
            let middle = passes.midpoint(fails);
            if self.takes(make(&self.taxes, middle))? {
                fails = middle;
            } else {
                passes = middle;
            }
        }
        Ok(())
    }

    /// Drops cities from each end. This finds the size of an undersized array in a dozen runs.
    fn cut_the_ends(&mut self) -> Result<(), E> {
        self.bisect(FEWEST_CITIES, self.taxes.len(), |taxes, kept| {
            taxes[..kept].to_vec()
        })?;
        self.bisect(FEWEST_CITIES, self.taxes.len(), |taxes, kept| {
            taxes[taxes.len() - kept..].to_vec()
        })
    }

    fn scale_down(&mut self) -> Result<(), E> {
        for (parts, of) in SHARES {
            let scaled = |tax: &u32| ((tax * parts + of / 2) / of).max(1);
            while self.takes(self.taxes.iter().map(scaled).collect())? {}
        }
        Ok(())
    }

    /// Removes runs of cities: half of the realm at a time, then a quarter, and so on.
    fn remove_cities(&mut self) -> Result<(), E> {
        let mut count = self.taxes.len() / 2;
        let fewest = |cities: usize| if cities > BY_HAND { cities / 32 } else { 1 };
        while count >= fewest(self.taxes.len()) {
            let mut first = 0;
            while first + count <= self.taxes.len() {
                let west = &self.taxes[..first];
                let east = &self.taxes[first + count..];
                // Out of a run of equal taxes, the next ones would leave the same realm.
                let is_repeat = first >= count
                    && self.taxes[first - count..first] == self.taxes[first..first + count];
                if is_repeat || !self.takes([west, east].concat())? {
                    first += count;
                }
            }
            count /= 2;
        }
        Ok(())
    }

    /// Merges neighbouring cities. Unlike a removal, this keeps the balance of the other walls.
    fn join_neighbours(&mut self) -> Result<(), E> {
        let mut city = 1;
        while city < self.taxes.len() {
            let mut joined = self.taxes.clone();
            joined[city - 1] += joined.remove(city);
            if joined[city - 1] > MAX_TAX || !self.takes(joined)? {
                city += 1;
            }
        }
        Ok(())
    }

    fn lower_each_tax(&mut self) -> Result<(), E> {
        for city in 0..self.taxes.len() {
            self.bisect(1, self.taxes[city] as usize, |taxes, tax| {
                let mut lowered = taxes.to_vec();
                lowered[city] = tax as u32;
                lowered
            })?;
        }
        Ok(())
    }
}
