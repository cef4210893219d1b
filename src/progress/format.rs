//! The contents of `progress.json`. A change that an older release could not read raises `VERSION`,
//! migrates the older file, and adds a file to `tests/fixtures`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::level::{Campaign, Source, Story};
use crate::puzzle::Difficulty;
use crate::realm::Realm;
use crate::text::joined;

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Finished,
    Par,
    /// Par on the first try, with no hint or undo.
    Crown,
}

impl Medal {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Par => "par",
            Self::Crown => "crown",
        }
    }

    pub(crate) fn award(self) -> &'static str {
        match self {
            Self::Finished => "A medal for finishing.",
            Self::Par => "A medal for par.",
            Self::Crown => "A crown: par on the first try, with no hint or undo.",
        }
    }
}

/// What has happened on one realm. Nothing in it is ever taken back, so two records always merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub medal: Option<Medal>,
    pub tried: bool,
    pub hinted: bool,
    pub undone: bool,
}

impl Record {
    pub(crate) fn is_solved(self) -> bool {
        self.medal >= Some(Medal::Par)
    }

    fn merge(&mut self, other: Self) {
        self.medal = self.medal.max(other.medal);
        self.tried |= other.tried;
        self.hinted |= other.hinted;
        self.undone |= other.undone;
    }
}

/// How far the hint panel is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Panel {
    Closed,
    Nudge,
    Full,
}

/// Where a realm came from, which decides what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Origin {
    Free,
    Daily,
    Puzzle { difficulty: Difficulty },
    Campaign { folder: Option<String> },
}

impl Origin {
    pub(crate) fn of_source(source: &Source) -> Self {
        match source {
            Source::BuiltIn(_) => Self::Campaign { folder: None },
            Source::Daily(_) => Self::Daily,
            _ => Self::Free,
        }
    }

    pub(crate) fn of(campaign: &Campaign) -> Self {
        Self::Campaign {
            folder: campaign
                .folder
                .as_ref()
                .map(|folder| folder.to_string_lossy().into_owned()),
        }
    }
}

/// An unfinished game, as taxes and walls to replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub story: Story,
    pub origin: Origin,
    pub taxes: Vec<u32>,
    pub walls: Vec<usize>,
    pub redo: Vec<usize>,
    pub pins: Vec<usize>,
    pub panel: Panel,
    pub first_try: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u64,
    pub game: Option<SavedGame>,
    /// A step's id, which outlives a change in the order of steps.
    pub tutorial_step: Option<String>,
    /// Keyed by taxes, so that renaming or reordering levels loses nothing.
    realms: BTreeMap<String, Record>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            game: None,
            tutorial_step: None,
            realms: BTreeMap::new(),
        }
    }
}

impl Progress {
    pub(crate) fn record(&self, realm: &Realm) -> Record {
        self.realms
            .get(&joined(realm.taxes(), ","))
            .copied()
            .unwrap_or_default()
    }

    pub(crate) fn record_mut(&mut self, realm: &Realm) -> &mut Record {
        self.realms.entry(joined(realm.taxes(), ",")).or_default()
    }

    pub(crate) fn has_played(&self) -> bool {
        !self.realms.is_empty()
    }

    /// On how many levels par has been reached.
    pub(crate) fn solved(&self, campaign: &Campaign) -> usize {
        let levels = campaign
            .entries
            .iter()
            .filter_map(|entry| entry.level.as_ref().ok());
        levels
            .filter(|level| self.record(&level.realm).is_solved())
            .count()
    }

    /// The position of the first readable level, `from` on, on which par has not been reached.
    pub(crate) fn next_unsolved(&self, campaign: &Campaign, from: usize) -> Option<usize> {
        let unsolved = |realm: &Realm| !self.record(realm).is_solved();
        (from..campaign.entries.len()).find(|&at| {
            campaign.entries[at]
                .level
                .as_ref()
                .is_ok_and(|level| unsolved(&level.realm))
        })
    }

    /// Takes in what another copy of the game has saved. `base` is what this copy last saw in the file:
    /// a game or a step that differs from it is this copy's news, and stays.
    pub(super) fn merge(&mut self, theirs: Self, base: &Self) {
        if self.game == base.game {
            self.game = theirs.game;
        }
        if self.tutorial_step == base.tutorial_step {
            self.tutorial_step = theirs.tutorial_step;
        }
        for (taxes, record) in theirs.realms {
            self.realms.entry(taxes).or_default().merge(record);
        }
    }
}
