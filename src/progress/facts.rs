//! Progress in memory. It changes only through `merge`, which never loses a result, so updates from
//! a move, the file or another copy of the game can arrive in any order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::streaks::SavedStreak;
use crate::level::{Kind, Story};
use crate::puzzle::{Difficulty, Swap};
use crate::realm::Realm;
use crate::referee::{Bookmark, FirstTry, Medal, Mode, Move, Playlist, Referee};

pub(super) const MOST_GAMES: usize = 100;

/// Identifies a realm by its mode and taxes, so that renaming or reordering levels loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RealmKey {
    pub kind: Kind,
    pub taxes: Vec<u32>,
}

impl RealmKey {
    pub(crate) fn of<M: Mode>(realm: &Realm) -> Self {
        Self::of_kind(M::KIND, realm)
    }

    pub(crate) fn of_kind(kind: Kind, realm: &Realm) -> Self {
        let taxes = realm.taxes().to_vec();
        Self { kind, taxes }
    }

    pub(crate) fn of_game<M: Mode>(referee: &Referee<M>) -> Self {
        Self::of::<M>(referee.mode().realm())
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Finish {
    pub medal: Medal,
    /// The local date that the game counts for. Version 1 saved neither this nor the moves.
    pub date: Option<Date>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub first_try: FirstTry,
    pub results: BTreeSet<Finish>,
    /// The turn at which a game on this realm last ended. Games saved up to then are dropped.
    pub closed: u64,
    /// The different swaps that were tried up to the first win, that one included.
    pub tried: BTreeSet<Swap>,
}

/// A daily puzzle that has been opened. Its realm is stored because generating it is slow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Daily {
    pub key: RealmKey,
    pub begun_on_its_date: bool,
}

/// A playlist as it is saved: with a campaign's folder, or `None` for the built-in one.
pub(crate) type Origin = Playlist<Option<String>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub story: Story,
    pub origin: Origin,
    pub bookmark: Bookmark,
    pub(super) turn: u64,
}

/// A screen or a series of puzzles that reopens where the player left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Menu,
    Tutorial,
    /// An obsolete place, which is kept because older saves hold it.
    SwapPuzzle,
    /// This and the next three hold the seed reached in each difficulty of swap puzzles.
    EasySwap,
    MediumSwap,
    HardSwap,
    ExpertSwap,
}

impl Place {
    pub(crate) fn of_swaps(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::EasySwap,
            Difficulty::Medium => Self::MediumSwap,
            Difficulty::Hard => Self::HardSwap,
            Difficulty::Expert => Self::ExpertSwap,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// A counter of changes, which puts them in order. A clock could not, since it can be set.
    pub(super) turn: u64,
    pub(super) realms: BTreeMap<RealmKey, Record>,
    pub(super) games: BTreeMap<RealmKey, SavedGame>,
    pub(super) days: BTreeMap<(Date, Kind), Daily>,
    pub(super) streaks: BTreeMap<(u64, u64), SavedStreak>,
    /// The turn at which each place was saved, and the id of its step, menu item or seed.
    pub(super) places: BTreeMap<Place, (u64, String)>,
    /// Whether any of this progress came from a file of version 1. The flag is not saved.
    pub(super) is_migrated: bool,
}

impl Progress {
    pub(super) fn merge(&mut self, other: Self) {
        self.turn = self.turn.max(other.turn);
        self.is_migrated |= other.is_migrated;
        for (key, theirs) in other.realms {
            let ours = self.realms.entry(key).or_default();
            ours.first_try.merge(&theirs.first_try);
            ours.results.extend(theirs.results);
            ours.tried.extend(theirs.tried);
            ours.closed = ours.closed.max(theirs.closed);
        }
        for (day, theirs) in other.days {
            let begun = theirs.begun_on_its_date;
            self.days.entry(day).or_insert(theirs).begun_on_its_date |= begun;
        }
        for (id, theirs) in other.streaks {
            self.streaks
                .entry(id)
                .or_insert_with(|| theirs.clone())
                .merge(theirs);
        }
        for (place, theirs) in other.places {
            let ours = self.places.entry(place).or_default();
            *ours = theirs.max(std::mem::take(ours));
        }
        for (key, theirs) in other.games {
            if self
                .games
                .get(&key)
                .is_none_or(|ours| ours.turn < theirs.turn)
            {
                self.games.insert(key, theirs);
            }
        }
        self.drop_old_games();
    }

    fn drop_old_games(&mut self) {
        let closed = |key: &RealmKey| self.realms.get(key).map_or(0, |record| record.closed);
        self.games.retain(|key, game| game.turn > closed(key));
        let oldest = self.unfinished().into_iter().skip(MOST_GAMES);
        for key in Vec::from_iter(oldest.map(|(key, _)| key.clone())) {
            self.games.remove(&key);
        }
    }

    pub(crate) fn first_try(&self, key: &RealmKey) -> FirstTry {
        self.realms
            .get(key)
            .map(|record| record.first_try.clone())
            .unwrap_or_default()
    }

    /// Lists the finished games on a realm, from the worst medal to the best.
    pub(super) fn results(
        &self,
        key: &RealmKey,
    ) -> impl DoubleEndedIterator<Item = &Finish> + use<'_> {
        self.realms
            .get(key)
            .into_iter()
            .flat_map(|record| &record.results)
    }

    pub(crate) fn medal(&self, key: &RealmKey) -> Option<Medal> {
        self.results(key).next_back().map(|best| best.medal)
    }

    pub(crate) fn games_finished(&self, key: &RealmKey) -> usize {
        self.results(key).count()
    }

    pub(super) fn wins(&self, key: &RealmKey) -> impl Iterator<Item = &Finish> + use<'_> {
        self.results(key).filter(|game| game.medal >= Medal::Par)
    }

    pub(crate) fn games_won(&self, key: &RealmKey) -> usize {
        self.wins(key).count()
    }

    pub(crate) fn swaps_tried(&self, key: &RealmKey) -> usize {
        self.realms.get(key).map_or(0, |record| record.tried.len())
    }

    /// Returns how many swaps a solved puzzle took. Wins from before version 7 have no count.
    pub(crate) fn tries_to_win(&self, key: &RealmKey) -> Option<usize> {
        Some(self.swaps_tried(key)).filter(|&tries| tries > 0 && self.games_won(key) > 0)
    }

    pub(crate) fn game(&self, key: &RealmKey) -> Option<&SavedGame> {
        self.games.get(key)
    }

    /// Lists the unfinished games, the most recent first.
    pub(crate) fn unfinished(&self) -> Vec<(&RealmKey, &SavedGame)> {
        let mut games = Vec::from_iter(&self.games);
        games.sort_by_key(|(_, game)| Reverse(game.turn));
        games
    }

    /// Whether the last thing done was a move in a game that is still unfinished.
    pub(crate) fn stopped_mid_game(&self) -> bool {
        self.games.values().any(|game| game.turn == self.turn)
    }

    pub(crate) fn has_played(&self) -> bool {
        !(self.realms.is_empty() && self.streaks.is_empty())
    }

    pub(crate) fn place(&self, place: Place) -> Option<&str> {
        self.places.get(&place).map(|(_, id)| id.as_str())
    }
}
