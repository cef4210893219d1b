//! Two ways to learn what a territory is worth: fill the whole table, or search for one answer.

mod effort;
mod search;
mod table;

pub(crate) use effort::Effort;
pub(crate) use search::Search;
pub use table::Table;

use crate::realm::{Realm, Territory, Wall};

/// What the engine asks of a solver. Ties and the enemy's reply are not a solver's business.
pub(crate) trait Solver {
    fn realm(&self) -> &Realm;

    /// OPT: the most gold still to gain from `territory`.
    fn opt(&mut self, territory: Territory) -> u64;

    /// Either of the best walls of a territory of two or more cities.
    fn any_best_wall(&mut self, territory: Territory) -> Wall;
}

#[cfg(test)]
mod tests;
