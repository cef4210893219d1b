//! What a way to play must tell the referee.

use crate::realm::{Realm, Territory, Wall};

/// The rules of one way to play: its moves, its target and its scoring.
/// Tries, help, pins, undo and medals are the referee's, and alike in every mode.
pub(crate) trait Mode: Sized {
    /// Progress keeps each mode's medals and games apart under this name, so it never changes.
    const NAME: &'static str;

    /// What a move brought, for a screen or `--plain` to tell.
    type Outcome;
    type Error: std::error::Error + Send + Sync + 'static;

    /// The realm after these moves.
    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Self::Error>;

    fn realm(&self) -> &Realm;

    fn asks(&self) -> Ask;

    /// A move that is refused changes nothing.
    fn play(&mut self, chosen: Move) -> Result<Self::Outcome, Self::Error>;

    /// Takes back all but the first `moves`.
    fn rewind(&mut self, moves: usize);

    /// `None` until the end, and for a realm that leaves nothing to choose.
    fn score(&self) -> Option<Score>;
}

/// What the player is to give now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// A wall between two of these cities.
    Wall(Territory),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Move {
    Wall(Wall),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Short,
    OnTarget,
}
