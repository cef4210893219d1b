//! The saved form of a streak, from version 3 on.

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::progress::streaks::SavedStreak;
use crate::realm::Wall;
use crate::referee::{Guess, Scorecard};

#[derive(Serialize, Deserialize)]
pub(super) struct Streak {
    seed: u64,
    begun: u64,
    turn: u64,
    chosen: bool,
    moves: Vec<usize>,
    /// The numbers of the realms that were missed, counted from 1.
    missed: Vec<usize>,
    #[serde(flatten)]
    notes: Notes,
    #[serde(skip_serializing_if = "Option::is_none")]
    wall: Option<usize>,
}

impl Streak {
    pub(super) fn written(SavedStreak { card, turn }: &SavedStreak) -> Self {
        Self {
            seed: card.seed,
            begun: card.begun,
            turn: *turn,
            chosen: card.is_chosen,
            moves: card
                .answers
                .iter()
                .map(|answer| answer.chosen.number())
                .collect(),
            missed: card.missed_numbers().collect(),
            notes: (&card.notes).into(),
            wall: card.wall.map(Wall::number),
        }
    }

    pub(super) fn read(self) -> ((u64, u64), SavedStreak) {
        let answer = |(number, chosen): (usize, usize)| Guess {
            is_right: !self.missed.contains(&number),
            chosen: Wall::after(chosen),
        };
        let card = Scorecard {
            seed: self.seed,
            begun: self.begun,
            is_chosen: self.chosen,
            answers: (1..).zip(self.moves).map(answer).collect(),
            notes: self.notes.into(),
            wall: self.wall.map(Wall::after),
        };
        let turn = self.turn;
        (SavedStreak::id(&card), SavedStreak { card, turn })
    }
}
