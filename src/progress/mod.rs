//! What the player has done, and the file that keeps it.

mod format;
mod store;

pub(crate) use format::{Medal, Origin, Panel, Progress, SavedGame};
pub(crate) use store::Store;

#[cfg(test)]
mod tests;
