//! Generates a swap puzzle from a seed or a date, by dealing an idea and finding taxes for it.

use std::ops::RangeInclusive;

use super::conditions::{Idea, are_handy};
use super::{SwapPuzzle, Twist};
use crate::puzzle::Difficulty;
use crate::puzzle::dice::Dice;
use crate::realm::Realm;

/// The ranges of taxes. Each tax is drawn from one of them, chosen at random.
const TAXES: [RangeInclusive<u32>; 4] = [1..=5, 1..=9, 5..=15, 10..=25];
const TRIES_BEFORE_RESTART: usize = 400;
const MAX_CHANGES_PER_TRY: u32 = 3;

/// The streams of the dice. The first two are each followed by one for each further difficulty.
const TAX_STREAM: u64 = 1;
const DECK_STREAM: u64 = 5;
const DAILY_TAX_STREAM: u64 = 9;
const WEEK_STREAM: u64 = 10;

/// Returns how often an idea comes in a round of seeds. An idea with 0 is never dealt.
fn copies(idea: Idea) -> usize {
    match idea {
        Some(Twist::Coin) => 1,
        Some(Twist::Giant | Twist::Uphill) | None => 3,
        Some(Twist::Quiet | Twist::Alone) => 4,
        Some(Twist::Uneven) => 5,
    }
}

fn dealt_ideas() -> impl Iterator<Item = Idea> {
    let ideas = Twist::ALL.into_iter().map(Some).chain([None]);
    ideas.filter(|&idea| copies(idea) > 0)
}

pub(crate) fn swap_puzzle(difficulty: Difficulty, seed: u64) -> SwapPuzzle {
    let cards = dealt_ideas().flat_map(|idea| vec![idea; copies(idea)]);
    let idea = deal(cards.collect(), seed, DECK_STREAM + difficulty as u64);
    let dice = Dice::on_stream(seed, TAX_STREAM + difficulty as u64);
    find(difficulty, idea, dice)
}

/// Generates a daily swap puzzle. `day` counts from a Monday, so each week has each idea once.
pub(in crate::puzzle) fn swap_of_day(difficulty: Difficulty, day: u64) -> SwapPuzzle {
    let idea = deal(dealt_ideas().collect(), day, WEEK_STREAM);
    find(difficulty, idea, Dice::on_stream(day, DAILY_TAX_STREAM))
}

/// Returns card number `turn` from a deck that is shuffled afresh whenever it runs out.
fn deal(mut deck: Vec<Idea>, turn: u64, stream: u64) -> Idea {
    let cards = deck.len() as u64;
    Dice::on_stream(turn / cards, stream).shuffle(&mut deck);
    deck[(turn % cards) as usize]
}

fn find(difficulty: Difficulty, idea: Idea, mut dice: Dice) -> SwapPuzzle {
    loop {
        let cities = dice.within(difficulty.swap_cities());
        let flaws = |puzzle: &SwapPuzzle| difficulty.swap_flaws(idea, puzzle);
        if let Some(puzzle) = climb(&mut dice, cities, flaws) {
            return puzzle;
        }
    }
}

/// Hill-climbs from random taxes to a puzzle with no `flaws`, or gives up and returns `None`.
fn climb(
    dice: &mut Dice,
    cities: u32,
    flaws: impl Fn(&SwapPuzzle) -> Option<usize>,
) -> Option<SwapPuzzle> {
    let mut taxes = Vec::from_iter((0..cities).map(|_| any_tax(dice)));
    let mut fewest = usize::MAX;
    for _ in 0..TRIES_BEFORE_RESTART {
        let mut changed = taxes.clone();
        for _ in 0..dice.within(1..=MAX_CHANGES_PER_TRY) {
            let city = dice.below(cities) as usize;
            changed[city] = any_tax(dice);
        }
        let Some(puzzle) = clear_puzzle(&changed) else {
            continue;
        };
        match flaws(&puzzle) {
            Some(0) => return Some(puzzle),
            Some(count) if count <= fewest => (taxes, fewest) = (changed, count),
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
