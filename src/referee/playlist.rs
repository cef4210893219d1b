//! Where a realm came from, and so what follows it.

use std::rc::Rc;

use jiff::civil::Date;

use crate::level::{Campaign, Level};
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
            Self::SwapPuzzles { seed } => Some(Self::swap_puzzle(seed.wrapping_add(1))),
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

    pub(crate) fn swap_puzzle(seed: u64) -> (Level, Self) {
        (Level::swap_puzzle(seed), Self::SwapPuzzles { seed })
    }

    pub(crate) fn puzzle(difficulty: Difficulty, seed: u64) -> (Level, Self) {
        (
            Level::puzzle(difficulty, seed),
            Self::Puzzles { difficulty, seed },
        )
    }
}
