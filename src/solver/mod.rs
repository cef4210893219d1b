//! The two solvers: `Table` solves every territory, and `Search` only those that one answer needs.

mod effort;
mod search;
mod table;

pub(crate) use effort::Effort;
pub(crate) use search::Search;
pub use table::Table;

use crate::realm::{Realm, Territory, Wall};

/// What the engine needs from a solver. The engine itself breaks ties and plays the enemy.
pub(crate) trait Solver {
    fn realm(&self) -> &Realm;

    /// Returns OPT, the most gold still to gain from `territory`.
    fn opt(&mut self, territory: Territory) -> u64;

    /// Returns a best wall of a territory of two or more cities. If two tie, it may be either.
    fn any_best_wall(&mut self, territory: Territory) -> Wall;
}

#[cfg(test)]
mod tests;
