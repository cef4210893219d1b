//! What the launcher is told, and what it replies. Each is a line of JSON.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::{Limits, Run};
use super::sandbox::Sandbox;

pub(super) const LAUNCHER_FLAG: &str = "--launcher-of-check";

/// The first line: what holds for every run.
#[derive(Serialize, Deserialize)]
pub(crate) struct Setup {
    pub command: Vec<OsString>,
    /// Only a line that holds this can be the answer.
    pub wanted: String,
    pub limits: Limits,
    /// Without one, the program runs as if the user had typed its command.
    pub sandbox: Option<Sandbox>,
}

/// What an experiment may change about one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunOptions {
    /// A file in place of standard input, or the reverse.
    pub is_rerouted: bool,
    /// Only Unix can give it one.
    pub has_large_stack: bool,
}

/// The input follows it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Request {
    pub options: RunOptions,
    pub time_limit: Duration,
    pub input_bytes: u64,
}

pub(super) type Reply = Result<Run, String>;
