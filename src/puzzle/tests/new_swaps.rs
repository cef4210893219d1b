//! The swap puzzles that are dealt by seed and by date, judged by the oracle alone.

use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::date;

use super::swaps::{arrangements, par, puzzle};
use super::twists::Won;
use crate::puzzle::{Difficulty, Twist, daily_swap, swap_puzzle};

/// Checks what every new puzzle must be like.
fn solved(taxes: &[u32]) -> Won {
    let mut all = arrangements(taxes);
    all.sort_by_cached_key(|order| par(order));
    let best = all.pop().unwrap();
    let target = par(&best);
    let rival = par(all.last().unwrap()).max(par(taxes));
    assert!(
        target <= 80 && rival + 2 <= target && 100 * rival <= 96 * target,
        "{taxes:?}"
    );
    assert!(
        2 * taxes.iter().filter(|&&tax| tax < 10).count() >= taxes.len(),
        "{taxes:?}"
    );
    Won::new(taxes, &best)
}

#[test]
fn any_200_seeds_of_a_difficulty_have_their_mix_of_ideas_and_splits() {
    let first_four = [Twist::Quiet, Twist::Alone, Twist::Uneven, Twist::Uphill];
    for (difficulty, first) in Difficulty::ALL
        .into_iter()
        .zip([0, 7_104, u64::MAX - 199, 13])
    {
        let seeds = first..=first + 199;
        let wins =
            Vec::from_iter(seeds.map(|seed| solved(swap_puzzle(difficulty, seed).realm().taxes())));
        let twists = Vec::from_iter(wins.iter().map(Won::twists));
        let with = |wanted: &[Twist]| {
            twists
                .iter()
                .filter(|found| wanted.iter().any(|twist| found.contains(twist)))
                .count()
        };
        assert!(
            3 * with(&first_four) >= 400 && with(&Twist::ALL) <= 190,
            "{difficulty}"
        );
        assert!(
            first_four.iter().all(|&twist| with(&[twist]) >= 16),
            "{difficulty}"
        );
        assert_eq!(
            twists.iter().any(|found| found.len() > 1),
            difficulty == Difficulty::Expert
        );
        let mut splits = BTreeMap::new();
        for won in &wins {
            let [west, east] = [won.wall, won.after.len() - won.wall];
            *splits.entry((west.min(east), west.max(east))).or_insert(0) += 1;
        }
        assert!(
            splits.values().all(|&count| count <= 100),
            "{difficulty}: {splits:?}"
        );
    }
}

#[test]
fn the_dailies_of_a_week_have_different_ideas() {
    // From a Monday, across a year's end and a leap day.
    let days = Vec::from_iter(date(2027, 12, 20).series(1.day()).take(84));
    for week in days.chunks(7) {
        let ideas = week
            .iter()
            .map(|&day| solved(daily_swap(day).taxes()).twists());
        assert_eq!(BTreeSet::from_iter(ideas).len(), 7, "{week:?}");
    }
    for day in [jiff::civil::Date::MIN, jiff::civil::Date::MAX] {
        assert!(puzzle(daily_swap(day).taxes()).is_ok());
    }
}
