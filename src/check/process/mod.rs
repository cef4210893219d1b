//! A real program, run by a second copy of this one, the *launcher*.
//!
//! On Linux a child's peak memory starts at its parent's, and `check` may hold large realms. The
//! launcher stays small. It also outlives a `check` that is killed, and cleans up after it.

mod child;
mod clock;
mod command;
mod group;
mod launcher;
mod stack;
mod usage;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use self::clock::Clock;
pub(crate) use self::command::{has_crlf_first_line, takes_a_path};
pub(crate) use self::launcher::serve_as_launcher;
use super::feed::Feed;
use super::run::{Program, Run};
use crate::interrupt::Reprieve;
use crate::realm::Realm;

/// It is followed by the text of `--match`, and the command.
const LAUNCHER_FLAG: &str = "--launcher-of-check";
const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(20);

/// A line of JSON to the launcher. The input follows it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Request {
    clock: Clock,
    time_limit: Duration,
    is_rerouted: bool,
    has_large_stack: bool,
    input_bytes: u64,
}

/// A line of JSON from the launcher.
type Reply = Result<Run, String>;

/// Dropping it ends the program, and then obeys a Ctrl-C that came meanwhile.
pub(crate) struct Process {
    launcher: Child,
    replies: Receiver<io::Result<String>>,
    clock: Clock,
    reprieve: Reprieve,
}

impl Process {
    /// Given a `folder`, it runs there, and keeps its temporary files there too.
    pub(crate) fn new(
        command: &[OsString],
        wanted: &str,
        folder: Option<&Path>,
        clock: Clock,
    ) -> io::Result<Self> {
        let reprieve = Reprieve::new()?;
        let (output, output_end) = io::pipe()?;
        let mut launcher = Command::new(std::env::current_exe()?);
        if let Some(folder) = folder {
            launcher
                .current_dir(folder)
                .envs(["TMPDIR", "TMP"].map(|it| (it, folder)));
        }
        let launcher = launcher
            .args([LAUNCHER_FLAG, wanted])
            .args(command)
            .stdin(Stdio::piped())
            .stdout(output_end)
            .spawn()?;
        let (sender, replies) = mpsc::channel();
        let mut lines = BufReader::new(output).lines();
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        Ok(Self {
            launcher,
            replies,
            clock,
            reprieve,
        })
    }

    pub(crate) fn run_on(
        &mut self,
        input: &str,
        feed: Feed,
        time_limit: Duration,
    ) -> io::Result<Run> {
        let request = serde_json::to_string(&Request {
            clock: self.clock,
            time_limit,
            is_rerouted: feed.is_rerouted,
            has_large_stack: feed.has_large_stack,
            input_bytes: input.len() as u64,
        })?;
        if let Some(requests) = &mut self.launcher.stdin {
            // If the launcher has gone, its last reply says why.
            let _ = write!(requests, "{request}\n{input}");
        }
        self.reply()?.map_err(io::Error::other)
    }

    fn reply(&self) -> io::Result<Reply> {
        while !self.reprieve.is_interrupted() {
            match self.replies.recv_timeout(LOOK_FOR_SIGNALS) {
                Ok(line) => return Ok(serde_json::from_str(&line?)?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Err("the process that runs the program was killed".into()));
                }
            }
        }
        Err(ErrorKind::Interrupted.into())
    }
}

impl Program for Process {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        self.run_on(&feed.text(realm), feed, time_limit)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This closes its standard input, which is its sign to end.
        let _ = self.launcher.wait();
    }
}
