//! What an argument names, and loading it.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::fault::{Cause, Fault};
use super::{Kind, Level, LevelError, decode, embedded, list};
use crate::puzzle::{SwapPuzzle, now};
use crate::solver::Table;
use crate::text::{self, printable};

const EXTENSIONS: [&str; 4] = ["txt", "csv", "json", "toml"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
    Folder(PathBuf),
    BuiltIn(String),
    /// `daily`, or `daily-` and a date.
    Daily(String),
    Taxes(String),
    /// One tax an argument.
    Numbers(Vec<String>),
}

impl Source {
    /// Arguments that are all bare numbers are one realm. So are mostly bare ones with a typo among
    /// them, which then gets an error instead of a par of 0 for each number.
    pub(crate) fn from_arguments(arguments: &[OsString]) -> Vec<Self> {
        let words: Vec<String> = arguments
            .iter()
            .map(|word| word.to_string_lossy().into_owned())
            .collect();
        let others = || {
            arguments
                .iter()
                .zip(&words)
                .filter(|(_, word)| !is_bare_number(word))
        };
        let names_nothing =
            |(argument, word): (&OsString, &String)| match Self::resolve(argument, Path::new("")) {
                Self::File(path) => !path.exists() && !is_level_file(&path),
                Self::Taxes(_) => !word.contains([',', ';', ' ']),
                _ => false,
            };
        if 2 * others().count() < words.len() && others().all(names_nothing) {
            return vec![Self::Numbers(words)];
        }
        arguments
            .iter()
            .map(|argument| Self::resolve(argument, Path::new("")))
            .collect()
    }

    /// What one argument names, with a relative path taken from `folder`.
    pub(crate) fn resolve(argument: &OsStr, folder: &Path) -> Self {
        let (path, word) = (
            folder.join(argument),
            argument.to_string_lossy().into_owned(),
        );
        match path.metadata() {
            _ if word == "-" => Self::Stdin,
            Ok(found) if found.is_dir() => Self::Folder(path),
            Ok(_) => Self::File(path),
            _ if embedded::level(&word).is_some() => Self::BuiltIn(word),
            _ if is_level_file(&path) || word.contains(['/', '\\']) => Self::File(path),
            _ if word == "daily" || word.starts_with("daily-") => Self::Daily(word),
            _ if word
                .split([',', ';', ' ', '[', ']'])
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
            (level.story.intro, level.story.lesson) = (None, None);
        }
        Ok(level)
    }

    /// A refusal by the library, as an error that names this source.
    pub(crate) fn blame(&self, error: crate::Error) -> LevelError {
        LevelError::new(&self.short_name(), error)
    }

    fn read(&self) -> Result<Level, Fault> {
        const UNTITLED: &str = "Your realm";
        let typed = |taxes: &str| Ok(Level::listed(UNTITLED, list::read_numbers(taxes, 1)?));
        match self {
            Self::Stdin => Level::read(
                &decode::read_bounded(std::io::stdin().lock(), 0)?,
                UNTITLED,
                false,
            ),
            Self::File(path) => {
                let file = File::open(path)?;
                let size = file.metadata()?.len();
                let title = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                Level::read(
                    &decode::read_bounded(file, size)?,
                    &title,
                    has_extension(path, "toml"),
                )
            }
            Self::Folder(_) => Err(Cause::Folder.into()),
            Self::BuiltIn(id) => Level::read(embedded::level(id).ok_or(Cause::NotFound)?, id, true),
            Self::Daily(word) => {
                let date: Date = match word.strip_prefix("daily-") {
                    Some(date) => date.parse().map_err(|_| Cause::Date)?,
                    None => now().date(),
                };
                Ok(Level::daily(date))
            }
            Self::Taxes(taxes) => typed(&taxes.replace('\r', "")),
            Self::Numbers(words) => typed(&words.join(" ")),
        }
    }
}

/// `8`, and also `-8`, `8.5` or the `[8,` that a pasted list falls into.
fn is_bare_number(word: &str) -> bool {
    let word = word.trim_matches([',', ';', '[', ']']);
    word.parse::<f64>().is_ok() && list::looks_numeric(word)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Hidden files are not levels: a copy from a Mac has a binary `._name.txt` beside each file.
pub(crate) fn is_level_file(path: &Path) -> bool {
    let hidden = path
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden
        && EXTENSIONS
            .iter()
            .any(|extension| has_extension(path, extension))
}

/// The level files of a folder, in name order. There is at least one.
pub(crate) fn level_files(folder: &Path) -> Result<Vec<PathBuf>, LevelError> {
    let list = || -> Result<Vec<PathBuf>, Cause> {
        let mut files = folder
            .read_dir()?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<PathBuf>>>()?;
        // A broken link stays, to be reported; a pipe would block.
        files.retain(|path| is_level_file(path) && (path.is_file() || !path.exists()));
        files.sort();
        if files.is_empty() {
            Err(Cause::EmptyFolder)
        } else {
            Ok(files)
        }
    };
    list().map_err(|cause| LevelError::new(&folder.display().to_string(), cause))
}
