//! The commands that a referee takes, and the events that it answers with.

use super::{Medal, Mode, Move, Refusal};
use crate::pencil::Stroke;
use crate::realm::Wall;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play(Move),
    Undo,
    Redo,
    /// Takes back all but this many moves.
    Rewind(usize),
    /// Starts again if the game fell short, and otherwise leaves it as it is.
    Retry,
    Pencil(Stroke),
    /// Opens the hint panel a stage further, or closes it. A nudge is given from this wall.
    TurnPanel(Wall),
    /// Asks for a hint outside the panel, or its next stage. After a game, it reveals the answers.
    Hint,
    /// Opens the table explorer, which counts as help. After a game, it reveals the answers.
    Explore,
}

/// Something that a command did. A command that changes nothing has no event.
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
