//! Connects referees to saved progress and the clock, for both the screens and `--plain`.

mod playlists;
mod streaks;
mod swaps;
mod walls;

use std::time::Duration;

use jiff::civil::{Date, DateTime};

pub(crate) use playlists::playlist_of;
pub(crate) use streaks::Unanswered;
pub(crate) use swaps::Offer;

use crate::level::{Kind, Level};
use crate::narration::{self, History, Narrated, Summary};
use crate::progress::{Place, Progress, RealmKey, Runs, Store};
use crate::realm::Realm;
use crate::referee::{
    Blemish, Command, FirstTry, Mode, Opening, Playlist, Referee, Refusal, Ruling, Standing,
};

/// How the player asked for a realm to be opened.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub resume: bool,
    pub hints: Option<bool>,
}

impl Start {
    /// Resumes any saved game and leaves the hint panel to its default, as the menus do.
    pub(crate) const RESUME: Self = Self {
        resume: true,
        hints: None,
    };
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotResume {
    #[error("Another copy of the game has finished that game.")]
    Finished,
    #[error("The saved game cannot be replayed, and has been dropped: {0}.")]
    Dropped(String),
}

pub(crate) struct Session {
    store: Store,
    /// Returns the local date and time.
    clock: Box<dyn Fn() -> DateTime>,
    notices: Vec<String>,
}

impl Session {
    pub(crate) fn open_default() -> Self {
        Self::new(Store::open_default(), crate::puzzle::now)
    }

