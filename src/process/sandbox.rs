//! Runs somebody else's program with its own folder and environment, and few readable files.

use std::cell::Cell;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use serde::{Deserialize, Serialize};

use super::confinement::{Reach, confined};
use super::folder::{self, Folder};
use super::resources::{self, MOST_FILE_BYTES};

/// The settings of a sandbox. Paths are `OsString`s, since serde refuses a non-Unicode `PathBuf`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sandbox {
    pub files: Files,
    /// The whole environment, except the variables that name the home and temporary folders.
    pub environment: Vec<(OsString, OsString)>,
    /// The paths that the program may read beyond its folder and input, or `None` for all.
    pub readable: Option<Vec<OsString>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Files {
    /// The program works in this folder, and what it writes stays.
    In(OsString),
    /// Each run gets a fresh copy of this folder.
    CopiedFrom(OsString),
}

/// One run's use of a sandbox. Meanwhile the launcher works in its folder, so that `./a.out` is
/// found there on every system.
pub(super) struct SandboxGuard<'a> {
    sandbox: &'a Sandbox,
    folder: PathBuf,
    _copy: Option<Folder>,
    came_from: PathBuf,
    had_full_disk: Cell<bool>,
}

impl Sandbox {
    pub(super) fn enter(&self) -> anyhow::Result<SandboxGuard<'_>> {
        resources::fix();
        let (folder, copy) = match &self.files {
            Files::In(folder) => (PathBuf::from(folder), None),
            Files::CopiedFrom(original) => {
                let copy = Folder::new()?;
                copy.copy_from(original.as_ref(), |_| true)?;
                (copy.path().to_owned(), Some(copy))
            }
        };
        let came_from = std::env::current_dir()?;
        std::env::set_current_dir(&folder)?;
        Ok(SandboxGuard {
            sandbox: self,
            folder,
            _copy: copy,
            came_from,
            had_full_disk: Cell::new(false),
        })
    }
}

impl SandboxGuard<'_> {
    /// Starts `command` here. The outer error is from confining it, and the inner from spawning.
    pub(super) fn start(
        &self,
        command: &mut Command,
        input: &Path,
    ) -> anyhow::Result<io::Result<Child>> {
        command.env_clear();
        command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.folder)));
        command.envs(self.sandbox.environment.iter().cloned());
        let Some(readable) = &self.sandbox.readable else {
            return Ok(command.spawn());
        };
        let reach = Reach {
            readable: readable.iter().map(Path::new).chain([input]).collect(),
            writable: &self.folder,
        };
        confined(&reach, || command.spawn())
    }

    /// Whether the program's files are over their limit. Each look also notes if the disk is full.
    pub(super) fn is_full(&self) -> bool {
        if folder::is_on_a_full_disk(&self.folder) {
            self.had_full_disk.set(true);
        }
        folder::is_full(&self.folder, MOST_FILE_BYTES)
    }

    pub(super) fn has_had_full_disk(&self) -> bool {
        self.had_full_disk.get()
    }

    /// Returns the folder's path with a final separator. It differs in each run, so errors omit it.
    pub(super) fn prefix(&self) -> String {
        self.folder.join("").display().to_string()
    }
}

impl Drop for SandboxGuard<'_> {
    fn drop(&mut self) {
        // Windows removes no folder that a process works in.
        let _ = std::env::set_current_dir(&self.came_from);
    }
}
