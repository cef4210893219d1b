//! Draws realms until one is a clear swap puzzle.

use super::SwapPuzzle;
use crate::puzzle::dice::Dice;
use crate::realm::Realm;

const FEWEST_CITIES: u32 = 5;
const MOST_CITIES: u32 = 8;
const MOST_TAX: u32 = 30;
/// So that a third of any run of seeds are traps. The others are traps by chance.
const SEEDS_PER_TRAP: u64 = 3;

pub(crate) fn swap_puzzle(seed: u64) -> SwapPuzzle {
    let mut dice = Dice::new(seed);
    // Drawn once, for a small realm is clear far more often than a large one.
    let cities = FEWEST_CITIES + dice.below(MOST_CITIES - FEWEST_CITIES + 1);
    let must_trap = seed.is_multiple_of(SEEDS_PER_TRAP);
    loop {
        let taxes = Vec::from_iter((0..cities).map(|_| 1 + dice.below(MOST_TAX)));
        if let Ok(Ok(puzzle)) = Realm::new(taxes).map(SwapPuzzle::new)
            && puzzle.is_clear()
            && (!must_trap || puzzle.is_trap())
        {
            return puzzle;
        }
    }
}
