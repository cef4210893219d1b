//! Decides which swap puzzle comes next. After the levels, each difficulty's puzzles are numbered
//! by their seeds, from 1, so one that was left unsolved is there again the next time.

use jiff::civil::Date;

use super::{Session, Start};
use crate::level::{Campaign, Kind, Level};
use crate::progress::{Place, RealmKey};
use crate::puzzle::Difficulty;
use crate::referee::{Medal, Mode, Playlist, Referee, Refusal, Swaps, Walls};

/// The swap puzzle that the result of a wall game leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Offer {
    Levels,
    Daily(Date),
}

impl Session {
    /// Opens a swap puzzle. It always resumes, since an unfinished one has only notes and hints.
    pub(crate) fn start_swaps(
        &mut self,
        (level, playlist): (Level, Playlist),
    ) -> Result<Referee<Swaps>, Refusal> {
        if let Playlist::SwapPuzzles { difficulty, seed } = playlist {
            self.remember(Place::of_swaps(difficulty), &seed.to_string());
        }
        self.start(level, playlist, Start::RESUME)
    }

    /// Returns the first unsolved swap level, or a new puzzle once the built-in ones are solved.
    pub(crate) fn unsolved_swap(&self, campaign: Campaign) -> anyhow::Result<(Level, Playlist)> {
        match self.progress().next_unsolved(&campaign, 0) {
            None if campaign.is_endless() => Ok(self.swap_after_levels()),
            _ => self.unsolved_level(campaign),
        }
    }

    /// Returns the first unsolved puzzle of this difficulty, counting from the one opened last.
    pub(crate) fn new_swap_puzzle(&self, difficulty: Difficulty) -> (Level, Playlist) {
        self.unsolved_from(difficulty, self.progress().swap_seed(difficulty))
    }

    /// Returns the number of the puzzle that `new_swap_puzzle` would open.
    pub(crate) fn next_swap_number(&self, difficulty: Difficulty) -> u64 {
        match self.new_swap_puzzle(difficulty) {
            (_, Playlist::SwapPuzzles { seed, .. }) => seed,
            _ => self.progress().swap_seed(difficulty),
        }
    }

    /// Returns how many swaps have been tried so far, or `None` once the puzzle is solved.
    pub(crate) fn tries_so_far(&self, referee: &Referee<Swaps>) -> Option<usize> {
        let key = RealmKey::of_game(referee);
        (self.progress().games_won(&key) == 0).then(|| self.progress().swaps_tried(&key))
    }

    /// Whether to offer today's unsolved swap, which a win that ends the first chapter does.
    pub(crate) fn offers_daily_swap(&self, referee: &Referee<Swaps>) -> bool {
        referee.is_won() && self.ends_first_chapter(referee) && self.is_swap_unsolved(self.today())
    }

    fn is_swap_unsolved(&self, date: Date) -> bool {
        let day = self.progress().day(date, Kind::Swaps);
        day.and_then(|day| day.best).map(|best| best.medal) < Some(Medal::Par)
    }

    fn ends_first_chapter<M: Mode>(&self, referee: &Referee<M>) -> bool {
        let Playlist::Campaign { campaign, position } = referee.playlist() else {
            return false;
        };
        let is_last = campaign.chapters.first().map(|first| first.end) == Some(position + 1);
        let closed = self.closing(referee).map(|chapter| chapter.number);
        campaign.folder.is_none() && (is_last || closed == Some(1))
    }

    /// Returns the swap puzzle to offer after a wall game: the same date's after a daily puzzle, if
    /// it is unsolved, or the swap levels at the end of the campaign's first chapter.
    pub(crate) fn swap_on_offer(&self, referee: &Referee<Walls>) -> Option<Offer> {
        referee.award()?;
        match referee.playlist().date() {
            Some(date) => self.is_swap_unsolved(date).then_some(Offer::Daily(date)),
            None => self.ends_first_chapter(referee).then_some(Offer::Levels),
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
