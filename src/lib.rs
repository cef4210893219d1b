//! Last Wall: a ruler holds a line of cities. Each year the ruler builds one wall, a perfect enemy takes
//! the side that hurts most, and what is left pays its tax.
//!
//! [`max_coin_value`] finds the most gold that a realm can yield. To play, check the taxes with [`Realm`],
//! solve every territory with [`Table`], and start a [`Game`].

mod attempt;
mod cli;
mod engine;
mod error;
#[doc(hidden)]
pub mod internal;
mod level;
mod narration;
#[cfg(test)]
mod oracle;
mod progress;
mod puzzle;
mod realm;
mod solver;
mod text;
mod tui;
mod tutorial;

pub use engine::{Game, Year};
pub use error::Error;
pub use realm::{Realm, Side, Territory, Wall};
pub use solver::Table;

/// Par: the most gold that a ruler can collect from cities with these taxes, given west to east.
///
/// ```
/// assert_eq!(lastwall::max_coin_value(&[8, 6, 2, 4, 2]), Ok(10));
/// assert!(lastwall::max_coin_value(&[8, 0]).is_err());
/// ```
///
/// # Errors
/// If there are no cities or more than 1,000,000, if a tax is outside 1 to 30,000, or if the search would
/// need more than 1 GiB.
pub fn max_coin_value(taxes: &[u32]) -> Result<u64, Error> {
    solver::Search::new(&Realm::new(taxes)?).par()
}
