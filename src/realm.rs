//! A line of cities, and their taxes.

use crate::Error;
pub(crate) use crate::land::{MAX_CITIES, MAX_TAX, Side, Territory, Wall};

/// A line of 1 to 1,000,000 cities, each with a tax of 1 to 30,000.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Realm {
    taxes: Vec<u32>,
    prefix: Vec<u64>,
}

impl Realm {
    /// Checks the taxes, given west to east.
    ///
    /// # Errors
    /// If there are no cities or too many, or a tax is out of range.
    pub fn new(taxes: impl Into<Vec<u32>>) -> Result<Self, Error> {
        let taxes: Vec<u32> = taxes.into();
        if taxes.is_empty() {
            return Err(Error::NoCities);
        }
        if taxes.len() > MAX_CITIES {
            return Err(Error::TooManyCities);
        }
        if let Some(index) = taxes.iter().position(|tax| !(1..=MAX_TAX).contains(tax)) {
            return Err(Error::TaxOutOfRange {
                city: index + 1,
                tax: taxes[index],
            });
        }
        Ok(Self::summed(taxes))
    }

    fn summed(taxes: Vec<u32>) -> Self {
        let mut sum = 0;
        let mut prefix = Vec::with_capacity(taxes.len() + 1);
        prefix.push(0);
        prefix.extend(taxes.iter().map(|&tax| {
            sum += u64::from(tax);
            sum
        }));
        Self { taxes, prefix }
    }

    /// Returns a copy of the realm in which the two numbered cities have changed places.
    pub(crate) fn with_exchanged(&self, [one, other]: [usize; 2]) -> Self {
        let mut taxes = self.taxes.clone();
        taxes.swap(one - 1, other - 1);
        Self::summed(taxes)
    }

    /// The taxes, west to east.
    pub fn taxes(&self) -> &[u32] {
        &self.taxes
    }

    /// The number of cities.
    pub fn cities(&self) -> usize {
        self.taxes.len()
    }

    /// The territory of all cities.
    pub fn whole(&self) -> Territory {
        Territory::span(1, self.cities())
    }

    /// Returns the prefix sums: entry `k` is the tax of the first `k` cities.
    pub(crate) fn prefix(&self) -> &[u64] {
        &self.prefix
    }

    pub(crate) fn tax(&self, territory: Territory) -> u64 {
        self.prefix[territory.last()] - self.prefix[territory.first() - 1]
    }

    pub(crate) fn taxes_of(&self, territory: Territory) -> &[u32] {
        &self.taxes[territory.first() - 1..territory.last()]
    }

    /// Returns the tax of the poorer side of `wall`. The most even walls have the highest.
    pub(crate) fn poorer_half(&self, held: Territory, wall: Wall) -> u64 {
        let (west, east) = held.split(wall);
        self.tax(west).min(self.tax(east))
    }

    /// Returns the tax on the poorer side of a most even wall, or 0 for a lone city.
    pub(crate) fn even_half(&self, held: Territory) -> u64 {
        held.walls()
            .map(|wall| self.poorer_half(held, wall))
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn even_walls(&self, held: Territory) -> impl Iterator<Item = Wall> {
        let half = self.even_half(held);
        held.walls()
            .filter(move |&wall| self.poorer_half(held, wall) == half)
    }
}
