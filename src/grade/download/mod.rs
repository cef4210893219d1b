//! Turns a download into its students.
//!
//! ```text
//! a folder or an archive ─▶ members ─▶ the class's entries   ─▶ students
//!                           archive    entry, layout, systems   people
//! ```

mod archive;
mod entry;
mod layout;
mod members;
mod people;
mod seed;
mod students;
mod systems;

use std::path::Path;

pub(super) use members::{Budget, Member, Unreadable, is_hidden};
pub(crate) use people::Person;
pub(crate) use students::Student;
pub(crate) use systems::System;
pub(super) use systems::{is_named_as, without_copy_mark};

pub(crate) struct Class {
    /// The students, sorted by the name of their first upload.
    pub students: Vec<Student>,
    /// Lines that tell the teacher how the download was read, and what was passed over.
    pub notes: Vec<String>,
    /// A number that the download's contents decide, so that no student can know it beforehand.
    pub seed: u64,
}

impl Class {
    /// Reads a folder or an archive. `program` is the name that the students' source file should
    /// have, and `from` is the system that the teacher has stated, if any.
    pub(crate) fn open(
        download: &Path,
        program: &str,
        from: Option<System>,
    ) -> anyhow::Result<Self> {
        let mut budget = Budget::for_a_download();
        let members = if download.is_dir() {
            members::of_folder(download, &mut budget)?
        } else {
            Member::on_disk(download).unpack(&mut budget)?
        };
        let seed = seed::of(&members);
        let mut notes = Vec::new();
        let (system, entries) = layout::find(members, download, program, from, &mut notes);
        let read_as = format!("the download is read as {system:?}").to_lowercase();
        notes.insert(0, format!("{read_as}; --from states another system"));
        Ok(Self {
            students: students::of(entries, system, program, &mut notes),
            notes,
            seed,
        })
    }
}

#[cfg(test)]
mod tests;
