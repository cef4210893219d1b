//! Version 7 of the progress file, which the README beside it describes. Versions 2 to 6 are the
//! same with fewer keys.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::loss::Loss;
use super::names::{self, Blemish, Difficulty, Medal, Move, Panel, Place, Story, each};
use super::notes::{Notes, Tried};
use super::streak::Streak;
use crate::level::Kind;
use crate::progress::facts::{self, Daily, Finish};
use crate::progress::{Progress, RealmKey, SavedGame};
use crate::puzzle::Swap;
use crate::realm::Wall;
use crate::referee::{Aim, Bookmark, FirstTry};

pub(super) const VERSION: u64 = 7;

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    version: u64,
    turn: u64,
    places: BTreeMap<Place, SavedPlace>,
    games: Vec<Game>,
    days: BTreeMap<Date, Day>,
    /// The daily swap puzzles, which versions 2 to 4 lack.
    swap_days: Option<BTreeMap<Date, Day>>,
    realms: Vec<Record>,
    /// The streaks, which version 2 lacks.
    streaks: Option<Vec<Streak>>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlace {
    turn: u64,
    id: String,
}

#[derive(Serialize, Deserialize)]
struct Game {
    mode: names::Kind,
    taxes: Vec<u32>,
    turn: u64,
    story: Story,
    origin: Origin,
    moves: Vec<Move>,
    undone: Vec<Move>,
    #[serde(flatten)]
    notes: Notes,
    #[serde(skip_serializing_if = "Option::is_none")]
    wall: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trial: Option<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tried: Vec<Tried>,
    panel: Panel,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hints: Option<NonZeroUsize>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Origin {
    Free,
    Daily {
        date: Date,
    },
    Puzzles {
        difficulty: Difficulty,
        seed: u64,
    },
    SwapPuzzles {
        #[serde(skip_serializing_if = "Option::is_none")]
        grade: Option<Difficulty>,
        seed: u64,
    },
    Campaign {
        folder: Option<String>,
        position: usize,
    },
}

#[derive(Serialize, Deserialize)]
struct Day {
    mode: names::Kind,
    taxes: Vec<u32>,
    begun: bool,
}

#[derive(Serialize, Deserialize)]
struct Record {
    mode: names::Kind,
    taxes: Vec<u32>,
    first_try: Vec<Move>,
    blemishes: Vec<Blemish>,
    results: Vec<Entry>,
    closed: u64,
    /// The swaps tried up to the first win, which versions 2 to 6 lack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tried: Vec<[usize; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    date: Option<Date>,
    medal: Medal,
    moves: Vec<Move>,
}

impl File {
    pub(super) fn is_complete(&self) -> bool {
        (self.streaks.is_some() || self.version == 2)
            && (self.swap_days.is_some() || self.version < 5)
    }

    pub(super) fn rescued(file: &Value, loss: &mut Loss) -> Self {
        let records = loss.items(&file["realms"]).iter();
        Self {
            version: VERSION,
            turn: file["turn"].as_u64().unwrap_or(0),
            realms: records
                .filter_map(|record| Record::rescued(record, loss))
                .collect(),
            places: loss.map(&file["places"]),
            games: loss.list(&file["games"]),
            days: loss.map(&file["days"]),
            swap_days: (file["version"].as_u64() >= Some(5) || !file["swap_days"].is_null())
                .then(|| loss.map(&file["swap_days"])),
            streaks: (file["version"] != 2).then(|| loss.list(&file["streaks"])),
        }
    }
}

impl From<&Progress> for File {
    fn from(progress: &Progress) -> Self {
        let places = progress.places.clone().into_iter();
        let days = |wanted: Kind| {
            let own = progress
                .days
                .iter()
                .filter(|((_, kind), _)| *kind == wanted);
            own.map(|(&(date, _), daily)| (date, Day::written(daily)))
                .collect()
        };
        // A new mode fails to compile here, until its days have a key of their own.
        let [days, swap_days] = Kind::ALL.map(days);
        Self {
            version: VERSION,
            turn: progress.turn,
            places: places
                .map(|(place, (turn, id))| (place.into(), SavedPlace { turn, id }))
                .collect(),
            games: progress.games.iter().map(Game::written).collect(),
            days,
            swap_days: Some(swap_days),
            realms: progress.realms.iter().map(Record::written).collect(),
            streaks: Some(progress.streaks.values().map(Streak::written).collect()),
        }
    }
}

impl From<File> for Progress {
    fn from(file: File) -> Self {
        let places = file.places.into_iter();
        let days = |kind: Kind, days: BTreeMap<Date, Day>| {
            days.into_iter()
                .map(move |(date, day)| ((date, kind), day.read()))
        };
        let progress = Self {
            turn: file.turn,
            places: places
                .map(|(place, saved)| (place.into(), (saved.turn, saved.id)))
                .collect(),
            games: file.games.into_iter().map(Game::read).collect(),
            days: days(Kind::Walls, file.days)
                .chain(days(Kind::Swaps, file.swap_days.unwrap_or_default()))
                .collect(),
            realms: file.realms.into_iter().map(Record::read).collect(),
            streaks: file
                .streaks
                .into_iter()
                .flatten()
                .map(Streak::read)
                .collect(),
            is_migrated: false,
        };
        // A turn counter that is behind its entries would make every new change look old.
        let turns = (progress.realms.values().map(|record| record.closed))
            .chain(progress.games.values().map(|game| game.turn))
            .chain(progress.streaks.values().map(|streak| streak.turn))
            .chain(progress.places.values().map(|&(turn, _)| turn));
        Self {
            turn: turns.fold(progress.turn, u64::max),
            ..progress
        }
    }
}

impl Day {
    fn written(daily: &Daily) -> Self {
        Self {
            mode: daily.key.kind.into(),
            taxes: daily.key.taxes.clone(),
            begun: daily.begun_on_its_date,
        }
    }

