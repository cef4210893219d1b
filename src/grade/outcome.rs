//! All that is known about one submission once it has been graded.

use std::time::Duration;

use super::exam::LARGE_BAND;
use super::mark::Mark;
use super::not_run::NotRun;
use crate::check::{Failure, Fault, Timing, Trial, Verdict};

pub(crate) struct Outcome {
    pub result: Result<Sitting, NotRun>,
    /// About how it was handed in. They cost no points.
    pub notes: Vec<String>,
    /// The index of the student's upload that was graded.
    pub upload: usize,
    /// Why something that was not graded might have done better.
    pub doubt: Option<String>,
}

/// A program's way through the exam.
pub(crate) struct Sitting {
    /// They follow the exam's cases, and end early after a timeout.
    pub trials: Vec<Trial>,
    pub mark: Mark,
    /// A wrong answer or a crash, made small.
    pub diagnosis: Option<Failure>,
    pub timing: Timing,
}

impl Outcome {
    pub(super) fn new(result: Result<Sitting, NotRun>, upload: usize, notes: Vec<String>) -> Self {
        Self {
            result,
            notes,
            upload,
            doubt: None,
        }
    }

    /// Whether its score is left empty, for a person to decide.
    pub(crate) fn needs_a_look(&self) -> bool {
        match &self.result {
            _ if self.doubt.is_some() => true,
            Ok(sitting) => sitting.never_ended().is_some(),
            Err(why) => !why.scores_zero(),
        }
    }

    pub(super) fn has_full_marks(&self) -> bool {
        let sitting = self.result.as_ref();
        sitting.is_ok_and(|it| it.mark.total() == it.mark.most_points())
    }
}

impl Sitting {
    pub(crate) fn first_failure(&self) -> Option<&Trial> {
        self.trials.iter().find(|it| it.verdict != Verdict::Pass)
    }

    /// The failure that is easiest to follow.
    pub(crate) fn example(&self) -> Option<&Trial> {
        let shrunk = self.diagnosis.as_ref().map(|it| &it.shrunk.trial);
        shrunk.or(self.first_failure())
    }

    pub(crate) fn never_ended(&self) -> Option<&Trial> {
        let mut trials = self.trials.iter();
        trials.find(|it| it.fault == Some(Fault::NeverEnded))
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.first_failure().map_or(Verdict::Pass, |it| it.verdict)
    }

    /// That of the slowest large case that passed.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        let passed = self.large_trials().filter(|it| it.verdict == Verdict::Pass);
        passed.filter_map(|it| it.run.cpu_time).max()
    }

    pub(super) fn large_trials(&self) -> impl Iterator<Item = &Trial> {
        let is_large = |it: &&Trial| LARGE_BAND.sizes.contains(&it.realm.cities());
        self.trials.iter().filter(is_large)
    }
}
