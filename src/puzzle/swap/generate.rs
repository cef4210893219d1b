//! A swap puzzle from a seed or a date: first its idea is dealt, and then taxes are found for it.

use std::ops::RangeInclusive;

use super::conditions::{Idea, are_handy};
use super::{SwapPuzzle, Twist};
use crate::puzzle::Difficulty;
use crate::puzzle::dice::Dice;
use crate::realm::Realm;

/// How often each idea comes in a round of seeds.
const DECK: [(Idea, usize); 7] = [
    (Some(Twist::Quiet), 4),
    (Some(Twist::Alone), 4),
    (Some(Twist::Coin), 1),
    (Some(Twist::Giant), 3),
    (Some(Twist::Uneven), 5),
    (Some(Twist::Uphill), 3),
    (None, 3),
];
/// Each tax is drawn from one of these.
const TAXES: [RangeInclusive<u32>; 4] = [1..=5, 1..=9, 5..=15, 10..=25];
const TRIES_BEFORE_RESTART: usize = 400;
const MOST_CHANGES_A_TRY: u32 = 3;

/// Streams of the dice. Each is followed by one for each further difficulty.
const FOR_TAXES: u64 = 1;
const FOR_DECKS: u64 = 5;
const FOR_DAILY_TAXES: u64 = 9;
const FOR_WEEKS: u64 = 10;

pub(crate) fn swap_puzzle(difficulty: Difficulty, seed: u64) -> SwapPuzzle {
    let cards = DECK.iter().flat_map(|&(idea, times)| vec![idea; times]);
    let idea = dealt(cards.collect(), seed, FOR_DECKS + difficulty as u64);
    find(
        difficulty,
        idea,
        Dice::on_stream(seed, FOR_TAXES + difficulty as u64),
    )
}

/// `day` counts from a Monday, so each week has each idea once.
pub(in crate::puzzle) fn swap_of_day(difficulty: Difficulty, day: u64) -> SwapPuzzle {
    let idea = dealt(DECK.map(|it| it.0).into(), day, FOR_WEEKS);
    find(difficulty, idea, Dice::on_stream(day, FOR_DAILY_TAXES))
}

/// The card of that `turn`, from a deck that is shuffled afresh whenever it runs out.
fn dealt(mut deck: Vec<Idea>, turn: u64, stream: u64) -> Idea {
    let cards = deck.len() as u64;
    Dice::on_stream(turn / cards, stream).shuffle(&mut deck);
    deck[(turn % cards) as usize]
}

fn find(difficulty: Difficulty, idea: Idea, mut dice: Dice) -> SwapPuzzle {
    loop {
        let cities = dice.within(difficulty.swap_cities());
        if let Some(puzzle) = climb(&mut dice, cities, |it| difficulty.swap_flaws(idea, it)) {
            return puzzle;
        }
    }
}

/// Changes a few taxes at a time, and keeps each change that leaves no more flaws.
fn climb(
    dice: &mut Dice,
    cities: u32,
    flaws: impl Fn(&SwapPuzzle) -> Option<usize>,
) -> Option<SwapPuzzle> {
    let mut taxes = Vec::from_iter((0..cities).map(|_| any_tax(dice)));
    let mut fewest = usize::MAX;
    for _ in 0..TRIES_BEFORE_RESTART {
        let mut changed = taxes.clone();
        for _ in 0..dice.within(1..=MOST_CHANGES_A_TRY) {
            let city = dice.below(cities) as usize;
            changed[city] = any_tax(dice);
        }
        let Some(puzzle) = clear_puzzle(&changed) else {
            continue;
        };
        match flaws(&puzzle) {
            Some(0) => return Some(puzzle),
            Some(count) if count <= fewest => {
                taxes = changed;
                fewest = count;
            }
            _ => {}
        }
    }
    None
}

fn any_tax(dice: &mut Dice) -> u32 {
    let range = TAXES[dice.below(TAXES.len() as u32) as usize].clone();
    dice.within(range)
}

fn clear_puzzle(taxes: &[u32]) -> Option<SwapPuzzle> {
    let realm = are_handy(taxes).then(|| Realm::new(taxes))?.ok()?;
    SwapPuzzle::new(realm).ok().filter(SwapPuzzle::is_clear)
}
