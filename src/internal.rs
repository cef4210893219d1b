//! What the binary and the benchmarks need beyond the API. None of it is a promise.

use crate::level::Level;
use crate::puzzle::{Difficulty, Shape, position, random_realm, swap_puzzle};
use crate::solver::Search;
use crate::{Error, Realm, Table};

pub use crate::cli::run;

/// The realm in the bytes of a level file, if it has one.
pub fn read_realm(bytes: &[u8]) -> Option<Realm> {
    Level::realm_in(bytes)
}

/// The realm of `lastwall generate --random`.
pub fn random(cities: usize, skewed: bool, seed: u64) -> Result<Realm, Error> {
    random_realm(
        cities,
        if skewed {
            Shape::Skewed
        } else {
            Shape::Uniform
        },
        seed,
    )
}

/// How many times the search opens a territory on its way to par.
pub fn territories_opened(realm: &Realm) -> u64 {
    let mut search = Search::new(realm);
    search.par();
    search.territories_opened()
}

/// The position that follows `index` others in `lastwall streak --seed`.
pub fn streak_position(seed: u64, index: usize) -> Table {
    position(seed, index)
}

/// The name of each difficulty, with the realms of `lastwall generate --swap --difficulty`.
pub fn swap_realms() -> impl Iterator<Item = (&'static str, impl Fn(u64) -> Realm)> {
    let realms =
        |difficulty: Difficulty| move |seed: u64| swap_puzzle(difficulty, seed).realm().clone();
    Difficulty::ALL
        .into_iter()
        .map(move |difficulty| (difficulty.name(), realms(difficulty)))
}
