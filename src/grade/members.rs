//! The files of a folder or a zip, alike. Nothing is ever unpacked under its own name, so no name
//! needs to suit the file system, and none can lead out of a folder.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

const MOST_MEMBERS: usize = 100_000;

/// Why something could not be read, in words for a row's note.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("the zip does not open, or is empty")]
    NoZip,
    #[error("the zip is damaged, locked or packed in an unknown way")]
    Damaged,
    #[error("{0} is over {1} bytes")]
    TooLarge(String, u64),
    #[error("it holds over {MOST_MEMBERS} files")]
    TooMany,
    #[error("it cannot be read: {0}")]
    Disk(io::ErrorKind),
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.kind())
    }
}

#[derive(Clone)]
pub(super) struct Member {
    /// Never empty.
    pub path: Vec<String>,
    pub place: Place,
}

#[derive(Clone)]
pub(super) enum Place {
    Disk(PathBuf),
    Zip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    /// It has nothing to read: a folder in a zip.
    Nowhere,
}

/// Such as `.git`, or what macOS adds to a zip.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// Links are passed over, here and in a zip.
pub(super) fn of_folder(folder: &Path) -> Result<Vec<Member>, Unreadable> {
    let (mut members, mut folders, mut seen) =
        (Vec::new(), vec![(folder.to_owned(), Vec::new())], 0);
    while let Some((folder, above)) = folders.pop() {
        for entry in folder.read_dir()? {
            let (entry, mut path) = (entry?, above.clone());
            let name = entry.file_name().to_string_lossy().into_owned();
            seen += 1;
            if seen > MOST_MEMBERS {
                return Err(Unreadable::TooMany);
            } else if !is_hidden(&name) {
                // A zip from Windows may have been unpacked with its backslashes.
                path.extend(name.split('\\').map(str::to_owned));
                match entry.file_type()? {
                    kind if kind.is_dir() => folders.push((entry.path(), path)),
                    kind if kind.is_file() => members.push(Member {
                        path,
                        place: Place::Disk(entry.path()),
                    }),
                    _ => {}
                }
            }
        }
    }
    Ok(members)
}

pub(super) fn of_zip(file: File) -> Result<Vec<Member>, Unreadable> {
    let zip = ZipArchive::new(BufReader::new(file))
        .ok()
        .filter(|it| !it.is_empty());
    let zip = zip.ok_or(Unreadable::NoZip)?;
    let count = zip.len();
    let zip = Arc::new(Mutex::new(zip));
    let member = |index: usize| {
        let archive = zip.lock().ok()?;
        let entry = archive
            .by_index_data(index)
            .ok()
            .filter(|it| !it.is_symlink())?;
        // Some of Windows' tools write backslashes.
        let name = entry.name().ok()?;
        let parts = name
            .split(['/', '\\'])
            .filter(|it| !matches!(*it, "" | "." | ".."));
        let path = Vec::from_iter(parts.map(str::to_owned));
        let place = match entry.is_dir() {
            true => Place::Nowhere,
            false => Place::Zip(Arc::clone(&zip), index),
        };
        (!path.is_empty() && !path.iter().any(|it| is_hidden(it))).then_some(Member { path, place })
    };
    match count {
        ..=MOST_MEMBERS => Ok((0..count).filter_map(member).collect()),
        _ => Err(Unreadable::TooMany),
    }
}

impl Member {
    pub(super) fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub(super) fn has_extension(&self, extension: &str) -> bool {
        let own = Path::new(self.name()).extension().unwrap_or_default();
        !matches!(self.place, Place::Nowhere) && own.eq_ignore_ascii_case(extension)
    }

    /// Takes what it reads from `budget`. A zip can lie about sizes, so they are measured too.
    pub(super) fn copy_to(
        &self,
        out: &mut dyn Write,
        most: u64,
        budget: &mut u64,
    ) -> Result<(), Unreadable> {
        let most = most.min(*budget);
        let mut copy = |from: &mut dyn Read, size: u64, fault: fn(io::Error) -> Unreadable| {
            let mut from = from.take(if size > most { 0 } else { most + 1 });
            let (limit, copied) = (from.limit(), io::copy(&mut from, out));
            *budget = budget.saturating_sub(limit - from.limit());
            match size.max(copied.map_err(fault)?) > most {
                true => Err(Unreadable::TooLarge(self.name().to_owned(), most)),
                false => Ok(()),
            }
        };
        match &self.place {
            Place::Disk(path) => copy(&mut File::open(path)?, path.metadata()?.len(), Into::into),
            Place::Zip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = zip.by_index(*index).map_err(|_| Unreadable::Damaged)?;
                let size = file.size();
                copy(&mut file, size, |_| Unreadable::Damaged)
            }
            Place::Nowhere => Ok(()),
        }
    }

    /// One that is on the disk already is not copied, and so may have any size.
    pub(super) fn open_as_zip(&self, budget: &mut u64) -> Result<Vec<Member>, Unreadable> {
        if let Place::Disk(path) = &self.place {
            return of_zip(File::open(path)?);
        }
        let mut copy = tempfile::tempfile()?;
        self.copy_to(&mut copy, u64::MAX, budget)?;
        of_zip(copy)
    }
}
