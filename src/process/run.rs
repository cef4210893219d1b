//! The limits of one run of a program, and what it came to.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Activity, Clock};
use super::output::Printed;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time: Duration,
    pub clock: Clock,
    /// The limit on resident memory.
    pub megabytes: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub end: End,
    /// The wall-clock time.
    pub time: Duration,
    /// The CPU time of all the program's threads and child processes, as far as they are known. It
    /// is `None` on Windows, if the time may have gone to a process that is not counted there.
    pub cpu_time: Option<Duration>,
    /// Whether the disk that holds its sandbox was seen to be full while it ran.
    pub had_full_disk: bool,
    /// The peak memory of the program and its children, where the system tells it. On Linux it is
    /// at least the launcher's, about 5 MB.
    pub peak_megabytes: Option<f64>,
    pub output: Printed,
    pub errors: Printed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Success,
    Failure(Exit),
    /// The program was stopped at the time limit, and had spent its time like this.
    TimedOut(Activity),
    OutOfMemory,
    /// The program wrote more than its sandbox holds.
    OutOfSpace,
}

/// How a program that failed came to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exit {
    pub status: Option<i32>,
    pub signal: Option<i32>,
    /// The system's own description, such as `signal 11 (SIGSEGV)`.
    pub words: String,
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        #[cfg(not(unix))]
        let signal = None;
        Self {
            status: status.code(),
            signal,
            words: status.to_string().replacen(": ", " ", 1),
        }
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words)
    }
}

impl Run {
    pub(crate) fn time_by(&self, clock: Clock) -> Duration {
        match clock {
            Clock::Wall => self.time,
            Clock::Cpu => self.cpu_time.unwrap_or(self.time),
        }
    }

    pub(crate) fn has_timed_out(&self) -> bool {
        matches!(self.end, End::TimedOut(_))
    }

    /// Names a fault of the machine during this run that would explain a failure, if there was one.
    pub(crate) fn fault_of_the_machine(&self) -> Option<&'static str> {
        const SIGKILL: i32 = 9;
        match &self.end {
            End::OutOfSpace | End::OutOfMemory => None,
            _ if self.had_full_disk => Some("the temporary disk was full"),
            End::Failure(exit) if exit.signal == Some(SIGKILL) => {
                Some("it was killed, as the system does when memory runs out")
            }
            _ => None,
        }
    }
}
