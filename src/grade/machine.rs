//! Shares the machine among the jobs, and gives it to one of them alone when a failure may be the
//! doing of the others: they can fill the disk, the memory or the processors.

use std::io;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use crate::check::{Feed, Program};
use crate::process::{Activity, End, Process, Run};
use crate::realm::Realm;

#[derive(Default)]
pub(super) struct Machine(RwLock<()>);

impl Machine {
    /// Does `work` beside the other jobs. If its result `is_suspect`, it does the work again with
    /// the machine to itself, and that second result counts.
    pub(super) fn confirmed<T>(
        &self,
        mut work: impl FnMut() -> T,
        is_suspect: impl Fn(&T) -> bool,
    ) -> T {
        let shared = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let first = work();
        if !is_suspect(&first) {
            return first;
        }
        drop((first, shared));
        let _alone = self.0.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}

/// A student's program, whose runs take their turns on the machine.
pub(super) struct Candidate<'a> {
    pub process: Process,
    pub machine: &'a Machine,
    /// Whether its runs count for points, so that a failure must be confirmed.
    pub is_scored: bool,
}

impl Program for Candidate<'_> {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        self.machine.confirmed(
            || self.process.run(realm, feed, time_limit),
            |run| self.is_scored && run.as_ref().map_or(true, may_be_disturbed),
        )
    }
}

/// Whether other jobs could have made a run fail. They cannot add to its CPU time or memory.
fn may_be_disturbed(run: &Run) -> bool {
    match run.end {
        End::TimedOut(Activity::Computing) | End::OutOfMemory | End::OutOfSpace => false,
        End::TimedOut(_) | End::Failure(_) => true,
        End::Success => run.had_full_disk || run.output.answer.is_none(),
    }
}
