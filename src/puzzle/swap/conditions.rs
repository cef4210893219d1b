//! The conditions on a new swap puzzle. A harder one hides its idea better, with no more sums.

use std::ops::RangeInclusive;

use super::{Argument, Cause, SwapPuzzle, Twist};
use crate::puzzle::Difficulty;

const MAX_TARGET: u64 = 80;
const MAX_ALIKE: usize = 2;
/// The most cities on a side, to keep sums short. One more is allowed opposite a lone city.
const LONGEST_SIDE: usize = 4;
/// The most wrong swaps that may come near the target, since each takes a full sum to rule out.
const MAX_NEAR_MISSES: usize = 3;
/// The most steps that the proof of the answer may take before it comes to the winning wall.
const MAX_STEPS: usize = 4;
/// The least difference between the two taxes of a bold swap (see `is_bold`).
const MIN_DIFFERENCE: u32 = 6;
/// The flaw count of a puzzle that lacks its idea, which outweighs all other flaws together.
const NO_IDEA: usize = 100;

/// The twist that a puzzle is built around, or `None` if balancing the two sides solves it.
pub(crate) type Idea = Option<Twist>;

impl Difficulty {
    pub(crate) fn swap_cities(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy | Self::Medium => 5..=6,
            Self::Hard | Self::Expert => 5..=7,
        }
    }

    /// Returns how many `disguises` a puzzle needs: more when harder, as far as its idea allows.
    fn disguises_for(self, idea: Idea) -> usize {
        let wanted = (self as usize + 2).min(4);
        match idea {
            Some(Twist::Quiet) => (wanted - 1).min(2),
            Some(Twist::Alone) => 3,
            Some(Twist::Coin) => wanted.min(3),
            Some(Twist::Giant) => wanted.max(3),
            Some(Twist::Uneven | Twist::Uphill) | None => wanted,
        }
    }

    /// Counts a puzzle's flaws for this difficulty and `idea`, or returns `None` to reject it.
    pub(super) fn swap_flaws(self, idea: Idea, puzzle: &SwapPuzzle) -> Option<usize> {
        let won = Cause::new(&puzzle.realm, puzzle.answer(), None)?;
        let twists = Twist::all_of(&won);
        if idea.is_some_and(|twist| !twists.contains(&twist)) {
            return Some(NO_IDEA);
        }
        let has_the_difficulty = match twists.len() {
            1.. if idea.is_none() => false,
            2.. => self == Self::Expert,
            _ => disguises(puzzle, &won) == self.disguises_for(idea),
        };
        let flaws = [
            !has_the_difficulty,
            has_long_sums(puzzle, &won),
            is_given_away(puzzle, &won),
            !moves_a_bystander(&won),
            twists.iter().all(|&twist| needs_bold_swap(twist)) && !is_bold(puzzle, &won),
            !is_tight(&won, self),
        ];
        let count = flaws.into_iter().filter(|&flaw| flaw).count()
            + puzzle.near_misses().saturating_sub(MAX_NEAR_MISSES);
        if count > 0 {
            return Some(count);
        }
        let argument = Argument::new(puzzle)?;
        (argument.caps.len() + argument.rivals.len() <= MAX_STEPS).then_some(0)
    }
}

/// Whether a twist needs a bold swap. The others surprise by themselves, and seldom have one.
fn needs_bold_swap(twist: Twist) -> bool {
    match twist {
        Twist::Alone | Twist::Giant | Twist::Uneven => true,
        Twist::Quiet | Twist::Coin | Twist::Uphill => false,
    }
}

/// Counts the ways in which the puzzle leads the eye away from its answer.
fn disguises(puzzle: &SwapPuzzle, won: &Cause) -> usize {
    let ways = [
        puzzle.is_trap(),
        puzzle.near_misses() > 0,
        moves_the_wall(puzzle, won),
        // The two cities lie far apart.
        2 * won.swap.span().cities() > puzzle.realm.cities() + 1,
    ];
    ways.into_iter().filter(|&applies| applies).count()
}

fn moves_the_wall(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    won.before.year.yields() < puzzle.par_before()
}

/// Whether the answer overturns a first reading of the realm: a natural try falls just short, and
/// the winning swap moves one of the two richest cities, and the best wall with it.
fn is_bold(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let [west, east] = won.swap.taxes(&puzzle.realm);
    let taxes = puzzle.realm.taxes().iter();
    taxes.filter(|&&tax| tax > west.max(east)).count() < 2
        && won.coins_moved() >= MIN_DIFFERENCE
        && moves_the_wall(puzzle, won)
        && puzzle.near_misses() > 0
}

/// Whether both sides matter: their worths differ by at most a tenth, or by 1 for an expert.
fn is_tight(won: &Cause, difficulty: Difficulty) -> bool {
    let year = won.after.year;
    let most = if difficulty == Difficulty::Expert {
        1
    } else {
        year.yields() / 10
    };
    year.west.worth().abs_diff(year.east.worth()) <= most
}

/// Whether the taxes are easy to work with: at least half have one digit, and few are equal.
pub(super) fn are_handy(taxes: &[u32]) -> bool {
    let count = |wanted: &dyn Fn(u32) -> bool| taxes.iter().filter(|&&tax| wanted(tax)).count();
    2 * count(&|tax| tax < 10) >= taxes.len()
        && taxes
            .iter()
            .all(|&own| count(&|tax| tax == own) <= MAX_ALIKE)
}

fn has_long_sums(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let west = won.after.year.west.territory.cities();
    let east = won.after.year.east.territory.cities();
    let longest = LONGEST_SIDE + usize::from(west.min(east) == 1);
    puzzle.target() > MAX_TARGET || west.max(east) > longest
}

/// Whether the swap makes a two-city side worth exactly the target, which reveals the answer.
fn is_given_away(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let year = won.after.year;
    let mut sides = [year.west, year.east].into_iter();
    won.swap.span().has_wall(year.wall())
        && sides.any(|side| side.territory.cities() == 2 && side.worth() == puzzle.target())
}

/// Whether a city that stays put comes to pay more often. Then order matters, and not just amounts.
fn moves_a_bystander(won: &Cause) -> bool {
    let mut cities = won.after.year.before().numbers();
    cities.any(|city| won.swap.partner(city).is_none() && won.times_gained(city) > 0)
}
