//! The O(n²) solver, which fills a table of all territories. REPORT.md proves that it is right.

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
    /// The worth (tax plus OPT) of each territory, by size and then from west to east. Size 0 is
    /// included, with worth 0, to avoid edge cases. A worth is under twice its tax, so fits 32
    /// bits.
    worths: Vec<u32>,
    /// Where the territories of each size start in `worths`.
    starts: Vec<usize>,
}

impl Table {
    /// Fills the table, in O(n²) time and 2n² bytes.
    ///
    /// # Errors
    /// If the realm has more than 5,000 cities.
    pub fn new(realm: Realm) -> Result<Self, Error> {
        Self::admit(&realm)?;
        let cities = realm.cities();
        let starts: Vec<usize> = (0..=cities + 1)
            .map(|size| size * (2 * cities + 3 - size) / 2)
            .collect();
        let worths = fill(&realm, &starts);
        Ok(Self {
            realm,
            worths,
            starts,
        })
    }

    /// Checks that the realm is small enough for a table, without filling one.
    pub(crate) fn admit(realm: &Realm) -> Result<(), Error> {
        match realm.cities() {
            cities if cities > MAX_TABLE_CITIES => Err(Error::TooLargeForTable { cities }),
            _ => Ok(()),
        }
    }

    /// The realm that this table was built for.
    pub fn realm(&self) -> &Realm {
        &self.realm
    }

    /// The most gold that the whole realm can yield.
    pub fn par(&self) -> u64 {
        self.opt_of(self.realm.whole())
    }

    /// The most gold still to gain from `territory`, or `None` if it reaches past the realm.
    pub fn opt(&self, territory: Territory) -> Option<u64> {
        (territory.last() <= self.realm.cities()).then(|| self.opt_of(territory))
    }

    /// Returns the most gold still to gain from a territory known to be in the realm.
    pub(crate) fn opt_of(&self, territory: Territory) -> u64 {
        self.worth(territory) - self.realm.tax(territory)
    }

    pub(crate) fn worth(&self, territory: Territory) -> u64 {
        self.worths[self.starts[territory.cities()] + territory.first() - 1].into()
    }

    /// Whether the west is worth at least as much as the east at `wall`.
    pub(crate) fn has_crossed(&self, held: Territory, wall: Wall) -> bool {
        let (west, east) = held.split(wall);
        self.worth(west) >= self.worth(east)
    }

    /// Returns the first wall whose west is worth at least its east, or else the wall past `held`.
    pub(crate) fn crossing(&self, held: Territory) -> Wall {
        bisect(held, |wall| self.has_crossed(held, wall))
    }
}

/// Binary-searches for the first wall where `has_crossed` holds, or else the wall past `held`.
pub(super) fn bisect(held: Territory, mut has_crossed: impl FnMut(Wall) -> bool) -> Wall {
    let mut low = held.first();
    let mut high = held.last();
    while low < high {
        let middle = (low + high) / 2;
        if has_crossed(Wall::after(middle)) {
            high = middle
        } else {
            low = middle + 1
        }
    }
    Wall::after(low)
}

/// Computes every worth, short territories first. Each row (first city) has a pointer, which counts
/// the cities west of its crossing: the first wall whose west is worth at least its east.
///
/// Whether a pointer moves is a coin toss that no branch predictor wins. So each pass writes every
/// cell as if its pointer had arrived, and lists the rows where it had not; those step on and are
/// written again.
fn fill(realm: &Realm, starts: &[usize]) -> Vec<u32> {
    let cities = realm.cities();
    let prefix: Vec<u32> = realm.prefix().iter().map(|&sum| sum as u32).collect();
    let mut worths = vec![0; starts[cities + 1]];
    worths[starts[1]..starts[2]].copy_from_slice(realm.taxes());
    let mut pointers = vec![1; cities];
    let mut behind = vec![0; cities];
    for size in 2..=cities {
        let cells = starts[size];
        let taxes = prefix[size..]
            .iter()
            .zip(&prefix)
            .map(|(end, start)| end - start);
        let mut count = 0;
        for (row, (&pointer, tax)) in pointers.iter().zip(taxes).enumerate() {
            let (opt, arrived) = read_at(&worths, starts, row, size, pointer);
            worths[cells + row] = tax + opt;
            behind[count] = row;
            count += usize::from(!arrived);
        }
        while count > 0 {
            for index in 0..std::mem::take(&mut count) {
                let row = behind[index];
                pointers[row] += 1;
                let (opt, arrived) = read_at(&worths, starts, row, size, pointers[row]);
                worths[cells + row] = prefix[row + size] - prefix[row] + opt;
                behind[count] = row;
                count += usize::from(!arrived);
            }
        }
    }
    worths
}

/// Returns a cell's OPT assuming that its crossing is at `pointer`, and whether that is so.
#[inline(always)]
fn read_at(
    worths: &[u32],
    starts: &[usize],
    row: usize,
    size: usize,
    pointer: usize,
) -> (u32, bool) {
    let west = worths[starts[pointer] + row];
    let east = worths[starts[size - pointer] + row + pointer];
    (east.max(worths[starts[pointer - 1] + row]), west >= east)
}

impl Solver for &Table {
    fn realm(&self) -> &Realm {
        &self.realm
    }

    fn opt(&mut self, territory: Territory) -> u64 {
        self.opt_of(territory)
    }

    fn any_best_wall(&mut self, held: Territory) -> Wall {
        let crossing = self.crossing(held);
        let crossing_is_best =
            held.has_wall(crossing) && self.worth(held.split(crossing).1) == self.opt_of(held);
        if crossing_is_best {
            crossing
        } else {
            Wall::after(crossing.number() - 1)
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("cities", &self.realm.cities())
            .field("par", &self.par())
            .finish_non_exhaustive()
    }
}
