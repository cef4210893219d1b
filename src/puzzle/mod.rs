//! Realms made from a seed: graded, daily and swap puzzles, streaks, and random test data.

mod daily;
mod dice;
mod generate;
mod grade;
mod position;
mod swap;

pub(crate) use daily::{daily, daily_swap, now};
pub(crate) use dice::{Dice, Shape, fresh_seed, random_realm};
pub(crate) use generate::generate;
#[cfg(test)]
pub(crate) use grade::unclear_walls;
pub(crate) use grade::{Difficulty, Rule};
pub(crate) use position::position;
pub(crate) use swap::{
    Argument, Cause, Swap, SwapAtWall, SwapError, SwapPuzzle, Twist, Ways, swap_puzzle,
};

#[cfg(test)]
mod tests;
