//! The main game: a wall each year, and par as the target.

use super::{Hints, Mode, Move, Referee, Refusal, Score};
use crate::engine::{Game, Year};
use crate::level::Kind;
use crate::realm::{Realm, Wall};

#[derive(Debug)]
pub(crate) struct Walls(Game);

impl Walls {
    pub(crate) fn game(&self) -> &Game {
        &self.0
    }
}

impl Mode for Walls {
    const KIND: Kind = Kind::Walls;
    const HINTS: Hints = Hints::Panel;

    type Outcome = Year;

    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Refusal> {
        let walls: Result<Vec<Wall>, Refusal> = moves.iter().map(|chosen| chosen.wall()).collect();
        Ok(Self(Game::replay(realm, walls?)?))
    }

    fn realm(&self) -> &Realm {
        self.0.realm()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn play(&mut self, chosen: Move) -> Result<Year, Refusal> {
        Ok(self.0.build(chosen.wall()?)?)
    }

    fn rewind(&mut self, moves: usize) {
        self.0.rewind(moves);
    }

    fn score(&self) -> Option<Score> {
        let score = Score::of(self.0.gold(), self.0.table().par());
        (self.0.is_over() && self.realm().cities() > 1).then_some(score)
    }
}

impl Referee<Walls> {
    pub(crate) fn game(&self) -> &Game {
        self.mode.game()
    }

    /// Returns the oldest pin inside the cities that are still held.
    pub(crate) fn planned_wall(&self) -> Option<Wall> {
        self.bookmark.notes.pins.inside(self.game().held()).next()
    }
}
