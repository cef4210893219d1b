//! The main game: a wall each year, and par as the target.

use super::{Ask, Mode, Move, Referee, Score};
use crate::Error;
use crate::engine::{Game, Year};
use crate::realm::Realm;

#[derive(Debug)]
pub(crate) struct Walls(Game);

impl Walls {
    pub(crate) fn game(&self) -> &Game {
        &self.0
    }
}

impl Mode for Walls {
    const NAME: &'static str = "walls";

    type Outcome = Year;
    type Error = Error;

    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Error> {
        Game::replay(realm, moves.iter().map(|&Move::Wall(wall)| wall)).map(Self)
    }

    fn realm(&self) -> &Realm {
        self.0.realm()
    }

    fn asks(&self) -> Ask {
        if self.0.is_over() {
            Ask::Nothing
        } else {
            Ask::Wall(self.0.held())
        }
    }

    fn play(&mut self, Move::Wall(wall): Move) -> Result<Year, Error> {
        self.0.build(wall)
    }

    fn rewind(&mut self, moves: usize) {
        self.0.rewind(moves);
    }

    fn score(&self) -> Option<Score> {
        let score = if self.0.short_of_par() == 0 {
            Score::OnTarget
        } else {
            Score::Short
        };
        (self.0.is_over() && self.realm().cities() > 1).then_some(score)
    }
}

impl Referee<Walls> {
    pub(crate) fn game(&self) -> &Game {
        self.mode.game()
    }
}
