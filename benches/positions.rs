//! `cargo bench --bench positions`: the wait for a streak's next position, beside the time that
//! one table of its realm takes.

use std::hint::black_box;
use std::time::Instant;

use lastwall::Table;
use lastwall::internal::streak_position;

const SEEDS: u64 = 200;

fn main() -> anyhow::Result<()> {
    println!("| Realms | Median, ms | 99th percentile | Slowest | Mean, in tables |");
    println!("|---|--:|--:|--:|--:|");
    for indices in [0..10, 10..20, 20..30, 30..60] {
        let (mut times, mut baseline) = (Vec::new(), 0.0);
        for (seed, index) in (0..SEEDS).flat_map(|seed| indices.clone().map(move |at| (seed, at))) {
            let start = Instant::now();
            let table = streak_position(seed, index);
            times.push(milliseconds(start));
            let start = Instant::now();
            black_box(Table::new(black_box(table.realm().clone()))?);
            baseline += milliseconds(start);
        }
        times.sort_by(f64::total_cmp);
        println!(
            "| {}–{} | {:.1} | {:.1} | {:.1} | {:.0} |",
            indices.start + 1,
            indices.end,
            times[times.len() / 2],
            times[times.len() * 99 / 100],
            times[times.len() - 1],
            times.iter().sum::<f64>() / baseline,
        );
    }
    Ok(())
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
