//! An ordered list of levels: the built-in one, or a folder's.

use std::ops::Range;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::{Level, LevelError, Source, level_files};
use crate::text::{capitalised, printable};

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: String,
    pub chapter: String,
    /// Its chapter's idea in a sentence. Only the built-in campaign has them.
    pub idea: &'static str,
    pub source: Source,
    pub level: Result<Level, LevelError>,
}

#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    /// `None` for the built-in campaign.
    pub folder: Option<PathBuf>,
    pub entries: Vec<Entry>,
}

impl Campaign {
    pub(crate) fn built_in() -> Self {
        let entry = |file: &File<'_>| {
            let id = unnumbered(file.path());
            let folder = file.path().parent().unwrap_or(file.path());
            let chapter = capitalised(&unnumbered(folder).replace('-', " "));
            let idea = LEVELS
                .get_file(folder.join("idea.md"))
                .and_then(File::contents_utf8);
            Entry {
                idea: idea.unwrap_or_default().trim(),
                ..Entry::load(id.clone(), chapter, Source::BuiltIn(id))
            }
        };
        Self {
            folder: None,
            entries: embedded_files().into_iter().map(entry).collect(),
        }
    }

    pub(crate) fn in_folder(folder: &Path) -> Result<Self, LevelError> {
        let files = level_files(folder)?;
        // Absolute, so that a saved game finds its next level from anywhere.
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let chapter = printable(
            &folder
                .file_name()
                .unwrap_or(folder.as_os_str())
                .to_string_lossy(),
        );
        let entry =
            |path: PathBuf| Entry::load(unnumbered(&path), chapter.clone(), Source::File(path));
        Ok(Self {
            folder: Some(folder),
            entries: files.into_iter().map(entry).collect(),
        })
    }

    /// Those that can be played, each with its position.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (usize, &Level)> {
        self.entries
            .iter()
            .enumerate()
            .filter_map(|(position, entry)| Some((position, entry.level.as_ref().ok()?)))
    }

    /// The positions of each chapter's levels.
    pub(crate) fn chapters(&self) -> impl Iterator<Item = Range<usize>> {
        let chapters = self
            .entries
            .chunk_by(|one, next| one.chapter == next.chapter);
        chapters.scan(0, |end, chapter| {
            Some(std::mem::replace(end, *end + chapter.len())..*end)
        })
    }

    pub(crate) fn open(folder: Option<&Path>) -> Result<Self, LevelError> {
        folder.map_or_else(|| Ok(Self::built_in()), Self::in_folder)
    }
}

impl Entry {
    fn load(id: String, chapter: String, source: Source) -> Self {
        Self {
            id,
            chapter,
            idea: "",
            level: source.load_playable(),
            source,
        }
    }
}

/// The file of the built-in level with this id.
pub(super) fn built_in(id: &str) -> Option<&'static [u8]> {
    embedded_files()
        .into_iter()
        .find(|file| unnumbered(file.path()) == id)
        .map(File::contents)
}

/// `levels/NN-chapter/NN-id.toml`, in order.
fn embedded_files() -> Vec<&'static File<'static>> {
    let is_numbered = |path: &Path| stem(path) != unnumbered(path);
    let chapters = LEVELS.dirs().filter(|chapter| is_numbered(chapter.path()));
    let mut files: Vec<&File<'_>> = chapters
        .flat_map(Dir::files)
        .filter(|file| is_numbered(file.path()))
        .collect();
    files.sort_by_key(|file| file.path());
    files
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// `first-wall` for `01-first-wall.toml`.
fn unnumbered(path: &Path) -> String {
    let stem = stem(path);
    match stem.split_once('-') {
        Some((number, name)) if number.parse::<u32>().is_ok() && !name.is_empty() => {
            name.to_owned()
        }
        _ => stem,
    }
}
