//! Seeded realms of several shapes.

use lastwall::internal::random;

type Family = (&'static str, fn(usize) -> Vec<u32>);

pub const FAMILIES: [Family; 9] = [
    ("uniform", uniform),
    ("all equal", |cities| vec![30_000; cities]),
    ("rising ramp", |cities| {
        (0..cities)
            .map(|city| (1 + city * 30_000 / cities) as u32)
            .collect()
    }),
    ("log-uniform", |cities| draw(cities, true)),
    ("all 1, but 1 in 1,000 is 30,000", |cities| {
        each(cities, |drawn| if drawn <= 30 { 30_000 } else { 1 })
    }),
    ("all 1, but one is 30,000", |cities| {
        with_giant(vec![1; cities])
    }),
    ("1 or 2, but 1 in 10,000 is 30,000", |cities| {
        each(
            cities,
            |drawn| if drawn <= 3 { 30_000 } else { 1 + drawn % 2 },
        )
    }),
    ("1 or 2, but one is 30,000", |cities| {
        with_giant(each(cities, |drawn| 1 + drawn % 2))
    }),
    ("heavy-tailed: 30,000 ÷ uniform", |cities| {
        each(cities, |drawn| 30_000 / drawn)
    }),
];

pub fn uniform(cities: usize) -> Vec<u32> {
    draw(cities, false)
}

fn draw(cities: usize, skewed: bool) -> Vec<u32> {
    random(cities, skewed, 1)
        .map(|realm| realm.taxes().to_vec())
        .unwrap_or_default()
}

fn each(cities: usize, tax: fn(u32) -> u32) -> Vec<u32> {
    uniform(cities).into_iter().map(tax).collect()
}

fn with_giant(mut taxes: Vec<u32>) -> Vec<u32> {
    let city = taxes.len() / 3;
    taxes[city] = 30_000;
    taxes
}
