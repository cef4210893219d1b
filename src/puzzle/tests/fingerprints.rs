//! The realm of a seed or a date is promised. A fingerprint that fails means that the change is
//! wrong, and never that the number needs an update.

use jiff::ToSpan;
use jiff::civil::date;

use crate::Realm;
use crate::check::suite;
use crate::puzzle::{
    Difficulty, Shape, daily, daily_swap, generate, position, random_realm, swap_puzzle,
};

const SEEDS: u64 = 100;

/// FNV-1a over the taxes, with a 0 after each realm. The standard hashers may change.
fn fingerprint(realms: impl Iterator<Item = Realm>) -> u32 {
    realms
        .flat_map(|realm| [realm.taxes(), &[0]].concat())
        .fold(0x811c_9dc5, |hash, tax| {
            (hash ^ tax).wrapping_mul(0x0100_0193)
        })
}

fn of_seeds(realm: impl Fn(u64) -> Realm) -> u32 {
    fingerprint((0..SEEDS).map(realm))
}

#[test]
fn wall_puzzles() {
    let of_difficulty = |difficulty| of_seeds(|seed| generate(difficulty, seed));
    assert_eq!(
        Difficulty::ALL.map(of_difficulty),
        [2289336514, 731945057, 3048102738, 3376039634]
    );
}

#[test]
fn swap_puzzles() {
    let of_difficulty = |difficulty| of_seeds(|seed| swap_puzzle(difficulty, seed).realm().clone());
    assert_eq!(
        Difficulty::ALL.map(of_difficulty),
        [4279533343, 2653507421, 3960967468, 2860523381]
    );
}

#[test]
fn streaks() {
    // The seeds share the first two decks between them.
    let realm = |seed| position(seed, seed as usize % 40).realm().clone();
    assert_eq!(of_seeds(realm), 539275211);
}

#[test]
fn test_data() {
    let of_shape = |shape| of_seeds(|seed| random_realm(50, shape, seed).unwrap());
    let cases = fingerprint((0..SEEDS).flat_map(suite).map(|case| case.realm));
    assert_eq!(
        ([Shape::Uniform, Shape::Skewed].map(of_shape), cases),
        ([3095269084, 4177419583], 4125316444)
    );
}

#[test]
fn a_year_of_both_dailies() {
    let days = || date(2026, 12, 1).series(1.day()).take(365);
    assert_eq!(
        [daily, daily_swap].map(|realm| fingerprint(days().map(realm))),
        [504091374, 131704206]
    );
}
