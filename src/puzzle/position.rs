//! The positions of a streak: realms with one clear first wall, mixed so that no cheap rule lasts.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::generate::climb;
use super::grade::{Rule, is_unclear};
use crate::realm::Realm;
use crate::solver::Table;

/// Where the best wall stands from the nearest most even one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Even,
    /// One gap further from the realm's middle.
    Outward,
    /// One gap nearer to it.
    Inward,
    /// Two gaps or more.
    Far,
}

/// Positions are dealt from shuffled decks of these, so that even a short run has the mix.
const DECK: [(Place, usize); 4] = [
    (Place::Even, 6),
    (Place::Outward, 3),
    (Place::Inward, 3),
    (Place::Far, 8),
];
const DECK_SIZE: usize = 20;
/// Looking one year ahead solves this many positions.
const GENTLE: usize = 10;
/// From this position on, it solves few.
const HARSH: usize = 30;
/// So many positions at the start do not fool the discounter either.
const WARM_UP: usize = 3;
const TRIES_BEFORE_RESTART: usize = 600;

/// What a position must be like.
struct Card {
    place: Place,
    fools_discounter: bool,
    fools_planner: bool,
}

/// The position after `index` others. It depends on nothing but these two numbers.
pub(crate) fn position(seed: u64, index: usize) -> Table {
    let mut dice = Dice::on_stream(seed, 2 * index as u64);
    let (place, fools_discounter) = deal(seed, index);
    let fools_planner = match index {
        ..GENTLE => false,
        GENTLE..HARSH => fools_discounter,
        // At the other two places, few realms fool the planner alone.
        HARSH.. => fools_discounter || matches!(place, Place::Inward | Place::Far),
    };
    let card = Card {
        place,
        fools_discounter,
        fools_planner,
    };
    let sizes = sizes(index);
    let cities = sizes.start() + dice.below(sizes.end() - sizes.start() + 1);
    let (cities, is_mirrored) = (cities.max(card.fewest_cities()), dice.below(2) == 0);
    loop {
        let found = climb(&mut dice, cities, TRIES_BEFORE_RESTART, |table| {
            card.misses(table)
        });
        let mut taxes = found
            .map(|realm| realm.taxes().to_vec())
            .unwrap_or_default();
        if is_mirrored {
            taxes.reverse();
        }
        if let Ok(table) = Realm::new(taxes).and_then(Table::new) {
            return table;
        }
    }
}

fn sizes(index: usize) -> RangeInclusive<u32> {
    match index {
        0..3 => 4..=6,
        3..6 => 5..=7,
        6..10 => 6..=8,
        10..15 => 7..=9,
        15..20 => 8..=10,
        20..30 => 9..=11,
        30.. => 10..=12,
    }
}

/// A place, and whether it fools the discounter, as every other card of a deck does.
fn deal(seed: u64, index: usize) -> (Place, bool) {
    let mut dice = Dice::on_stream(seed, 2 * (index / DECK_SIZE) as u64 + 1);
    let places = DECK
        .into_iter()
        .flat_map(|(place, count)| vec![place; count]);
    let mut deck = Vec::from_iter(places.zip([false, true].into_iter().cycle()));
    for last in (1..DECK_SIZE).rev() {
        deck.swap(last, dice.below(last as u32 + 1) as usize);
    }
    if index < DECK_SIZE {
        let gentle = Vec::from_iter((0..DECK_SIZE).filter(|&card| !deck[card].1).take(WARM_UP));
        gentle
            .into_iter()
            .enumerate()
            .for_each(|(top, card)| deck.swap(top, card));
    }
    deck[index % DECK_SIZE]
}

impl Card {
    /// In smaller realms such a position is rare, or does not exist.
    fn fewest_cities(&self) -> u32 {
        match (self.place, self.fools_discounter || self.fools_planner) {
            (Place::Even | Place::Inward, false) => 4,
            (Place::Far, false) => 5,
            (Place::Outward, false) => 6,
            (Place::Outward, true) => 8,
            (_, true) => 7,
        }
    }

    /// How far a realm is from it. A mirror image is as far.
    fn misses(&self, table: &Table) -> usize {
        let (realm, whole) = (table.realm(), table.realm().whole());
        let Some(best) = table.best_wall(whole) else {
            return usize::MAX;
        };
        let rivals = whole
            .walls()
            .filter(|&wall| wall != best && is_unclear(table, whole, wall));
        let evens = Vec::from_iter(realm.even_walls(whole).map(|wall| wall.number()));
        let gaps = evens
            .iter()
            .map(|even| even.abs_diff(best.number()))
            .min()
            .unwrap_or(0);
        let off_middle = |wall: usize| (2 * wall).abs_diff(realm.cities());
        let lacks = |order: Ordering| {
            let leans = |&even: &usize| off_middle(best.number()).cmp(&off_middle(even)) == order;
            gaps.abs_diff(1) + usize::from(!evens.iter().all(leans))
        };
        let misplaced = match self.place {
            Place::Even => gaps + evens.len() - 1,
            Place::Outward => lacks(Ordering::Greater),
            Place::Inward => lacks(Ordering::Less),
            Place::Far => 2_usize.saturating_sub(gaps),
        };
        // A rule that has to guess between walls is neither fooled nor right.
        let errs = |rule: Rule, is_to_be_fooled: bool| {
            let chosen = rule.walls(realm, whole);
            usize::from(if is_to_be_fooled {
                chosen.contains(&best)
            } else {
                chosen != [best]
            })
        };
        rivals.count()
            + 2 * misplaced
            + errs(Rule::Discounter, self.fools_discounter)
            + errs(Rule::Planner, self.fools_planner)
    }
}
