//! Twists, and the sentence that tells a swap's idea, against the oracle.

use std::sync::LazyLock;

use proptest::prelude::*;
use regex_lite::Regex;

use super::swaps::{par, puzzle, sides};
use crate::Wall;
use crate::narration::twists::idea;
use crate::oracle::{self, seeded, sum};
use crate::puzzle::{Cause, Difficulty, SwapPuzzle, Twist, swap_puzzle};

/// A winning swap, at the western of its best walls.
pub(super) struct Won {
    pub before: Vec<u32>,
    pub after: Vec<u32>,
    pub wall: usize,
}

fn yields(taxes: &[u32], wall: usize) -> u64 {
    sides(taxes, wall).into_iter().min().unwrap()
}

fn halves(taxes: &[u32], wall: usize) -> [u64; 2] {
    [sum(&taxes[..wall]), sum(&taxes[wall..])]
}

fn poorer_half(taxes: &[u32], wall: usize) -> u64 {
    halves(taxes, wall).into_iter().min().unwrap()
}

impl Won {
    pub(super) fn new(before: &[u32], after: &[u32]) -> Self {
        let wall = (1..after.len()).find(|&wall| yields(after, wall) == par(after));
        Self {
            before: before.into(),
            after: after.into(),
            wall: wall.unwrap(),
        }
    }

    fn times(&self) -> Vec<usize> {
        let (west, east) = self.after.split_at(self.wall);
        [oracle::times(west), oracle::times(east)].concat()
    }

    /// The western of the walls that split the tax most evenly after the swap.
    fn even_wall(&self) -> usize {
        let walls = (1..self.after.len()).rev();
        walls
            .max_by_key(|&wall| poorer_half(&self.after, wall))
            .unwrap()
    }

    fn coins_across(&self) -> u64 {
        sum(&self.before[..self.wall]).abs_diff(sum(&self.after[..self.wall]))
    }

    pub(super) fn twists(&self) -> Vec<Twist> {
        let Self {
            before,
            after,
            wall,
        } = self;
        let walls = || 1..after.len();
        let evenest = walls().map(|wall| poorer_half(after, wall)).max().unwrap();
        let richest = after.iter().max().unwrap();
        let giants = Vec::from_iter((0..after.len()).filter(|&city| after[city] == *richest));
        let coins = self.coins_across();
        let holds = |twist: &Twist| match twist {
            Twist::Quiet => coins == 0,
            Twist::Alone => *wall == 1 || *wall == after.len() - 1,
            Twist::Coin => (1..=2).contains(&coins) && par(after) - par(before) >= 3 * coins,
            Twist::Giant => giants.len() == 1 && self.times()[giants[0]] > 1,
            Twist::Uneven => walls()
                .all(|wall| poorer_half(after, wall) < evenest || yields(after, wall) < par(after)),
            Twist::Uphill => poorer_half(after, *wall) < poorer_half(before, *wall),
        };
        Twist::ALL.into_iter().filter(holds).collect()
    }

