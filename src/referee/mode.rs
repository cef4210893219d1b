//! The `Mode` trait, which each way to play implements, and the types that it uses.

use crate::level::Kind;
use crate::puzzle::{Swap, SwapError};
use crate::realm::{Realm, Wall};

/// The rules of one way to play: its moves, its target and its scoring.
/// Tries, help, pins, undo and medals are the referee's, and alike in every mode.
pub(crate) trait Mode: Sized {
    /// The kind under which this mode's medals and games are saved.
    const KIND: Kind;
    const HINTS: Hints;

    /// The result of a move, for a screen or `--plain` to show.
    type Outcome;

    /// Sets up a game on `realm`, and replays `moves` in it.
    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Refusal>;

    fn realm(&self) -> &Realm;

    fn is_over(&self) -> bool;

    /// Makes a move. A move that is refused changes nothing.
    fn play(&mut self, chosen: Move) -> Result<Self::Outcome, Refusal>;

    /// Takes back all but the first `moves`.
    fn rewind(&mut self, moves: usize);

    /// Returns the score once the game is over. A realm that leaves nothing to choose has none.
    fn score(&self) -> Option<Score>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hints {
    /// A panel gives a hint on every position while it is open.
    Panel,
    /// Hints come in this many stages, and each stays once it is given.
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
