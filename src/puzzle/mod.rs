//! Realms made from a seed: wall, daily and swap puzzles, streaks, and random test data.

mod daily;
mod dice;
mod difficulty;
mod generate;
mod position;
mod swap;

pub(crate) use daily::{daily, daily_swap, now};
pub(crate) use dice::{Dice, Shape, fresh_seed, random_realm};
#[cfg(test)]
pub(crate) use difficulty::unclear_walls;
pub(crate) use difficulty::{Difficulty, Rule};
pub(crate) use generate::generate;
pub(crate) use position::position;
pub(crate) use swap::{
    Argument, Cause, Swap, SwapAtWall, SwapError, SwapPuzzle, Twist, Ways, swap_puzzle,
};

#[cfg(test)]
mod tests;
