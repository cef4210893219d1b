//! Seeded random numbers. They use only integers, so a seed gives one realm on every platform.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Error;
use crate::realm::{MAX_TAX, Realm};

/// How random taxes are spread over 1 to 30,000.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Shape {
    #[default]
    Uniform,
    /// Taxes are log-uniform, so small ones are far more common.
    Skewed,
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Makes dice for one of the seed's many streams, each independent of the others.
    pub(crate) fn on_stream(seed: u64, stream: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_stream(stream);
        dice
    }

    /// Draws a number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Draws a number from 1 to `most`, each with a chance in proportion to its inverse.
    pub(crate) fn log_uniform(&mut self, most: u32) -> u32 {
        loop {
            let octave = 1 << self.below(most.ilog2() + 1);
            let value = octave + self.below(octave);
            if value <= most && self.below(value) < octave {
                return value;
            }
        }
    }
}

pub(crate) fn random_realm(cities: usize, shape: Shape, seed: u64) -> Result<Realm, Error> {
    let mut dice = Dice::new(seed);
    let draw = |_| match shape {
        Shape::Uniform => 1 + dice.below(MAX_TAX),
        Shape::Skewed => dice.log_uniform(MAX_TAX),
    };
    Realm::new((0..cities).map(draw).collect::<Vec<u32>>())
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
