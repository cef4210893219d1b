//! The messages to and from the launcher. Each is a line of JSON.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::{Limits, Run};
use super::sandbox::Sandbox;

pub(super) const LAUNCHER_FLAG: &str = "--launcher-of-check";

/// The first message to the launcher, with the settings that hold for every run.
#[derive(Serialize, Deserialize)]
pub(crate) struct Setup {
    pub command: Vec<OsString>,
    /// The text that a line of output must hold to be the answer.
    pub wanted: String,
    pub limits: Limits,
    /// The sandbox to run in. With `None`, the program runs as if the user had typed its command.
    pub sandbox: Option<Sandbox>,
}

/// What an experiment may change about one run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunOptions {
    /// Whether the input comes in a file in place of standard input, or the reverse.
    pub is_rerouted: bool,
    /// Whether the program gets a larger stack than usual, which only Unix can give it.
    pub has_large_stack: bool,
}

/// A request for one run. The program's input follows it on the pipe.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Request {
    pub options: RunOptions,
    pub time_limit: Duration,
    pub input_bytes: u64,
}

pub(super) type Reply = Result<Run, String>;
