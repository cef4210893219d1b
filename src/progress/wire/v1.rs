//! Reads version 1 of the progress file. Migrating it neither gives a crown nor takes one away.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::loss::Loss;
use super::names::{self, Difficulty, Medal, Move, Panel, Story, each};
use crate::level::Kind;
use crate::pencil::Notes;
use crate::progress::facts::{self, Daily, Finish};
use crate::progress::{Place, Progress, SavedGame};
use crate::realm::Wall;
use crate::referee::{Blemish, Bookmark, FirstTry};

/// The turn given to everything in a version 1 file, so that any later change is newer.
const TURN: u64 = 1;

#[derive(Deserialize)]
pub(super) struct File {
    /// A key that may be null is still required, so that a misspelt one counts as damage.
    #[serde(deserialize_with = "Option::deserialize")]
    game: Option<Game>,
    #[serde(deserialize_with = "Option::deserialize")]
    tutorial_step: Option<String>,
    realms: BTreeMap<Taxes, Record>,
}

/// A realm's taxes, which the file writes as one string with commas between them.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
struct Taxes(Vec<u32>);

impl TryFrom<String> for Taxes {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split(',')
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl File {
    pub(super) fn rescued(file: &Value, loss: &mut Loss) -> Self {
        loss.is_lower_bound |= file.get("game").and(file.get("tutorial_step")).is_none();
        Self {
            game: loss.entry(&file["game"]).flatten(),
            tutorial_step: loss.entry(&file["tutorial_step"]).flatten(),
            realms: loss.map(&file["realms"]),
        }
    }
}

#[derive(Deserialize)]
struct Record {
    #[serde(deserialize_with = "Option::deserialize")]
    medal: Option<Medal>,
    tried: bool,
    hinted: bool,
    undone: bool,
}

#[derive(Deserialize)]
struct Game {
    story: Story,
    origin: Origin,
    taxes: Vec<u32>,
    walls: Vec<Move>,
    redo: Vec<Move>,
    pins: Vec<usize>,
    panel: Panel,
    first_try: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Origin {
    Free,
    Daily,
    Puzzle { difficulty: Difficulty },
    Campaign { folder: Option<String> },
}

impl From<File> for Progress {
    fn from(file: File) -> Self {
        let mut progress = Self {
            turn: TURN,
            is_migrated: true,
            ..Self::default()
        };
        for (Taxes(taxes), record) in file.realms {
            let first_game = file
                .game
                .as_ref()
                .filter(|game| game.first_try && game.taxes == taxes);
            let key = names::Kind::Walls.key(taxes);
            progress.realms.insert(key, record.migrated(first_game));
        }
        progress
            .places
            .extend(file.tutorial_step.map(|id| (Place::Tutorial, (TURN, id))));
        if let Some(game) = file.game {
            let key = names::Kind::Walls.key(game.taxes.clone());
            let game = game.migrated();
            if let facts::Origin::Daily(date) = game.origin {
                let daily = Daily {
                    key: key.clone(),
                    // The file does not say, so the player gets the benefit of the doubt.
                    begun_on_its_date: true,
                };
                progress.days.insert((date, Kind::Walls), daily);
            }
            progress.games.insert(key, game);
        }
        progress
    }
}

impl Record {
    /// Converts the record. Version 1 kept a first try's walls only in its unfinished `first_game`.
    fn migrated(self, first_game: Option<&Game>) -> facts::Record {
        let has_reason = self.hinted || self.undone;
        let blemishes = [
            self.hinted.then_some(Blemish::Hint),
            self.undone.then_some(Blemish::TakenBack),
            (self.tried && !has_reason && first_game.is_none()).then_some(Blemish::EarlierTry),
        ];
        let moves = first_game.map(|game| each(&game.walls)).unwrap_or_default();
        let result = |medal: Medal| Finish {
            medal: medal.into(),
            date: None,
            moves: Vec::new(),
        };
        facts::Record {
            first_try: FirstTry::new(moves, blemishes.into_iter().flatten()),
            results: self.medal.map(result).into_iter().collect(),
            ..facts::Record::default()
        }
    }
}

impl Game {
    fn migrated(self) -> SavedGame {
        let origin = match self.origin {
            Origin::Free => facts::Origin::Free,
            // The date was saved only in the title: `Daily puzzle, 2026-12-25 (hard)`.
            Origin::Daily => {
                let date = self
                    .story
                    .title
                    .split(' ')
                    .find_map(|word| word.parse().ok());
                date.map_or(facts::Origin::Free, facts::Origin::Daily)
            }
            // The seed only has to lead to puzzles that the player has not met.
            Origin::Puzzle { difficulty } => facts::Origin::Puzzles {
                difficulty: difficulty.into(),
                seed: self
                    .taxes
                    .iter()
                    .fold(0, |seed: u64, &tax| seed.rotate_left(7) ^ u64::from(tax)),
            },
            // A level that is not at its position is found by its taxes.
            Origin::Campaign { folder } => facts::Origin::Campaign {
                campaign: folder,
                position: 0,
            },
        };
        let bookmark = Bookmark {
            moves: each(&self.walls),
            undone: each(&self.redo),
            notes: Notes {
                pins: self.pins.into_iter().map(Wall::after).collect(),
                ..Notes::default()
            },
            panel: self.panel.into(),
            ..Bookmark::default()
        };
        SavedGame {
            story: self.story.into(),
            origin,
            bookmark,
            turn: TURN,
        }
    }
}
