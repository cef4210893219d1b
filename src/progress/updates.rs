//! Turns what happened in a game into updates. Each update is a small `Progress` to be merged.

use std::collections::BTreeSet;

use jiff::civil::{Date, DateTime};

use super::facts::{Daily, Finish, Record};
use super::{Origin, Place, Progress, RealmKey, SavedGame};
use crate::level::Kind;
use crate::puzzle::{Swap, daily};
use crate::referee::{Bookmark, Event, FirstTry, Mode, Move, Playlist, Referee, Walls};

/// How many past daily puzzles a migration looks for. Each takes milliseconds to generate.
const DAYS_TO_SEARCH: usize = 60;

impl Progress {
    /// Records that a realm was opened. This saves no game, so an unfinished one is not replaced.
    pub(crate) fn update_for_opening<M: Mode>(&self, referee: &Referee<M>, today: Date) -> Self {
        let key = RealmKey::of_game(referee);
        let mut update = self.update_for_try(&key, referee.first_try());
        if let &Playlist::Daily(date) = referee.playlist() {
            let begun_on_its_date = date == today;
            let known = self.days.get(&(date, M::KIND));
            if known.is_none_or(|known| begun_on_its_date && !known.begun_on_its_date) {
                let daily = Daily {
                    key,
                    begun_on_its_date,
                };
                update.days.insert((date, M::KIND), daily);
            }
        }
        update
    }

    pub(crate) fn update_for_events<M: Mode>(
        &self,
        referee: &Referee<M>,
        events: &[Event<M::Outcome>],
        now: DateTime,
    ) -> Self {
        let key = RealmKey::of_game(referee);
        let bookmark = referee.bookmark();
        let mut update = self.update_for_try(&key, referee.first_try());
        update.merge(self.update_for_swaps_tried(referee));
        for event in events {
            if let &Event::Finished(medal) = event {
                update.close_game(&key, self.next_turn());
                update.record_mut(&key).results.insert(Finish {
                    medal,
                    date: Some(self.date_of_result(&key, now)),
                    moves: bookmark.moves.clone(),
                });
            }
        }
        // A pin or a hint in a fresh start must not overwrite a saved game that has moves.
        let would_lose_moves = !bookmark.has_moves()
            && self
                .game(&key)
                .is_some_and(|game| game.bookmark.has_moves());
        if !events.is_empty() && !referee.is_over() && !would_lose_moves {
            update.merge(self.update_for_game(referee, bookmark.clone()));
        }
        update
    }

    /// Saves the cursor and the swaps tried, as a game is left. They go into the saved game if it
    /// has the same moves and notes. If there is no saved game, one is made only if a swap was
    /// tried and the puzzle is unsolved.
    pub(crate) fn update_for_aim<M: Mode>(&self, referee: &Referee<M>) -> Self {
        let left = referee.bookmark().clone();
        let game = self.game(&RealmKey::of_game(referee));
        let bookmark = match game.map(|game| &game.bookmark) {
            Some(saved) if (&saved.moves, &saved.notes) != (&left.moves, &left.notes) => None,
            Some(saved) => Some(Bookmark {
                aim: left.aim,
                tried: left.tried,
                ..saved.clone()
            })
            .filter(|updated| updated != saved),
            None if left.tried.is_empty() || referee.is_won() => None,
            None => Some(Bookmark {
                moves: Vec::new(),
                ..left
            }),
        };
        let mut update = self.update_for_swaps_tried(referee);
        if let Some(bookmark) = bookmark {
            update.merge(self.update_for_game(referee, bookmark));
        }
        update
    }

    /// Records the swaps that have been tried or committed, as long as the puzzle is unsolved.
    fn update_for_swaps_tried<M: Mode>(&self, referee: &Referee<M>) -> Self {
        let key = RealmKey::of_game(referee);
        let realm = referee.mode().realm();
        let bookmark = referee.bookmark();
        let misses = self.results(&key).flat_map(|result| &result.moves);
        let committed = misses.chain(&bookmark.moves).filter_map(|made| match made {
            Move::Swap(swap) => Some(*swap),
            Move::Wall(_) => None,
        });
        let known = self.realms.get(&key).map(|record| &record.tried);
        let tried: BTreeSet<Swap> = committed
            .chain(bookmark.tried.iter().map(|tried| tried.swap))
            .filter(|swap| swap.checked(realm).is_ok() && swap.changes(realm))
            .filter(|swap| known.is_none_or(|known| !known.contains(swap)))
            .collect();
        let mut update = Self::default();
        if !tried.is_empty() && self.games_won(&key) == 0 {
            update.record_mut(&key).tried = tried;
        }
        update
    }

    fn update_for_game<M: Mode>(&self, referee: &Referee<M>, bookmark: Bookmark) -> Self {
        let turn = self.next_turn();
        let game = SavedGame {
            story: referee.story().clone(),
            origin: origin(referee.playlist()),
            bookmark,
            turn,
        };
        Self {
            turn,
            games: [(RealmKey::of_game(referee), game)].into(),
            ..Self::default()
        }
    }

    pub(crate) fn update_for_dropping(&self, key: &RealmKey) -> Self {
        let mut update = Self::default();
        update.close_game(key, self.next_turn());
        update
    }

    fn close_game(&mut self, key: &RealmKey, turn: u64) {
        self.turn = turn;
        self.record_mut(key).closed = turn;
    }

    fn record_mut(&mut self, key: &RealmKey) -> &mut Record {
        self.realms.entry(key.clone()).or_default()
    }

    pub(crate) fn update_for_try(&self, key: &RealmKey, first_try: &FirstTry) -> Self {
        let mut update = Self::default();
        if *first_try != self.first_try(key) {
            update.record_mut(key).first_try = first_try.clone();
        }
        update
    }

    pub(crate) fn update_for_place(&self, place: Place, id: &str) -> Self {
        let mut update = Self::default();
        if self.place(place) != Some(id) {
            update.turn = self.next_turn();
            update.places.insert(place, (update.turn, id.to_owned()));
        }
        update
    }

    /// Finds the dates of recent daily puzzles, whose medals version 1 saved without a date. An
    /// older one shows in the calendar once it is opened again.
    pub(crate) fn update_for_migrated_dailies(&self, today: Date) -> Self {
        let mut update = Self::default();
        let dates = std::iter::successors(Some(today), |day| day.yesterday().ok());
        for date in dates.take(if self.is_migrated { DAYS_TO_SEARCH } else { 0 }) {
            let key = RealmKey::of::<Walls>(&daily(date));
            let Some(medal) = self.medal(&key) else {
                continue;
            };
            // Only today's puzzle is known to have been finished on time.
            if date == today {
                update.record_mut(&key).results.insert(Finish {
                    medal,
                    date: Some(today),
                    moves: Vec::new(),
                });
            }
            let daily = Daily {
                key,
                begun_on_its_date: false,
            };
            update.days.insert((date, Kind::Walls), daily);
        }
        update
    }

    pub(crate) fn next_turn(&self) -> u64 {
        self.turn.saturating_add(1)
    }
}

fn origin(playlist: &Playlist) -> Origin {
    playlist.map_campaign(|campaign, position| Origin::Campaign {
        campaign: campaign
            .folder
            .as_ref()
            .map(|folder| folder.to_string_lossy().into_owned()),
        position,
    })
}
