//! Why a submission has no mark from the exam.

use std::path::PathBuf;

use crate::process::Printed;

#[derive(Debug)]
pub(crate) enum NotRun {
    /// What could not be opened, and why, in words.
    Unreadable(String),
    NoProgram {
        /// The file that was looked for.
        program: String,
        /// Some of those that were sent, in words.
        found: String,
        has_other_sources: bool,
    },
    Empty,
    DoesNotCompile {
        /// The compiler's first.
        error: String,
        log: Vec<Printed>,
    },
    Denied(Denial),
    /// The fault is not in the student's code: a command could not be started, or a disk is full.
    Broken(String),
}

/// A build or a run failed after it was refused a file. It might have worked unconfined.
#[derive(Debug)]
pub(crate) struct Denial {
    /// Of the program's errors.
    pub line: String,
    pub to_allow: Option<PathBuf>,
}

impl NotRun {
    /// Otherwise a person must look.
    pub(crate) fn scores_zero(&self) -> bool {
        matches!(self, Self::Empty | Self::DoesNotCompile { .. })
    }
}

impl From<anyhow::Error> for NotRun {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(format!("{error:#}"))
    }
}

impl From<std::io::Error> for NotRun {
    fn from(error: std::io::Error) -> Self {
        Self::Broken(error.to_string())
    }
}
