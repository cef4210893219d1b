//! Entry points for the binary and the benchmarks. They are not part of the stable API.

use crate::level::Level;
use crate::puzzle::{Difficulty, Shape, position, random_realm, swap_puzzle};
use crate::solver::Search;
use crate::{Error, Realm, Table};

pub use crate::cli::run;

/// Parses the bytes of a level file, and returns its realm if it has a valid one.
pub fn read_realm(bytes: &[u8]) -> Option<Realm> {
    Level::realm_in(bytes)
}

/// Makes the realm that `lastwall generate --random` prints.
pub fn random(cities: usize, skewed: bool, seed: u64) -> Result<Realm, Error> {
    let shape = if skewed {
        Shape::Skewed
    } else {
        Shape::Uniform
    };
    random_realm(cities, shape, seed)
}

/// Counts how often the search examines the walls of a territory on its way to par.
pub fn territories_opened(realm: &Realm) -> u64 {
    let mut search = Search::new(realm);
    search.par();
    search.territories_opened()
}

/// Makes position `index`, from 0, of `lastwall streak --seed`.
pub fn streak_position(seed: u64, index: usize) -> Table {
    position(seed, index)
}

/// Lists each difficulty's name, with a function from a seed to the realm of its swap puzzle.
pub fn swap_realms() -> impl Iterator<Item = (&'static str, impl Fn(u64) -> Realm)> {
    let realms =
        |difficulty: Difficulty| move |seed: u64| swap_puzzle(difficulty, seed).realm().clone();
    Difficulty::ALL
        .into_iter()
        .map(move |difficulty| (difficulty.name(), realms(difficulty)))
}