    fn read(self) -> Daily {
        Daily {
            key: self.mode.key(self.taxes),
            begun_on_its_date: self.begun,
        }
    }
}

impl Game {
    fn written((key, game): (&RealmKey, &SavedGame)) -> Self {
        let origin = match game.origin.clone() {
            facts::Origin::Free => Origin::Free,
            facts::Origin::Daily(date) => Origin::Daily { date },
            facts::Origin::Puzzles { difficulty, seed } => Origin::Puzzles {
                difficulty: difficulty.into(),
                seed,
            },
            facts::Origin::SwapPuzzles { difficulty, seed } => Origin::SwapPuzzles {
                grade: Some(difficulty.into()),
                seed,
            },
            facts::Origin::Campaign {
                campaign: folder,
                position,
            } => Origin::Campaign { folder, position },
        };
        Self {
            mode: key.kind.into(),
            taxes: key.taxes.clone(),
            turn: game.turn,
            story: game.story.clone().into(),
            origin,
            moves: each(&game.bookmark.moves),
            undone: each(&game.bookmark.undone),
            notes: (&game.bookmark.notes).into(),
            tried: game.bookmark.tried.iter().map(Into::into).collect(),
            wall: game.bookmark.aim.wall.map(Wall::number),
            trial: game.bookmark.aim.trial.map(Swap::cities),
            panel: game.bookmark.panel.into(),
            hints: NonZeroUsize::new(game.bookmark.hints),
        }
    }

    fn read(self) -> (RealmKey, SavedGame) {
        let origin = match self.origin {
            Origin::Free => facts::Origin::Free,
            Origin::Daily { date } => facts::Origin::Daily(date),
            Origin::Puzzles { difficulty, seed } => facts::Origin::Puzzles {
                difficulty: difficulty.into(),
                seed,
            },
            Origin::SwapPuzzles { grade: None, .. } => facts::Origin::Free,
            Origin::SwapPuzzles {
                grade: Some(grade),
                seed,
            } => facts::Origin::SwapPuzzles {
                difficulty: grade.into(),
                seed,
            },
            Origin::Campaign { folder, position } => facts::Origin::Campaign {
                campaign: folder,
                position,
            },
        };
        let bookmark = Bookmark {
            moves: each(&self.moves),
            undone: each(&self.undone),
            notes: self.notes.into(),
            tried: self.tried.into_iter().map(Into::into).collect(),
            aim: Aim {
                wall: self.wall.map(Wall::after),
                trial: self.trial.map(|[one, other]| Swap::of(one, other)),
            },
            panel: self.panel.into(),
            hints: self.hints.map_or(0, NonZeroUsize::get),
        };
        let game = SavedGame {
            story: self.story.into(),
            origin,
            bookmark,
            turn: self.turn,
        };
        (self.mode.key(self.taxes), game)
    }
}

impl Record {
    /// Reads what is left of a record, result by result. Damaged tries rule the crown out.
    fn rescued(record: &Value, loss: &mut Loss) -> Option<Self> {
        let fields = |keys: &[&str]| Value::from_iter(keys.iter().map(|key| record[key].clone()));
        let results: Vec<Entry> = loss.list(&record["results"]);
        let tries: Option<(Vec<Move>, _, _)> =
            loss.entry(&fields(&["first_try", "blemishes", "closed"]));
        let has_tries = tries.is_some();
        let (first_try, blemishes, closed) =
            tries.unwrap_or((Vec::new(), vec![Blemish::EarlierTry], 0));
        // A move's shape tells its mode. Only a result of building walls can have no move.
        let moves = results.iter().flat_map(|result| &result.moves);
        let mode_of_moves = match moves.chain(&first_try).next() {
            Some(Move::Swap(_)) => Some(names::Kind::Swaps),
            None if results.is_empty() => None,
            Some(Move::Wall(_)) | None => Some(names::Kind::Walls),
        };
        let mode = names::Kind::deserialize(&record["mode"])
            .ok()
            .or(mode_of_moves);
        let Some((mode, taxes)) = mode.zip(Vec::deserialize(&record["taxes"]).ok()) else {
            loss.entries += results.len() + usize::from(has_tries);
            return None;
        };
        Some(Self {
            mode,
            taxes,
            first_try,
            blemishes,
            results,
            closed,
            tried: loss
                .entry::<Option<_>>(&record["tried"])
                .flatten()
                .unwrap_or_default(),
        })
    }

    fn written((key, record): (&RealmKey, &facts::Record)) -> Self {
        let entry = |result: &Finish| Entry {
            date: result.date,
            medal: result.medal.into(),
            moves: each(&result.moves),
        };
        Self {
            mode: key.kind.into(),
            taxes: key.taxes.clone(),
            first_try: each(record.first_try.moves()),
            blemishes: each(record.first_try.blemishes()),
            results: record.results.iter().map(entry).collect(),
            closed: record.closed,
            tried: record.tried.iter().map(|swap| swap.cities()).collect(),
        }
    }

    fn read(self) -> (RealmKey, facts::Record) {
        let result = |entry: Entry| Finish {
            medal: entry.medal.into(),
            date: entry.date,
            moves: each(&entry.moves),
        };
        let record = facts::Record {
            first_try: FirstTry::new(each(&self.first_try), each(&self.blemishes)),
            results: self.results.into_iter().map(result).collect(),
            closed: self.closed,
            tried: self
                .tried
                .iter()
                .map(|&[one, other]| Swap::of(one, other))
                .collect(),
        };
        (self.mode.key(self.taxes), record)
    }
}
