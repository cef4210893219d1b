//! The state that a game is opened or resumed from.

use super::{FirstTry, Move};
use crate::pencil::{Notes, Pins};
use crate::puzzle::Swap;
use crate::realm::Wall;

/// How far the hint panel is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Panel {
    #[default]
    Closed,
    Nudge,
    Full,
}

/// The wall under the cursor and the swap being tried. The next move clears both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aim {
    pub wall: Option<Wall>,
    pub trial: Option<Swap>,
}

/// A swap that was tried, with the wall and the pins that it last had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tried {
    pub swap: Swap,
    /// The wall under the cursor. `--plain` has none until the player looks at one.
    pub wall: Option<Wall>,
    pub pins: Pins,
}

/// The state that is needed to resume a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub moves: Vec<Move>,
    /// Moves that can be redone, the next one first.
    pub undone: Vec<Move>,
    pub notes: Notes,
    pub aim: Aim,
    /// The swaps that have been tried, in the order in which they were first tried.
    pub tried: Vec<Tried>,
    pub panel: Panel,
    /// How many stages of a hint have been given.
    pub hints: usize,
}

impl Bookmark {
    pub(crate) fn year(&self) -> usize {
        self.moves.len() + 1
    }

    /// Stores the current wall and pins with the swap that is being tried.
    pub(super) fn note_trial(&mut self) {
        let (Some(swap), wall) = (self.aim.trial, self.aim.wall) else {
            return;
        };
        let pins = self.notes.pins.clone();
        match self.tried.iter_mut().find(|tried| tried.swap == swap) {
            Some(_) if wall.is_none() => {}
            Some(known) => *known = Tried { swap, wall, pins },
            None => self.tried.push(Tried { swap, wall, pins }),
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        !(self.moves.is_empty() && self.undone.is_empty())
    }
}

/// What is known of a realm as it is opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    pub first_try: FirstTry,
    /// The game to resume.
    pub bookmark: Option<Bookmark>,
    /// Whether the player asked for the hint panel to be open, or closed.
    pub hints: Option<bool>,
}

impl Opening {
    /// Decides how the hint panel starts: as it was asked for or left, and otherwise open only for
    /// a bare list of taxes.
    pub(super) fn panel(&self, is_bare_list: bool) -> Panel {
        let saved = self.bookmark.as_ref().map(|bookmark| bookmark.panel);
        match (self.hints, saved) {
            (Some(true), _) => Panel::Full,
            (Some(false), _) | (None, Some(Panel::Closed)) => Panel::Closed,
            // While there is a crown to lose, an open panel does not follow a realm to a campaign.
            (None, Some(left_open)) if !self.first_try.is_clean() => left_open,
            _ if is_bare_list => Panel::Full,
            _ => Panel::Closed,
        }
    }
}
