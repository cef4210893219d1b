//! Where realms come from: the command line, files, folders, the campaign and the calendar.

mod campaign;
mod decode;
mod embedded;
mod fault;
mod folder;
mod list;
mod sheets;
mod source;
mod toml_file;

use jiff::civil::Date;

pub(crate) use campaign::{Campaign, Entry};
pub(crate) use fault::LevelError;
pub(crate) use folder::{contents, file_name, outline};
pub(crate) use sheets::Sheets;
pub(crate) use source::Source;

use strum::VariantArray;

use self::fault::{Defect, ReadError};
use self::list::Reading;
use self::sheets::Sheet;
use crate::max_coin_value;
use crate::puzzle::{Difficulty, daily, daily_swap, generate, swap_puzzle};
use crate::realm::Realm;
use crate::text::{capitalised, decode, printable, sentence};

/// The question that a realm is loaded for. The progress file lists realms in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Kind {
    Swaps,
    Walls,
}

impl Kind {
    /// Every kind in the order shown to the player, which has walls before swaps.
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = {
        let mut all = *Self::VARIANTS.first_chunk().unwrap();
        all.swap(Self::Swaps as usize, Self::Walls as usize);
        all
    };
}

/// A level's title and texts. They hold no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Story {
    pub title: String,
    pub intro: Option<String>,
    pub lesson: Option<String>,
}

impl Story {
    /// Makes words that came from a file safe to show.
    pub(crate) fn cleaned(&self) -> Self {
        let clean = |text: &str| printable(text).trim().to_owned();
        Self {
            title: clean(&self.title),
            intro: self.intro.as_deref().map(clean),
            lesson: self.lesson.as_deref().map(clean),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub story: Story,
    pub realm: Realm,
    /// The kind and date of the daily puzzle, if the level is one.
    pub daily: Option<(Kind, Date)>,
    pub stated_answer: Option<u64>,
    /// Notes for the user on how the file was read. A plain list has none.
    pub notes: Vec<String>,
    pub sheet: Option<Sheet>,
    /// Whether someone wrote it as a puzzle, in a `.toml` file. Its hint panel then starts closed.
    pub is_authored: bool,
}

impl Level {
    pub(crate) fn titled(title: impl Into<String>, realm: Realm) -> Self {
        Self {
            story: Story {
                title: title.into(),
                ..Story::default()
            },
            realm,
            daily: None,
            stated_answer: None,
            notes: Vec::new(),
            sheet: None,
            is_authored: false,
        }
    }

    pub(crate) fn puzzle(difficulty: Difficulty, seed: u64) -> Self {
        Self::titled(
            format!("{} puzzle", capitalised(&difficulty.to_string())),
            generate(difficulty, seed),
        )
    }

    pub(crate) fn swap_puzzle(difficulty: Difficulty, seed: u64) -> Self {
        let title = capitalised(&format!("{difficulty} swap {seed}"));
        Self::titled(title, swap_puzzle(difficulty, seed).realm().clone())
    }

    pub(crate) fn daily(kind: Kind, date: Date) -> Self {
        let (name, realm) = match kind {
            Kind::Walls => ("puzzle", daily(date)),
            Kind::Swaps => ("swap", daily_swap(date)),
        };
        let title = format!("Daily {name}, {date} ({})", Difficulty::on(date));
        Self {
            daily: Some((kind, date)),
            ..Self::titled(title, realm)
        }
    }

    /// Returns a message if the file states an answer other than `par`, the best score.
    pub(crate) fn wrong_answer(&self, par: u64) -> Option<String> {
        let stated = self.stated_answer.filter(|&stated| stated != par)?;
        Some(format!("the stated answer is {stated}, but par is {par}"))
    }

    /// Returns a message if the file states a wrong answer, solving the realm only if it has one.
    pub(crate) fn complaint(&self) -> Option<String> {
        self.stated_answer?;
        self.wrong_answer(max_coin_value(self.realm.taxes()).ok()?)
    }

    /// Returns any message on a wrong stated answer, and the notes, as sentences for a player.
    pub(crate) fn remarks(&self) -> Vec<String> {
        self.complaint()
            .iter()
            .chain(&self.notes)
            .map(sentence)
            .collect()
    }

    /// Parses a level from a file's bytes. `title` is used unless the file has its own.
    fn read(bytes: &[u8], title: &str, named_toml: bool) -> Result<Self, ReadError> {
        let text = decode(bytes);
        let level = if named_toml || toml_file::is_toml(&text) {
            toml_file::read(&text)
        } else {
            list::read(&text).map(|reading| Self::listed(title, reading))
        };
        // Quoting a workbook or a picture would not tell its owner what is wrong.
        let is_binary = || text.contains(|c| matches!(c, '\x01'..='\x06'));
        level.map_err(|fault| {
            if is_binary() {
                Defect::Binary.into()
            } else {
                fault
            }
        })
    }

    fn listed(title: &str, reading: Reading) -> Self {
        let sheet = if reading.has_remarks() {
            Sheet::Remarked
        } else {
            Sheet::Whole
        };
        Self {
            stated_answer: reading.stated_answer,
            notes: Vec::from_iter(reading.note()),
            sheet: reading.is_of_sheet().then_some(sheet),
            ..Self::titled(title, reading.realm)
        }
    }

    /// Parses the realm in the bytes of a list of numbers, for the benchmarks.
    pub(crate) fn realm_in(bytes: &[u8]) -> Option<Realm> {
        Self::read(bytes, "", false).ok().map(|level| level.realm)
    }
}

#[cfg(test)]
mod tests;
