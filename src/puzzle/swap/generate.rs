//! Swap puzzles from a seed: any clear one, or one of a grade. A seed's realm is promised, so
//! nothing here asks how a puzzle is explained.
//!
//! A graded puzzle is clear, and has at most two open walls: walls at which some swap lets both
//! ceilings reach the target. With a smaller margin than a clear one has, the player would be
//! counting coins, and not seeing an idea. A new medium or hard puzzle has one open wall, and an
//! expert one with two has at most three candidates.
//!
//! The evidence for the grades is thin, and model-labelled. No person's ratings were taken.
//! Language models solved new puzzles without a program, and without knowing their grades. They
//! rated each from 1 to 5 for difficulty, and for how much of a deduction it was. The rows were not
//! all rated by the same models, so compare them with care.
//!
//! | Grade  | Puzzles | Difficulty | Deduction | Felt like trying cases (deduction 1 or 2) |
//! |--------|--------:|-----------:|----------:|------------------------------------------:|
//! | easy   |      10 |        1.7 |       3.5 |                                         2 |
//! | medium |      16 |        1.7 |       3.9 |                                         1 |
//! | hard   |      16 |        3.1 |       2.7 |                                         6 |
//! | expert |      10 |        2.8 |       3.0 |                                         3 |

use super::sieve::Sieve;
use super::{Swap, SwapPuzzle};
use crate::puzzle::Difficulty;
use crate::puzzle::dice::Dice;
use crate::realm::{Realm, Wall};

const FEWEST_CITIES: u32 = 5;
const MOST_CITIES: u32 = 8;
const MOST_TAX: u32 = 30;
/// So that a third of any run of seeds are traps. The others are traps by chance.
const SEEDS_PER_TRAP: u64 = 3;
const TRIES_BEFORE_RESTART: usize = 1_000;
const CHANGES_PER_TRY: usize = 3;
const LARGEST_CHANGE: u32 = 8;

pub(crate) fn swap_puzzle(seed: u64) -> SwapPuzzle {
    let mut dice = Dice::new(seed);
    // Drawn once, for a small realm is clear far more often than a large one.
    let cities = FEWEST_CITIES + dice.below(MOST_CITIES - FEWEST_CITIES + 1);
    let must_trap = seed.is_multiple_of(SEEDS_PER_TRAP);
    loop {
        if let Some(puzzle) = clear_puzzle(draw(&mut dice, cities))
            && (!must_trap || puzzle.is_trap())
        {
            return puzzle;
        }
    }
}

/// Of two seeds in a row, only the even one turns on the richest cities.
pub(crate) fn graded_swap(grade: Difficulty, seed: u64) -> SwapPuzzle {
    let mut dice = Dice::on_stream(seed, 1 + grade as u64);
    let sizes = grade.new_swap_cities();
    let cities = sizes.start() + dice.below(sizes.end() - sizes.start() + 1);
    let misses = |puzzle: &SwapPuzzle| {
        let won = puzzle.won()?;
        let is_about_giants = is_about_giants(&puzzle.realm, puzzle.answer(), won.wall());
        // A target that a city or a pair meets exactly names those cities.
        let is_given_away = [won.west, won.east]
            .iter()
            .any(|side| side.territory.cities() <= 2 && side.worth() == puzzle.target());
        let keeps_its_wall = puzzle.before(won.wall())?.yields() == puzzle.par;
        let sieve = Sieve::new(puzzle);
        let flaws = usize::from(grade.is_too_wide(&sieve))
            + usize::from(is_about_giants != seed.is_multiple_of(2))
            + usize::from(grade.keeps_its_wall() == Some(!keeps_its_wall))
            + usize::from(is_given_away);
        match grade.swap_misses(&sieve, &won) + flaws {
            0 => has_one_best_wall(puzzle).then_some(0),
            misses => Some(misses),
        }
    };
    loop {
        if let Some(puzzle) = narrow_down(&mut dice, cities, misses) {
            return puzzle;
        }
    }
}

fn has_one_best_wall(puzzle: &SwapPuzzle) -> bool {
    let table = puzzle.table_after(puzzle.answer());
    table.is_ok_and(|table| table.best_walls(puzzle.realm.whole()).len() == 1)
}

/// Whether `swap` crosses the wall to part the two richest cities. It also counts if it leaves the
/// poorest city alone, and makes the richer of its two the richest of three, at an end.
fn is_about_giants(realm: &Realm, swap: Swap, wall: Wall) -> bool {
    let (after, (west, east)) = (swap.applied_to(realm), realm.whole().split(wall));
    let mut sorted = realm.taxes().to_vec();
    sorted.sort_unstable();
    let (poorest, second_richest) = (sorted[0], sorted[sorted.len() - 2]);
    let are_parted = |realm: &Realm| {
        let is_giant = |&&tax: &&u32| tax >= second_richest;
        [west, east].map(|side| realm.taxes_of(side).iter().filter(is_giant).count()) == [1, 1]
    };
    let [from_west, from_east] = swap.taxes(realm);
    let (richer, poorer) = (from_west.max(from_east), from_west.min(from_east));
    let home = if from_west > from_east { east } else { west };
    let leads_three = matches!(
        *after.taxes_of(home),
        [first, middle, last] if richer == first.max(last) && richer > middle
    );
    swap.span().has_wall(wall)
        && (are_parted(&after) && !are_parted(realm) || poorer != poorest && leads_three)
}

/// Changes a few taxes at a time, and keeps a change that leaves a clear puzzle with no more misses.
/// Drawing afresh finds only one expert puzzle in some thousands.
fn narrow_down(
    dice: &mut Dice,
    cities: u32,
    misses: impl Fn(&SwapPuzzle) -> Option<usize>,
) -> Option<SwapPuzzle> {
    let mut best: Option<(usize, SwapPuzzle)> = None;
    for _ in 0..TRIES_BEFORE_RESTART {
        let mut taxes = match &best {
            None => draw(dice, cities),
            Some((_, puzzle)) => puzzle.realm.taxes().to_vec(),
        };
        for _ in 0..CHANGES_PER_TRY {
            let tax = &mut taxes[dice.below(cities) as usize];
            let least = tax.saturating_sub(LARGEST_CHANGE).max(1);
            *tax = least + dice.below((*tax + LARGEST_CHANGE).min(MOST_TAX) - least + 1);
        }
        match clear_puzzle(taxes).and_then(|puzzle| Some((misses(&puzzle)?, puzzle))) {
            Some((0, puzzle)) => return Some(puzzle),
            Some(found) if best.as_ref().is_none_or(|best| found.0 <= best.0) => best = Some(found),
            _ => {}
        }
    }
    None
}

fn draw(dice: &mut Dice, cities: u32) -> Vec<u32> {
    (0..cities).map(|_| 1 + dice.below(MOST_TAX)).collect()
}

fn clear_puzzle(taxes: Vec<u32>) -> Option<SwapPuzzle> {
    let puzzle = SwapPuzzle::new(Realm::new(taxes).ok()?).ok();
    puzzle.filter(SwapPuzzle::is_clear)
}
