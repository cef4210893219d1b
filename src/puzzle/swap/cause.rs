//! What a swap does at one wall. A side is worth each tax times how often it is paid, so the
//! cities whose times change account for all that the side gains or loses.

use std::cmp::Ordering;

use super::Swap;
use crate::engine::Year;
use crate::pencil::{Payments, Plan};
use crate::realm::{Realm, Side, Wall};
use crate::solver::Table;

/// A place on a side, and what is paid there before the swap and after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share {
    /// Its number after the swap.
    pub city: usize,
    pub tax: u32,
    pub times: usize,
    /// That of the same city, unless this one came across the wall in exchange for it.
    pub old_tax: u32,
    pub old_times: usize,
}

impl Share {
    pub(crate) fn has_crossed(&self) -> bool {
        self.tax != self.old_tax
    }

    /// How often it pays, beside how often it did. `None` for the city that has crossed.
    pub(crate) fn shift(&self) -> Option<Ordering> {
        (!self.has_crossed()).then(|| self.times.cmp(&self.old_times))
    }

    pub(crate) fn gain(&self) -> i64 {
        i64::from(self.tax) * self.times as i64 - i64::from(self.old_tax) * self.old_times as i64
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Cause {
    /// After the swap.
    pub year: Year,
    shares: Vec<Share>,
}

impl Cause {
    /// `realm` is as it was given, and `None` for `wall` is the best one after the swap.
    pub(crate) fn new(realm: &Realm, swap: Swap, wall: Option<Wall>) -> Option<Self> {
        let whole = realm.whole();
        let before = Table::new(realm.clone()).ok()?;
        let after = Table::new(swap.applied_to(realm)).ok()?;
        let wall = wall.or(after.best_wall(whole))?;
        let [was, now] = [&before, &after].map(|table| {
            let plan = Plan::perfect(table, &table.year(whole, wall));
            Payments::of_plan(&plan, table.realm())
        });
        let share = |city: usize| {
            let partner = swap.partner(city).filter(|_| !swap.span().has_wall(wall));
            let old = partner.unwrap_or(city);
            Share {
                city,
                tax: after.realm().taxes()[city - 1],
                times: now.times(city),
                old_tax: realm.taxes()[old - 1],
                old_times: was.times(old),
            }
        };
        Some(Self {
            year: after.year(whole, wall),
            shares: whole.numbers().map(share).collect(),
        })
    }

    /// From the west.
    pub(crate) fn shares(&self) -> &[Share] {
        &self.shares
    }

    pub(crate) fn shares_of(&self, side: Side) -> &[Share] {
        let cities = self.year.side(side).territory;
        &self.shares[cities.first() - 1..cities.last()]
    }

    pub(crate) fn gain(&self, side: Side) -> i64 {
        self.shares_of(side).iter().map(Share::gain).sum()
    }
}
