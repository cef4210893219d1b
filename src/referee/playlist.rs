//! Where a realm came from, and so what follows it.

use std::rc::Rc;

use jiff::civil::Date;

use crate::level::{Campaign, Kind, Level};
use crate::puzzle::Difficulty;

#[derive(Clone, Debug)]
pub(crate) enum Playlist {
    /// A realm of the player's own.
    Free,
    Daily(Date),
    Puzzles {
        difficulty: Difficulty,
        seed: u64,
    },
    SwapPuzzles {
        /// `None` for the series that has no grades.
        grade: Option<Difficulty>,
        seed: u64,
    },
    Campaign {
        campaign: Rc<Campaign>,
        position: usize,
    },
}

impl Playlist {
    /// Whether it is a series, though perhaps at its end.
    pub(crate) fn is_series(&self) -> bool {
        !matches!(self, Self::Free | Self::Daily(_))
    }

    pub(crate) fn has_next(&self) -> bool {
        matches!(self, Self::Puzzles { .. } | Self::SwapPuzzles { .. }) || self.next().is_some()
    }

    /// The next level of the campaign that can be played, or another puzzle of the kind.
    pub(crate) fn next(&self) -> Option<(Level, Self)> {
        match *self {
            Self::Free | Self::Daily(_) => None,
            Self::Puzzles { difficulty, seed } => {
                Some(Self::puzzle(difficulty, seed.wrapping_add(1)))
            }
            Self::SwapPuzzles { grade, seed } => {
                Some(Self::swap_puzzle(grade, seed.wrapping_add(1)))
            }
            Self::Campaign {
                ref campaign,
                position,
            } => {
                let (position, level) = campaign.levels().find(|&(later, _)| later > position)?;
                let campaign = Rc::clone(campaign);
                Some((level.clone(), Self::Campaign { campaign, position }))
            }
        }
    }

    pub(crate) fn daily(kind: Kind, date: Date) -> (Level, Self) {
        (Level::daily(kind, date), Self::Daily(date))
    }

    pub(crate) fn swap_puzzle(grade: Option<Difficulty>, seed: u64) -> (Level, Self) {
        (
            Level::swap_puzzle(grade, seed),
            Self::SwapPuzzles { grade, seed },
        )
    }

    pub(crate) fn puzzle(difficulty: Difficulty, seed: u64) -> (Level, Self) {
        (
            Level::puzzle(difficulty, seed),
            Self::Puzzles { difficulty, seed },
        )
    }
}
