//! The O(n²) table. REPORT.md proves the facts it relies on.

use std::convert::Infallible;
use std::fmt;

use super::Solver;
use crate::error::{Error, MAX_TABLE_CITIES};
use crate::realm::{Realm, Territory, Wall};

/// The most gold that every territory of a realm can still yield.
///
/// ```
/// use lastwall::{Realm, Table, Territory};
///
/// let table = Table::new(Realm::new([8, 6, 2, 4, 2])?)?;
/// assert_eq!(table.par(), 10);
/// assert_eq!(Territory::new(1, 2).and_then(|pair| table.opt(pair)), Some(6));
/// # Ok::<(), lastwall::Error>(())
/// ```
#[derive(Clone)]
pub struct Table {
    realm: Realm,
    /// A triangle with a row for each first city. A worth is below twice its tax, so 32 bits hold it.
    worths: Vec<u32>,
    /// Where each row starts in `worths`.
    starts: Vec<usize>,
}

impl Table {
    /// Fills the table, in O(n²) time and 2n² bytes.
    ///
    /// # Errors
    /// If the realm has more than 5,000 cities.
    pub fn new(realm: Realm) -> Result<Self, Error> {
        let cities = realm.cities();
        if cities > MAX_TABLE_CITIES {
            return Err(Error::TooLargeForTable { cities });
        }
        let starts: Vec<usize> = (0..=cities).map(|row| row * (2 * cities + 1 - row) / 2).collect();
        let mut worths = vec![0; starts[cities]];
        for row in (0..cities).rev() {
            let (above, below) = worths.split_at_mut(starts[row + 1]);
            fill_row(&mut above[starts[row]..], below, &realm.taxes()[row..]);
        }
        Ok(Self { realm, worths, starts })
    }

    /// The realm it was built for.
    pub fn realm(&self) -> &Realm {
        &self.realm
    }

    /// The most gold that the whole realm can yield.
    pub fn par(&self) -> u64 {
        self.later(self.realm.whole())
    }

    /// The most gold still to gain from `territory`, or `None` if it reaches past the realm.
    pub fn opt(&self, territory: Territory) -> Option<u64> {
        (territory.last() <= self.realm.cities()).then(|| self.later(territory))
    }

    /// OPT of a territory known to be in the realm.
    pub(crate) fn later(&self, territory: Territory) -> u64 {
        self.worth(territory) - self.realm.tax(territory)
    }

    pub(crate) fn worth(&self, territory: Territory) -> u64 {
        self.worths[self.starts[territory.first() - 1] + territory.cities() - 1].into()
    }

    /// Whether the west is worth at least as much as the east at `wall`.
    pub(crate) fn has_crossed(&self, held: Territory, wall: Wall) -> bool {
        let (west, east) = held.split(wall);
        self.worth(west) >= self.worth(east)
    }

    /// The first wall that has crossed, or the one past the last city if none has.
    pub(crate) fn crossing(&self, held: Territory) -> Wall {
        bisect(held, |wall| self.has_crossed(held, wall))
    }
}

/// Binary search for the first wall that has crossed.
pub(super) fn bisect(held: Territory, mut has_crossed: impl FnMut(Wall) -> bool) -> Wall {
    let (mut low, mut high) = (held.first(), held.last());
    while low < high {
        let middle = (low + high) / 2;
        if has_crossed(Wall::after(middle)) { high = middle } else { low = middle + 1 }
    }
    Wall::after(low)
}

/// Fills the row of one first city. `below` holds the rows of the cities east of it, in order.
fn fill_row(row: &mut [u32], below: &[u32], taxes: &[u32]) {
    let length = row.len();
    row[0] = taxes[0];
    // The pointer: the crossing so far, and where in `below` its east side is found, less `last - 1`.
    let (mut crossing, mut east_row) = (0, 0);
    let (mut tax, mut west, mut west_before) = (taxes[0], taxes[0], 0);
    for (last, city) in (1..length).zip(&taxes[1..]) {
        let east = loop {
            let east = if crossing < last { below[east_row + last - 1] } else { break 0 };
            if west >= east {
                break east;
            }
            crossing += 1;
            east_row += length - crossing - 1;
            (west_before, west) = (west, row[crossing]);
        };
        tax += city;
        row[last] = tax + east.max(west_before);
        if crossing == last {
            west = row[last];
        }
    }
}

impl Solver for &Table {
    type Error = Infallible;

    fn realm(&self) -> &Realm {
        &self.realm
    }

    fn to_gain(&mut self, territory: Territory) -> Result<u64, Infallible> {
        Ok(self.later(territory))
    }

    fn any_best_wall(&mut self, held: Territory) -> Result<Wall, Infallible> {
        let crossing = self.crossing(held);
        let crossing_is_best = held.has_wall(crossing) && self.worth(held.split(crossing).1) == self.later(held);
        Ok(if crossing_is_best { crossing } else { Wall::after(crossing.number() - 1) })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("cities", &self.realm.cities()).field("par", &self.par()).finish_non_exhaustive()
    }
}
