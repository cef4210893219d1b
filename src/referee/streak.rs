//! Streaks, in which the player picks one wall in each of a run of positions, until the third miss.
//! A streak has no undo, help or medal, so it does not use a `Referee`.

use crate::Error;
use crate::engine::{Game, ReviewedYear, review};
use crate::pencil::{Notes, Stroke};
use crate::puzzle::position;
use crate::realm::Wall;

pub(crate) const MOST_MISSES: usize = 3;

/// One answer in a streak. A miss sorts before a right answer, which merging relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Guess {
    pub is_right: bool,
    pub chosen: Wall,
}

/// The state that is needed to resume a streak.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scorecard {
    pub seed: u64,
    /// The turn at which the streak was begun, which tells two streaks on one seed apart.
    pub begun: u64,
    /// Whether the player chose the seed. Such a streak may be a replay, so it sets no record.
    pub is_chosen: bool,
    pub answers: Vec<Guess>,
    /// The pins and crosses of the open position.
    pub notes: Notes,
    /// The wall that the cursor was left on in the open position.
    pub wall: Option<Wall>,
}

impl Scorecard {
    pub(crate) fn score(&self) -> usize {
        self.answers.len() - self.misses()
    }

    pub(crate) fn misses(&self) -> usize {
        self.missed_numbers().count()
    }

    /// Lists the numbers of the positions that were missed, counted from 1.
    pub(crate) fn missed_numbers(&self) -> impl Iterator<Item = usize> {
        let numbered = (1..).zip(&self.answers);
        numbered.filter_map(|(number, answer)| (!answer.is_right).then_some(number))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.misses() >= MOST_MISSES
    }

    /// Merges another copy of this streak. Where the two differ, a miss stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.answers.len() > self.answers.len() {
            self.answers.extend(&other.answers[self.answers.len()..]);
            self.notes = other.notes.clone();
            self.wall = other.wall;
        }
        for (ours, &theirs) in self.answers.iter_mut().zip(&other.answers) {
            *ours = theirs.min(*ours);
        }
        let last_miss = self.missed_numbers().nth(MOST_MISSES - 1);
        if let Some(last) = last_miss {
            self.answers.truncate(last);
        }
    }
}

/// A position that has been answered.
#[derive(Clone, Debug)]
pub(crate) struct Answered {
    /// The position's number in the streak, counted from 1.
    pub number: usize,
    /// The game as it stood before the answer.
    pub game: Game,
    pub reviewed: ReviewedYear,
}

impl Answered {
    fn new(number: usize, game: Game, wall: Wall) -> Result<Self, Error> {
        let mut played = game.clone();
        played.build(wall)?;
        let reviewed = review(&played)[0];
        Ok(Self {
            number,
            game,
            reviewed,
        })
    }

    pub(crate) fn is_right(&self) -> bool {
        self.reviewed.cost() == 0
    }
}

#[derive(Debug)]
pub(crate) struct Streak {
    card: Scorecard,
    game: Game,
}

impl Streak {
    pub(crate) fn open(card: Scorecard) -> Self {
        let game = Game::new(position(card.seed, card.answers.len()));
        Self { card, game }
    }

    pub(crate) fn card(&self) -> &Scorecard {
        &self.card
    }

    /// Returns the position that is waiting for an answer.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn number(&self) -> usize {
        self.card.answers.len() + 1
    }

    /// Merges in the saved copy of the streak, and returns whether the same position is still open.
    pub(crate) fn merge_saved(&mut self, saved: &Scorecard) -> bool {
        let asked = (self.number(), self.card.is_over());
        self.card.merge(saved);
        let is_same = asked == (self.number(), self.card.is_over());
        if !is_same {
            *self = Self::open(self.card.clone());
        }
        is_same
    }

    pub(crate) fn aim(&mut self, wall: Option<Wall>) {
        self.card.wall = wall;
    }

    /// Changes the pins or crosses, and returns whether that had any effect.
    pub(crate) fn pencil(&mut self, stroke: Stroke) -> bool {
        !self.card.is_over() && self.card.notes.apply(stroke, self.game.held())
    }

    /// Answers the open position and moves on to the next. A wall that is refused is not a miss.
    pub(crate) fn answer(&mut self, wall: Wall) -> Result<Answered, Error> {
        if self.card.is_over() {
            return Err(Error::GameOver);
        }
        let answered = Answered::new(self.number(), self.game.clone(), wall)?;
        let mut card = Scorecard {
            notes: Notes::default(),
            wall: None,
            ..self.card.clone()
        };
        card.answers.push(Guess {
            is_right: answered.is_right(),
            chosen: wall,
        });
        *self = Self::open(card);
        Ok(answered)
    }

    pub(crate) fn missed(&self) -> Vec<Answered> {
        let replay = |number: usize| {
            let game = Game::new(position(self.card.seed, number - 1));
            Answered::new(number, game, self.card.answers[number - 1].chosen).ok()
        };
        self.card.missed_numbers().filter_map(replay).collect()
    }
}
