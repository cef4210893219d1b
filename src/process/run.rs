//! The limits of one run of a program, and what it came to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::output::Printed;

pub(crate) const MEGABYTE: f64 = 1e6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub time: Duration,
    pub clock: Clock,
    /// Of resident memory.
    pub megabytes: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub end: End,
    /// By the clock.
    pub time: Duration,
    /// Of all its threads, and of the processes that it started, as far as they are known.
    /// `None` on Windows, if the time may have gone to a process that is not counted there.
    pub cpu_time: Option<Duration>,
    /// How long it was ready to run but had no processor. Known only if it was stopped, on Linux.
    pub queued: Option<Duration>,
    /// `None` where the system does not tell it for the program and its children. On Linux it is
    /// at least the launcher's, about 5 MB.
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
    OutOfMemory,
    /// It wrote more than its room holds.
    OutOfSpace,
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
    pub(crate) fn time_by(&self, clock: Clock) -> Duration {
        match clock {
            Clock::Wall => self.time,
            Clock::Cpu => self.cpu_time.unwrap_or(self.time),
        }
    }

    /// It waited for over half of its time, or had no processor for over a quarter. A program
    /// that floods its pipe gets neither, since it may have been waiting for its reader.
    pub(crate) fn stall(&self) -> Option<Stall> {
        if self.end != End::TimedOut || self.output.is_flood || self.errors.is_flood {
            return None;
        }
        let idle = self.time.saturating_sub(self.cpu_time.unwrap_or_default());
        let half = self.time / 2;
        match self.queued {
            Some(queued) if idle.saturating_sub(queued) > half => Some(Stall::Waiting),
            // Threads also queue behind each other, so only time without any of them counts.
            Some(queued) => (idle.min(queued) > self.time / 4).then_some(Stall::BusyMachine),
            None => (idle > half).then_some(Stall::Either),
        }
    }
}
