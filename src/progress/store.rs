//! Loads and saves progress. Trouble with the file becomes a notice, and play goes on from memory.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::format::{Progress, VERSION};
use crate::text::printable;

pub(super) const FILE_NAME: &str = "progress.json";
const LOCK_TRIES: u32 = 1_000;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

pub(crate) struct Store {
    folder: Option<PathBuf>,
    progress: Progress,
    /// What the file held when this copy last read or wrote it.
    synced: Progress,
    notices: Vec<String>,
    /// Trouble is told when it starts, not again after every move.
    in_trouble: bool,
}

enum Contents {
    Progress(Box<Progress>),
    Missing,
    Damaged,
}

impl Store {
    pub(crate) fn open_default() -> Self {
        let chosen = std::env::var_os("LASTWALL_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let platform = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("lastwall"),
            )
        };
        Self::open(chosen.or_else(platform))
    }

    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        let empty = Progress::default();
        let mut store = Self {
            folder,
            progress: empty.clone(),
            synced: empty,
            notices: Vec::new(),
            in_trouble: false,
        };
        // A save replaces the file in one step, so reading needs no lock.
        match store.folder.as_deref().map(read) {
            Some(Ok(Contents::Progress(saved))) => {
                (store.progress, store.synced) = ((*saved).clone(), *saved)
            }
            Some(Ok(Contents::Damaged)) => store.update(|_| ()),
            Some(Err(error)) => store.report(&error),
            Some(Ok(Contents::Missing)) | None => {}
        }
        store
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Applies a change on top of whatever other copies have saved, and saves the result.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        let locked = self.lock_and_merge();
        change(&mut self.progress);
        match locked.and_then(|(folder, _lock)| write(&folder, &self.progress)) {
            Ok(()) => (self.synced, self.in_trouble) = (self.progress.clone(), false),
            Err(error) => self.report(&error),
        }
    }

    /// What the player has not been told yet.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn lock_and_merge(&mut self) -> io::Result<(PathBuf, File)> {
        let folder = self
            .folder
            .clone()
            .ok_or_else(|| io::Error::other("no data folder; set LASTWALL_DATA_DIR"))?;
        fs::create_dir_all(&folder)?;
        let lock = lock(&folder)?;
        match read(&folder)? {
            Contents::Progress(theirs) => {
                let base = std::mem::replace(&mut self.synced, (*theirs).clone());
                self.progress.merge(*theirs, &base);
            }
            Contents::Damaged => {
                let name = set_aside(&folder)?;
                self.notices.push(format!(
                    "Your progress file was damaged. It has been set aside as {name}."
                ));
            }
            Contents::Missing => {}
        }
        Ok((folder, lock))
    }

    fn report(&mut self, error: &io::Error) {
        let place = self
            .folder
            .as_ref()
            .map(|folder| format!(" ({})", folder.display()))
            .unwrap_or_default();
        let notice = printable(&format!(
            "Progress cannot be saved: {error}{place}. You can play on."
        ));
        if !std::mem::replace(&mut self.in_trouble, true) {
            self.notices.push(notice);
        }
    }
}

/// A file from a newer version is an error, so that nothing is written over it.
fn read(folder: &Path) -> io::Result<Contents> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let bytes = match fs::read(folder.join(FILE_NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::Missing),
        result => result?,
    };
    match serde_json::from_slice(&bytes) {
        Ok(Versioned { version }) if version > VERSION => Err(io::Error::other(
            "the file is from a newer version of Last Wall, and is left untouched",
        )),
        Ok(Versioned { version: VERSION }) => {
            Ok(serde_json::from_slice(&bytes).map_or(Contents::Damaged, Contents::Progress))
        }
        _ => Ok(Contents::Damaged),
    }
}

/// The old file stays whole until the new one is. The lock makes one draft name enough.
fn write(folder: &Path, progress: &Progress) -> io::Result<()> {
    let draft = folder.join("progress.draft");
    let mut file = File::create(&draft)?;
    file.write_all(&serde_json::to_vec(progress)?)?;
    file.sync_data()?;
    fs::rename(draft, folder.join(FILE_NAME))
}

/// Waits only so long, for the copy that holds the lock may be suspended.
fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("progress.lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            // Some network drives have no locks; saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another copy of the game holds the file"))
}

fn set_aside(folder: &Path) -> io::Result<String> {
    let mut names = (1_u32..).map(|number| format!("progress.damaged-{number}.json"));
    let name = names
        .find(|name| !folder.join(name).exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(folder.join(FILE_NAME), folder.join(&name))?;
    Ok(name)
}
