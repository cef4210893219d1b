//! The mix of positions. They are dealt from shuffled decks, so that even a short streak has it.
//!
//! The planner solves the first ten positions. After them come positions with a trap in a later
//! year, on which a plan that pins every most even wall points to the wrong first wall. From the
//! 21st on, 70% are of that kind.

use super::card::{Card, Depth, Offset};
use crate::puzzle::dice::Dice;

/// Every other card fools the discounter.
const DECK: [(Offset, usize); 4] = [
    (Offset::Even, 6),
    (Offset::Outward, 3),
    (Offset::Inward, 3),
    (Offset::Far, 8),
];
const DECK_SIZE: usize = 20;
/// So many positions at the start do not fool the discounter.
const WARM_UP: usize = 3;

pub(super) fn deal(seed: u64, index: usize) -> Card {
    let mut dice = Dice::on_stream(seed, 2 * (index / DECK_SIZE) as u64 + 1);
    let places = DECK
        .into_iter()
        .flat_map(|(place, count)| vec![place; count]);
    let mut deck = Vec::from_iter(places.zip([false, true].into_iter().cycle()));
    dice.shuffle(&mut deck);
    if index < DECK_SIZE {
        let gentle = Vec::from_iter((0..DECK_SIZE).filter(|&card| !deck[card].1).take(WARM_UP));
        gentle
            .into_iter()
            .enumerate()
            .for_each(|(top, card)| deck.swap(top, card));
    }
    let (place, fools_discounter) = deck[index % DECK_SIZE];
    Card {
        place,
        fools_discounter,
        depth: depth(index, place, fools_discounter),
    }
}

/// The kinds that never reach `Traps` would take too long to find there.
fn depth(index: usize, place: Offset, fools_discounter: bool) -> Depth {
    match (index, place, fools_discounter) {
        (10..15, Offset::Inward | Offset::Far, true) => Depth::Years,
        (10.., Offset::Inward | Offset::Far, _) | (20.., Offset::Even, false) => Depth::Traps,
        (20.., _, true) => Depth::Years,
        _ => Depth::NextYear,
    }
}
