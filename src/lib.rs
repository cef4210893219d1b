//! Last Wall: a ruler holds a line of cities. Each year the ruler builds one wall, a perfect enemy
//! takes the side that hurts most, and what is left pays its tax.
//!
//! [`max_coin_value`] finds the most gold that a realm can yield. To play, check the taxes with
//! [`Realm`], solve every territory with [`Table`], and start a [`Game`]. [`Game::previews`] tells
//! what each wall would yield.
//!
//! The default feature `game` builds the `lastwall` program. Everything described here works
//! without it: with `default-features = false`, no terminal or command-line crate is compiled.

#![cfg_attr(
    not(feature = "game"),
    allow(
        dead_code,
        unused_imports,
        reason = "the engine has helpers that only the game calls"
    )
)]

mod engine;
mod error;
mod land;
#[cfg(test)]
mod oracle;
mod realm;
mod solver;

#[cfg(feature = "game")]
mod assignment;
#[cfg(feature = "game")]
mod check;
#[cfg(feature = "game")]
mod cli;
#[cfg(feature = "game")]
mod grade;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "game")]
mod interrupt;
#[cfg(feature = "game")]
mod level;
#[cfg(feature = "game")]
mod mistakes;
#[cfg(feature = "game")]
mod narration;
#[cfg(feature = "game")]
mod pencil;
#[cfg(feature = "game")]
mod process;
#[cfg(feature = "game")]
mod progress;
#[cfg(all(test, unix, feature = "game"))]
#[path = "../tests/support/pty.rs"]
mod pty;
#[cfg(feature = "game")]
mod puzzle;
#[cfg(feature = "game")]
mod referee;
#[cfg(feature = "game")]
mod session;
#[cfg(feature = "game")]
mod text;
#[cfg(feature = "game")]
mod toolchain;
#[cfg(feature = "game")]
mod tui;
#[cfg(feature = "game")]
mod tutorial;

pub use engine::{Game, Year};
pub use error::Error;
pub use land::{Side, Territory, Wall};
pub use realm::Realm;
pub use solver::Table;

/// Par: the most gold that a ruler can collect from cities with these taxes, given west to east.
///
/// ```
/// assert_eq!(lastwall::max_coin_value(&[8, 6, 2, 4, 2]), Ok(10));
/// assert!(lastwall::max_coin_value(&[8, 0]).is_err());
/// ```
///
/// # Errors
/// If there are no cities or more than 1,000,000, or if a tax is outside 1 to 30,000.
pub fn max_coin_value(taxes: &[u32]) -> Result<u64, Error> {
    Ok(solver::Search::new(&Realm::new(taxes)?).par())
}
