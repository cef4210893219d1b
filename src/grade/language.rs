//! From a submission to a command that runs it, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::class::{Content, Submission};
use super::java::{self, Java};
use super::not_run::NotRun;
use super::sources::Sources;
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

    pub(crate) fn extension(&self) -> String {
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

    /// Returns the command that runs it.
    pub(super) fn build(
        &self,
        submission: &Submission,
        workshop: &Workshop,
        folder: &Path,
        notes: &mut Vec<String>,
    ) -> Result<Vec<OsString>, NotRun> {
        let name = self.source();
        let mut sources = Sources::of(submission, &name, &self.extension())?;
        let (program, choice) = sources.program(&name).map_err(NotRun::NoProgram)?;
        notes.extend(choice);
        let text = sources.text(&program)?;
        let command = match self {
            Self::Java(java) => {
                java.build(&mut sources, (&program, &text), workshop, folder, notes)
            }
            Self::Other { build, run, .. } => {
                fs::write(folder.join(&name), text)?;
                workshop.compile(build, folder).map(|()| run.clone())
            }
        };
        if command.is_err() && matches!(submission.content, Content::Source(_)) {
            notes.push(format!("this file was built alone, as {name}"));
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

/// One that builds and runs, in the languages where an empty file does not.
fn least_program(extension: &str) -> &'static str {
    match extension {
        "c" | "cc" | "cpp" | "cxx" => "int main(void) { return 0; }\n",
        "rs" => "fn main() {}\n",
        _ => "",
    }
}
