//! What an argument names, and loading it.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use percent_encoding::percent_decode_str;

use super::fault::{Defect, ReadError};
use super::folder::{file_name, has_extension, is_level_file};
use super::{Kind, Level, LevelError, decode, embedded, list};
use crate::puzzle::{SwapPuzzle, now};
use crate::solver::Table;
use crate::text::{self, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    BuiltIn(String),
    /// `daily` or `daily-swap`, perhaps with a dash and a date.
    Daily(String),
    Taxes(String),
    /// One tax an argument.
    Numbers(Vec<String>),
}

impl Source {
    /// Numbers side by side are one realm, unless each is a whole list. A typo among them joins it,
    /// and so gets an error instead of a par of 0 for each number.
    pub(crate) fn from_arguments(arguments: &[OsString]) -> Vec<Self> {
        let resolve = |argument: &OsString| {
            let word = argument.to_string_lossy().into_owned();
            // A file named `8` must not take a city out of a realm.
            let source = if is_piece(&word) {
                Self::Taxes(word.clone())
            } else {
                Self::resolve(argument, Path::new(""))
            };
            (word, source)
        };
        let sources: Vec<(String, Self)> = arguments.iter().map(resolve).collect();
        let pieces = sources.iter().filter(|(word, _)| is_piece(word)).count();
        let is_typed = |(_, source): &(String, Self)| match source {
            Self::Taxes(_) => true,
            Self::File(path) => {
                2 * pieces > sources.len() && !path.exists() && !is_level_file(path)
            }
            _ => false,
        };
        let runs = sources.chunk_by(|one, next| is_typed(one) && is_typed(next));
        let realms = |run: &[(String, Self)]| match run {
            [(word, _)] if sources.len() > 1 && is_piece(word) => {
                vec![Self::resolve(word.as_ref(), Path::new(""))]
            }
            _ if run.iter().any(|(word, _)| is_piece(word)) => {
                vec![Self::Numbers(
                    run.iter().map(|(word, _)| word.clone()).collect(),
                )]
            }
            _ => run.iter().map(|(_, source)| source.clone()).collect(),
        };
        runs.flat_map(realms).collect()
    }

    /// What one argument names, with a relative path taken from `folder`.
    pub(crate) fn resolve(argument: &OsStr, folder: &Path) -> Self {
        let word = argument.to_string_lossy().into_owned();
        let path = path_of_address(&word).unwrap_or_else(|| folder.join(argument));
        match path.metadata() {
            _ if word == "-" => Self::Stdin,
            Ok(found) if found.is_dir() => Self::Folder(path),
            Ok(_) => Self::File(path),
            _ if embedded::level(&word).is_some() => Self::BuiltIn(word),
            _ if is_level_file(&path) || word.contains(['/', '\\']) => Self::File(path),
            _ if word == "daily" || word.starts_with("daily-") => Self::Daily(word),
            _ if word
                .split(|c: char| c.is_whitespace() || ",;[]{}()".contains(c))
                .any(list::looks_numeric) =>
            {
                Self::Taxes(word)
            }
            _ => Self::File(path),
        }
    }

    /// What to call it in results and errors.
    pub(crate) fn name(&self) -> String {
        printable(&match self {
            Self::Stdin => "-".to_owned(),
            Self::File(path) | Self::Folder(path) => path.display().to_string(),
            Self::BuiltIn(word) | Self::Daily(word) | Self::Taxes(word) => word.clone(),
            Self::Numbers(words) => {
                text::joined(words.iter().map(|word| word.trim_matches(',')), ",")
            }
        })
    }

    /// What to call it in an error or a note, where a million taxes would bury the message.
    pub(crate) fn short_name(&self) -> String {
        match self {
            Self::Stdin => "standard input".to_owned(),
            Self::Taxes(_) | Self::Numbers(_) => text::excerpt(&self.name(), 40),
            _ => self.name(),
        }
    }

    pub(crate) fn load(&self) -> Result<Level, LevelError> {
        self.read()
            .map_err(|fault| LevelError::new(&self.short_name(), fault))
    }

    /// Loads a level that is small enough for a table, and so for play.
    pub(crate) fn load_playable(&self) -> Result<Level, LevelError> {
        self.load_as(Kind::Walls)
    }

