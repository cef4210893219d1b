//! The rules of the game, built on a solver. Nothing here knows of terminals or files.

mod best;
mod game;
mod review;
mod year;

pub(crate) use best::best_line;
pub use game::Game;
pub(crate) use game::Nudge;
pub(crate) use review::{ReviewedYear, review};
pub(crate) use year::Prospect;
pub use year::Year;

#[cfg(test)]
mod tests;
