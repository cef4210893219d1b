//! What a new swap puzzle must be like. A higher difficulty hides its idea better, and asks no more sums.

use std::ops::RangeInclusive;

use super::{Argument, Cause, SwapPuzzle, Twist};
use crate::puzzle::Difficulty;

const MOST_TARGET: u64 = 80;
const MOST_ALIKE: usize = 2;
/// The worth of a longer side is too long a sum, unless the other side is a lone city.
const LONGEST_SIDE: usize = 4;
/// Only a whole sum rules one out.
const MOST_NEAR_MISSES: usize = 3;
/// Of the argument, before it comes to the winning wall.
const MOST_STEPS: usize = 4;
/// These surprise by themselves, and are seldom won by a bold swap.
const MODEST: [Twist; 3] = [Twist::Quiet, Twist::Coin, Twist::Uphill];
/// Of a bold swap's two taxes.
const LEAST_DIFFERENCE: u32 = 6;
/// Lacking its idea counts for more than any number of other flaws.
const NO_IDEA: usize = 100;

/// A puzzle's twist, or `None` for one that the plain move solves.
pub(crate) type Idea = Option<Twist>;

impl Difficulty {
    pub(crate) fn swap_cities(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy | Self::Medium => 5..=6,
            Self::Hard | Self::Expert => 5..=7,
        }
    }

    /// More for each difficulty, as far as puzzles of that idea have them.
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

    /// How far a clear puzzle is from being one of this difficulty that turns on `idea`.
    pub(super) fn swap_flaws(self, idea: Idea, puzzle: &SwapPuzzle) -> Option<usize> {
        let won = Cause::new(&puzzle.realm, puzzle.answer(), None)?;
        let twists = Twist::all_of(&won);
        if idea.is_some_and(|it| !twists.contains(&it)) {
            return Some(NO_IDEA);
        }
        let has_the_difficulty = match twists.len() {
            1.. if idea.is_none() => false,
            2.. => self == Self::Expert,
            _ => disguises(puzzle, &won) == self.disguises_for(idea),
        };
        let can_be_modest = twists.iter().any(|it| MODEST.contains(it));
        let flaws = [
            !has_the_difficulty,
            has_long_sums(puzzle, &won),
            is_given_away(puzzle, &won),
            !moves_a_bystander(&won),
            !can_be_modest && !is_bold(puzzle, &won),
            !is_tight(&won, self),
        ];
        let count = flaws.into_iter().filter(|&it| it).count()
            + puzzle.near_misses().saturating_sub(MOST_NEAR_MISSES);
        if count > 0 {
            return Some(count);
        }
        let argument = Argument::new(puzzle)?;
        (argument.caps.len() + argument.rivals.len() <= MOST_STEPS).then_some(0)
    }
}

/// In how many ways the puzzle leads the eye away from its answer.
fn disguises(puzzle: &SwapPuzzle, won: &Cause) -> usize {
    let ways = [
        puzzle.is_trap(),
        puzzle.near_misses() > 0,
        moves_the_wall(puzzle, won),
        // The two cities lie far apart.
        2 * won.swap.span().cities() > puzzle.realm.cities() + 1,
    ];
    ways.into_iter().filter(|&it| it).count()
}

fn moves_the_wall(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    won.before.year.yields() < puzzle.par_before()
}

/// It overturns a first reading of the realm: a natural try falls just short, and then one of the
/// two richest cities goes elsewhere, and the wall with it.
fn is_bold(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let [west, east] = won.swap.taxes(&puzzle.realm);
    let richer = puzzle
        .realm
        .taxes()
        .iter()
        .filter(|&&it| it > west.max(east));
    richer.count() < 2
        && won.coins_moved() >= LEAST_DIFFERENCE
        && moves_the_wall(puzzle, won)
        && puzzle.near_misses() > 0
}

/// Neither side has much to spare, so both matter. For an expert, neither has over a coin.
fn is_tight(won: &Cause, difficulty: Difficulty) -> bool {
    let year = won.after.year;
    let most = if difficulty == Difficulty::Expert {
        1
    } else {
        year.yields() / 10
    };
    year.west.worth().abs_diff(year.east.worth()) <= most
}

/// At least half of them have one digit, and few are alike.
pub(super) fn are_handy(taxes: &[u32]) -> bool {
    let count = |wanted: &dyn Fn(u32) -> bool| taxes.iter().filter(|&&it| wanted(it)).count();
    2 * count(&|tax| tax < 10) >= taxes.len()
        && taxes
            .iter()
            .all(|&own| count(&|tax| tax == own) <= MOST_ALIKE)
}

fn has_long_sums(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let west = won.after.year.west.territory.cities();
    let east = won.after.year.east.territory.cities();
    let longest = LONGEST_SIDE + usize::from(west.min(east) == 1);
    puzzle.target() > MOST_TARGET || west.max(east) > longest
}

/// A target that a new pair meets exactly spells out its two cities.
fn is_given_away(puzzle: &SwapPuzzle, won: &Cause) -> bool {
    let year = won.after.year;
    let mut sides = [year.west, year.east].into_iter();
    won.swap.span().has_wall(year.wall())
        && sides.any(|it| it.territory.cities() == 2 && it.worth() == puzzle.target())
}

/// Whether a city that stays put comes to pay more often. Then order matters, and not just amounts.
fn moves_a_bystander(won: &Cause) -> bool {
    let mut cities = won.after.year.before().numbers();
    cities.any(|city| won.swap.partner(city).is_none() && won.times_gained(city) > 0)
}
