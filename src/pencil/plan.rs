//! Adds up the gold that a wall would yield if the player's pins were built in later years.

use std::collections::BTreeMap;

use super::Pins;
use crate::engine::{Prospect, Year};
use crate::realm::{Realm, Side, Territory, Wall};
use crate::solver::Table;

/// The fewest cities that offer a choice of wall. A shorter stretch needs no pin.
const FEWEST_WITH_A_CHOICE: usize = 3;

/// A run of cities that a plan's wall or pins cut off, with the gold that the plan gets from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub cities: Territory,
    /// How many splits deep the stretch lies: 1 for the two sides of the wall.
    pub tier: usize,
    pub tax: u64,
    /// The gold that the plan gains from the stretch in later years.
    pub later: u64,
    /// Whether the figure is known to be the true worth, and not just a lower bound.
    pub is_exact: bool,
    /// Whether more pins would raise its figure.
    pub is_unfinished: bool,
    /// Whether the enemy would leave it, rather than the other part of the stretch above.
    pub is_left: bool,
    /// The index of its western part. The eastern one follows.
    parts: Option<usize>,
}

impl Stretch {
    fn unpinned(realm: &Realm, cities: Territory, tier: usize) -> Self {
        let later = match *realm.taxes_of(cities) {
            [west, east] => west.min(east).into(),
            _ => 0,
        };
        Self {
            cities,
            tier,
            tax: realm.tax(cities),
            later,
            is_exact: cities.cities() < FEWEST_WITH_A_CHOICE,
            is_unfinished: cities.cities() >= FEWEST_WITH_A_CHOICE,
            is_left: false,
            parts: None,
        }
    }

    /// Returns the gold planned from here. It is at most the true worth, which right pins reach.
    pub(crate) fn figure(&self) -> u64 {
        self.tax + self.later
    }

    pub(crate) fn has_choice(&self) -> bool {
        self.cities.cities() >= FEWEST_WITH_A_CHOICE
    }

    pub(crate) fn wants_pin(&self) -> bool {
        self.has_choice() && self.parts.is_none()
    }

    fn prospect(&self) -> Prospect {
        Prospect {
            territory: self.cities,
            now: self.tax,
            opt: self.later,
        }
    }
}

/// The stretches that a wall and pins cut: all that is held, its two sides, then each part after
/// its whole. It is a list and not a tree, because 5,000 pins can nest 5,000 deep.
pub(crate) struct Plan(Vec<Stretch>);

impl Plan {
    /// Splits `held` at `wall`, which must be inside it, and then each stretch at its oldest pin.
    pub(crate) fn new(realm: &Realm, held: Territory, wall: Wall, pins: &Pins) -> Self {
        let mut plan = Self(vec![Stretch::unpinned(realm, held, 0)]);
        let mut unsplit_by_first_city = BTreeMap::from(plan.split(realm, 0, wall));
        for pin in pins.inside(held) {
            let around = unsplit_by_first_city.range(..=pin.number()).next_back();
            if let Some((_, &index)) = around
                && plan.0[index].wants_pin()
                && plan.0[index].cities.has_wall(pin)
            {
                unsplit_by_first_city.extend(plan.split(realm, index, pin));
            }
        }
        (0..plan.0.len()).rev().for_each(|index| plan.add_up(index));
        plan
    }

    /// Makes the plan with the best wall pinned in every stretch, so each figure is the true worth.
    pub(crate) fn perfect(table: &Table, year: &Year) -> Self {
        let mut stretches = vec![year.west.territory, year.east.territory];
        let mut pins: Vec<Wall> = Vec::new();
        while let Some(stretch) = stretches.pop() {
            if let Some(pin) = table.best_wall(stretch) {
                pins.push(pin);
                stretches.extend(<[_; 2]>::from(stretch.split(pin)));
            }
        }
        let pins = Pins::from_iter(pins);
        let mut plan = Self::new(table.realm(), year.before(), year.wall(), &pins);
        for stretch in &mut plan.0 {
            stretch.is_exact = true;
        }
        plan
    }