    pub(crate) fn new(mut store: Store, clock: impl Fn() -> DateTime + 'static) -> Self {
        store.record(store.progress().update_for_migrated_dailies(clock().date()));
        Self {
            store,
            clock: Box::new(clock),
            notices: Vec::new(),
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        self.store.progress()
    }

    pub(crate) fn today(&self) -> Date {
        (self.clock)().date()
    }

    pub(crate) fn runs(&self) -> Runs {
        self.progress().runs((self.clock)())
    }

    pub(crate) fn summary<M: Narrated>(&self, referee: &Referee<M>) -> Summary {
        let progress = self.progress();
        let date = referee.playlist().date();
        let history = History {
            best: progress.medal(&RealmKey::of_game(referee)),
            closed: self.closing(referee),
            is_on_time: date.is_some_and(|date| progress.is_on_time(date, M::KIND)),
            run: date.map_or(0, |_| self.runs().current),
            tries: progress.tries_to_win(&RealmKey::of_game(referee)),
        };
        Summary::new(referee, history)
    }

    /// Returns the dates whose daily puzzles would be on time if they were finished now.
    pub(crate) fn open_dates(&self, kind: Kind) -> [Option<Date>; 2] {
        let now = (self.clock)();
        [Some(now.date()), self.progress().day_of_grace(now, kind)]
    }

    pub(crate) fn rest_of_minute(&self) -> Duration {
        Duration::from_secs(60 - u64::from((self.clock)().second().unsigned_abs()))
    }

    /// Whether the next move could still cost a crown that has not been won.
    pub(crate) fn is_crown_at_stake<M: Mode>(&self, referee: &Referee<M>) -> bool {
        let medal = self.progress().medal(&RealmKey::of_game(referee));
        medal.is_none() && referee.first_try().is_clean() && !referee.is_over()
    }

    /// Returns the chapter that this game has just completed, either by par on its last level or by
    /// finishing its one unplayed level.
    pub(crate) fn closing<M: Mode>(&self, referee: &Referee<M>) -> Option<Standing> {
        let Playlist::Campaign { campaign, position } = referee.playlist() else {
            return None;
        };
        referee.award()?;
        let is_first_result = self.progress().games_finished(&RealmKey::of_game(referee)) == 1;
        let mut chapters = self.progress().standings(campaign).into_iter();
        let chapter = chapters.find(|chapter| chapter.positions.contains(position))?;
        let is_last = chapter.positions.end == position + 1;
        (chapter.is_closed() && (is_first_result || is_last && referee.is_won())).then_some(chapter)
    }

    pub(crate) fn start<M: Mode>(
        &mut self,
        mut level: Level,
        playlist: Playlist,
        start: Start,
    ) -> Result<Referee<M>, Refusal> {
        self.store.catch_up();
        // Another release may have generated a different realm for that date.
        let day = playlist
            .date()
            .and_then(|date| self.progress().day(date, M::KIND));
        if let Some(realm) = day.and_then(|day| Realm::new(day.key.taxes.as_slice()).ok()) {
            level.realm = realm;
        }
        self.notices.extend(level.remarks());
        let key = RealmKey::of::<M>(&level.realm);
        let afresh = Opening {
            first_try: self.progress().first_try(&key),
            bookmark: None,
            hints: start.hints,
        };
        if let Some(game) = self.progress().game(&key).filter(|_| start.resume) {
            let opening = Opening {
                bookmark: Some(game.bookmark.clone()),
                ..afresh.clone()
            };
            match Referee::open(level.clone(), playlist.clone(), opening) {
                Ok(referee) => return Ok(self.opened(referee)),
                Err(refusal) => {
                    let dropped = self.drop_game(&key, refusal);
                    self.notices.push(dropped.to_string());
                }
            }
        }
        let referee = Referee::open(level, playlist, afresh)?;
        let progress = self.progress();
        let saved = progress.game(&key).map(|game| &game.bookmark);
        let to_retrace = match progress.medal(&key) {
            None => referee.moves_to_retrace(),
            Some(_) => &[],
        };
        self.notices
            .extend(narration::fresh_start(saved, to_retrace));
        Ok(self.opened(referee))
    }

    /// Resumes an unfinished game, in the campaign or the series that it was part of.
    pub(crate) fn resume<M: Mode>(
        &mut self,
        key: &RealmKey,
        hints: Option<bool>,
    ) -> Result<Referee<M>, CannotResume> {
        self.store.catch_up();
        let game = self.progress().game(key).cloned();
        let game = game.ok_or(CannotResume::Finished)?;
        let realm = Realm::new(key.taxes.as_slice()).map_err(|why| self.drop_game(key, why))?;
        let level = Level {
            story: game.story,
            ..Level::titled("", realm)
        };
        let playlist = playlists::restored(key, &game.origin, &level);
        let opening = Opening {
            first_try: self.progress().first_try(key),
            bookmark: Some(game.bookmark),
            hints,
        };
        let referee = Referee::open(level, playlist, opening);
        let referee = referee.map_err(|why| self.drop_game(key, why))?;
        Ok(self.opened(referee))
    }

    fn drop_game(&mut self, key: &RealmKey, why: impl ToString) -> CannotResume {
        self.store.record(self.progress().update_for_dropping(key));
        CannotResume::Dropped(why.to_string())
    }

    fn opened<M: Mode>(&mut self, referee: Referee<M>) -> Referee<M> {
        self.store
            .record(self.progress().update_for_opening(&referee, self.today()));
        referee
    }

    /// Passes a command to the referee and saves the outcome. Help that was taken in another copy
    /// of the game is merged in first.
    pub(crate) fn obey<M: Mode>(
        &mut self,
        referee: &mut Referee<M>,
        command: Command,
    ) -> Ruling<M> {
        self.store.catch_up();
        referee.merge_saved(&self.progress().first_try(&RealmKey::of_game(referee)));
        let events = referee.obey(command)?;
        self.store.record(
            self.progress()
                .update_for_events(referee, &events, (self.clock)()),
        );
        Ok(events)
    }

    /// Saves the cursor of a game that is being left. Saving on each arrow key would wear the disk.
    pub(crate) fn put_away<M: Mode>(&mut self, referee: &Referee<M>) {
        self.store.catch_up();
        self.store.record(self.progress().update_for_aim(referee));
    }

    /// Rules out a realm's crown for help that was given outside a game.
    pub(crate) fn count_help(&mut self, key: &RealmKey, help: Blemish) {
        self.store.record(
            self.progress()
                .update_for_try(key, &FirstTry::new(Vec::new(), [help])),
        );
    }

    pub(crate) fn remember(&mut self, place: Place, id: &str) {
        self.store.catch_up();
        self.store
            .record(self.progress().update_for_place(place, id));
    }

    pub(crate) fn tell(&mut self, notices: impl IntoIterator<Item = String>) {
        self.notices.extend(notices);
    }

    /// Takes the notices that the player has not seen yet.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        [std::mem::take(&mut self.notices), self.store.take_notices()].concat()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// Blocks until everything is saved, or saving has failed.
    pub(crate) fn flush(&mut self) {
        self.store.flush();
    }

    /// Saves for the last time, and returns the notices about saving that the player has not seen.
    pub(crate) fn close(&mut self) -> Vec<String> {
        self.store.close()
    }

    /// Closes like `close`, but repeats a lasting failure, since the screen that showed it is gone.
    pub(crate) fn close_screen(&mut self) -> Vec<String> {
        self.store.tell_trouble_again();
        self.store.close()
    }
}

#[cfg(test)]
mod tests;
