//! Ceilings, grades, and the puzzles that are dealt by grade and by date.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use super::swaps::{arrangements, judged, par, puzzle, sides, worth};
use crate::level::Source;
use crate::oracle::{self, seeded};
use crate::puzzle::Difficulty::{self, Easy, Expert, Hard, Medium};
use crate::puzzle::swap::sieve::ceiling;
use crate::puzzle::{daily_swap, graded_swap, swap_puzzle};

/// The candidates and the open walls, by the oracle alone.
fn sifted(taxes: &[u32]) -> (usize, usize) {
    let ceiling = |side: &[u32]| {
        let (poorest, richest) = (side.iter().min().unwrap(), side.iter().max().unwrap());
        match (side.len(), oracle::sum(side)) {
            (..=3, _) => worth(side),
            (_, tax) => (2 * tax - u64::from(*poorest)).min(3 * tax - 2 * u64::from(*richest)),
        }
    };
    let all = arrangements(taxes);
    let target = all.iter().map(|it| par(it)).max().unwrap();
    let is_open = |it: &[u32], k: usize| ceiling(&it[..k]).min(ceiling(&it[k..])) >= target;
    let walls = || 1..taxes.len();
    let is_candidate = |it: &&Vec<u32>| walls().any(|k| is_open(it, k));
    let has_candidate = |&k: &usize| all.iter().any(|it| is_open(it, k));
    (
        all.iter().filter(is_candidate).count(),
        walls().filter(has_candidate).count(),
    )
}

fn plain_grade(taxes: &[u32]) -> Option<Difficulty> {
    let (candidates, open_walls) = sifted(taxes);
    let best = arrangements(taxes).into_iter().max_by_key(|it| par(it))?;
    let wall = (1..best.len()).find(|&k| sides(&best, k).into_iter().min() == Some(par(&best)))?;
    let cuts_off_few = wall.min(best.len() - wall) <= 2;
    match (taxes.len(), cuts_off_few, candidates) {
        _ if !judged(taxes).0 || open_walls > 2 => None,
        (5..=6, true, 1..=2) => Some(Easy),
        (6..=7, false, 1..=2) => Some(Medium),
        (6..=7, false, 3..=5) => Some(Hard),
        (8, false, 1..=5) => Some(Expert),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_ceiling_is_never_under_the_worth_and_is_exact_for_three_cities(
        taxes in prop_oneof![oracle::taxes(3), oracle::taxes(23)]
    ) {
        prop_assert!(ceiling(&taxes) >= worth(&taxes));
        prop_assert!(taxes.len() > 3 || ceiling(&taxes) == worth(&taxes));
    }
}

#[test]
fn known_realms_have_their_known_grades() {
    let level = Source::BuiltIn("borrowed-time".to_owned()).load().unwrap();
    for (taxes, grade) in [
        (&[19, 18, 23, 23, 9][..], Some(Easy)),
        (&[22, 15, 27, 25, 15, 19, 19], Some(Medium)),
        (level.realm.taxes(), Some(Hard)),
        (&[4, 2, 2, 2, 24, 26, 14, 22], Some(Expert)),
        (&[6, 3, 19, 16, 18, 1, 29, 10], None),
    ] {
        assert_eq!(puzzle(taxes).unwrap().grade(), grade, "{taxes:?}");
    }
}

#[test]
fn any_clear_puzzle_has_the_oracles_grade() {
    let mut seen = Vec::new();
    for puzzle in (0..1_000).map(swap_puzzle) {
        let taxes = puzzle.realm().taxes();
        assert_eq!(puzzle.grade(), plain_grade(taxes), "{taxes:?}");
        seen.push(puzzle.grade());
    }
    assert!(seen.contains(&None) && Difficulty::ALL.iter().all(|&it| seen.contains(&Some(it))));
}

#[test]
fn a_new_puzzle_has_its_grade_and_no_end_pair_gives_it_away() {
    for grade in Difficulty::ALL {
        let mut realms = HashSet::new();
        for puzzle in (0..60).map(|seed| graded_swap(grade, seed)) {
            let taxes = puzzle.realm().taxes();
            assert_eq!(plain_grade(taxes), Some(grade), "{taxes:?}");
            let (candidates, open_walls) = sifted(taxes);
            assert!(open_walls == 1 || (matches!(grade, Easy | Expert) && candidates <= 3));
            let wall = puzzle.won().unwrap().wall().number();
            let was_best = sides(taxes, wall).into_iter().min() == Some(par(taxes));
            assert!(grade != Medium || was_best);
            assert!(grade != Hard || (taxes.len() == 7 && !was_best));
            let won = puzzle.answer().applied_to(puzzle.realm());
            let ends = [&won.taxes()[..2], &won.taxes()[taxes.len() - 2..]];
            assert!(!ends.map(worth).contains(&puzzle.target()), "{taxes:?}");
            assert!(realms.insert(taxes.to_vec()));
        }
    }
}

#[test]
fn each_day_has_its_weekdays_grade() {
    // It crosses a year's end and a leap day.
    for day in date(2027, 12, 20).series(1.day()).take(80) {
        let puzzle = puzzle(daily_swap(day).taxes()).unwrap();
        assert_eq!(puzzle.grade(), Some(Difficulty::on(day)));
    }
}

#[test]
fn a_seed_and_a_date_keep_their_puzzles() {
    let of_seed = |grade| graded_swap(grade, 1).realm().taxes().to_vec();
    assert_eq!(
        Difficulty::ALL.map(of_seed),
        [
            vec![7, 15, 10, 25, 8, 6],
            vec![10, 20, 28, 29, 21, 13, 21],
            vec![7, 1, 30, 9, 7, 25, 8],
            vec![4, 1, 29, 28, 3, 4, 23, 3]
        ]
    );
    let of_day = |day| daily_swap(date(2026, 12, day)).taxes().to_vec();
    assert_eq!(
        [21, 23, 25, 27].map(of_day),
        [
            vec![2, 4, 21, 26, 21, 7],
            vec![12, 6, 12, 21, 12, 7],
            vec![30, 28, 17, 12, 7, 10, 19],
            vec![12, 30, 5, 12, 12, 13, 9, 5]
        ]
    );
}
