//! Hunts for a realm that makes the search work hard, by hill-climbing on the territories it opens.
//!
//! `cargo run --release --example hunt -- CITIES TRIES SEED` prints the worst realm it finds, with
//! its par.

use anyhow::Context;
use lastwall::internal::territories_opened;
use lastwall::{Realm, max_coin_value};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const MAX_TAX: u32 = 30_000;

fn main() -> anyhow::Result<()> {
    let numbers: Vec<usize> = std::env::args()
        .skip(1)
        .map(|word| word.parse())
        .collect::<Result<_, _>>()?;
    let [cities, tries, seed] = numbers
        .try_into()
        .ok()
        .context("usage: hunt CITIES TRIES SEED")?;
    anyhow::ensure!(cities > 0, "a realm needs a city");
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed as u64));

    let mut taxes: Vec<u32> = (0..cities).map(|_| dice.tax_up_to(2)).collect();
    let mut most = territories_opened(&Realm::new(taxes.as_slice())?)?;
    for _ in 0..tries {
        let mut changed = taxes.clone();
        change(&mut changed, &mut dice);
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

/// Changes come in all sizes, since a few cities hardly move a realm of a million.
fn change(taxes: &mut [u32], dice: &mut Dice) {
    let cities = taxes.len();
    let length = dice.of_any_scale(cities);
    let [from, to] = [(); 2].map(|()| dice.below(cities - length + 1));
    match dice.below(5) {
        0 => taxes.swap(from, to),
        1 => {
            taxes[from] = (taxes[from] + dice.tax_up_to(9))
                .saturating_sub(5)
                .clamp(1, MAX_TAX)
        }
        2 => taxes.copy_within(from..from + length, to),
        kind => {
            let stretch = if kind == 3 {
                taxes
            } else {
                &mut taxes[from..from + length]
            };
            let top = dice.of_any_scale(MAX_TAX as usize);
            for _ in 0..dice.of_any_scale(stretch.len()) {
                stretch[dice.below(stretch.len())] = dice.tax_up_to(top);
            }
        }
    }
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    fn tax_up_to(&mut self, top: usize) -> u32 {
        1 + self.below(top) as u32
    }

    /// From 1 to `top`, and about as often near 10 as near 10,000.
    fn of_any_scale(&mut self, top: usize) -> usize {
        let halvings = self.below(top.ilog2() as usize + 1);
        let scale = top >> halvings;
        scale - self.below(scale.div_ceil(2))
    }
}
