//! What a swap does at one wall: the worth of each side, and how often each city pays, before the
//! swap and after it.

use super::Swap;
use crate::engine::{Prospect, Year};
use crate::pencil::{Payments, Plan};
use crate::realm::{Realm, Side, Territory, Wall};
use crate::solver::Table;

/// The cities in one order, under best play on each side of the wall.
pub(crate) struct Arrangement {
    pub year: Year,
    pub payments: Payments,
    table: Table,
}

impl Arrangement {
    fn new(table: Table, wall: Wall) -> Self {
        let year = table.year(table.realm().whole(), wall);
        Self {
            year,
            payments: Payments::of_plan(&Plan::perfect(&table, &year), table.realm()),
            table,
        }
    }

    pub(crate) fn tax(&self, city: usize) -> u32 {
        self.table.realm().taxes()[city - 1]
    }

    /// What the enemy leaves of a side next year. Its worth is all the later gold of that side.
    pub(crate) fn paying_again(&self, side: Side) -> Option<Territory> {
        Some(self.table.best_year(self.year.side(side).territory)?.held())
    }
}

pub(crate) struct Cause {
    pub swap: Swap,
    pub before: Arrangement,
    pub after: Arrangement,
}

impl Cause {
    /// `realm` is as it was given, and `None` for `wall` is the best one after the swap.
    pub(crate) fn new(realm: &Realm, swap: Swap, wall: Option<Wall>) -> Option<Self> {
        let after = Table::new(swap.applied_to(realm)).ok()?;
        let wall = wall.or(after.best_wall(realm.whole()))?;
        Some(Self {
            swap,
            before: Arrangement::new(Table::new(realm.clone()).ok()?, wall),
            after: Arrangement::new(after, wall),
        })
    }

    pub(crate) fn gain(&self, side: Side, of: fn(Prospect) -> u64) -> i64 {
        let [before, after] = [&self.before, &self.after].map(|it| of(it.year.side(side)) as i64);
        after - before
    }

    /// How often the city that now stands there paid before the swap, and how often it pays now.
    pub(crate) fn times(&self, city: usize) -> [usize; 2] {
        let home = self.swap.partner(city).unwrap_or(city);
        [
            self.before.payments.times(home),
            self.after.payments.times(city),
        ]
    }

    /// The place of the city that has come across the wall, if every place on that side pays as
    /// often as it did. Then that city's tax is the whole cause.
    pub(crate) fn lone_change(&self, side: Side) -> Option<usize> {
        let cities = self.after.year.side(side).territory;
        let is_alike = |city| self.before.payments.times(city) == self.after.payments.times(city);
        let moved = self
            .swap
            .cities()
            .into_iter()
            .filter(|&it| cities.contains(it));
        match Vec::from_iter(moved)[..] {
            [city] if cities.numbers().all(is_alike) => Some(city),
            _ => None,
        }
    }
}
