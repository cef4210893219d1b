//! Where `--feedback` goes. No file that is there already is ever touched.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, ensure};

use crate::grade::Submission;
use crate::text::printable;

/// File systems allow 255 bytes.
const MOST_NAME_BYTES: usize = 200;

/// One for each submission. They are safe on any file system, and differ even where case does not.
pub(super) fn names(submissions: &[Submission]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |submission: &Submission| {
        let safe = printable(&submission.name)
            .replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let fitting = safe
            .char_indices()
            .take_while(|it| it.0 < MOST_NAME_BYTES)
            .map(|it| it.1);
        // A name that begins otherwise would be hidden, or pass for an option or a formula.
        let lead = if safe.starts_with(char::is_alphanumeric) {
            ""
        } else {
            "_"
        };
        let stem = format!("{lead}{}", String::from_iter(fitting));
        let numbered = (2..).map(|number: usize| format!("{stem} ({number}).txt"));
        let mut names = std::iter::once(format!("{stem}.txt")).chain(numbered);
        names
            .find(|it| taken.insert(it.to_lowercase()))
            .unwrap_or_default()
    };
    submissions.iter().map(name).collect()
}

/// Makes the folder, and returns its path without links. Asked before any work is done.
pub(super) fn prepare(folder: &Path, files: &[&Path], download: &Path) -> anyhow::Result<PathBuf> {
    let name = folder.display();
    ensure!(
        !without_links(folder)?.starts_with(download),
        "{name} lies inside the download, where it would pass for a student; name another folder \
         for the feedback"
    );
    for file in files {
        ensure!(
            file.symlink_metadata().is_err(),
            "{} exists, and feedback is never overwritten; name a new folder for it",
            file.display()
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {name}"))?;
    Ok(dunce::canonicalize(folder)?)
}

/// Where a folder will be, once it has been made.
fn without_links(folder: &Path) -> std::io::Result<PathBuf> {
    let mut path = PathBuf::new();
    for part in std::path::absolute(folder)?.components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
        path = dunce::canonicalize(&path).unwrap_or(path);
    }
    Ok(path)
}

pub(super) fn write(file: &Path, text: &str) -> anyhow::Result<()> {
    File::create_new(file)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))
}
