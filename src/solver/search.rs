//! Exact worths without the table: an alpha-beta search over territories.
//! docs/performance.md shows why no pruning loses the best wall, and why the recursion stays
//! shallow.
//!
//! Here a territory is `start..end` in prefix sums, and wall `k` splits it into `start..k` and
//! `k..end`.

use super::Solver;
use super::bracket::Bracket;
use super::memo::{Full, Known, MAX_VISITS, Memo};
use crate::Error;
use crate::realm::{Realm, Territory, Wall};

const MEMO_LIMIT: usize = 1 << 30;
/// No worth is further than this below twice its tax: 30,000 × (1 + log₂ tax) at most.
const MAX_SHORTFALL: u64 = 1 << 21;

/// The values that matter to the caller. An answer strictly inside is exact; one at or below
/// `floor` is an upper bound on the truth, and one at or above `ceiling` a lower bound.
#[derive(Clone, Copy)]
struct Window {
    floor: u64,
    ceiling: u64,
}

const EXACT: Window = Window {
    floor: 0,
    ceiling: u64::MAX,
};

pub(crate) struct Search<'a> {
    realm: &'a Realm,
    /// Neighbours with the same tax have the same number here.
    runs: Vec<u32>,
    memo: Memo,
    opened: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(realm: &'a Realm) -> Self {
        Self::with_memo_limit(realm, MEMO_LIMIT)
    }

    pub(crate) fn with_memo_limit(realm: &'a Realm, bytes: usize) -> Self {
        let (mut run, mut previous) = (0, 0);
        let number_run = |&tax: &u32| {
            run += u32::from(tax != previous);
            previous = tax;
            run
        };
        let runs = realm.taxes().iter().map(number_run).collect();
        Self {
            realm,
            runs,
            memo: Memo::new(realm.cities(), bytes),
            opened: 0,
        }
    }

    pub(crate) fn par(&mut self) -> Result<u64, Error> {
        self.opt(self.realm.whole())
    }

    /// How often the walls of a territory were searched: the measure of work.
    pub(crate) fn territories_opened(&self) -> u64 {
        self.opened
    }

    #[inline(always)]
    fn worth(&mut self, (start, end): (usize, usize), window: Window) -> Result<u64, Full> {
        let tax = self.realm.prefix()[end] - self.realm.prefix()[start];
        if 2 * tax <= window.floor {
            return Ok(2 * tax);
        }
        if tax >= window.ceiling {
            return Ok(tax);
        }
        let taxes = &self.realm.taxes()[start..end];
        if let Some(worth) = short_worth(taxes) {
            return Ok(worth.into());
        }
        if self.runs[start] == self.runs[end - 1] {
            // Equal cities halve each year: n + ⌊n/2⌋ + ⌊n/4⌋ + … is 2n less the ones in n.
            return Ok(2 * tax - u64::from(taxes[0] * taxes.len().count_ones()));
        }
        self.remembered_worth(start, end, tax, window)
    }

    fn remembered_worth(
        &mut self,
        start: usize,
        end: usize,
        tax: u64,
        window: Window,
    ) -> Result<u64, Full> {
        let fresh = Known {
            least: 0,
            most: tax.min(MAX_SHORTFALL) as u32,
            visits: 0,
        };
        let mut known = self.memo.get(start, end).unwrap_or(fresh);
        let (lower, upper) = (
            2 * tax - u64::from(known.most),
            2 * tax - u64::from(known.least),
        );
        if lower == upper || lower >= window.ceiling {
            return Ok(lower);
        }
        if upper <= window.floor {
            return Ok(upper);
        }
        // A territory that keeps coming back is settled for good, so the memo's limit bounds the
        // time too.
        let window = if known.visits == MAX_VISITS {
            EXACT
        } else {
            window
        };
        let (floor, ceiling) = (window.floor.max(lower), window.ceiling.min(upper));
        let worth = tax
            + self
                .open(
                    start,
                    end,
                    Window {
                        floor: floor - tax,
                        ceiling: ceiling - tax,
                    },
                )?
                .0;
        let shortfall = (2 * tax - worth) as u32;
        if worth > floor {
            known.most = shortfall;
        }
        if worth < ceiling {
            known.least = shortfall;
        }
        known.visits += 1;
        self.memo.set(start, end, known)?;
        Ok(worth)
    }

    /// OPT as far as `window` asks, and the wall that gave it.
    fn open(&mut self, start: usize, end: usize, window: Window) -> Result<(u64, usize), Full> {
        self.opened += 1;
        let prefix = self.realm.prefix();
        let mut bracket = Bracket::new(prefix, start, end);
        let mut best = (0, bracket.wall);
        let mut west_first = 2 * prefix[bracket.wall] <= prefix[start] + prefix[end];
        loop {
            let wall = bracket.wall;
            let (west_tax, east_tax) = (prefix[wall] - prefix[start], prefix[end] - prefix[wall]);
            // A side with twice the other's tax goes second, where its tax alone settles it.
            west_first = east_tax >= 2 * west_tax || (west_first && west_tax < 2 * east_tax);
            let (west, east) = ((start, wall), (wall, end));
            let (first_side, second_side) = if west_first {
                (west, east)
            } else {
                (east, west)
            };

            let floor = window.floor.max(best.0);
            let first = self.worth(first_side, Window { floor, ..window })?;
            // Moving one coin of tax across the wall adds about two to one worth and takes two from
            // the other.
            let (yields, first_is_short, tax_to_move) = if first <= floor {
                (first, true, (floor - first) / 2)
            } else {
                let second = self.worth(
                    second_side,
                    Window {
                        floor,
                        ceiling: first.min(window.ceiling),
                    },
                )?;
                (
                    first.min(second),
                    first <= second,
                    first.abs_diff(second) / 4,
                )
            };
            if yields > best.0 {
                best = (yields, wall);
            }
            let go_east = first_is_short == west_first;
            if best.0 >= window.ceiling || !bracket.advance(go_east, tax_to_move) {
                return Ok(best);
            }
            // The side that has just shrunk is the likelier to rule the next wall out.
            west_first = !go_east;
        }
    }
}

/// Up to four cities, the recurrence written out is cheaper than a look in the memo.
#[inline(always)]
fn short_worth(taxes: &[u32]) -> Option<u32> {
    let two = |a: u32, b: u32| a + b + a.min(b);
    let three = |a: u32, b: u32, c: u32| a + b + c + a.min(two(b, c)).max(two(a, b).min(c));
    Some(match *taxes {
        [a] => a,
        [a, b] => two(a, b),
        [a, b, c] => three(a, b, c),
        [a, b, c, d] => {
            a + b
                + c
                + d
                + a.min(three(b, c, d))
                    .max(two(a, b).min(two(c, d)))
                    .max(three(a, b, c).min(d))
        }
        _ => return None,
    })
}

impl Solver for Search<'_> {
    type Error = Error;

    fn realm(&self) -> &Realm {
        self.realm
    }

    fn opt(&mut self, territory: Territory) -> Result<u64, Error> {
        let worth = self.worth((territory.first() - 1, territory.last()), EXACT);
        Ok(worth.map_err(|Full| self.memo.full_error())? - self.realm.tax(territory))
    }

    fn any_best_wall(&mut self, territory: Territory) -> Result<Wall, Error> {
        let best = self.open(territory.first() - 1, territory.last(), EXACT);
        Ok(Wall::after(best.map_err(|Full| self.memo.full_error())?.1))
    }
}
