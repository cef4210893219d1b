//! What a player can rule out without working a long side out: ceilings, and the walls they close.

use super::{Swap, SwapPuzzle};
use crate::realm::Wall;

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

/// What the ceilings say of one wall, over all swaps.
#[derive(Clone, Debug)]
pub(crate) struct Chance {
    pub wall: Wall,
    /// The most that the west can be worth, and the east.
    pub sides: [u64; 2],
    /// The swaps after which both ceilings reach the target.
    pub candidates: Vec<Swap>,
}

/// A chance for each wall, from the west.
#[derive(Clone, Debug)]
pub(crate) struct Sieve(pub Vec<Chance>);

impl Sieve {
    const MOST_CANDIDATES: usize = 5;
    const MOST_OPEN_WALLS: usize = 2;

    pub(crate) fn new(puzzle: &SwapPuzzle) -> Self {
        let untried = |wall: Wall| Chance {
            wall,
            sides: [0; 2],
            candidates: Vec::new(),
        };
        let mut chances = Vec::from_iter(puzzle.realm.whole().walls().map(untried));
        for swap in Swap::all_in(&puzzle.realm) {
            let realm = swap.applied_to(&puzzle.realm);
            for chance in &mut chances {
                let (west, east) = realm.taxes().split_at(chance.wall.number());
                let [west, east] = [west, east].map(ceiling);
                chance.sides = [chance.sides[0].max(west), chance.sides[1].max(east)];
                if west.min(east) >= puzzle.target() {
                    chance.candidates.push(swap);
                }
            }
        }
        Self(chances)
    }

    /// A swap counts once, at however many walls.
    pub(crate) fn candidates(&self) -> usize {
        let all = self.0.iter().flat_map(|chance| &chance.candidates);
        std::collections::BTreeSet::from_iter(all).len()
    }

    pub(crate) fn open_walls(&self) -> usize {
        self.0.iter().filter(|it| !it.candidates.is_empty()).count()
    }

    /// The candidates and open walls beyond what a player can be asked to check.
    pub(crate) fn excess(&self) -> usize {
        self.open_walls().saturating_sub(Self::MOST_OPEN_WALLS)
            + self.candidates().saturating_sub(Self::MOST_CANDIDATES)
    }
}