    /// The sentence as it must read, but for the one city whose payments it tells.
    fn sentence(&self) -> String {
        let Self {
            before,
            after,
            wall,
        } = self;
        let [west, east] = halves(after, *wall);
        let at = Wall::after(*wall);
        let name = |is_west: bool| if is_west { "west" } else { "east" };
        match self.twists().first() {
            Some(Twist::Quiet) => "Nothing crossed the wall: in this order PAYS.".into(),
            Some(Twist::Alone) => {
                let (lone, rest) = if *wall == 1 {
                    (west, &after[1..])
                } else {
                    (east, &after[..*wall])
                };
                let [count, tax] = [rest.len() as u64, sum(rest)];
                let later = par(rest);
                format!(
                    "The {lone} stands alone, and the other {count} cities pay {tax} now and {later} later."
                )
            }
            Some(Twist::Coin) => format!(
                "Just {} crossed the wall, but par rose by {}, and PAYS.",
                ["1 coin", "2 coins"][self.coins_across() as usize - 1],
                par(after) - par(before)
            ),
            Some(Twist::Giant) => {
                "On its side of the wall, the enemy has to spare the richest city: PAYS.".into()
            }
            Some(Twist::Uneven) => format!(
                "The most even wall, {}, loses to {at}. There the {} has a tax of just {} against {}, but PAYS.",
                Wall::after(self.even_wall()),
                name(west < east),
                west.min(east),
                west.max(east)
            ),
            Some(Twist::Uphill) => {
                let [old_west, old_east] = halves(before, *wall);
                format!(
                    "Less even is better. At {at} the swap tips the tax from {old_west} and {old_east} to {west} and {east}, but PAYS."
                )
            }
            None => {
                let [old_west, old_east] = sides(before, *wall);
                let [tax_west, tax_east] = halves(before, *wall);
                let is_west = (old_west, tax_west) < (old_east, tax_east);
                let moved =
                    |&city: &usize| (city < *wall) == is_west && before[city] != after[city];
                let place = (0..after.len()).find(moved).unwrap();
                format!(
                    "At {at} the {} was worth {} before the swap. With the {} in place of the {}, it is worth {}.",
                    name(is_west),
                    old_west.min(old_east),
                    after[place],
                    before[place],
                    sides(after, *wall)[usize::from(!is_west)]
                )
            }
        }
    }
}

fn check(puzzle: &SwapPuzzle) {
    static PAYS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(the|one) (\d+) pays (twice|\w+ times)").unwrap());
    static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r",(\d{3})").unwrap());
    for swap in puzzle.answers() {
        let cause = Cause::new(puzzle.realm(), swap, None).unwrap();
        let won = Won::new(
            puzzle.realm().taxes(),
            swap.applied_to(puzzle.realm()).taxes(),
        );
        assert_eq!(Twist::all_of(&cause), won.twists(), "{:?}", won.before);
        let said = THOUSANDS.replace_all(&idea(&cause), "$1").into_owned();
        assert_eq!(
            PAYS.replace(&said, "PAYS"),
            won.sentence(),
            "{:?}",
            won.before
        );
        if let Some(pays) = PAYS.captures(&said) {
            let words = ["twice", "three times", "four times", "5 times", "6 times"];
            let times = 2 + words.iter().position(|word| *word == &pays[3]).unwrap();
            let named = won
                .after
                .iter()
                .zip(won.times())
                .filter(|(tax, _)| tax.to_string() == pays[2]);
            let truths = Vec::from_iter(named.map(|(_, times)| times));
            assert!(
                truths.contains(&times) && (truths.len() == 1) == (&pays[1] == "the"),
                "{said}"
            );
        }
    }
}

#[test]
fn known_swaps_have_their_twists_and_their_sentences() {
    for (taxes, twist, sentence) in [
        (
            &[4, 6, 12, 4, 2, 14, 18][..],
            Twist::Quiet,
            "Nothing crossed the wall: in this order the 6 pays three times.",
        ),
        (
            &[8, 1, 1, 25, 2, 1],
            Twist::Alone,
            "The 25 stands alone, and the other 5 cities pay 13 now and 8 later.",
        ),
        (
            &[4, 3, 3, 3, 11, 4, 20],
            Twist::Uneven,
            "There the east has a tax of just 22 against 26",
        ),
        (
            &[3, 1, 15, 3, 5, 11],
            Twist::Uphill,
            "from 19 and 19 to 21 and 17",
        ),
    ] {
        let puzzle = puzzle(taxes).unwrap();
        let won = Cause::new(puzzle.realm(), puzzle.answer(), None).unwrap();
        assert!(
            Twist::all_of(&won).contains(&twist) && idea(&won).contains(sentence),
            "{}",
            idea(&won)
        );
    }
}

#[test]
fn the_idea_of_a_new_puzzle_is_true() {
    for difficulty in Difficulty::ALL {
        (0..42).for_each(|seed| check(&swap_puzzle(difficulty, seed)));
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn the_idea_of_any_winning_swap_is_true(
        taxes in prop_oneof![oracle::taxes(9), prop::collection::vec(1..=20_u32, 4..9)]
    ) {
        if let Ok(puzzle) = puzzle(&taxes) {
            check(&puzzle);
        }
    }
}
