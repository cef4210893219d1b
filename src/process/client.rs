//! The caller's side: it starts a launcher, and asks it for runs.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::protocol::{LAUNCHER_FLAG, Reply, Request, RunOptions, Setup};
use super::run::Run;
use crate::interrupt::InterruptGuard;

const LOOK_FOR_SIGNALS: Duration = Duration::from_millis(20);

/// A command that can be run again and again. Dropping it ends the program, and then obeys a Ctrl-C
/// that came meanwhile.
pub(crate) struct Process {
    setup: Setup,
    /// The running launcher, if any. It ends at its first error, and the next run starts another.
    launcher: Option<Launcher>,
}

impl Process {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            launcher: None,
        }
    }

    /// Runs the command once. Only a failure to start it, or an interruption, is an error.
    pub(crate) fn run_on(
        &mut self,
        input: &str,
        options: RunOptions,
        time_limit: Duration,
    ) -> io::Result<Run> {
        let request = Request {
            options,
            time_limit,
            input_bytes: input.len() as u64,
        };
        let mut launcher = match self.launcher.take() {
            Some(launcher) => launcher,
            None => Launcher::start(&self.setup)?,
        };
        launcher.send(&request, input)?;
        let run = launcher.reply()?.map_err(io::Error::other)?;
        self.launcher = Some(launcher);
        Ok(run)
    }
}

struct Launcher {
    child: Child,
    replies: Receiver<io::Result<String>>,
    interrupts: InterruptGuard,
}

impl Launcher {
    fn start(setup: &Setup) -> io::Result<Self> {
        let interrupts = InterruptGuard::new()?;
        let (output, output_end) = io::pipe()?;
        let child = Command::new(std::env::current_exe()?)
            .arg(LAUNCHER_FLAG)
            .stdin(Stdio::piped())
            .stdout(output_end)
            .spawn()?;
        let (sender, replies) = mpsc::channel();
        let mut lines = BufReader::new(output).lines();
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        let mut launcher = Self {
            child,
            replies,
            interrupts,
        };
        launcher.send(setup, "")?;
        Ok(launcher)
    }

    fn send(&mut self, message: &impl Serialize, input: &str) -> io::Result<()> {
        let line = serde_json::to_string(message)?;
        if let Some(pipe) = &mut self.child.stdin {
            // If the launcher has gone, its last reply says why.
            let _ = write!(pipe, "{line}\n{input}");
        }
        Ok(())
    }

    fn reply(&self) -> io::Result<Reply> {
        while !self.interrupts.is_interrupted() {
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

impl Drop for Launcher {
    fn drop(&mut self) {
        // Waiting closes the launcher's standard input, which is its sign to end.
        let _ = self.child.wait();
    }
}
