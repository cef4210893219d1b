//! The levels in the binary: `levels/NN-chapter/NN-id.toml` and `levels/swap/NN-id.toml`.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::Kind;
use super::folder::{IDEA_FILE, chapter_name, is_numbered, stem, unnumbered};

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");
const SWAP_FOLDER: &str = "swap";

/// A level's place in its campaign.
pub(super) struct Listing {
    pub id: String,
    pub chapter: String,
    pub idea: &'static str,
}

pub(super) fn listings(kind: Kind) -> impl Iterator<Item = Listing> {
    files(kind).into_iter().map(move |file| {
        let (chapter, idea) = match kind {
            Kind::Walls => wall_chapter(file.path()),
            Kind::Swaps => swap_chapter(file.path()).unwrap_or_default(),
        };
        Listing {
            id: unnumbered(file.path()),
            chapter,
            idea: idea.trim(),
        }
    })
}

/// Returns the file of the built-in level with this id, whether of walls or of swaps.
pub(super) fn level(id: &str) -> Option<&'static [u8]> {
    level_of(Kind::Walls, id).or_else(|| level_of(Kind::Swaps, id))
}

pub(super) fn level_of(kind: Kind, id: &str) -> Option<&'static [u8]> {
    let mut files = files(kind).into_iter();
    files
        .find(|file| unnumbered(file.path()) == id)
        .map(File::contents)
}

fn files(kind: Kind) -> Vec<&'static File<'static>> {
    let folders = LEVELS.dirs().filter(|folder| match kind {
        Kind::Walls => is_numbered(folder.path()),
        Kind::Swaps => folder.path() == Path::new(SWAP_FOLDER),
    });
    let mut files: Vec<&File<'_>> = folders
        .flat_map(Dir::files)
        .filter(|file| is_numbered(file.path()))
        .collect();
    files.sort_by_key(|file| file.path());
    files
}

/// Returns the name and the idea of a wall level's chapter, both taken from the level's folder.
fn wall_chapter(level: &Path) -> (String, &'static str) {
    let name = chapter_name(level.parent().unwrap_or(level));
    (name, beside(level, IDEA_FILE).unwrap_or_default())
}

/// Returns the name and the idea of a swap level's chapter. The first digit of the file's name
/// picks a line of `ideas.md`, which reads `1. Name: idea`.
fn swap_chapter(level: &Path) -> Option<(String, &'static str)> {
    let digit = stem(level).chars().next()?;
    let mut lines = beside(level, "ideas.md")?.lines();
    let line = lines.find_map(|line| line.strip_prefix(digit)?.strip_prefix(". "))?;
    let (name, idea) = line.split_once(':')?;
    Some((name.to_owned(), idea))
}

fn beside(level: &Path, name: &str) -> Option<&'static str> {
    LEVELS.get_file(level.with_file_name(name))?.contents_utf8()
}
