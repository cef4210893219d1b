//! What a player can rule out without working a long side out: ceilings, and the walls they close.

use super::{Swap, SwapPuzzle};

/// Never under the worth of a side with these taxes. Up to three cities it is their worth.
///
/// The enemy can always leave at most half of the tax, year after year, which gives the first
/// bound. It can also take the richest city at once, which gives the second.
pub(in crate::puzzle) fn ceiling(taxes: &[u32]) -> u64 {
    let tax: u64 = taxes.iter().copied().map(u64::from).sum();
    let poorest = u64::from(taxes.iter().copied().min().unwrap_or(0));
    let richest = u64::from(taxes.iter().copied().max().unwrap_or(0));
    match *taxes {
        [_] => tax,
        [_, _] => tax + poorest,
        [west, _, east] => {
            let cut_off = |city: u32, pair: &[u32]| ceiling(pair).min(city.into());
            tax + cut_off(west, &taxes[1..]).max(cut_off(east, &taxes[..2]))
        }
        _ => (2 * tax - poorest).min(3 * tax - 2 * richest),
    }
}

/// For each wall, from the west: the swaps after which both its ceilings reach the target.
#[derive(Clone, Debug)]
pub(super) struct Sieve(Vec<Vec<Swap>>);

impl Sieve {
    const MOST_CANDIDATES: usize = 5;
    const MOST_OPEN_WALLS: usize = 2;

    pub(super) fn new(puzzle: &SwapPuzzle) -> Self {
        let mut walls = vec![Vec::new(); puzzle.realm.cities() - 1];
        for swap in Swap::all_in(&puzzle.realm) {
            let realm = swap.applied_to(&puzzle.realm);
            for (wall, candidates) in (1..).zip(&mut walls) {
                let (west, east) = realm.taxes().split_at(wall);
                if ceiling(west).min(ceiling(east)) >= puzzle.target() {
                    candidates.push(swap);
                }
            }
        }
        Self(walls)
    }

    /// A swap counts once, at however many walls.
    pub(super) fn candidates(&self) -> usize {
        std::collections::BTreeSet::from_iter(self.0.iter().flatten()).len()
    }

    pub(super) fn open_walls(&self) -> usize {
        self.0.iter().filter(|it| !it.is_empty()).count()
    }

    /// The candidates and open walls beyond what a player can be asked to check.
    pub(super) fn excess(&self) -> usize {
        self.open_walls().saturating_sub(Self::MOST_OPEN_WALLS)
            + self.candidates().saturating_sub(Self::MOST_CANDIDATES)
    }
}
