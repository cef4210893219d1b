//! Plain solutions for the tests. They share no code with the solvers, and count cities from 0.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Computes `opt[i][j]`, the most gold to gain from cities `i` to `j`, by trying every wall.
pub fn cubic(taxes: &[u32]) -> Vec<Vec<u64>> {
    let n = taxes.len();
    let mut opt = vec![vec![0; n]; n];
    for i in (0..n).rev() {
        for j in i + 1..n {
            let worth = |a: usize, b: usize| sum(&taxes[a..=b]) + opt[a][b];
            opt[i][j] = (i..j)
                .map(|k| worth(i, k).min(worth(k + 1, j)))
                .max()
                .unwrap();
        }
    }
    opt
}

/// Computes par by playing out every game.
pub fn game_tree(taxes: &[u32]) -> u64 {
    let keep = |side: &[u32]| sum(side) + game_tree(side);
    (1..taxes.len())
        .map(|k| keep(&taxes[..k]).min(keep(&taxes[k..])))
        .max()
        .unwrap_or(0)
}

/// Counts how often each city of a side pays under best play, this year included. Ties go as the
/// manual says: to the western wall, then to the side with less tax, and then to the east.
pub fn times(side: &[u32]) -> Vec<usize> {
    let opt = cubic(side);
    let rank = |(i, j): (usize, usize)| (sum(&side[i..=j]) + opt[i][j], sum(&side[i..=j]));
    let mut times = vec![1; side.len()];
    let mut i = 0;
    let mut j = side.len() - 1;
    while i < j {
        let left = |k: usize| {
            [(k + 1, j), (i, k)]
                .into_iter()
                .min_by_key(|&part| rank(part))
        };
        let best = (i..j)
            .filter_map(left)
            .find(|&part| rank(part).0 == opt[i][j]);
        (i, j) = best.unwrap();
        times[i..=j].iter_mut().for_each(|count| *count += 1);
    }
    times
}

/// Lists the taxes after each possible exchange of two cities.
pub fn swapped(taxes: &[u32]) -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    for i in 0..taxes.len() {
        for j in 0..i {
            let mut other = taxes.to_vec();
            other.swap(i, j);
            all.push(other);
        }
    }
    all
}

pub fn sum(taxes: &[u32]) -> u64 {
    taxes.iter().map(|&tax| u64::from(tax)).sum()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(86242),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Generates realms of up to `most` cities, from families that break solvers in different ways.
pub fn taxes(most: usize) -> impl Strategy<Value = Vec<u32>> {
    let list = |tax: BoxedStrategy<u32>| prop::collection::vec(tax, 1..=most);
    let rare_giant =
        |small: u32| prop_oneof![30 => 1..=small, 1 => Just(30_000), 1 => 1..=200_u32].boxed();
    prop_oneof![
        list((1..=3_u32).boxed()),
        list((1..=30_000_u32).boxed()),
        list((0..15_u32).prop_map(|power| 1 << power).boxed()),
        list(
            (0.0..1.0_f64)
                .prop_map(|share| 30_000_f64.powf(share) as u32)
                .boxed()
        ),
        list(rare_giant(1)),
        list(rare_giant(2)),
        list((1..=30_000_u32).prop_map(|share| 30_000 / share).boxed()),
        // A giant is hardest when the small cities together outweigh it a few times.
        list(
            (1..=most as u32)
                .prop_map(move |share| most as u32 / share)
                .boxed()
        ),
        (list((1..=2_u32).boxed()), 0..most, 1..=16_usize).prop_map(|(mut taxes, at, share)| {
            let n = taxes.len();
            taxes[at % n] = 1 + (2 * n / share) as u32;
            taxes
        }),
        (1..=most, 1..=30_000_u32).prop_map(|(n, tax)| vec![tax; n]),
        // Two giants in each period, among paupers, make many walls nearly tie.
        (
            1..=most,
            3..30_usize,
            1..30_usize,
            [1..=30_000_u32, 1..=30_000_u32]
        )
            .prop_map(|(n, period, second, giants)| (0..n)
                .map(|i| match i % period {
                    0 => giants[0],
                    place if place == second % period => giants[1],
                    _ => 1,
                })
                .collect()),
        (1..=most, 1..=10_u32).prop_map(|(n, step)| (0..n as u32).map(|i| 1 + i * step).collect()),
        (1..=most, 0..most, 2..=30_000_u32).prop_map(|(n, at, giant)| (0..n)
            .map(|i| if i == at % n { giant } else { 1 })
            .collect()),
        (1..=most, 1..20_usize, 1..=30_000_u32, 1..=9_u32).prop_map(|(n, block, high, low)| (0..n)
            .map(|i| if i / block % 2 == 0 { high } else { low })
            .collect()),
    ]
}
