//! Finds a realm that meets a difficulty, by changing one city at a time.

use super::Difficulty;
use super::dice::Dice;
use crate::realm::Realm;
use crate::solver::Table;

pub(super) const MAX_PUZZLE_TAX: u32 = 99;
const TRIES_BEFORE_RESTART: usize = 3_000;

pub(crate) fn generate(difficulty: Difficulty, seed: u64) -> Realm {
    let mut dice = Dice::new(seed);
    // This is drawn at random, so that neither trusting nor avoiding the even wall always works.
    let opens_with_trap = dice.below(2) == 0;
    loop {
        let cities = dice.within(difficulty.cities());
        let misses = |table: &Table| difficulty.misses(table, opens_with_trap);
        if let Some(realm) = climb(&mut dice, cities, misses) {
            return realm;
        }
    }
}

/// Hill-climbs from random taxes to a realm with no `misses`, or gives up and returns `None`.
fn climb(dice: &mut Dice, cities: u32, misses: impl Fn(&Table) -> usize) -> Option<Realm> {
    let mut taxes: Vec<u32> = (0..cities)
        .map(|_| dice.log_uniform(MAX_PUZZLE_TAX))
        .collect();
    let mut fewest = usize::MAX;
    for _ in 0..TRIES_BEFORE_RESTART {
        let mut changed = taxes.clone();
        let city = dice.below(cities) as usize;
        changed[city] = dice.log_uniform(MAX_PUZZLE_TAX);
        let table = Realm::new(changed.as_slice()).and_then(Table::new).ok()?;
        match misses(&table) {
            0 => return Some(table.realm().clone()),
            missed if missed <= fewest => (taxes, fewest) = (changed, missed),
            _ => {}
        }
    }
    None
}
