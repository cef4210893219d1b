//! Which swap puzzle comes next. After the levels each difficulty's are numbered by their seeds, from 1,
//! so one that was left unsolved is there again the next time.

use jiff::civil::Date;

use super::{Session, Start};
use crate::level::{Campaign, Kind, Level};
use crate::progress::{Place, RealmKey};
use crate::puzzle::Difficulty;
use crate::referee::{Medal, Playlist, Referee, Refusal, Swaps, Walls};

/// The swap puzzle that the result of a wall game leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Offer {
    Levels,
    Daily(Date),
}

impl Session {
    /// A swap puzzle has no move to lose by it, so its pins and hints are always taken up again.
    pub(crate) fn start_swaps(
        &mut self,
        (level, playlist): (Level, Playlist),
    ) -> Result<Referee<Swaps>, Refusal> {
        if let Playlist::SwapPuzzles { difficulty, seed } = playlist {
            self.remember(Place::of_swaps(difficulty), &seed.to_string());
        }
        self.start(level, playlist, Start::RESUME)
    }

    /// The first of its levels whose target has not been reached, and after the built-in ones a
    /// new puzzle.
    pub(crate) fn unsolved_swap(&self, campaign: Campaign) -> anyhow::Result<(Level, Playlist)> {
        match self.progress().next_unsolved(&campaign, 0) {
            None if campaign.is_endless() => Ok(self.swap_after_levels()),
            _ => self.unsolved_level(campaign),
        }
    }

    /// The one opened last, or if that is solved the first after it that is not.
    pub(crate) fn new_swap_puzzle(&self, difficulty: Difficulty) -> (Level, Playlist) {
        self.unsolved_from(difficulty, self.progress().swap_seed(difficulty))
    }

    /// After a daily puzzle whose swap is unsolved, and at the end of the campaign's first chapter.
    pub(crate) fn swap_on_offer(&self, referee: &Referee<Walls>) -> Option<Offer> {
        referee.award()?;
        match *referee.playlist() {
            Playlist::Daily(date) => {
                let best = self
                    .progress()
                    .day(date, Kind::Swaps)
                    .and_then(|day| day.best);
                (best.map(|it| it.medal) < Some(Medal::Par)).then_some(Offer::Daily(date))
            }
            Playlist::Campaign {
                ref campaign,
                position,
            } if campaign.folder.is_none() => {
                let is_end = campaign.chapters.first()?.end == position + 1
                    || self.closing(referee).is_some_and(|it| it.number == 1);
                is_end.then_some(Offer::Levels)
            }
            _ => None,
        }
    }

    pub(crate) fn offered_swap(&self, offer: Offer) -> anyhow::Result<(Level, Playlist)> {
        match offer {
            Offer::Levels => self.unsolved_swap(Campaign::built_in(Kind::Swaps)),
            Offer::Daily(date) => Ok(Playlist::daily(Kind::Swaps, date)),
        }
    }

    pub(super) fn swap_after_levels(&self) -> (Level, Playlist) {
        self.new_swap_puzzle(self.progress().latest_swap_difficulty())
    }

    pub(super) fn unsolved_from(&self, difficulty: Difficulty, mut seed: u64) -> (Level, Playlist) {
        loop {
            let (level, playlist) = Playlist::swap_puzzle(difficulty, seed);
            if self.progress().medal(&RealmKey::of::<Swaps>(&level.realm)) < Some(Medal::Par) {
                return (level, playlist);
            }
            seed = seed.wrapping_add(1);
        }
    }
}
