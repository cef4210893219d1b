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
    pub(super) table: Table,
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

    /// `None` if two are richest alike.
    pub(crate) fn richest(&self) -> Option<usize> {
        let cities = || self.year.before().numbers();
        let richest = cities().max_by_key(|&it| self.tax(it))?;
        self.is_only_of_its_tax(richest).then_some(richest)
    }

    pub(crate) fn is_only_of_its_tax(&self, city: usize) -> bool {
        let mut others = self.year.before().numbers().filter(|&it| it != city);
        others.all(|it| self.tax(it) != self.tax(city))
    }

    /// The western of the walls that split the tax most evenly.
    pub(crate) fn even_wall(&self) -> Wall {
        let mut walls = self.table.realm().even_walls(self.year.before());
        walls.next().unwrap_or(self.year.wall())
    }

    pub(super) fn poorer_half(&self) -> u64 {
        self.year.west.now.min(self.year.east.now)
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

    /// By how much the taxes of its two cities differ.
    pub(crate) fn coins_moved(&self) -> u32 {
        let [west, east] = self.swap.cities().map(|it| self.after.tax(it));
        west.abs_diff(east)
    }

    pub(crate) fn par_gained(&self) -> u64 {
        self.after
            .table
            .par()
            .saturating_sub(self.before.table.par())
    }

    /// How much more often that place pays than before the swap, whichever city stood there.
    pub(crate) fn times_gained(&self, place: usize) -> isize {
        self.after.payments.times(place) as isize - self.before.payments.times(place) as isize
    }

    /// The same for the city that now stands there, wherever it stood before.
    pub(crate) fn times_gained_by_city(&self, place: usize) -> isize {
        let home = self.swap.partner(place).unwrap_or(place);
        self.after.payments.times(place) as isize - self.before.payments.times(home) as isize
    }

    /// The place of the city that has come across the wall, if every place on that side pays as
    /// often as it did. Then that city's tax is the whole cause.
    pub(crate) fn lone_change(&self, side: Side) -> Option<usize> {
        let cities = self.after.year.side(side).territory;
        let is_alike = |city| self.times_gained(city) == 0;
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
