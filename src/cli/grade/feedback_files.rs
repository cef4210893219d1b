//! Where `--feedback` goes. No file that is there already is ever touched.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, ensure};

use crate::grade::Student;
use crate::text::printable;

/// File systems allow 255 bytes.
const MOST_NAME_BYTES: usize = 200;

/// For each student, one for each upload, since the one that is graded gives its name. They differ
/// even where case does not.
pub(super) fn paths(students: &[Student]) -> Vec<Vec<PathBuf>> {
    let mut taken = HashSet::new();
    let mut path = |student: &Student, name: &str| {
        let stem = safe_stem(name);
        let numbered = (2..).map(|number: usize| format!("{stem} ({number})"));
        let mut stems = std::iter::once(stem.clone()).chain(numbered);
        let stem = stems
            .find(|it| taken.insert(it.to_lowercase()))
            .unwrap_or_default();
        if student.wants_feedback_in_a_folder {
            Path::new(&stem).join("feedback.txt")
        } else {
            PathBuf::from(format!("{stem}.txt"))
        }
    };
    let of_student = |student: &Student| {
        let uploads = student.uploads.iter();
        uploads.map(|upload| path(student, &upload.name)).collect()
    };
    students.iter().map(of_student).collect()
}

/// It suits any file system, and does not pass for an option or a formula.
fn safe_stem(name: &str) -> String {
    let safe = printable(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let fitting = safe.char_indices().take_while(|it| it.0 < MOST_NAME_BYTES);
    let starts_plainly = safe.starts_with(char::is_alphanumeric) || safe.starts_with(". ");
    let lead = if starts_plainly { "" } else { "_" };
    format!("{lead}{}", String::from_iter(fitting.map(|it| it.1)))
}

/// Makes the folder, and returns its path without links. Asked before any work is done.
pub(super) fn prepare(
    folder: &Path,
    files: &[&PathBuf],
    download: &Path,
) -> anyhow::Result<PathBuf> {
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
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| File::create_new(file))
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))
}
