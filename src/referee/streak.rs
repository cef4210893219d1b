//! A streak: one wall in each of a run of positions, until the third miss.
//! It has no undo, help or medal, so of a referee's work it needs only the notes.

use crate::Error;
use crate::engine::{Game, ReviewedYear, review};
use crate::pencil::{Notes, Stroke};
use crate::puzzle::position;
use crate::realm::Wall;

pub(crate) const MOST_MISSES: usize = 3;

/// A miss orders before a right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Guess {
    pub is_right: bool,
    pub chosen: Wall,
}

/// All that is needed to pick a streak up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scorecard {
    pub seed: u64,
    /// Tells two streaks on one seed apart.
    pub begun: u64,
    /// A seed that the player chose may have been played before, so it sets no record.
    pub is_chosen: bool,
    pub answers: Vec<Guess>,
    /// Those of the position that is open.
    pub notes: Notes,
    /// Where the cursor was left there.
    pub wall: Option<Wall>,
}

impl Scorecard {
    pub(crate) fn score(&self) -> usize {
        self.answers.len() - self.misses()
    }

    pub(crate) fn misses(&self) -> usize {
        self.answers
            .iter()
            .filter(|answer| !answer.is_right)
            .count()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.misses() >= MOST_MISSES
    }

    /// Takes in another copy's account of this streak. Where they differ, a miss stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.answers.len() > self.answers.len() {
            self.answers.extend(&other.answers[self.answers.len()..]);
            self.notes = other.notes.clone();
            self.wall = other.wall;
        }
        for (ours, &theirs) in self.answers.iter_mut().zip(&other.answers) {
            *ours = theirs.min(*ours);
        }
        let mut misses = (1..)
            .zip(&self.answers)
            .filter(|(_, answer)| !answer.is_right);
        if let Some((last, _)) = misses.nth(MOST_MISSES - 1) {
            self.answers.truncate(last);
        }
    }
}

/// A position that has been answered.
#[derive(Clone, Debug)]
pub(crate) struct Answered {
    /// From 1.
    pub number: usize,
    /// Before its first wall.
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

    /// The position that is open.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn number(&self) -> usize {
        self.card.answers.len() + 1
    }

    /// Takes in what has happened to it elsewhere. Returns whether it still asks the same.
    pub(crate) fn recall(&mut self, saved: &Scorecard) -> bool {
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

    /// Returns whether anything changed.
    pub(crate) fn pencil(&mut self, stroke: Stroke) -> bool {
        !self.card.is_over() && self.card.notes.apply(stroke, self.game.held())
    }

    /// A wall that is refused is no miss.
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
        let misses = self
            .card
            .answers
            .iter()
            .enumerate()
            .filter(|(_, answer)| !answer.is_right);
        let again = |(index, answer): (usize, &Guess)| {
            let game = Game::new(position(self.card.seed, index));
            Answered::new(index + 1, game, answer.chosen).ok()
        };
        misses.filter_map(again).collect()
    }
}
