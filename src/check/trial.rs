//! One run of a program on a realm, and what went wrong in it.

use std::io;
use std::time::Duration;

use super::feed::Feed;
use crate::process::{Activity, End, Exit, MEGABYTE, MOST_FILE_MEGABYTES, Process, Run};
use crate::realm::Realm;
use crate::toolchain::quoted;

/// A program that prints this much for each second that it computes spends real time on printing.
const FLOOD_BYTES_A_SECOND: f64 = 1e6;
/// The exit status of a Java whose heap is full, under `-XX:+ExitOnOutOfMemoryError`.
const FULL_HEAP: i32 = 3;
const SIGSEGV: i32 = 11;
/// The exit status of a program that overflows its stack on Windows.
const FULL_STACK_ON_WINDOWS: i32 = 0xc000_00fd_u32 as i32;

/// A program under test.
pub(crate) trait Program {
    /// Runs the program once. Only a failure to start it, or an interruption, is an error.
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run>;
}

impl Program for Process {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        self.run_on(&feed.text(realm), feed.options, time_limit)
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
    /// Returns the verdict's name in JSON and CSV, which scripts rely on.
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

/// How a run failed, in the detail that the advice of `check` and the feedback of `grade` need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Wrong,
    /// A line ends in par, but a later one was read as the answer.
    AnswerNotLast,
    NoAnswer,
    Crash(Crash),
    OutOfSpace,
    OutOfMemory,
    OutOfTime,
    /// The program ran out of time while it printed a great deal.
    Flood,
    /// The program ran out of time, but mostly without computing.
    Waited,
    /// The program printed par in good time, and ran on until it was stopped.
    NeverEnded,
}

/// What a crash says about its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    /// Java or Python found its recursion too deep.
    Recursion,
    /// Windows reported a stack overflow.
    Stack,
    /// Java's heap was full.
    Heap,
    /// The program had a segmentation fault.
    BadAccess,
    Other,
}

impl Crash {
    fn of(run: &Run, exit: &Exit) -> Self {
        let lines = || run.errors.lines.iter().chain(&run.output.lines);
        let says = |words: &str| lines().any(|line| line.contains(words));
        if says("java.lang.OutOfMemoryError") {
            Self::Heap
        } else if says("StackOverflowError") || says("RecursionError") {
            Self::Recursion
        } else if exit.status == Some(FULL_STACK_ON_WINDOWS) {
            Self::Stack
        // A shell that ran the program reports its signal as a status.
        } else if exit.signal == Some(SIGSEGV) || exit.status == Some(128 + SIGSEGV) {
            Self::BadAccess
        } else {
            Self::Other
        }
    }
}

impl Fault {
    fn of(run: &Run, par: u64) -> Option<Self> {
        let answer = run.output.answer.as_ref();
        let right_answer = answer.filter(|answer| answer.value == Some(par.into()));
        let ends_in_par = |line: &String| line.rsplit(' ').next() == Some(&par.to_string());
        let seconds = run.cpu_time.unwrap_or(run.time).as_secs_f64().max(1.0);
        let is_flood = printed_bytes(run) > FLOOD_BYTES_A_SECOND * seconds;
        Some(match &run.end {
            End::OutOfMemory => Self::OutOfMemory,
            End::OutOfSpace => Self::OutOfSpace,
            // A slow program may be stopped between its answer and its end.
            End::TimedOut(_) if right_answer.is_some_and(|par| par.after < run.time / 2) => {
                Self::NeverEnded
            }
            End::TimedOut(_) if is_flood => Self::Flood,
            End::TimedOut(Activity::Waiting) => Self::Waited,
            End::TimedOut(_) => Self::OutOfTime,
            End::Failure(exit) => match Crash::of(run, exit) {
                Crash::Heap if exit.status == Some(FULL_HEAP) => Self::OutOfMemory,
                crash => Self::Crash(crash),
            },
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
            Self::OutOfTime | Self::Flood | Self::Waited | Self::NeverEnded => Verdict::Timeout,
        }
    }
}

fn printed_bytes(run: &Run) -> f64 {
    (run.output.bytes + run.errors.bytes) as f64
}

/// A judged run of a program, with the realm that it was given.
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

    /// Says what the program did, in words that complete "it ..." and use none of the game's.
    pub(crate) fn what_it_did(&self) -> String {
        let answer = self.answer();
        let answer = answer.map_or("a huge number".to_owned(), |number| number.to_string());
        match (&self.fault, &self.run.end) {
            (None | Some(Fault::Wrong), _) => format!("answered {answer}"),
            (Some(Fault::AnswerNotLast), _) => {
                format!("answered {answer}, though an earlier line ends in the expected number")
            }
            (Some(Fault::NoAnswer), _) => "printed no line that ends in a whole number".to_owned(),
            (Some(Fault::Crash(_)), End::Failure(exit)) => match self.telling_error() {
                Some(line) => format!("crashed with {exit}: {}", quoted(line)),
                None => format!("crashed with {exit}"),
            },
            (Some(Fault::Crash(_)), _) => "crashed".to_owned(),
            (Some(Fault::OutOfSpace), _) => format!("wrote over {MOST_FILE_MEGABYTES} MB of files"),
            (Some(Fault::OutOfMemory), _) => "needed more memory than the limit".to_owned(),
            (Some(Fault::OutOfTime), _) => "ran out of time".to_owned(),
            (Some(Fault::Flood), _) => format!(
                "ran out of time while it printed a flood of output, {:.0} MB in all",
                printed_bytes(&self.run) / MEGABYTE
            ),
            (Some(Fault::Waited), _) => {
                "waited, without computing, until it was stopped".to_owned()
            }
            (Some(Fault::NeverEnded), _) => {
                "printed the expected answer, but never ended".to_owned()
            }
        }
    }

    /// Returns the line of standard error that names an exception, or else its first line.
    fn telling_error(&self) -> Option<&String> {
        let lines = &self.run.errors.lines;
        let names_one = |line: &&String| line.contains("Exception") || line.contains("Error");
        lines.iter().find(names_one).or(lines.first())
    }

    pub(crate) fn has_printed_par(&self) -> bool {
        let printed = self
            .run
            .output
            .answer
            .as_ref()
            .and_then(|answer| answer.value);
        printed == Some(self.par.into())
    }

    /// Returns the number that the program answered, unless it crashed or went over a limit.
    pub(crate) fn answer(&self) -> Option<i128> {
        let answer = self.run.output.answer.as_ref()?;
        answer
            .value
            .filter(|_| matches!(self.verdict, Verdict::Pass | Verdict::Wrong))
    }
}
