//! What a way to play must tell the referee.

use crate::level::Kind;
use crate::puzzle::{Swap, SwapError};
use crate::realm::{Realm, Territory, Wall};

/// The rules of one way to play: its moves, its target and its scoring.
/// Tries, help, pins, undo and medals are the referee's, and alike in every mode.
pub(crate) trait Mode: Sized {
    /// Progress keeps the medals and games of each kind apart.
    const KIND: Kind;
    const HINTS: Hints;

    /// What a move brought, for a screen or `--plain` to tell.
    type Outcome;

    /// The realm after these moves.
    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Refusal>;

    fn realm(&self) -> &Realm;

    fn asks(&self) -> Ask;

    /// A move that is refused changes nothing.
    fn play(&mut self, chosen: Move) -> Result<Self::Outcome, Refusal>;

    /// Takes back all but the first `moves`.
    fn rewind(&mut self, moves: usize);

    /// `None` until the end, and for a realm that leaves nothing to choose.
    fn score(&self) -> Option<Score>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hints {
    /// A panel that speaks of every position while it is open.
    Panel,
    /// This many, each given once and for good.
    Stages(usize),
}

/// Why a realm or a move was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Wall(#[from] crate::Error),
    #[error(transparent)]
    Swap(#[from] SwapError),
    #[error("the puzzle does not ask for that move")]
    NotAskedFor,
}

/// What the player is to give now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// A wall between two of these cities.
    Wall(Territory),
    TwoCities,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Move {
    Wall(Wall),
    Swap(Swap),
}

impl Move {
    pub(crate) fn wall(self) -> Result<Wall, Refusal> {
        match self {
            Self::Wall(wall) => Ok(wall),
            Self::Swap(_) => Err(Refusal::NotAskedFor),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Short,
    OnTarget,
}

impl Score {
    pub(super) fn of(reached: u64, target: u64) -> Self {
        if reached < target {
            Self::Short
        } else {
            Self::OnTarget
        }
    }
}
