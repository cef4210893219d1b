//! Hunts for a realm that makes the search work hard, by hill-climbing on the territories it opens.
//!
//! `cargo run --release --example hunt -- CITIES TRIES SEED` prints the worst realm it finds, with
//! its par.

use anyhow::Context;
use lastwall::internal::territories_opened;
use lastwall::{Realm, max_coin_value};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn main() -> anyhow::Result<()> {
    let numbers: Vec<usize> = std::env::args()
        .skip(1)
        .map(|word| word.parse())
        .collect::<Result<_, _>>()?;
    let [cities, tries, seed] = numbers
        .try_into()
        .ok()
        .context("usage: hunt CITIES TRIES SEED")?;
    let mut dice = ChaCha8Rng::seed_from_u64(seed as u64);
    let mut below = |bound: usize| dice.next_u64() as usize % bound;

    let mut taxes: Vec<u32> = (0..cities).map(|_| 1 + below(2) as u32).collect();
    let mut most = territories_opened(&Realm::new(taxes.as_slice())?)?;
    for _ in 0..tries {
        let mut changed = taxes.clone();
        let city = below(cities);
        match below(3) {
            0 => changed.swap(city, below(cities)),
            1 => {
                changed[city] = (changed[city] + below(9) as u32)
                    .saturating_sub(4)
                    .clamp(1, 30_000)
            }
            _ => {
                let scale = 1 << below(15);
                changed[city] = 1 + below(scale) as u32;
            }
        }
        let opened = territories_opened(&Realm::new(changed.as_slice())?)?;
        if opened >= most {
            (taxes, most) = (changed, opened);
        }
    }
    println!(
        "# hunt {cities} {tries} {seed}: {:.1} territories opened a city",
        most as f64 / cities as f64
    );
    println!(
        "{}",
        taxes
            .iter()
            .map(u32::to_string)
            .collect::<Vec<String>>()
            .join(" ")
    );
    println!("{}", max_coin_value(&taxes)?);
    Ok(())
}
