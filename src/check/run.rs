//! What one run of a program came to, and the verdict on it.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::feed::Feed;
use super::output::Printed;
use super::process::Clock;
use crate::realm::Realm;

pub(crate) const MEGABYTE: f64 = 1e6;

/// What is being checked.
pub(crate) trait Program {
    /// An error is one of starting it, or an interruption; its own failures are in the `Run`.
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub end: End,
    /// By the clock.
    pub time: Duration,
    /// Of all its threads, and of the processes that it started, as far as they are known.
    /// `None` on Windows, if the time may have gone to a process that is not counted there.
    pub cpu_time: Option<Duration>,
    /// How long it was ready to run but had no processor. Known only for a timeout, on Linux.
    pub queued: Option<Duration>,
    /// `None` where the system does not tell it for the program and its children. Only processes
    /// that were waited for count. On Linux it is at least the launcher's, about 5 MB.
    pub peak_megabytes: Option<f64>,
    pub output: Printed,
    pub errors: Printed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Success,
    /// With the exit status or the signal, in words.
    Failure(String),
    TimedOut,
}

/// Why a program that timed out spent much of its time not computing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stall {
    Waiting,
    BusyMachine,
    /// This system does not tell.
    Either,
}

impl Run {
    /// It waited for over half of its time, or had no processor for over a quarter. A program
    /// that floods its pipe gets neither, since it may have been waiting for `check` to read.
    pub(crate) fn stall(&self) -> Option<Stall> {
        if self.end != End::TimedOut || self.output.is_flood || self.errors.is_flood {
            return None;
        }
        let (idle, half) = (
            self.time.saturating_sub(self.cpu_time.unwrap_or_default()),
            self.time / 2,
        );
        match self.queued {
            Some(queued) if idle.saturating_sub(queued) > half => Some(Stall::Waiting),
            // Threads also queue behind each other, so only time without any of them counts.
            Some(queued) => (idle.min(queued) > self.time / 4).then_some(Stall::BusyMachine),
            None => (idle > half).then_some(Stall::Either),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
    Memory,
    NoAnswer,
}

impl Verdict {
    /// Scripts read it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::NoAnswer => "no-answer",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub clock: Clock,
    pub memory: Option<Memory>,
}

/// A limit in megabytes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Memory {
    Peak(f64),
    /// The command sets it, and Java then tells if it runs out.
    JavaHeap(f64),
}

impl Memory {
    fn is_exceeded(self, run: &Run) -> bool {
        let mut lines = run.output.lines.iter().chain(&run.errors.lines);
        match self {
            Self::Peak(most) => run.peak_megabytes > Some(most),
            Self::JavaHeap(_) => {
                run.end != End::Success && lines.any(|it| it.contains("java.lang.OutOfMemoryError"))
            }
        }
    }
}

/// A run, with the realm that it was given.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub realm: Realm,
    pub par: u64,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    pub(super) fn judged(realm: Realm, par: u64, run: Run, limits: Limits) -> Self {
        let verdict = match (&run.end, &run.output.answer) {
            // Running out of memory makes a program slow or crash, so it is named first.
            _ if limits.memory.is_some_and(|it| it.is_exceeded(&run)) => Verdict::Memory,
            (End::TimedOut, _) => Verdict::Timeout,
            (End::Failure(_), _) => Verdict::Crash,
            (End::Success, None) => Verdict::NoAnswer,
            (End::Success, Some(answer)) if answer.value == Some(par.into()) => Verdict::Pass,
            (End::Success, Some(_)) => Verdict::Wrong,
        };
        Self {
            realm,
            par,
            run,
            verdict,
        }
    }

    pub(crate) fn has_printed_par(&self) -> bool {
        let printed = self.run.output.answer.as_ref().and_then(|it| it.value);
        printed == Some(self.par.into())
    }

    /// What a program that fails has printed is no answer.
    pub(crate) fn answer(&self) -> Option<i128> {
        let answer = self.run.output.answer.as_ref()?;
        answer
            .value
            .filter(|_| matches!(self.verdict, Verdict::Pass | Verdict::Wrong))
    }
}
