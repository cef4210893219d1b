//! The positions of streaks, judged by the oracle and by rules of thumb written out again.

use crate::oracle::{cubic, sum};
use crate::puzzle::position;

const RUNS: u64 = 16;
const LENGTH: usize = 40;

struct Judged {
    index: usize,
    taxes: Vec<u32>,
    /// By wall, from 1|2.
    yields: Vec<u64>,
    best: usize,
}

impl Judged {
    fn new(seed: u64, index: usize) -> Self {
        let taxes = position(seed, index).realm().taxes().to_vec();
        let yields = lower_scores(&taxes, |side| sum(side) + cubic(side)[0][side.len() - 1]);
        Self {
            index,
            best: top_walls(&yields)[0],
            taxes,
            yields,
        }
    }

    /// A rule that ties is given the best of its walls.
    fn is_solved_by(&self, score: impl Fn(&[u32]) -> u64) -> bool {
        top_walls(&lower_scores(&self.taxes, score)).contains(&self.best)
    }

    fn nearest_even(&self) -> usize {
        let evens = top_walls(&lower_scores(&self.taxes, sum));
        evens
            .into_iter()
            .min_by_key(|even| even.abs_diff(self.best))
            .unwrap()
    }

    fn gaps(&self) -> usize {
        self.nearest_even().abs_diff(self.best)
    }

    fn off_middle(&self, wall: usize) -> usize {
        (2 * wall).abs_diff(self.taxes.len())
    }
}

fn lower_scores(taxes: &[u32], score: impl Fn(&[u32]) -> u64) -> Vec<u64> {
    (1..taxes.len())
        .map(|wall| score(&taxes[..wall]).min(score(&taxes[wall..])))
        .collect()
}

fn top_walls(scores: &[u64]) -> Vec<usize> {
    (1..=scores.len())
        .filter(|wall| Some(&scores[wall - 1]) == scores.iter().max())
        .collect()
}

fn discounter(side: &[u32]) -> u64 {
    2 * sum(side) - u64::from(*side.iter().max().unwrap())
}

fn planner(side: &[u32]) -> u64 {
    sum(side) + lower_scores(side, sum).into_iter().max().unwrap_or(0)
}

/// What holding the pencil's key down comes to.
fn penciller(side: &[u32]) -> u64 {
    let parts = |wall: usize| penciller(&side[..wall]).min(penciller(&side[wall..]));
    sum(side)
        + top_walls(&lower_scores(side, sum))
            .into_iter()
            .map(parts)
            .max()
            .unwrap_or(0)
}

#[test]
fn positions_are_clear_follow_the_mix_and_grow_harder() {
    let runs = (0..RUNS).flat_map(|seed| (0..LENGTH).map(move |index| Judged::new(seed, index)));
    let all = Vec::from_iter(runs);
    for Judged {
        taxes,
        yields,
        best,
        ..
    } in &all
    {
        assert!((4..=12).contains(&taxes.len()) && taxes.iter().all(|tax| (1..=99).contains(tax)));
        let par = yields[best - 1];
        let close = yields
            .iter()
            .filter(|&gold| par - gold < 3 || 20 * (par - gold) < par);
        assert_eq!(close.count(), 1, "{taxes:?}");
    }
    let percent = |range: std::ops::Range<usize>, test: &dyn Fn(&Judged) -> bool| {
        let within = all.iter().filter(|case| range.contains(&case.index));
        100 * within.filter(|case| test(case)).count() / (range.len() * RUNS as usize)
    };
    let fools = |case: &Judged| !case.is_solved_by(discounter);
    let is_outward =
        |case: &Judged| case.off_middle(case.best) > case.off_middle(case.nearest_even());
    for deck in [0..20, 20..40] {
        assert_eq!(percent(deck.clone(), &|case| case.gaps() == 0), 30);
        assert_eq!(
            percent(deck.clone(), &|case| case.gaps() == 0 && fools(case)),
            15
        );
        assert_eq!(percent(deck.clone(), &|case| case.gaps() == 1), 30);
        assert_eq!(
            percent(deck.clone(), &|case| case.gaps() == 1 && is_outward(case)),
            15
        );
        assert_eq!(percent(deck, &|case| case.gaps() > 1 && fools(case)), 20);
    }
    assert!(percent(0..30, &|case| case.gaps() > 1) >= 30);
    assert!(percent(0..30, &|case| case.is_solved_by(sum)) <= 40);
    assert!(percent(0..30, &|case| case.is_solved_by(discounter)) <= 60);
    assert!(percent(0..30, &|case| case.off_middle(case.best) <= 1) <= 45);
    assert!((1..12).all(|wall| percent(0..30, &|case| case.best == wall) <= 45));
    let in_the_west = percent(0..30, &|case| 2 * case.best < case.taxes.len());
    assert!(in_the_west.abs_diff(percent(0..30, &|case| 2 * case.best > case.taxes.len())) < 10);

    let planned =
        [0..10, 10..30, 30..40].map(|range| percent(range, &|case| case.is_solved_by(planner)));
    assert!(
        planned[0] == 100 && planned[1] <= 60 && planned[2] <= 60,
        "{planned:?}"
    );
    let pencilled =
        [10..20, 20..40].map(|range| percent(range, &|case| case.is_solved_by(penciller)));
    assert!(pencilled[0] <= 70 && pencilled[1] <= 30, "{pencilled:?}");
    assert_eq!(percent(0..3, &|case| case.taxes.len() <= 6), 100);
    assert_eq!(percent(30..40, &|case| case.taxes.len() >= 10), 100);
}

/// A seed is shared between players, so its positions may never change.
#[test]
fn a_seed_keeps_its_positions() {
    let taxes = |seed: u64, index: usize| position(seed, index).realm().taxes().to_vec();
    assert_eq!(taxes(7, 0), [11, 16, 7, 2, 25, 2]);
    assert_eq!(taxes(7, 15), [29, 1, 20, 11, 16, 4, 2, 2, 99]);
    assert_eq!(taxes(u64::MAX, 1_000), [6, 1, 74, 32, 3, 46, 6, 25, 9, 11]);
}
