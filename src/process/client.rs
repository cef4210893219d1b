//! The caller's side: it starts a launcher, and asks it for runs.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::protocol::{LAUNCHER_FLAG, Manner, Reply, Request, Setup};
use super::run::Run;
use crate::interrupt::Reprieve;

const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(20);

/// Dropping it ends the program, and then obeys a Ctrl-C that came meanwhile.
pub(crate) struct Process {
    launcher: Child,
    replies: Receiver<io::Result<String>>,
    reprieve: Reprieve,
}

impl Process {
    pub(crate) fn new(setup: &Setup) -> io::Result<Self> {
        let reprieve = Reprieve::new()?;
        let (output, output_end) = io::pipe()?;
        let launcher = Command::new(std::env::current_exe()?)
            .arg(LAUNCHER_FLAG)
            .stdin(Stdio::piped())
            .stdout(output_end)
            .spawn()?;
        let (sender, replies) = mpsc::channel();
        let mut lines = BufReader::new(output).lines();
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        let mut process = Self {
            launcher,
            replies,
            reprieve,
        };
        process.send(setup, "")?;
        Ok(process)
    }

    /// An error is one of starting the program, or an interruption.
    pub(crate) fn run_on(
        &mut self,
        input: &str,
        manner: Manner,
        time_limit: Duration,
    ) -> io::Result<Run> {
        let request = Request {
            manner,
            time_limit,
            input_bytes: input.len() as u64,
        };
        self.send(&request, input)?;
        self.reply()?.map_err(io::Error::other)
    }

    fn send(&mut self, message: &impl Serialize, input: &str) -> io::Result<()> {
        let line = serde_json::to_string(message)?;
        if let Some(pipe) = &mut self.launcher.stdin {
            // If the launcher has gone, its last reply says why.
            let _ = write!(pipe, "{line}\n{input}");
        }
        Ok(())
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

impl Drop for Process {
    fn drop(&mut self) {
        // This closes its standard input, which is its sign to end.
        let _ = self.launcher.wait();
    }
}
