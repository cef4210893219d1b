//! Deals the kinds of streak position from shuffled decks, so that even a short streak is varied.
//!
//! The planner solves the first ten positions. After them come positions with a trap in a later
//! year, on which a plan that pins every most even wall points to the wrong first wall. From the
//! 21st on, 70% are of that kind.

use strum::VariantArray;

use super::card::{Card, Depth, Offset};
use crate::puzzle::dice::Dice;

/// How many positions at the start of a streak are kept from fooling `Rule::Discounter`.
const WARM_UP: usize = 3;

/// Returns how many cards of a deck have this offset.
fn copies(offset: Offset) -> usize {
    match offset {
        Offset::Even => 6,
        Offset::Outward | Offset::Inward => 3,
        Offset::Far => 8,
    }
}

pub(super) fn deal(seed: u64, index: usize) -> Card {
    let offsets = Offset::VARIANTS
        .iter()
        .flat_map(|&offset| vec![offset; copies(offset)]);
    // Every other card fools the discounter.
    let mut deck = Vec::from_iter(offsets.zip([false, true].into_iter().cycle()));
    let size = deck.len();
    Dice::on_stream(seed, 2 * (index / size) as u64 + 1).shuffle(&mut deck);
    if index < size {
        let gentle = Vec::from_iter((0..size).filter(|&card| !deck[card].1).take(WARM_UP));
        for (top, card) in gentle.into_iter().enumerate() {
            deck.swap(top, card);
        }
    }
    let (offset, fools_discounter) = deck[index % size];
    Card {
        offset,
        fools_discounter,
        depth: depth(index, offset, fools_discounter),
    }
}

/// Chooses how far ahead position `index` looks. Kinds too slow to find as `Traps` never get it.
fn depth(index: usize, offset: Offset, fools_discounter: bool) -> Depth {
    match (index, offset, fools_discounter) {
        (10..15, Offset::Inward | Offset::Far, true) => Depth::Years,
        (10.., Offset::Inward | Offset::Far, _) | (20.., Offset::Even, false) => Depth::Traps,
        (20.., _, true) => Depth::Years,
        _ => Depth::NextYear,
    }
}
