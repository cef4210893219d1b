//! The place in which somebody else's program runs: its folder, its environment, and its reach.

use std::cell::Cell;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use serde::{Deserialize, Serialize};

use super::confinement::{Reach, confined};
use super::folder::{self, Folder};
use super::resources;
use crate::assignment::STACK_MEGABYTES;

/// For all the files in a program's folder together.
pub(crate) const MOST_FILE_MEGABYTES: u64 = 100;
const MOST_FILE_BYTES: u64 = MOST_FILE_MEGABYTES * 1_000_000;

/// Its paths are `OsString`s, since JSON takes no other that is not Unicode.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sandbox {
    pub files: Files,
    /// All of it, but for the home and the temporary folder, which are the program's own folder.
    pub environment: Vec<(OsString, OsString)>,
    /// What it may read beyond its folder and its input. `None` leaves it unconfined.
    pub readable: Option<Vec<OsString>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Files {
    /// It works in this folder, and what it writes stays.
    In(OsString),
    /// Each run gets a fresh copy of this folder.
    CopiedFrom(OsString),
}

/// One run's use of a sandbox. Meanwhile the launcher works in its folder, so that `./a.out` is found
/// there on every system.
pub(super) struct SandboxGuard<'a> {
    sandbox: &'a Sandbox,
    folder: PathBuf,
    _copy: Option<Folder>,
    came_from: PathBuf,
    had_full_disk: Cell<bool>,
}

impl Sandbox {
    pub(super) fn enter(&self) -> anyhow::Result<SandboxGuard<'_>> {
        resources::fix(STACK_MEGABYTES << 20, MOST_FILE_BYTES);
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
    /// The inner error is that of starting the command.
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

    /// How the path of a file in it begins. That differs from run to run, and tells nobody anything.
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
