//! Times four methods in this process, on uniform realms of growing size.

use std::hint::black_box;
use std::time::Instant;

use anyhow::ensure;
use lastwall::{Realm, Table, max_coin_value};

use crate::families::uniform;
use crate::textbook;

const SIZES: [usize; 11] = [
    10, 30, 100, 300, 1_000, 2_500, 10_000, 30_000, 100_000, 300_000, 1_000_000,
];

type Method = (&'static str, usize, fn(&[u32]) -> u64);

/// A method's name, and its milliseconds for each number of cities.
pub type Curve = (&'static str, Vec<(f64, f64)>);

pub fn measure() -> anyhow::Result<Vec<Curve>> {
    let methods: [Method; 4] = [
        ("every wall", 2_500, |taxes| fill(taxes, every_wall)),
        ("binary search", 2_500, |taxes| fill(taxes, binary_search)),
        ("textbook pointer", 10_000, |taxes| {
            textbook::par(taxes).into()
        }),
        ("lastwall's search", 1_000_000, |taxes| {
            max_coin_value(taxes).unwrap_or(0)
        }),
    ];
    let curve = |(name, most, solve): Method| -> anyhow::Result<Curve> {
        let point = |taxes: Vec<u32>| {
            // The table stops at 5,000 cities. `race` checks 10,000 against the baseline.
            if let Ok(table) = Table::new(Realm::new(taxes.as_slice())?) {
                ensure!(
                    solve(&taxes) == table.par(),
                    "{name} is wrong on {} cities",
                    taxes.len()
                );
            }
            let start = Instant::now();
            let mut runs = 0;
            while start.elapsed().as_millis() < 200 {
                black_box(solve(black_box(&taxes)));
                runs += 1;
            }
            Ok((
                taxes.len() as f64,
                start.elapsed().as_secs_f64() * 1e3 / f64::from(runs),
            ))
        };
        Ok((
            name,
            SIZES
                .into_iter()
                .filter(|&cities| cities <= most)
                .map(uniform)
                .map(point)
                .collect::<Result<_, _>>()?,
        ))
    };
    methods.into_iter().map(curve).collect()
}

/// `best` gets the west's and the east's worth at each wall.
/// The table is kept mirrored, so both are slices.
fn fill(taxes: &[u32], best: impl Fn(&[u32], &[u32]) -> u32) -> u64 {
    let cities = taxes.len();
    let mut worth = vec![vec![0; cities]; cities];
    for first in (0..cities).rev() {
        let mut tax = 0;
        for last in first..cities {
            tax += taxes[last];
            let value = tax + best(&worth[first][first..last], &worth[last][first + 1..=last]);
            worth[first][last] = value;
            worth[last][first] = value;
        }
    }
    (worth[0][cities - 1] - taxes.iter().sum::<u32>()).into()
}

fn every_wall(west: &[u32], east: &[u32]) -> u32 {
    west.iter()
        .zip(east)
        .map(|(&west, &east)| west.min(east))
        .fold(0, u32::max)
}

fn binary_search(west: &[u32], east: &[u32]) -> u32 {
    let mut low = 0;
    let mut high = west.len();
    while low < high {
        let middle = (low + high) / 2;
        if west[middle] >= east[middle] {
            high = middle
        } else {
            low = middle + 1
        }
    }
    west[..low].last().max(east.get(low)).copied().unwrap_or(0)
}
