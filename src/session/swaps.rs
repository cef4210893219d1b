//! Which swap puzzle comes next. After the levels they are numbered by their seeds, from 1, so one
//! that was left unsolved is there again the next time.

use super::{Session, Start};
use crate::level::{Campaign, Level};
use crate::progress::{Key, Place};
use crate::referee::{Medal, Playlist, Referee, Refusal, Swaps};

const FIRST_SEED: u64 = 1;

impl Session {
    /// A swap puzzle has no move to lose by it, so its pins and hints are always taken up again.
    pub(crate) fn start_swaps(
        &mut self,
        (level, playlist): (Level, Playlist),
    ) -> Result<Referee<Swaps>, Refusal> {
        if let Playlist::SwapPuzzles { seed } = playlist {
            self.remember(Place::SwapPuzzle, &seed.to_string());
        }
        self.start(level, playlist, Start::RESUME)
    }

    /// The first of its levels whose target has not been reached, and after the built-in ones a
    /// new puzzle.
    pub(crate) fn unsolved_swap(&self, campaign: Campaign) -> anyhow::Result<(Level, Playlist)> {
        match self.progress().next_unsolved(&campaign, 0) {
            None if campaign.is_endless() => Ok(self.new_swap_puzzle()),
            _ => self.unsolved_level(campaign),
        }
    }

    pub(crate) fn swap_after(&self, playlist: &Playlist) -> Option<(Level, Playlist)> {
        match playlist {
            Playlist::SwapPuzzles { seed } => Some(self.unsolved_from(seed.wrapping_add(1))),
            Playlist::Campaign { campaign, .. } if campaign.is_endless() => {
                playlist.next().or_else(|| Some(self.new_swap_puzzle()))
            }
            _ => playlist.next(),
        }
    }

    /// The one opened last, or if that is solved the first after it that is not.
    pub(crate) fn new_swap_puzzle(&self) -> (Level, Playlist) {
        let last = self.progress().place(Place::SwapPuzzle);
        self.unsolved_from(last.and_then(|id| id.parse().ok()).unwrap_or(FIRST_SEED))
    }

    fn unsolved_from(&self, mut seed: u64) -> (Level, Playlist) {
        loop {
            let (level, playlist) = Playlist::swap_puzzle(seed);
            if self.progress().medal(&Key::of::<Swaps>(&level.realm)) < Some(Medal::Par) {
                return (level, playlist);
            }
            seed = seed.wrapping_add(1);
        }
    }
}
