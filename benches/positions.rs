//! `cargo bench --bench positions`: the wait for a streak's next position or a new swap puzzle,
//! beside the time that one table of its realm takes.

use std::hint::black_box;
use std::time::Instant;

use lastwall::internal::{streak_position, swap_realms};
use lastwall::{Realm, Table};

const STREAK_SEEDS: u64 = 200;
const SWAP_SEEDS: u64 = 2_000;

fn main() -> anyhow::Result<()> {
    println!("| Realms | Median, ms | 99th percentile | Slowest | Mean, in tables |");
    println!("|---|--:|--:|--:|--:|");
    for indices in [0..10, 10..20, 20..30, 30..60] {
        let name = format!("a streak's {}–{}", indices.start + 1, indices.end);
        let of_seed = |seed: u64| {
            let search = move |index: usize| move || streak_position(seed, index).realm().clone();
            indices.clone().map(search)
        };
        print_row(&name, (0..STREAK_SEEDS).flat_map(of_seed))?;
    }
    for (difficulty, realm_of) in swap_realms() {
        let realm_of = &realm_of;
        let searches = (0..SWAP_SEEDS).map(|seed| move || realm_of(seed));
        print_row(&format!("{difficulty} swaps"), searches)?;
    }
    Ok(())
}

fn print_row(
    name: &str,
    searches: impl Iterator<Item = impl FnOnce() -> Realm>,
) -> anyhow::Result<()> {
    let mut times = Vec::new();
    let mut baseline = 0.0;
    for search in searches {
        let start = Instant::now();
        let realm = search();
        times.push(milliseconds(start));
        let start = Instant::now();
        black_box(Table::new(black_box(realm.clone()))?);
        baseline += milliseconds(start);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "| {name} | {:.1} | {:.1} | {:.1} | {:.0} |",
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        times[times.len() - 1],
        times.iter().sum::<f64>() / baseline,
    );
    Ok(())
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
