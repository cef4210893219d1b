//! The correct calculation for a small realm, among whose numbers a wrong answer may be found.

use std::collections::BTreeSet;

use crate::engine::Year;
use crate::pencil::Payments;
use crate::realm::{Realm, Side, Territory, Wall};
use crate::solver::Table;

/// What a number in the working stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The worth of the side that the enemy leaves.
    PoorerSide,
    RicherSide,
    /// The tax of a side, without the later gold that it also has.
    TaxAlone,
    LaterGoldAlone,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub wall: Wall,
    pub side: Side,
    pub role: Role,
    pub value: u64,
}

pub(crate) struct Working(Table);

impl Working {
    pub(crate) fn of(realm: &Realm) -> Option<Self> {
        Table::new(realm.clone()).ok().map(Self)
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Year> {
        let whole = self.0.realm().whole();
        whole.walls().map(move |wall| self.0.year(whole, wall))
    }

    /// Returns how many times par counts each city's tax.
    pub(crate) fn counts(&self) -> Vec<usize> {
        let payments = Payments::of_game(&self.0.best_line());
        let cities = self.0.realm().whole().numbers();
        cities.map(|city| payments.times(city)).collect()
    }

    pub(crate) fn figure(&self, answer: i128) -> Option<Figure> {
        self.figures()
            .into_iter()
            .find(|figure| i128::from(figure.value) == answer)
    }

    /// Lists the numbers at each first wall: the sides' worths first, and then their parts.
    fn figures(&self) -> Vec<Figure> {
        let mut worths = Vec::new();
        let mut parts = Vec::new();
        for year in self.walls() {
            for side in Side::BOTH {
                let own = year.side(side);
                let figure = |role: Role, value: u64| Figure {
                    wall: year.wall(),
                    side,
                    role,
                    value,
                };
                let role = if own.worth() == year.yields() {
                    Role::PoorerSide
                } else {
                    Role::RicherSide
                };
                worths.push(figure(role, own.worth()));
                if own.opt > 0 {
                    parts.extend([
                        figure(Role::TaxAlone, own.now),
                        figure(Role::LaterGoldAlone, own.opt),
                    ]);
                }
            }
        }
        [worths, parts].concat()
    }

    /// Whether all the taxes and worths of the realm's ranges differ, so a number has one meaning.
    pub(super) fn is_telling(&self) -> bool {
        let realm = self.0.realm();
        let sums = self
            .territories()
            .flat_map(|held| BTreeSet::from([realm.tax(held), self.0.worth(held)]));
        let mut seen = BTreeSet::new();
        Vec::from_iter(sums).into_iter().all(|sum| seen.insert(sum))
    }

    /// Finds a wall, in the realm or in a part of it, whose sides have the same worth or tax.
    pub(super) fn tie(&self) -> Option<Year> {
        let years = |held: Territory| held.walls().map(move |wall| self.0.year(held, wall));
        let all = || self.territories().flat_map(years);
        let in_worth = all().find(|year| year.west.worth() == year.east.worth());
        in_worth.or_else(|| all().find(|year| year.west.now == year.east.now))
    }

    /// Whether some game, with any walls and any enemy, yields `gold`.
    pub(super) fn is_a_game(&self, gold: i128) -> bool {
        u64::try_from(gold).is_ok_and(|gold| self.can_yield(self.0.realm().whole(), gold))
    }

    fn can_yield(&self, held: Territory, gold: u64) -> bool {
        let goes_on = |side: Territory| {
            let later = gold.checked_sub(self.0.realm().tax(side));
            later.is_some_and(|later| self.can_yield(side, later))
        };
        if held.is_lone() {
            gold == 0
        } else {
            held.sides().any(goes_on)
        }
    }

    /// Lists every range of cities, largest first.
    fn territories(&self) -> impl Iterator<Item = Territory> {
        let cities = self.0.realm().cities();
        let of_size = move |size: usize| {
            (1..=cities + 1 - size).map(move |first| Territory::span(first, first + size - 1))
        };
        (1..=cities).rev().flat_map(of_size)
    }
}