    /// Splits stretch `index` at `wall`, and returns the first city and the index of each part.
    fn split(&mut self, realm: &Realm, index: usize, wall: Wall) -> [(usize, usize); 2] {
        let whole = self.0[index];
        let first_part = self.0.len();
        let (west, east) = whole.cities.split(wall);
        self.0[index].parts = Some(first_part);
        self.0
            .extend([west, east].map(|part| Stretch::unpinned(realm, part, whole.tier + 1)));
        [(west.first(), first_part), (east.first(), first_part + 1)]
    }

    fn add_up(&mut self, index: usize) {
        let Some(first_part) = self.0[index].parts else {
            return;
        };
        let parts = [self.0[first_part], self.0[first_part + 1]];
        let [west, east] = parts.map(|part| part.prospect());
        let left = usize::from(Year { west, east }.attack() == Side::West);
        let later = parts[left].figure();
        self.0[first_part + left].is_left = true;
        self.0[index].later = later;
        self.0[index].is_unfinished = parts
            .iter()
            .all(|part| part.is_unfinished || part.figure() > later);
    }

    /// Returns every stretch except the root, which is the whole territory held.
    pub(crate) fn stretches(&self) -> &[Stretch] {
        &self.0[1..]
    }

    pub(crate) fn wall(&self) -> Wall {
        Wall::after(self.0[1].cities.last())
    }

    /// Returns the two sides of the wall, west first.
    pub(crate) fn sides(&self) -> [&Stretch; 2] {
        [&self.0[1], &self.0[2]]
    }

    /// Returns the side that the enemy would leave, if the figures were the true worths.
    pub(crate) fn left(&self) -> (Side, &Stretch) {
        match self.sides() {
            [west, _] if west.is_left => (Side::West, west),
            [_, east] => (Side::East, east),
        }
    }

    /// Whether the plan shows that its wall yields at least `gold`.
    pub(crate) fn reaches(&self, gold: u64) -> bool {
        self.left().1.figure() >= gold
    }

    /// Returns how many years ahead the plan looks, which is its deepest level of splits.
    pub(crate) fn depth(&self) -> usize {
        self.0.iter().map(|stretch| stretch.tier).max().unwrap_or(0)
    }

    /// Whether one pin splits a part that another has made, so that their order matters.
    pub(crate) fn has_nested_pins(&self) -> bool {
        self.depth() > 2
    }

    /// Returns the stretch that limits the wall's figure for want of a pin, if there is one.
    pub(crate) fn weak_point(&self) -> Option<&Stretch> {
        self.years().last().filter(|stretch| stretch.wants_pin())
    }

    /// Lists the pins that would be built, year by year, each with the cities that it splits.
    /// Moving any other pin cannot raise the wall's figure.
    pub(crate) fn deciding_pins(&self) -> impl Iterator<Item = (Wall, Territory)> {
        let pin = |stretch: &Stretch| Some(Wall::after(self.0[stretch.parts?].cities.last()));
        self.years()
            .filter_map(move |stretch| Some((pin(stretch)?, stretch.cities)))
    }

    /// The cities that a pin splits, or `None` if the plan has no use for that pin.
    pub(crate) fn cities_split_by(&self, pin: Wall) -> Option<Territory> {
        let is_split_there = |stretch: &&Stretch| {
            let west = stretch.parts.map(|index| self.0[index].cities);
            west.is_some_and(|west| west.last() == pin.number())
        };
        Some(self.stretches().iter().find(is_split_there)?.cities)
    }

    /// Lists the stretch that the enemy would leave in each year.
    fn years(&self) -> impl Iterator<Item = &Stretch> {
        self.years_from(self.left().1)
    }

    pub(super) fn years_from<'a>(
        &'a self,
        first: &'a Stretch,
    ) -> impl Iterator<Item = &'a Stretch> {
        let left_part = |whole: &&Stretch| self.0[whole.parts?..].iter().find(|part| part.is_left);
        std::iter::successors(Some(first), left_part)
    }
}
