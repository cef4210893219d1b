//! Seeded realms of several shapes.

use lastwall::internal::random;

/// A name, and the taxes for a number of cities and a seed.
type Family = (&'static str, fn(usize, u64) -> Vec<u32>);

pub const FAMILIES: [Family; 9] = [
    ("uniform", uniform_from),
    ("all equal", |cities, _| vec![30_000; cities]),
    ("rising ramp", |cities, _| {
        (0..cities)
            .map(|city| (1 + city * 30_000 / cities) as u32)
            .collect()
    }),
    ("log-uniform", |cities, seed| draw(cities, true, seed)),
    ("all 1, but 1 in 1,000 is 30,000", |cities, seed| {
        each(cities, seed, |drawn| if drawn <= 30 { 30_000 } else { 1 })
    }),
    ("all 1, but one is 30,000", |cities, seed| {
        with_giant(cities, seed, |_| 1)
    }),
    ("1 or 2, but one is 30,000", |cities, seed| {
        with_giant(cities, seed, |drawn| 1 + drawn % 2)
    }),
    ("1 or 2, but 1 in 10,000 is 30,000", |cities, seed| {
        each(cities, seed, |drawn| {
            if drawn <= 3 { 30_000 } else { 1 + drawn % 2 }
        })
    }),
    ("heavy-tailed: 30,000 ÷ uniform", |cities, seed| {
        each(cities, seed, |drawn| 30_000 / drawn)
    }),
];

pub fn uniform(cities: usize) -> Vec<u32> {
    uniform_from(cities, 1)
}

pub fn uniform_from(cities: usize, seed: u64) -> Vec<u32> {
    draw(cities, false, seed)
}

fn draw(cities: usize, skewed: bool, seed: u64) -> Vec<u32> {
    random(cities, skewed, seed)
        .map(|realm| realm.taxes().to_vec())
        .unwrap_or_default()
}

fn each(cities: usize, seed: u64, tax: fn(u32) -> u32) -> Vec<u32> {
    uniform_from(cities, seed).into_iter().map(tax).collect()
}

/// The seed places the giant too.
fn with_giant(cities: usize, seed: u64, tax: fn(u32) -> u32) -> Vec<u32> {
    let mut taxes = each(cities, seed, tax);
    taxes[(uniform_from(1, seed)[0] as usize - 1) * cities / 30_000] = 30_000;
    taxes
}
