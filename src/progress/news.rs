//! From what happened to what is kept. Each piece of news is a small `Progress`, to be merged.

use jiff::civil::{Date, DateTime};

use super::facts::{Daily, Finish, Record};
use super::{Key, Origin, Place, Progress, SavedGame};
use crate::level::Kind;
use crate::puzzle::daily;
use crate::referee::{Ask, Bookmark, Event, FirstTry, Mode, Playlist, Referee, Walls};

/// Each takes a search of some milliseconds.
const DAYS_TO_SEARCH: usize = 60;

impl Progress {
    /// Opening a realm saves no game, so an unfinished one stays until it is played over.
    pub(crate) fn news_of_opening<M: Mode>(&self, referee: &Referee<M>, today: Date) -> Self {
        let key = Key::of_game(referee);
        let mut news = self.news_of_try(&key, referee.first_try());
        if let (&Playlist::Daily(date), Some(kind)) = (referee.playlist(), key.kind()) {
            let begun_on_its_date = date == today;
            let known = self.days.get(&(date, kind));
            if known.is_none_or(|known| begun_on_its_date && !known.begun_on_its_date) {
                news.days.insert(
                    (date, kind),
                    Daily {
                        key,
                        begun_on_its_date,
                    },
                );
            }
        }
        news
    }

    pub(crate) fn news_of_events<M: Mode>(
        &self,
        referee: &Referee<M>,
        events: &[Event<M::Outcome>],
        now: DateTime,
    ) -> Self {
        let (key, bookmark) = (Key::of_game(referee), referee.bookmark());
        let mut news = self.news_of_try(&key, referee.first_try());
        for event in events {
            if let &Event::Finished(medal) = event {
                news.turn = self.next_turn();
                let record = news.realms.entry(key.clone()).or_default();
                record.closed = news.turn;
                let date = Some(self.date_of_result(&key, now));
                record.results.insert(Finish {
                    medal,
                    date,
                    moves: bookmark.moves.clone(),
                });
            }
        }
        // A pin or a hint in a fresh start is not worth a game that has gone further.
        let would_lose_moves = !bookmark.has_moves()
            && self
                .game(&key)
                .is_some_and(|game| game.bookmark.has_moves());
        if !events.is_empty() && referee.asks() != Ask::Nothing && !would_lose_moves {
            news.turn = self.next_turn();
            let game = SavedGame {
                story: referee.story().clone(),
                origin: origin(referee.playlist()),
                bookmark: bookmark.clone(),
                turn: news.turn,
            };
            news.games.insert(key, game);
        }
        news
    }

    /// An aim starts no game, and belongs only to the saved one that stands as this one does.
    pub(crate) fn news_of_aim(&self, key: &Key, left: &Bookmark) -> Self {
        let mut news = Self::default();
        if let Some(saved) = self.game(key)
            && (&saved.bookmark.moves, &saved.bookmark.pins) == (&left.moves, &left.pins)
            && saved.bookmark.aim != left.aim
        {
            news.turn = self.next_turn();
            let mut game = saved.clone();
            (game.bookmark.aim, game.turn) = (left.aim, news.turn);
            news.games.insert(key.clone(), game);
        }
        news
    }

    pub(crate) fn news_of_dropping(&self, key: &Key) -> Self {
        let turn = self.next_turn();
        let record = Record {
            closed: turn,
            ..Record::default()
        };
        Self {
            turn,
            realms: [(key.clone(), record)].into(),
            ..Self::default()
        }
    }

    pub(crate) fn news_of_try(&self, key: &Key, first_try: &FirstTry) -> Self {
        let mut news = Self::default();
        if *first_try != self.first_try(key) {
            let first_try = first_try.clone();
            news.realms.insert(
                key.clone(),
                Record {
                    first_try,
                    ..Record::default()
                },
            );
        }
        news
    }

    pub(crate) fn news_of_place(&self, place: Place, id: &str) -> Self {
        let mut news = Self::default();
        if self.place(place) != Some(id) {
            news.turn = self.next_turn();
            news.places.insert(place, (news.turn, id.to_owned()));
        }
        news
    }

    /// Version 1 kept a daily puzzle's medal without its date. This finds the dates of recent ones;
    /// an older one shows in the calendar once it is opened again.
    pub(crate) fn news_of_migrated_dailies(&self, today: Date) -> Self {
        let mut news = Self::default();
        let dates = std::iter::successors(Some(today), |day| day.yesterday().ok());
        for date in dates.take(if self.is_migrated { DAYS_TO_SEARCH } else { 0 }) {
            let key = Key::of::<Walls>(&daily(date));
            let Some(medal) = self.medal(&key) else {
                continue;
            };
            // Only for today's is it known that it was not finished late.
            if date == today {
                let result = Finish {
                    medal,
                    date: Some(today),
                    moves: Vec::new(),
                };
                news.realms
                    .entry(key.clone())
                    .or_default()
                    .results
                    .insert(result);
            }
            news.days.insert(
                (date, Kind::Walls),
                Daily {
                    key,
                    begun_on_its_date: false,
                },
            );
        }
        news
    }

    pub(crate) fn next_turn(&self) -> u64 {
        self.turn.saturating_add(1)
    }
}

fn origin(playlist: &Playlist) -> Origin {
    match *playlist {
        Playlist::Free => Origin::Free,
        Playlist::Daily(date) => Origin::Daily(date),
        Playlist::Puzzles { difficulty, seed } => Origin::Puzzles { difficulty, seed },
        Playlist::SwapPuzzles { grade, seed } => Origin::SwapPuzzles { grade, seed },
        Playlist::Campaign {
            ref campaign,
            position,
        } => Origin::Campaign {
            folder: campaign
                .folder
                .as_ref()
                .map(|folder| folder.to_string_lossy().into_owned()),
            position,
        },
    }
}
