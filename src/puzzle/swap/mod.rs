//! Swap puzzles: exchange two cities, once, so that par reaches a target.

mod argument;
mod cause;
mod conditions;
mod exchange;
mod generate;
mod twist;

pub(crate) use argument::{Argument, SwapAtWall, Ways};
pub(crate) use cause::Cause;
pub(crate) use exchange::Swap;
pub(super) use generate::swap_of_day;
pub(crate) use generate::swap_puzzle;
pub(crate) use twist::Twist;

use crate::engine::Year;
use crate::realm::{Realm, Wall};
use crate::solver::Table;

const MAX_SWAP_CITIES: usize = 24;

/// In a clear puzzle, every other arrangement misses the target by this much gold, and by 4%.
const MIN_MARGIN: u64 = 2;
const PARTS_OF_TARGET: u64 = 25;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SwapError {
    #[error("{0} cities are too many for a swap puzzle, which takes at most {MAX_SWAP_CITIES}")]
    TooLarge(usize),
    #[error(
        "no swap improves this realm: its par of {0} is already the highest; \
         `lastwall generate --swap` makes one that a swap does improve"
    )]
    NoGain(u64),
    #[error("there is no city {city}; choose two from 1 to {cities}")]
    NoSuchCity { city: usize, cities: usize },
    #[error("city {0} cannot change places with itself; choose two different cities")]
    SameCity(usize),
    #[error(transparent)]
    Table(#[from] crate::Error),
}

/// A realm that some swap improves, with the par of every swap.
#[derive(Clone, Debug)]
pub(crate) struct SwapPuzzle {
    realm: Realm,
    /// The par of the realm before any swap.
    par: u64,
    /// Each swap with its par, highest first, and from west to east among equals.
    ranked: Vec<(u64, Swap)>,
}

impl SwapPuzzle {
    pub(crate) fn new(realm: Realm) -> Result<Self, SwapError> {
        if realm.cities() > MAX_SWAP_CITIES {
            return Err(SwapError::TooLarge(realm.cities()));
        }
        let mut taxes = realm.taxes().to_vec();
        let mut worths = Default::default();
        let with_par = |swap: Swap| {
            let [west, east] = swap.cities().map(|city| city - 1);
            taxes.swap(west, east);
            let par = small_par(&taxes, &mut worths);
            taxes.swap(west, east);
            (par, swap)
        };
        let mut ranked = Vec::from_iter(Swap::all_in(&realm).map(with_par));
        ranked.sort_by_key(|&(par, _)| std::cmp::Reverse(par));
        let par = small_par(realm.taxes(), &mut worths);
        match ranked.first() {
            Some(&(target, _)) if target > par => Ok(Self { realm, par, ranked }),
            _ => Err(SwapError::NoGain(par)),
        }
    }

    pub(crate) fn realm(&self) -> &Realm {
        &self.realm
    }

    pub(crate) fn par_before(&self) -> u64 {
        self.par
    }

    pub(crate) fn target(&self) -> u64 {
        self.ranked[0].0
    }

    /// Returns the westernmost swap that reaches the target.
    pub(crate) fn answer(&self) -> Swap {
        self.ranked[0].1
    }

    /// Lists every swap that reaches the target, from west to east.
    pub(crate) fn answers(&self) -> impl Iterator<Item = Swap> {
        let wins = |&(par, swap): &(u64, Swap)| (par == self.target()).then_some(swap);
        self.ranked.iter().map_while(wins)
    }

    /// Returns the year that `wall` gives before any swap.
    fn before(&self, wall: Wall) -> Option<Year> {
        let table = Table::new(self.realm.clone()).ok()?;
        Some(table.year(self.realm.whole(), wall))
    }

    /// Solves the realm after `swap`, or fails if that does not name two different cities of it.
    pub(crate) fn table_after(&self, swap: Swap) -> Result<Table, SwapError> {
        let swapped = swap.checked(&self.realm)?.applied_to(&self.realm);
        Ok(Table::new(swapped)?)
    }

    /// Whether every other arrangement falls so far short that reasoning can rule it out.
    pub(crate) fn is_clear(&self) -> bool {
        let rival = self.ranked.get(1).map_or(0, |&(par, _)| par).max(self.par);
        let margin = self.target() - rival;
        margin >= MIN_MARGIN && PARTS_OF_TARGET * margin >= self.target()
    }

    /// Counts the wrong swaps that reach nine tenths of the target.
    fn near_misses(&self) -> usize {
        let is_near = |par: u64| par < self.target() && 10 * par >= 9 * self.target();
        self.ranked.iter().filter(|&&(par, _)| is_near(par)).count()
    }

    /// Whether another swap would allow a more even first wall than the answer does.
    pub(crate) fn is_trap(&self) -> bool {
        let evenness = |swap: Swap| swap.applied_to(&self.realm).even_half(self.realm.whole());
        let of_answer = evenness(self.answer());
        self.ranked
            .iter()
            .any(|&(_, other)| evenness(other) > of_answer)
    }
}

/// Computes par by trying every wall, with `worths` as scratch space. Generating a puzzle solves
/// many thousands of tiny realms, for which a `Table` costs more to set up than to fill.
fn small_par(taxes: &[u32], worths: &mut [[u32; MAX_SWAP_CITIES]; MAX_SWAP_CITIES]) -> u64 {
    let mut opt = 0;
    for last in 0..taxes.len() {
        let mut tax = 0;
        for first in (0..=last).rev() {
            let poorer = |wall: usize| worths[first][wall].min(worths[wall + 1][last]);
            opt = (first..last).map(poorer).fold(0, u32::max);
            tax += taxes[first];
            worths[first][last] = tax + opt;
        }
    }
    opt.into()
}
