//! The library's error type.

use crate::land::{MAX_CITIES, MAX_TAX, Territory, Wall};

/// The most cities that a [`Table`](crate::Table) is built for: its cells then take 50 MB.
pub(crate) const MAX_TABLE_CITIES: usize = 5_000;

/// The reason why a realm, a table or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list of taxes was empty.
    #[error("no cities: a realm needs at least 1 tax, as in 8 6 2 4 2")]
    NoCities,
    /// A tax lay outside 1 to 30,000.
    #[error("city {city} pays {tax}, but a tax is a whole number from 1 to {MAX_TAX}")]
    #[non_exhaustive]
    TaxOutOfRange {
        /// The city's number, from 1.
        city: usize,
        /// Its tax.
        tax: u32,
    },
    /// There were more than 1,000,000 cities.
    #[error("too many cities: a realm has at most {MAX_CITIES}")]
    TooManyCities,
    /// A table was asked for more than 5,000 cities.
    #[error(
        "{cities} cities are too many for the table, which takes at most {MAX_TABLE_CITIES}; \
         `lastwall solve` finds par without it, for up to {MAX_CITIES}"
    )]
    #[non_exhaustive]
    TooLargeForTable {
        /// How many cities the realm has.
        cities: usize,
    },
    /// The wall does not stand between two cities that are still held.
    #[error("wall {wall} is not between two cities you hold; choose from {} to {}", held.first(), held.last() - 1)]
    #[non_exhaustive]
    WallOutside {
        /// The wall asked for.
        wall: Wall,
        /// The cities still held.
        held: Territory,
    },
    /// One city is left, so no wall can be built.
    #[error("the game is over: one city is left")]
    GameOver,
}
