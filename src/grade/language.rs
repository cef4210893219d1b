//! From a copy of a program to a command that runs it, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::copies::ProgramCopy;
use super::download::Member;
use super::java::{self, Java};
use super::java_source;
use super::not_run::NotRun;
use super::workshop::{Probe, Workshop};
use crate::process::Run;

pub(crate) enum Language {
    Java(Java),
    Other {
        source: String,
        /// Empty if there is nothing to build.
        build: Vec<OsString>,
        run: Vec<OsString>,
    },
}

impl Language {
    pub(crate) fn source(&self) -> String {
        match self {
            Self::Java(java) => format!("{}.java", java.class),
            Self::Other { source, .. } => source.clone(),
        }
    }

    fn extension(&self) -> String {
        self.source()
            .rsplit_once('.')
            .map_or("", |it| it.1)
            .to_owned()
    }

    /// The words of its commands, among which are the programs of its toolchain.
    pub(crate) fn command_words(&self) -> Vec<OsString> {
        self.probe().commands.concat()
    }

    /// Finds the faults of the teacher's that show without a student's program.
    pub(crate) fn try_out(&self, workshop: &Workshop) -> anyhow::Result<()> {
        workshop.try_toolchain(&self.probe())?;
        match self {
            Self::Java(java) => java.try_driver(workshop),
            Self::Other { .. } => Ok(()),
        }
    }

    /// What a process may hold, if its program may use `megabytes`.
    pub(crate) fn resident_megabytes(&self, megabytes: f64) -> f64 {
        match self {
            Self::Java(_) => megabytes + java::MEGABYTES_BESIDE_THE_HEAP,
            Self::Other { .. } => megabytes,
        }
    }

    /// By a limit that the language keeps itself.
    pub(super) fn ran_out_of_memory(&self, run: &Run) -> bool {
        matches!(self, Self::Java(_)) && java::ran_out_of_heap(run)
    }

    /// `None` where a source file's text cannot tell.
    pub(super) fn is_the_program(&self, text: &str) -> Option<bool> {
        match self {
            Self::Java(java) if !text.trim().is_empty() => {
                Some(java_source::declares(text, &java.class))
            }
            _ => None,
        }
    }

    /// The folder that comes with a program which lies in `folder`.
    pub(super) fn home<'a>(&self, folder: &'a [String], text: &str) -> &'a [String] {
        match self {
            Self::Java(_) => folder
                .strip_suffix(&java_source::package_of(text).0[..])
                .unwrap_or(folder),
            Self::Other { .. } => folder,
        }
    }

    /// Whether a file in that folder could be of use to the program.
    pub(super) fn can_use(&self, file: &Member) -> bool {
        !matches!(self, Self::Java(_)) || file.is_source(&self.source())
    }

    /// Returns the command that runs it.
    pub(super) fn build(
        &self,
        copy: &ProgramCopy<'_>,
        workshop: &Workshop,
        folder: &Path,
        notes: &mut Vec<String>,
    ) -> Result<Vec<OsString>, NotRun> {
        if copy.text.trim().is_empty() {
            return Err(NotRun::Empty);
        }
        let name = self.source();
        let command = match self {
            Self::Java(java) => java.build(copy, workshop, folder, notes),
            Self::Other { build, run, .. } => {
                for (path, text) in &copy.helpers {
                    // One whose name does not suit this system is left behind.
                    let _ = write_helper(folder, path, text);
                }
                fs::write(folder.join(&name), &copy.text)?;
                workshop.compile(build, folder).map(|()| run.clone())
            }
        };
        let own_name = copy.file.member.name();
        if command.is_err() && own_name != name {
            notes.push(format!("{own_name} was built as {name}"));
        }
        command
    }

    fn probe(&self) -> Probe {
        match self {
            Self::Java(java) => java.probe(),
            Self::Other { source, build, run } => Probe {
                file: source.clone(),
                text: least_program(&self.extension()),
                commands: [build.clone(), run.clone()],
            },
        }
    }
}

fn write_helper(folder: &Path, path: &[String], text: &str) -> std::io::Result<()> {
    let path = PathBuf::from_iter(path);
    if !path
        .components()
        .all(|it| matches!(it, Component::Normal(_)))
    {
        return Err(std::io::ErrorKind::InvalidFilename.into());
    }
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))?;
    fs::write(file, text)
}

/// One that builds and runs, in the languages where an empty file does not.
fn least_program(extension: &str) -> &'static str {
    match extension {
        "c" | "cc" | "cpp" | "cxx" => "int main(void) { return 0; }\n",
        "rs" => "fn main() {}\n",
        _ => "",
    }
}
