//! What a referee is told, and what it answers.

use super::{Medal, Mode, Move, Refusal};
use crate::pencil::Stroke;
use crate::realm::Wall;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play(Move),
    Undo,
    Redo,
    /// Take back all but this many moves.
    Rewind(usize),
    /// Start again if the game fell short, and otherwise leave it as it is.
    Retry,
    Pencil(Stroke),
    /// Open the hint panel a stage further, or close it. A nudge is given from this wall.
    TurnPanel(Wall),
    /// A hint outside the panel, or its next stage. After a game, it reveals the answers.
    Hint,
    /// Look at the table, which reveals them too.
    Explore,
}

/// What a command did. One that changes nothing has no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<Outcome> {
    Played(Outcome),
    TakenBack,
    Redone,
    Noted,
    PanelTurned,
    Helped,
    Finished(Medal),
}

pub(crate) type Ruling<M> = Result<Vec<Event<<M as Mode>::Outcome>>, Refusal>;
