//! `cargo bench`: the table beside the textbook baseline, the search, and reading a file.

#[path = "../examples/baseline/textbook.rs"]
mod textbook;

use std::hint::black_box;

use criterion::Criterion;
use lastwall::internal::{random, read_realm};
use lastwall::{Realm, Table, max_coin_value};

fn main() -> anyhow::Result<()> {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let worst = read_realm(include_bytes!("worst.txt"))
        .ok_or_else(|| anyhow::anyhow!("worst.txt holds no realm"))?;
    solvers(&mut criterion, "2500 uniform", &random(2_500, false, 1)?);
    solvers(&mut criterion, "worst found", &worst);
    let million = random(1_000_000, false, 1)?;
    criterion.bench_function("1000000 uniform/search", |bench| {
        bench.iter(|| max_coin_value(black_box(million.taxes())))
    });
    reading(&mut criterion, &million);
    criterion.final_summary();
    Ok(())
}

fn solvers(criterion: &mut Criterion, name: &str, realm: &Realm) {
    let mut group = criterion.benchmark_group(name);
    group.bench_function("baseline", |bench| {
        bench.iter(|| textbook::par(black_box(realm.taxes())))
    });
    if Table::new(realm.clone()).is_ok() {
        group.bench_function("table", |bench| {
            bench.iter(|| Table::new(black_box(realm.clone())))
        });
    }
    group.bench_function("search", |bench| {
        bench.iter(|| max_coin_value(black_box(realm.taxes())))
    });
    group.finish();
}

fn reading(criterion: &mut Criterion, realm: &Realm) {
    let text = |separator: &str| {
        realm
            .taxes()
            .iter()
            .map(u32::to_string)
            .collect::<Vec<String>>()
            .join(separator)
    };
    let mut group = criterion.benchmark_group("read 1000000");
    let spaced = text(" ");
    let split_and_parse = || {
        spaced
            .split(' ')
            .map(str::parse)
            .collect::<Result<Vec<u32>, _>>()
    };
    group.bench_function("baseline", |bench| bench.iter(split_and_parse));
    for (name, separator) in [("spaces", " "), ("commas", ","), ("column", "\r\n")] {
        let text = text(separator);
        group.bench_function(name, |bench| {
            bench.iter(|| read_realm(black_box(text.as_bytes())))
        });
    }
    group.finish();
}
