//! Playlists, which say where a realm came from and so what follows it.

use std::rc::Rc;

use jiff::civil::Date;

use crate::level::{Campaign, Kind, Level};
use crate::puzzle::Difficulty;

/// The series that a realm belongs to. `C` is the loaded campaign in play, or its folder in a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Playlist<C = Rc<Campaign>> {
    /// The realm belongs to no series, like one that the player typed in.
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
    /// Copies the playlist, except that `convert` replaces a campaign and its position.
    pub(crate) fn map_campaign<D>(
        &self,
        convert: impl FnOnce(&C, usize) -> Playlist<D>,
    ) -> Playlist<D> {
        match *self {
            Self::Free => Playlist::Free,
            Self::Daily(date) => Playlist::Daily(date),
            Self::Puzzles { difficulty, seed } => Playlist::Puzzles { difficulty, seed },
            Self::SwapPuzzles { difficulty, seed } => Playlist::SwapPuzzles { difficulty, seed },
            Self::Campaign {
                ref campaign,
                position,
            } => convert(campaign, position),
        }
    }
}

impl Playlist {
    /// Whether the realm is part of a series, even as its last level.
    pub(crate) fn is_series(&self) -> bool {
        !matches!(self, Self::Free | Self::Daily(_))
    }

    /// Returns the date, if this is a daily puzzle.
    pub(crate) fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// Whether another level follows. This does not generate it, which would be slow.
    pub(crate) fn has_next(&self) -> bool {
        match self {
            Self::Campaign { campaign, .. } => {
                campaign.is_endless() || self.next_in_campaign().is_some()
            }
            _ => self.is_series(),
        }
    }

    /// Returns the campaign's next playable level, with its playlist.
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
