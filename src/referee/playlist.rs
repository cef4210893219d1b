//! Where a realm came from, and so what follows it.

use std::rc::Rc;

use jiff::civil::Date;

use crate::level::{Campaign, Kind, Level};
use crate::puzzle::Difficulty;

/// `C` is how a campaign is known: in play by its levels, and in a saved game by its folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Playlist<C = Rc<Campaign>> {
    /// A realm of the player's own.
    Free,
    Daily(Date),
    Puzzles {
        difficulty: Difficulty,
        seed: u64,
    },
    SwapPuzzles {
        difficulty: Difficulty,
        seed: u64,
    },
    Campaign {
        campaign: C,
        position: usize,
    },
}

impl<C> Playlist<C> {
    /// The same playlist, with any campaign and its position known as `known` has them.
    pub(crate) fn recast<D>(&self, known: impl FnOnce(&C, usize) -> Playlist<D>) -> Playlist<D> {
        match *self {
            Self::Free => Playlist::Free,
            Self::Daily(date) => Playlist::Daily(date),
            Self::Puzzles { difficulty, seed } => Playlist::Puzzles { difficulty, seed },
            Self::SwapPuzzles { difficulty, seed } => Playlist::SwapPuzzles { difficulty, seed },
            Self::Campaign {
                ref campaign,
                position,
            } => known(campaign, position),
        }
    }
}

impl Playlist {
    /// Whether it is a series, though perhaps at its end.
    pub(crate) fn is_series(&self) -> bool {
        !matches!(self, Self::Free | Self::Daily(_))
    }

    /// That of a daily puzzle.
    pub(crate) fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// Whether anything follows, without the search that making a new puzzle takes.
    pub(crate) fn has_next(&self) -> bool {
        match self {
            Self::Campaign { campaign, .. } => {
                campaign.is_endless() || self.next_in_campaign().is_some()
            }
            _ => self.is_series(),
        }
    }

    /// The next level that can be played.
    pub(crate) fn next_in_campaign(&self) -> Option<(Level, Self)> {
        let Self::Campaign { campaign, position } = self else {
            return None;
        };
        let (position, level) = campaign.levels().find(|(later, _)| later > position)?;
        let campaign = Rc::clone(campaign);
        Some((level.clone(), Self::Campaign { campaign, position }))
    }

    pub(crate) fn daily(kind: Kind, date: Date) -> (Level, Self) {
        (Level::daily(kind, date), Self::Daily(date))
    }

    pub(crate) fn swap_puzzle(difficulty: Difficulty, seed: u64) -> (Level, Self) {
        (
            Level::swap_puzzle(difficulty, seed),
            Self::SwapPuzzles { difficulty, seed },
        )
    }

    pub(crate) fn puzzle(difficulty: Difficulty, seed: u64) -> (Level, Self) {
        (
            Level::puzzle(difficulty, seed),
            Self::Puzzles { difficulty, seed },
        )
    }
}
