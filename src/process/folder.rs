//! A temporary folder for a program that may leave anything in it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use walkdir::WalkDir;

/// Even an empty file takes this much of a disk.
const BLOCK: u64 = 4096;

/// A temporary folder that only its owner can enter, and that is removed when dropped.
pub(crate) struct Folder(PathBuf);

impl Folder {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let made = tempfile::Builder::new().prefix("lastwall-").tempdir();
        let path = made.context("cannot make a temporary folder")?.keep();
        let folder = Self(std::path::absolute(path)?);
        give_to_owner(folder.path())?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Copies in the wanted files of `original`, but no link, which could lead to a private file.
    pub(crate) fn copy_from(
        &self,
        original: &Path,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> anyhow::Result<()> {
        for entry in WalkDir::new(original).min_depth(1) {
            let entry = entry?;
            let copy = self.0.join(entry.path().strip_prefix(original)?);
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy)?;
            } else if entry.file_type().is_file() && is_wanted(entry.path()) {
                fs::copy(entry.path(), copy)?;
            }
        }
        Ok(())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        while fs::remove_dir_all(&self.0).is_err() && unlock(&self.0) {}
    }
}

/// Whether the files in `folder` take at least `bytes`. A part that is locked counts as endless.
pub(super) fn is_full(folder: &Path, bytes: u64) -> bool {
    let mut total: u64 = 0;
    WalkDir::new(folder).into_iter().any(|entry| {
        total = total.saturating_add(match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => file.len().max(BLOCK),
            Err(error) if is_locked(&error) => u64::MAX,
            Err(_just_removed) => 0,
        });
        total >= bytes
    })
}

/// Whether the disk that holds `folder` has too little room left for a compiler's files.
#[cfg(unix)]
pub(super) fn is_on_a_full_disk(folder: &Path) -> bool {
    const LEAST_BYTES: u64 = 2_000_000;
    const LEAST_FILES: u64 = 20;
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        // A file system with no fixed size, or no fixed number of files, reports a total of 0.
        disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_BYTES
            || disk.f_files > 0 && disk.f_favail < LEAST_FILES
    })
}

#[cfg(not(unix))]
pub(super) fn is_on_a_full_disk(_folder: &Path) -> bool {
    false
}

fn is_locked(error: &walkdir::Error) -> bool {
    let kind = error.io_error().map(io::Error::kind);
    kind == Some(io::ErrorKind::PermissionDenied)
}

/// Undoes a program's `chmod` on the folders in sight, and tells whether there was any.
fn unlock(folder: &Path) -> bool {
    let mut has_changed = false;
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_dir() {
            has_changed |= give_to_owner(entry.path()).unwrap_or(false);
        }
    }
    has_changed
}

/// Gives the owner, and nobody else, full access to `folder`. Tells whether that changed anything.
#[cfg(unix)]
fn give_to_owner(folder: &Path) -> io::Result<bool> {
    use std::os::unix::fs::PermissionsExt;

    let before = folder.metadata()?.permissions();
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
    Ok(folder.metadata()?.permissions() != before)
}

#[cfg(not(unix))]
fn give_to_owner(_folder: &Path) -> io::Result<bool> {
    Ok(false)
}
