//! The positions of a streak: realms with one clear first wall, mixed so that no cheap rule lasts.

mod card;
mod deck;

use self::card::Card;
use super::dice::Dice;
use super::generate::MAX_PUZZLE_TAX;
use crate::realm::Realm;
use crate::solver::Table;

const TRIES_BEFORE_RESTART: usize = 3_000;
/// The most that a kept change may worsen the distance. Without slack the search would stick.
const MAX_SLACK: u32 = 20;

/// Generates position `index`, from 0, of the streak with this seed.
pub(crate) fn position(seed: u64, index: usize) -> Table {
    let card = deck::deal(seed, index);
    let mut dice = Dice::on_stream(seed, 2 * index as u64);
    let cities = card.cities(index, &mut dice);
    let is_mirrored = dice.below(2) == 0;
    loop {
        let mut taxes = search(&card, cities, &mut dice).unwrap_or_default();
        if is_mirrored {
            taxes.reverse();
        }
        if let Ok(table) = Realm::new(taxes).and_then(Table::new) {
            return table;
        }
    }
}

fn search(card: &Card, cities: u32, dice: &mut Dice) -> Option<Vec<u32>> {
    let mut taxes = Vec::from_iter((0..cities).map(|_| dice.log_uniform(MAX_PUZZLE_TAX)));
    let mut distance = u64::MAX;
    for _ in 0..TRIES_BEFORE_RESTART {
        let changed = change(&taxes, dice);
        let slack = dice.below(MAX_SLACK + 1).into();
        match card.distance(&Realm::new(changed.as_slice()).and_then(Table::new).ok()?) {
            0 => return Some(changed),
            new if new <= distance.saturating_add(slack) => (taxes, distance) = (changed, new),
            _ => {}
        }
    }
    None
}

/// Draws a city's tax anew, moves it by up to a quarter, or exchanges it with another's.
fn change(taxes: &[u32], dice: &mut Dice) -> Vec<u32> {
    let mut taxes = taxes.to_vec();
    let [city, other] = [(); 2].map(|()| dice.below(taxes.len() as u32) as usize);
    match dice.below(3) {
        0 => taxes[city] = dice.log_uniform(MAX_PUZZLE_TAX),
        1 => {
            let step = 1 + taxes[city] / 4;
            let moved = (taxes[city] + dice.below(2 * step + 1)).saturating_sub(step);
            taxes[city] = moved.clamp(1, MAX_PUZZLE_TAX);
        }
        _ => taxes.swap(city, other),
    }
    taxes
}
