//! Works out what a command-line argument names, and loads the level from there.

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
    /// A daily puzzle, named `daily` or `daily-swap`, perhaps with a dash and a date.
    Daily(String),
    Taxes(String),
    /// A realm typed as several arguments, usually one for each tax.
    Numbers(Vec<String>),
}

impl Source {
    /// Resolves a command's arguments. Numbers side by side are one realm, unless each is a list.
    /// A typo among them joins the realm, and so gets an error, not a par of 0 for each number.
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

    /// Works out what one argument names, with a relative path taken from `folder`.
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

    /// Returns a name for an error or a note, where a million taxes would bury the message.
    pub(crate) fn short_name(&self) -> String {
        match self {
            Self::Stdin => "standard input".to_owned(),
            Self::Taxes(_) | Self::Numbers(_) => text::excerpt(&self.name(), 40),
            _ => self.name(),
        }
    }

    pub(crate) fn load(&self) -> Result<Level, LevelError> {
        self.read().map_err(|fault| self.named_error(fault))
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
            Kind::Swaps => {
                SwapPuzzle::new(level.realm.clone()).map_err(|error| self.named_error(error))?;
            }
        }
        // Words written for the other question would mislead here, and spoil that one.
        if matches!(self, Self::BuiltIn(id) if embedded::level_of(kind, id).is_none()) {
            level.story.intro = None;
            level.story.lesson = None;
        }
        Ok(level)
    }

    /// Wraps an error from the library in one that names this source.
    pub(crate) fn blame(&self, error: crate::Error) -> LevelError {
        self.named_error(error)
    }

    fn named_error(&self, fault: impl Into<ReadError>) -> LevelError {
        LevelError::new(&self.short_name(), fault)
    }

    fn read(&self) -> Result<Level, ReadError> {
        const UNTITLED: &str = "Your realm";
        let typed = |taxes: &str| {
            list::read_numbers(taxes, 1).map(|reading| Level::listed(UNTITLED, reading))
        };
        match self {
            Self::Stdin => {
                let bytes = decode::read_bounded(std::io::stdin().lock(), 0)?;
                Level::read(&bytes, UNTITLED, false)
            }
            Self::File(path) => {
                let file = File::open(path)?;
                let size = file.metadata()?.len();
                let bytes = decode::read_bounded(file, size)?;
                Level::read(&bytes, &file_name(path), has_extension(path, "toml"))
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
            Self::Taxes(taxes) => typed(&text::decode(taxes.as_bytes())),
            Self::Numbers(words) => typed(&words.join(" ")).and_then(|level| {
                refuse_mixed_separators(words)?;
                Ok(level)
            }),
        }
    }
}

/// Returns the path in a `file://` address, which some terminals give for a dropped file.
fn path_of_address(word: &str) -> Option<PathBuf> {
    let address = word.strip_prefix("file://")?;
    let path = address.strip_prefix("localhost").unwrap_or(address);
    let rest = path.strip_prefix('/')?;
    // On Windows the drive follows that slash.
    let path = if cfg!(windows) { rest } else { path };
    Some(percent_decode_str(path).decode_utf8_lossy().as_ref().into())
}

/// Whether an argument is one number: `8`, but also `-8`, `8.5` or the `[8,` of a pasted list.
fn is_bare_number(word: &str) -> bool {
    let word = word.trim_matches([',', ';', '[', ']']);
    word.parse::<f64>().is_ok() && list::looks_numeric(word)
}

/// Whether an argument is a number, or part of a list that a space has cut: `8,6,` or `[8,6`.
fn is_piece(word: &str) -> bool {
    let is_of_list = |c: char| c.is_ascii_digit() || ",;[]".contains(c);
    let is_list = list::has_digit(word) && word.chars().all(is_of_list);
    let is_cut = word.ends_with([',', ';'])
        || word.starts_with([',', ';'])
        || word.contains('[') != word.contains(']');
    is_bare_number(word) || (is_list && is_cut)
}

/// Refuses arguments like `8 6 2,4 2`, which may be five taxes, several realms or hold a decimal.
fn refuse_mixed_separators(words: &[String]) -> Result<(), Defect> {
    let is_joined =
        |pair: &[String]| pair[0].ends_with([',', ';']) || pair[1].starts_with([',', ';']);
    let list = words
        .iter()
        .find(|word| !is_bare_number(word) && list::has_digit(word));
    match (list, words.windows(2).all(is_joined)) {
        (Some(list), false) => Err(Defect::MixedSeparators(list.as_str().into())),
        _ => Ok(()),
    }
}
