//! Realms made from a seed: graded puzzles, the daily one, and random test data.

mod daily;
mod dice;
mod generate;
mod grade;

pub(crate) use daily::{daily, now};
pub(crate) use dice::{Shape, fresh_seed, random_realm};
pub(crate) use generate::generate;
pub(crate) use grade::Difficulty;
#[cfg(test)]
pub(crate) use grade::{Rule, unclear_walls};

#[cfg(test)]
mod tests;