    /// Loads a level that can be played as a puzzle of this kind.
    pub(crate) fn load_as(&self, kind: Kind) -> Result<Level, LevelError> {
        let mut level = self.load()?;
        match kind {
            Kind::Walls => Table::admit(&level.realm).map_err(|error| self.blame(error))?,
            Kind::Swaps => drop(
                SwapPuzzle::new(level.realm.clone())
                    .map_err(|error| LevelError::new(&self.short_name(), error))?,
            ),
        }
        // Words written for the other question would mislead here, and spoil that one.
        if matches!(self, Self::BuiltIn(id) if embedded::level_of(kind, id).is_none()) {
            level.story.intro = None;
            level.story.lesson = None;
        }
        Ok(level)
    }

    /// A refusal by the library, as an error that names this source.
    pub(crate) fn blame(&self, error: crate::Error) -> LevelError {
        LevelError::new(&self.short_name(), error)
    }

    fn read(&self) -> Result<Level, ReadError> {
        const UNTITLED: &str = "Your realm";
        let typed =
            |taxes: &str| list::read_numbers(taxes, 1).map(|it| Level::listed(UNTITLED, it));
        match self {
            Self::Stdin => Level::read(
                &decode::read_bounded(std::io::stdin().lock(), 0)?,
                UNTITLED,
                false,
            ),
            Self::File(path) => {
                let file = File::open(path)?;
                let size = file.metadata()?.len();
                let title = file_name(path);
                Level::read(
                    &decode::read_bounded(file, size)?,
                    &title,
                    has_extension(path, "toml"),
                )
            }
            Self::Folder(_) => Err(Defect::Folder.into()),
            Self::BuiltIn(id) => {
                Level::read(embedded::level(id).ok_or(Defect::NotFound)?, id, true)
            }
            Self::Daily(word) => {
                let (kind, rest) = match word.strip_prefix("daily-swap") {
                    Some(rest) => (Kind::Swaps, rest),
                    None => (Kind::Walls, &word["daily".len()..]),
                };
                let date: Option<Date> = match rest {
                    "" => Some(now().date()),
                    _ => rest.strip_prefix('-').and_then(|date| date.parse().ok()),
                };
                Ok(Level::daily(kind, date.ok_or(Defect::Date)?))
            }
            // More than a line of numbers is read as a file would be.
            Self::Taxes(text) if text.contains(['\n', '\r', '\t', '=', ':', '{']) => {
                Level::read(text.as_bytes(), UNTITLED, false)
            }
            Self::Taxes(taxes) => typed(&crate::text::decode(taxes.as_bytes())),
            Self::Numbers(words) => typed(&words.join(" ")).and_then(|level| {
                refuse_mixed_separators(words)?;
                Ok(level)
            }),
        }
    }
}

/// Some terminals give a file that is dropped on them as `file:///home/ada/my%20map.txt`.
fn path_of_address(word: &str) -> Option<PathBuf> {
    let address = word.strip_prefix("file://")?;
    let path = address.strip_prefix("localhost").unwrap_or(address);
    let rest = path.strip_prefix('/')?;
    // On Windows the drive follows that slash.
    let path = if cfg!(windows) { rest } else { path };
    Some(percent_decode_str(path).decode_utf8_lossy().as_ref().into())
}

/// `8`, and also `-8`, `8.5` or the `[8,` that a pasted list falls into.
fn is_bare_number(word: &str) -> bool {
    let word = word.trim_matches([',', ';', '[', ']']);
    word.parse::<f64>().is_ok() && list::looks_numeric(word)
}

/// A number, or a part of a list that a space has cut: `8,6,` or `[8,6`.
fn is_piece(word: &str) -> bool {
    let is_list = word.contains(|c: char| c.is_ascii_digit())
        && word
            .chars()
            .all(|c| c.is_ascii_digit() || ",;[]".contains(c));
    let is_cut = word.ends_with([',', ';'])
        || word.starts_with([',', ';'])
        || word.contains('[') != word.contains(']');
    is_bare_number(word) || (is_list && is_cut)
}

/// `8 6 2,4 2` may be five taxes, or hold a decimal comma, or be several realms.
fn refuse_mixed_separators(words: &[String]) -> Result<(), Defect> {
    let is_joined =
        |pair: &[String]| pair[0].ends_with([',', ';']) || pair[1].starts_with([',', ';']);
    let list = words
        .iter()
        .find(|word| !is_bare_number(word) && word.contains(|c: char| c.is_ascii_digit()));
    match (list, words.windows(2).all(is_joined)) {
        (Some(list), false) => Err(Defect::MixedSeparators(list.as_str().into())),
        _ => Ok(()),
    }
}
