//! All that is known about one submission once it has been graded.

use std::time::Duration;

use super::doubt::Doubt;
use super::mark::Mark;
use crate::assignment::LARGE_BAND;
use crate::check::{Failure, Fault, Sitting, Trial, Verdict};
use crate::text::{cities, joined};
use crate::toolchain::BuildError;

const MOST_TAXES_IN_A_NOTE: usize = 12;

pub(crate) struct Outcome {
    pub score: Score,
    /// What became of the program, if there was just one: its results, or why it was not built.
    pub program: Option<Result<Results, BuildError>>,
    /// The index of the student's upload that was graded.
    pub upload: usize,
    /// Remarks for the teacher on how the program was handed in.
    pub notes: Vec<String>,
}

pub(crate) enum Score {
    Given(Mark),
    NeedsALook(Doubt),
}

/// A program's runs on the exam, and what was then found out about its first failure.
pub(crate) struct Results {
    pub sitting: Sitting,
    pub diagnosis: Option<Failure>,
    /// Whether the first failure is a timeout of a program that was slowing down, and did not hang.
    pub is_slow: bool,
}

impl Outcome {
    pub(super) fn in_doubt(doubt: Doubt) -> Self {
        Self {
            score: Score::NeedsALook(doubt),
            program: None,
            upload: 0,
            notes: Vec::new(),
        }
    }

    pub(crate) fn mark(&self) -> Option<&Mark> {
        match &self.score {
            Score::Given(mark) => Some(mark),
            Score::NeedsALook(_) => None,
        }
    }

    pub(crate) fn results(&self) -> Option<&Results> {
        self.program.as_ref()?.as_ref().ok()
    }

    /// Returns the teacher's note: any doubt and its remedy, what failed, and the other remarks.
    pub(crate) fn note(&self) -> String {
        let mut parts = Vec::new();
        match (&self.score, &self.program) {
            (Score::NeedsALook(doubt), _) => parts.extend([doubt.to_string(), doubt.remedy()]),
            (Score::Given(_), Some(Err(why))) => parts.push(why.to_string()),
            (Score::Given(_), _) => {}
        }
        parts.extend(self.results().into_iter().flat_map(Results::notes));
        joined(parts.iter().chain(&self.notes), "; ")
    }
}

impl Results {
    /// Returns the failure that is easiest to follow: the shrunk one, or else the first.
    pub(crate) fn example(&self) -> Option<&Trial> {
        let shrunk = self.diagnosis.as_ref().map(|found| &found.shrunk.trial);
        shrunk.or(self.sitting.first_failure())
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match self.sitting.first_failure() {
            Some(trial) => trial.verdict,
            None if self.sitting.grows_too_fast() => Verdict::Timeout,
            None => Verdict::Pass,
        }
    }

    /// Returns the CPU time of the slowest large case that passed.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        let passed = self.sitting.trials.iter().filter(|trial| {
            trial.verdict == Verdict::Pass && LARGE_BAND.sizes.contains(&trial.realm.cities())
        });
        passed.filter_map(|trial| trial.run.cpu_time).max()
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let growth = self.sitting.growth().filter(|growth| growth.is_too_fast);
        let growth = growth.map(|growth| {
            format!(
                "{}, so it was not run on the large cases, which need O(n^2 log n) or O(n^2)",
                growth.in_words()
            )
        });
        let state = "a second call in one process goes wrong, which cost no points";
        let state = self.sitting.keeps_state.then(|| state.to_owned());
        [self.example().and_then(failure_in_words), growth, state]
            .into_iter()
            .flatten()
    }
}

fn failure_in_words(trial: &Trial) -> Option<String> {
    let more = match trial.fault.as_ref()? {
        Fault::Wrong => format!(", where par is {}", trial.par),
        Fault::AnswerNotLast => ": see --match".to_owned(),
        Fault::NeverEnded => return None,
        _ => String::new(),
    };
    let realm = match trial.realm.cities() {
        ..=MOST_TAXES_IN_A_NOTE => joined(trial.realm.taxes(), " "),
        count => cities(count),
    };
    Some(format!("on {realm} it {}{more}", trial.what_it_did()))
}
