//! Reads `progress.json`, and replaces it atomically.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::wire::{self, Decoded, Loss};
use super::{Progress, owner};

pub(super) const FILE_NAME: &str = "progress.json";
pub(super) const LOCK_NAME: &str = "progress.lock";
const LOCK_TRIES: u32 = 300;
const LOCK_PAUSE: Duration = Duration::from_millis(3);
/// The longest chain of symbolic links that is followed, which is also Linux's limit.
const MOST_LINKS: usize = 40;

#[derive(Clone)]
pub(super) struct SaveFile {
    pub folder: PathBuf,
    /// The bytes last read or written, which need not be parsed again.
    pub seen: Option<Vec<u8>>,
}

pub(super) enum Contents {
    NothingNew,
    Progress(Progress),
    /// The file is damaged. This holds what could still be read, and how much was lost.
    Damaged(Progress, Loss),
}

impl SaveFile {
    fn path(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    /// Reads the file, which needs no lock because saves are atomic. A file from a newer version is
    /// an error, so that nothing is written over it.
    pub(super) fn read(&mut self) -> io::Result<Contents> {
        let bytes = match fs::read(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::NothingNew),
            result => result.map_err(|error| owner::explained(error, &self.path()))?,
        };
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(Contents::NothingNew);
        }
        match wire::decode(&bytes) {
            Decoded::Whole(progress) => {
                self.seen = Some(bytes);
                Ok(Contents::Progress(progress))
            }
            Decoded::Damaged(rest, loss) => Ok(Contents::Damaged(rest, loss)),
            Decoded::Newer => Err(io::Error::other(
                "the file is from a newer version of Last Wall, and is left untouched",
            )),
        }
    }

    /// Takes the lock, creating the folder if need be. The wait is bounded, since the process that
    /// holds the lock may be suspended.
    pub(super) fn lock(&self) -> io::Result<File> {
        make_folder(&self.folder)?;
        let path = self.folder.join(LOCK_NAME);
        let file = match File::create_new(&path) {
            Ok(new) => {
                owner::copy_owner(&new, &self.folder);
                new
            }
            // A lock file that another user left can be locked even if it is not writable.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let writable = File::options().write(true).open(&path);
                writable.or_else(|_| File::open(&path))?
            }
            Err(error) => return Err(owner::explained(error, &path)),
        };
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks; saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of the game holds the file"))
    }

    /// Writes a draft, renames it over the file, and returns the bytes written. The caller must
    /// hold the lock, since every draft has the same name.
    pub(super) fn write(&mut self, progress: &Progress) -> io::Result<Vec<u8>> {
        let bytes = wire::encode(progress)?;
        let target = follow_links(self.path());
        let draft = target.with_file_name("progress.draft");
        // A draft that a kill left behind may be read-only by now.
        let _ = fs::remove_file(&draft);
        write_like(&target, &draft, &bytes)
            .and_then(|()| fs::rename(&draft, &target))
            // Half a draft would only keep a full disk full.
            .inspect_err(|_| drop(fs::remove_file(&draft)))?;
        Ok(self.seen.insert(bytes).clone())
    }

    /// Copies a damaged file to a free name, and returns the name. A move would lose a symlink.
    pub(super) fn set_aside(&mut self) -> io::Result<String> {
        let name = (1_u32..)
            .map(|number| format!("progress.damaged-{number}.json"))
            .find(|name| !self.folder.join(name).exists())
            .ok_or(ErrorKind::AlreadyExists)?;
        let copy = self.folder.join(&name);
        let bytes = fs::read(self.path())?;
        write_like(&self.path(), &copy, &bytes).inspect_err(|_| drop(fs::remove_file(&copy)))?;
        self.seen = Some(bytes);
        Ok(name)
    }
}

/// Resolves symbolic links. Unlike `canonicalize`, this allows a target that does not exist.
fn follow_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// Creates a private folder and any missing parents, each owned by the owner of its parent.
fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else {
        return Ok(());
    };
    make_folder(parent)?;
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)?;
    if let Ok(new) = File::open(folder) {
        owner::copy_owner(&new, parent);
    }
    Ok(())
}

/// Writes a new file that has the owner and the permissions of `original`.
fn write_like(original: &Path, new: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    let mut file = options.write(true).create_new(true).open(new)?;
    owner::copy_owner(&file, original);
    if let Ok(original) = fs::metadata(original) {
        // Some drives have no permissions to set.
        let _ = file.set_permissions(original.permissions());
    }
    file.write_all(bytes)?;
    sync(&file)
}

/// Flushes the file to disk. A drive that cannot sync, such as an SMB share on macOS, is no error.
/// Any other failure may mean that the bytes were not written.
fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let refusals = {
        use rustix::io::Errno;
        [
            Errno::NOTSUP,
            Errno::OPNOTSUPP,
            Errno::INVAL,
            Errno::NOTTY,
            Errno::NOSYS,
        ]
        .map(Errno::raw_os_error)
    };
    // These are Windows' ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let refusals = [1, 50];
    file.sync_data()
        .or_else(|error| match error.raw_os_error() {
            Some(code) if refusals.contains(&code) => Ok(()),
            _ => Err(error),
        })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let device = File::create("/dev/null").unwrap();
        assert!(device.sync_data().is_err() && sync(&device).is_ok());
    }
}
