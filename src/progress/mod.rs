//! What the player has done, and the file that stores it. Medals are decided by the referee.

mod days;
mod facts;
mod file;
mod owner;
mod saver;
mod series;
mod store;
mod streaks;
mod tally;
mod updates;
mod wire;

pub(crate) use days::{Day, Runs};
pub(crate) use facts::{Origin, Place, Progress, RealmKey, SavedGame};
pub(crate) use store::Store;

#[cfg(test)]
mod tests;
