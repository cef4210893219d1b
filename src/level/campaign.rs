//! Campaigns, which are ordered lists of levels, either built in or read from a folder.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::embedded::{self, Listing};
use super::folder::unnumbered;
use super::{Kind, Level, LevelError, Sheets, Source, outline};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub id: String,
    pub chapter: String,
    /// The sentence that sums up the level's chapter, or an empty string.
    pub idea: Rc<str>,
    pub source: Source,
    pub level: Result<Level, LevelError>,
}

#[derive(Clone, Debug)]
pub(crate) struct Campaign {
    pub kind: Kind,
    /// The folder that the levels were read from, or `None` for a built-in campaign.
    pub folder: Option<PathBuf>,
    pub entries: Vec<Entry>,
    /// The positions of each chapter's levels. Two chapters may have one name.
    pub chapters: Vec<Range<usize>>,
    /// Notes for the user on the subfolders that were left out, and on the sheets that were read.
    pub notes: Vec<String>,
}

impl Campaign {
    pub(crate) fn built_in(kind: Kind) -> Self {
        let entry = |Listing { id, chapter, idea }: Listing| Entry {
            idea: idea.into(),
            ..Entry::load(kind, id.clone(), chapter, Source::BuiltIn(id))
        };
        let entries = Vec::from_iter(embedded::listings(kind).map(entry));
        let chapters = entries.chunk_by(|one, next| one.chapter == next.chapter);
        Self {
            kind,
            folder: None,
            chapters: positions(chapters.map(<[Entry]>::len)),
            entries,
            notes: Vec::new(),
        }
    }

    pub(crate) fn in_folder(kind: Kind, folder: &Path) -> Result<Self, LevelError> {
        let outline = outline(folder)?;
        let mut entries = Vec::new();
        let chapters = positions(outline.chapters.iter().map(|chapter| chapter.files.len()));
        for chapter in outline.chapters {
            let name = chapter.name;
            let idea = Rc::from(chapter.idea);
            entries.extend(chapter.files.into_iter().map(|path| Entry {
                idea: Rc::clone(&idea),
                ..Entry::load(kind, unnumbered(&path), name.clone(), Source::File(path))
            }));
        }
        let mut sheets = Sheets::default();
        for entry in &entries {
            if let Ok(level) = &entry.level {
                sheets.add(&entry.source, level);
            }
        }
        Ok(Self {
            kind,
            // The path is absolute, so that a saved game finds its next level from anywhere.
            folder: Some(dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())),
            entries,
            chapters,
            notes: outline.note.into_iter().chain(sheets.note()).collect(),
        })
    }

    /// Returns the levels that loaded without an error, each with its position in the campaign.
    pub(crate) fn levels(&self) -> impl Iterator<Item = (usize, &Level)> {
        let entries = self.entries.iter().enumerate();
        entries.filter_map(|(position, entry)| Some((position, entry.level.as_ref().ok()?)))
    }

    /// Whether generated puzzles follow the campaign's last level.
    pub(crate) fn is_endless(&self) -> bool {
        self.kind == Kind::Swaps && self.folder.is_none()
    }

    pub(crate) fn open(kind: Kind, folder: Option<&Path>) -> Result<Self, LevelError> {
        match folder {
            None => Ok(Self::built_in(kind)),
            Some(folder) => Self::in_folder(kind, folder),
        }
    }
}

fn positions(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let range = |end: &mut usize, length| Some(std::mem::replace(end, *end + length)..*end);
    lengths.scan(0, range).collect()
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
