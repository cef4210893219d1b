//! From a download to its students.
//!
//! ```text
//! a folder or an archive ─▶ members ─▶ the class's entries ─▶ students
//!                           archive    layout                 systems, gradescope
//! ```

mod archive;
mod gradescope;
mod layout;
mod members;
mod students;
mod systems;

use std::path::Path;

pub(super) use archive::is_archive;
pub(super) use members::{Budget, Member, Unreadable, is_hidden};
pub(crate) use students::{Person, Student};
pub(super) use systems::{is_named_as, regex, without_copy_mark};

pub(crate) struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// For the teacher: what was passed over, and what had to be guessed.
    pub notes: Vec<String>,
}

impl Class {
    /// `program` is the name that the students' source file should have.
    pub(crate) fn open(download: &Path, program: &str) -> anyhow::Result<Self> {
        let mut budget = Budget::for_a_download();
        let members = if download.is_dir() {
            members::of_folder(download, &mut budget)?
        } else {
            Member::on_disk(download).unpack(&mut budget)?
        };
        let mut notes = Vec::new();
        let entries = layout::entries_of_the_class(members, download, program, &mut notes)?;
        let students = students::of(entries, program, &mut notes);
        Ok(Self { students, notes })
    }
}

#[cfg(test)]
mod tests;
