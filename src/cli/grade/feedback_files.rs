//! Names and writes the files of `--feedback`. No file that is there already is ever touched.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, ensure};
use regex_lite::Regex;

use crate::grade::Student;
use crate::text::{printable, regex};

/// A name is cut to this length, which leaves room for an ending within a file system's 255.
const MOST_NAME_BYTES: usize = 200;

/// Names a file for each upload of each student, since the upload that is graded gives its name.
/// Two students' files differ even where case does not count.
pub(super) fn paths(students: &[Student]) -> Vec<Vec<PathBuf>> {
    let mut owners = HashMap::new();
    let mut path = |index: usize, name: &str| {
        let in_a_folder = students[index].wants_feedback_in_a_folder;
        let stem = safe_stem(if in_a_folder { folder_name(name) } else { name });
        let numbered = (2..).map(|number: usize| format!("{stem} ({number})"));
        let mut stems = std::iter::once(stem.clone()).chain(numbered);
        let stem = stems
            .find(|stem| *owners.entry(stem.to_lowercase()).or_insert(index) == index)
            .unwrap_or_default();
        if in_a_folder {
            Path::new(&stem).join("feedback.txt")
        } else {
            PathBuf::from(format!("{stem}.txt"))
        }
    };
    let of_student = |(index, student): (usize, &Student)| {
        let uploads = student.uploads.iter();
        uploads.map(|upload| path(index, &upload.name)).collect()
    };
    students.iter().enumerate().map(of_student).collect()
}

/// Cuts the student's own name for a file from an entry of Moodle's flat download, since Moodle
/// takes feedback back only in a folder that ends as its own do.
fn folder_name(upload: &str) -> &str {
    static FLAT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?s)^(.*?_assignsubmission_[a-z]+)_."));
    let folder = FLAT.captures(upload).and_then(|groups| groups.get(1));
    folder.map_or(upload, |folder| folder.as_str())
}

/// Makes a name suit any file system, and not pass for an option or a formula.
fn safe_stem(name: &str) -> String {
    let safe = printable(name).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let starts_plainly = safe.starts_with(char::is_alphanumeric) || safe.starts_with(". ");
    let lead = if starts_plainly { "" } else { "_" };
    let end = (MOST_NAME_BYTES..safe.len()).find(|&end| safe.is_char_boundary(end));
    format!("{lead}{}", &safe[..end.unwrap_or(safe.len())])
}

/// Makes `folder`, unless it is inside the download or one of `files` exists, and returns its path
/// with links resolved. It is called before any grading, so that a bad folder wastes no work.
pub(super) fn prepare(
    folder: &Path,
    files: &[&PathBuf],
    download: &Path,
) -> anyhow::Result<PathBuf> {
    let name = folder.display();
    ensure!(
        !without_links(folder)?.starts_with(download),
        "{name} lies inside the download, where it would pass for a student; name a folder outside it"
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

/// Resolves the links in the path of a folder that may not exist yet.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::Class;

    #[test]
    fn feedback_for_a_flat_moodle_download_goes_in_moodles_folders() {
        let download = tempfile::tempdir().unwrap();
        for name in [
            "Ada_7_assignsubmission_file_a.c",
            "Ada_7_assignsubmission_file_b.c",
        ] {
            fs::write(download.path().join(name), "").unwrap();
        }
        let class = Class::open(download.path(), "a.c", None).unwrap();
        let file = Path::new("Ada_7_assignsubmission_file").join("feedback.txt");
        assert_eq!(paths(&class.students), [[file.clone(), file]]);
        let with_a_line = "Ada_7_assignsubmission_file_";
        assert_eq!(folder_name(with_a_line), with_a_line);
    }
}
