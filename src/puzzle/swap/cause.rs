//! Explains a swap by comparing both sides of one wall before and after it.

use super::Swap;
use crate::engine::{Prospect, Year};
use crate::pencil::{Payments, Plan};
use crate::realm::{Realm, Side, Territory, Wall};
use crate::solver::Table;

/// One order of the cities, with the results of best play on each side of a wall.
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

    /// Returns the number of the richest city, or `None` if several tie.
    pub(crate) fn richest(&self) -> Option<usize> {
        let cities = self.year.before().numbers();
        let richest = cities.max_by_key(|&city| self.tax(city))?;
        self.is_only_of_its_tax(richest).then_some(richest)
    }

    pub(crate) fn is_only_of_its_tax(&self, city: usize) -> bool {
        let mut cities = self.year.before().numbers();
        cities.all(|other| other == city || self.tax(other) != self.tax(city))
    }

    /// The western of the walls that split the tax most evenly.
    pub(crate) fn even_wall(&self) -> Wall {
        let mut walls = self.table.realm().even_walls(self.year.before());
        walls.next().unwrap_or(self.year.wall())
    }

    pub(super) fn poorer_half(&self) -> u64 {
        self.year.west.now.min(self.year.east.now)
    }

    /// Returns the part of a side that the enemy leaves next year, or `None` for a lone city.
    pub(crate) fn paying_again(&self, side: Side) -> Option<Territory> {
        Some(self.table.best_year(self.year.side(side).territory)?.held())
    }
}

/// The effect of a swap at one wall, as the arrangements before and after it.
pub(crate) struct Cause {
    pub swap: Swap,
    pub before: Arrangement,
    pub after: Arrangement,
}

impl Cause {
    /// Compares `realm` before and after `swap` at `wall`, by default the best wall after the swap.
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
        let amount = |cities: &Arrangement| of(cities.year.side(side)) as i64;
        amount(&self.after) - amount(&self.before)
    }

    /// Returns the difference between the taxes of the two swapped cities.
    pub(crate) fn coins_moved(&self) -> u32 {
        let [west, east] = self.swap.cities().map(|city| self.after.tax(city));
        west.abs_diff(east)
    }

    pub(crate) fn par_gained(&self) -> u64 {
        let before = self.before.table.par();
        self.after.table.par().saturating_sub(before)
    }

    /// Returns how many more times `place` pays after the swap, whichever city stands there.
    pub(crate) fn times_gained(&self, place: usize) -> isize {
        self.after.payments.times(place) as isize - self.before.payments.times(place) as isize
    }

    /// Returns how many more times the city now at `place` pays than it did where it stood before.
    pub(crate) fn times_gained_by_city(&self, place: usize) -> isize {
        let home = self.swap.partner(place).unwrap_or(place);
        self.after.payments.times(place) as isize - self.before.payments.times(home) as isize
    }

    /// Returns the place of the city that crossed the wall to `side`, if every place there pays as
    /// often as before. That city's tax then explains the side's whole change.
    pub(crate) fn lone_change(&self, side: Side) -> Option<usize> {
        let cities = self.after.year.side(side).territory;
        let is_alike = |city| self.times_gained(city) == 0;
        let swapped = self.swap.cities().into_iter();
        match Vec::from_iter(swapped.filter(|&city| cities.contains(city)))[..] {
            [city] if cities.numbers().all(is_alike) => Some(city),
            _ => None,
        }
    }
}
