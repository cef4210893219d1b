//! Folders of level files, and the names that their files and chapters go by.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::LevelError;
use super::fault::Defect;
use crate::text::{capitalised, decode, excerpt, printable};

pub(super) const IDEA_FILE: &str = "idea.md";
const EXTENSIONS: [&str; 4] = ["txt", "csv", "json", "toml"];
/// The most characters kept of a chapter's idea, a sentence that has a few lines of the screen.
const LONGEST_IDEA: usize = 300;

pub(crate) struct Chapter {
    pub name: String,
    pub idea: String,
    /// The chapter's level files in name order. There is at least one.
    pub files: Vec<PathBuf>,
}

pub(crate) struct Outline {
    /// The folder's chapters in playing order. There is at least one.
    pub chapters: Vec<Chapter>,
    /// A note that names the subfolders of levels that were left out, if any were.
    pub note: Option<String>,
}

impl Outline {
    pub(crate) fn files(self) -> impl Iterator<Item = PathBuf> {
        self.chapters.into_iter().flat_map(|chapter| chapter.files)
    }
}

/// Lists a folder's chapters: first its own level files, then those of each folder in it.
pub(crate) fn outline(folder: &Path) -> Result<Outline, LevelError> {
    let blame = |path: &Path, cause: Defect| LevelError::new(&path.display().to_string(), cause);
    let list = |folder: &Path| contents(folder).map_err(|error| blame(folder, error.into()));
    if folder.is_file() {
        return Err(blame(folder, Defect::NotAFolder));
    }
    let (mut files, mut folders) = list(folder)?;
    let has_levels = |folder: &PathBuf| contents(folder).is_ok_and(|(files, _)| !files.is_empty());
    let is_readme = |file: &PathBuf| stem(file).eq_ignore_ascii_case("readme");
    if files.iter().all(is_readme) && folders.iter().any(has_levels) {
        files.clear();
    }
    folders.sort_by_cached_key(|folder| natural_order(&file_name(folder)));
    // Beside level files, a folder such as `old` or `answers` is no chapter.
    let left_out: Vec<String> = folders
        .extract_if(.., |folder| !files.is_empty() && !is_numbered(folder))
        .filter(has_levels)
        .map(|folder| format!("{}/", file_name(&folder)))
        .collect();
    let note = (!left_out.is_empty()).then(|| {
        format!(
            "left out {}; beside level files, a chapter's folder starts with a number, as in 01-basics",
            excerpt(&left_out.join(", "), 100)
        )
    });
    let mut chapters = vec![Chapter {
        name: file_name(&dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())),
        idea: String::new(),
        files,
    }];
    for folder in folders {
        chapters.push(Chapter {
            name: chapter_name(&folder),
            idea: idea(&folder),
            files: list(&folder)?.0,
        });
    }
    chapters.retain(|chapter| !chapter.files.is_empty());
    if chapters.is_empty() {
        return Err(blame(folder, Defect::EmptyFolder));
    }
    Ok(Outline { chapters, note })
}

/// Lists a folder's level files and its subfolders, each in name order, without hidden ones.
pub(crate) fn contents(folder: &Path) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    let (folders, mut files): (Vec<PathBuf>, _) = paths.into_iter().partition(|path| path.is_dir());
    // A broken link stays, to be reported; a pipe would block.
    files.retain(|path| is_level_file(path) && (path.is_file() || !path.exists()));
    Ok((files, folders))
}

fn idea(folder: &Path) -> String {
    let path = folder.join(IDEA_FILE);
    let mut bytes = Vec::new();
    if path.is_file() {
        // A chapter plays as well without its idea.
        let _ = File::open(path)
            .and_then(|file| file.take(8 * LONGEST_IDEA as u64).read_to_end(&mut bytes));
    }
    excerpt(printable(&decode(&bytes)).trim(), LONGEST_IDEA)
}

/// Returns a sort key that puts `week-2` before `week-10`.
fn natural_order(name: &str) -> (String, Option<u64>) {
    let first_digit = name.find(|c: char| c.is_ascii_digit());
    let (words, rest) = name.split_at(first_digit.unwrap_or(name.len()));
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next();
    let number = digits.and_then(|digits| digits.parse().ok());
    (words.to_lowercase(), number)
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether the name starts with a dot, as the binary `._name.txt` in a copy from a Mac does.
fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_level_file(path: &Path) -> bool {
    let ends_in = |extension| has_extension(path, extension);
    !is_hidden(path) && EXTENSIONS.into_iter().any(ends_in)
}

pub(crate) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy())
}

pub(super) fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn without_number(name: &str) -> Option<&str> {
    let (number, name) = name.split_once('-')?;
    (number.parse::<u32>().is_ok() && !name.is_empty()).then_some(name)
}

pub(super) fn is_numbered(path: &Path) -> bool {
    without_number(&file_name(path)).is_some()
}

/// Returns a file's stem without its number: `first-wall` for `01-first-wall.toml`.
pub(super) fn unnumbered(path: &Path) -> String {
    let stem = stem(path);
    without_number(&stem).unwrap_or(&stem).to_owned()
}

/// Makes a chapter's name from its folder's: `A lone city` for `02-a-lone-city`.
pub(super) fn chapter_name(folder: &Path) -> String {
    let name = file_name(folder);
    capitalised(&without_number(&name).unwrap_or(&name).replace('-', " "))
}
