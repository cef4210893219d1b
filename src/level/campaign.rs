//! An ordered list of levels: a built-in one, or a folder's.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::embedded::{self, Listing};
use super::folder::unnumbered;
use super::{Kind, Level, LevelError, Source, outline};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: String,
    pub chapter: String,
    /// Its chapter's idea in a sentence, if it has one.
    pub idea: Rc<str>,
    pub source: Source,
    pub level: Result<Level, LevelError>,
}

#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    pub kind: Kind,
    /// `None` for a built-in campaign.
    pub folder: Option<PathBuf>,
    pub entries: Vec<Entry>,
    /// What of its folder is left out.
    pub note: Option<String>,
}

impl Campaign {
    pub(crate) fn built_in(kind: Kind) -> Self {
        let entry = |Listing { id, chapter, idea }: Listing| Entry {
            idea: idea.into(),
            ..Entry::load(kind, id.clone(), chapter, Source::BuiltIn(id))
        };
        Self {
            kind,
            folder: None,
            entries: embedded::listings(kind).map(entry).collect(),
            note: None,
        }
    }

    pub(crate) fn in_folder(kind: Kind, folder: &Path) -> Result<Self, LevelError> {
        let (outline, mut entries) = (outline(folder)?, Vec::new());
        for chapter in outline.chapters {
            let (name, idea) = (chapter.name, Rc::from(chapter.idea));
            entries.extend(chapter.files.into_iter().map(|path| Entry {
                idea: Rc::clone(&idea),
                ..Entry::load(kind, unnumbered(&path), name.clone(), Source::File(path))
            }));
        }
        Ok(Self {
            kind,
            // Absolute, so that a saved game finds its next level from anywhere.
            folder: Some(folder.canonicalize().unwrap_or_else(|_| folder.to_owned())),
            entries,
            note: outline.note,
        })
    }

    /// Those that can be played, each with its position.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (usize, &Level)> {
        self.entries
            .iter()
            .enumerate()
            .filter_map(|(position, entry)| Some((position, entry.level.as_ref().ok()?)))
    }

    /// Whether new puzzles follow its last level.
    pub(crate) fn is_endless(&self) -> bool {
        self.kind == Kind::Swaps && self.folder.is_none()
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

    pub(crate) fn open(kind: Kind, folder: Option<&Path>) -> Result<Self, LevelError> {
        match folder {
            None => Ok(Self::built_in(kind)),
            Some(folder) => Self::in_folder(kind, folder),
        }
    }
}

impl Entry {
    fn load(kind: Kind, id: String, chapter: String, source: Source) -> Self {
        Self {
            id,
            chapter,
            idea: Rc::default(),
            level: source.load_as(kind),
            source,
        }
    }
}
