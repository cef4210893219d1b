//! Hunts for a realm that makes the search work hard, by hill-climbing on the territories it opens.
//!
//! `cargo run --release --example hunt -- CITIES TRIES SEED` prints the worst realm it finds, of up
//! to that many cities, with its recipe and its par. The seed also chooses where it starts: from a
//! realm that is known to be hard, from one of the further families, or from nothing.

mod recipe;

use anyhow::Context;
use lastwall::internal::territories_opened;
use lastwall::{Realm, max_coin_value};

use self::recipe::Layer::{self, Every, Noise, Scramble, Varied};
use self::recipe::{Dice, FAMILIES, MAX_TAX, PERIODIC};

const LONGEST_PERIOD: usize = 2_000;

fn main() -> anyhow::Result<()> {
    let numbers: Vec<usize> = std::env::args()
        .skip(1)
        .map(|word| word.parse())
        .collect::<Result<_, _>>()?;
    let [laid, tries, seed] = numbers
        .try_into()
        .ok()
        .context("usage: hunt CITIES TRIES SEED")?;
    anyhow::ensure!(laid > 0, "a realm needs a city");
    let mut dice = Dice::new(seed as u64);
    let work = |cities: usize, layers: &[Layer]| {
        Realm::new(recipe::taxes(cities, laid, layers)).map(|realm| territories_opened(&realm))
    };

    let others = FAMILIES.iter().map(|family| family.1).chain([&[][..]]);
    let starts = Vec::from_iter(
        PERIODIC
            .into_iter()
            .chain(others.map(|layers| (laid, layers))),
    );
    let (cities, layers) = starts[seed % starts.len()];
    let mut cities = cities.min(laid);
    let mut layers = layers.to_vec();
    let mut most = work(cities, &layers)?;
    for _ in 0..tries {
        let mut resized = cities;
        let mut changed = layers.clone();
        match dice.below(4) {
            0 => resized = nudged(cities, laid, &mut dice),
            _ => change(&mut changed, &mut dice),
        }
        let opened = work(resized, &changed)?;
        // A layer that adds nothing is not kept, so that the recipe stays short.
        if opened > most || (opened == most && changed.len() <= layers.len()) {
            cities = resized;
            layers = changed;
            most = opened;
        }
    }
    let taxes = recipe::taxes(cities, laid, &layers);
    let a_city = most as f64 / cities as f64;
    println!("# hunt {laid} {tries} {seed}: {a_city:.1} territories opened a city");
    println!("# {cities} cities, {layers:?}");
    println!(
        "{}",
        Vec::from_iter(taxes.iter().map(u32::to_string)).join(" ")
    );
    println!("{}", max_coin_value(&taxes)?);
    Ok(())
}

fn change(layers: &mut Vec<Layer>, dice: &mut Dice) {
    let place = dice.below(layers.len() + 1);
    let any_tax = dice.of_any_scale(MAX_TAX as usize) as u32;
    let any_period = dice.of_any_scale(LONGEST_PERIOD);
    let any_seed = 1 + dice.below(1_000_000) as u64;
    match (dice.below(9), layers.get(place).copied()) {
        (0, Some(_)) => drop(layers.remove(place)),
        (1, Some(Every(period, _, tax))) => layers[place] = Every(period, dice.below(period), tax),
        (2, Some(Every(period, first, tax))) => {
            let tax = nudged(tax as usize, MAX_TAX as usize, dice);
            layers[place] = Every(period, first, tax as u32);
        }
        (3, Some(Every(period, ..))) => layers.push(Every(period, dice.below(period), any_tax)),
        // Layers of one period make a pattern, so they stretch together.
        (4, Some(Every(old, ..))) => {
            let new = nudged(old, LONGEST_PERIOD, dice);
            for layer in layers {
                if let Every(period, first, tax) = *layer
                    && period == old
                {
                    *layer = Every(new, first % new, tax);
                }
            }
        }
        (5, Some(Every(period, first, tax))) => {
            layers[place] = Varied(period, first, tax, dice.of_any_scale(tax as usize) as u32);
        }
        (1..6, Some(Varied(period, first, tax, spread))) => {
            let spread = nudged(spread as usize, tax as usize, dice);
            layers[place] = Varied(period, first, tax, spread as u32);
        }
        (1..4, Some(Noise(seed, width))) => {
            layers[place] = Noise(seed, nudged(width as usize, MAX_TAX as usize, dice) as u32);
        }
        // Noise hides every layer before it, so it comes first, and only once.
        (8, _) => match layers.first_mut() {
            Some(Noise(seed, _)) => *seed = any_seed,
            _ => layers.insert(0, Noise(any_seed, any_tax)),
        },
        (..6, _) => layers.insert(place, Every(any_period, dice.below(any_period), any_tax)),
        _ => layers.insert(place, Scramble(any_seed)),
    }
}

/// Up or down by a step of any size, and still from 1 to `most`.
fn nudged(value: usize, most: usize, dice: &mut Dice) -> usize {
    let step = dice.of_any_scale(value);
    [value + step, value - step][dice.below(2)].clamp(1, most)
}
