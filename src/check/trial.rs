//! One run of a program on a realm, and what went wrong in it.

use std::io;
use std::time::Duration;

use super::feed::Feed;
use crate::process::{End, Process, Run, Stall};
use crate::realm::Realm;

/// What is being checked.
pub(crate) trait Program {
    /// An error is one of starting it, or an interruption; its own failures are in the `Run`.
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run>;
}

impl Program for Process {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        self.run_on(&feed.text(realm), feed.manner, time_limit)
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

/// How a run failed. The advice of `check`, and the notes and feedback of `grade`, all word this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Wrong,
    /// A line ends in par, but a later one was read as the answer.
    AnswerNotLast,
    NoAnswer,
    /// With the exit status or the signal, in words.
    Crash(String),
    OutOfSpace,
    OutOfMemory,
    OutOfTime,
    /// It ran out of time, but mostly without computing.
    Waited,
    /// It printed par in good time, and ran on until it was stopped.
    NeverEnded,
}

impl Fault {
    fn of(run: &Run, par: u64) -> Option<Self> {
        let answer = run.output.answer.as_ref();
        let right_answer = answer.filter(|it| it.value == Some(par.into()));
        let ends_in_par = |line: &String| line.rsplit(' ').next() == Some(&par.to_string());
        Some(match &run.end {
            End::OutOfMemory => Self::OutOfMemory,
            End::OutOfSpace => Self::OutOfSpace,
            // A slow program may be stopped between its answer and its end.
            End::TimedOut if right_answer.is_some_and(|it| it.after < run.time / 2) => {
                Self::NeverEnded
            }
            End::TimedOut if run.stall() == Some(Stall::Waiting) => Self::Waited,
            End::TimedOut => Self::OutOfTime,
            End::Failure(how) => Self::Crash(how.clone()),
            End::Success if right_answer.is_some() => return None,
            End::Success if answer.is_none() => Self::NoAnswer,
            End::Success if run.output.lines.iter().any(ends_in_par) => Self::AnswerNotLast,
            End::Success => Self::Wrong,
        })
    }

    fn verdict(&self) -> Verdict {
        match self {
            Self::Wrong | Self::AnswerNotLast => Verdict::Wrong,
            Self::NoAnswer => Verdict::NoAnswer,
            Self::Crash(_) | Self::OutOfSpace => Verdict::Crash,
            Self::OutOfMemory => Verdict::Memory,
            Self::OutOfTime | Self::Waited | Self::NeverEnded => Verdict::Timeout,
        }
    }
}

/// A run, with the realm that it was given.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub realm: Realm,
    pub par: u64,
    pub run: Run,
    pub fault: Option<Fault>,
    pub verdict: Verdict,
}

impl Trial {
    pub(crate) fn judged(realm: Realm, par: u64, run: Run) -> Self {
        let fault = Fault::of(&run, par);
        Self {
            realm,
            par,
            run,
            verdict: fault.as_ref().map_or(Verdict::Pass, Fault::verdict),
            fault,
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
