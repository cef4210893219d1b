//! Runs a program through a list of cases, in the same way for `check` and for `grade`.

use std::time::Duration;

use super::feed::Feed;
use super::growth::{CountError, Counter, Growth};
use super::runner::{Runner, Stage};
use super::suite::Case;
use super::trial::{Trial, Verdict};
use crate::assignment::MOST_SMALL_CITIES;
use crate::realm::Realm;

/// After a timeout, steps are counted on the largest case that took no longer than this.
const QUICK: Duration = Duration::from_secs(1);
/// On fewer cities than this, steps show no growth.
const FEWEST_TO_COUNT: usize = 8;

/// The extra tests that only a Java program gets.
pub(crate) struct JavaTests<'a> {
    /// Builds the counting copy. That takes a compiler's time, so it is left until it is needed.
    pub counter: &'a dyn Fn() -> Result<Box<Counter<'a>>, CountError>,
    pub max_growth: f64,
    /// Whether the driver calls the program once for each line of its input.
    pub can_call_twice: bool,
}

/// The results of one program on a list of cases.
pub(crate) struct Sitting {
    /// The trials, in the cases' order. They end early after a timeout, or if steps grow too fast.
    pub trials: Vec<Trial>,
    /// The growth of the steps, or `None` if the program is not Java or fails too early.
    pub growth: Result<Option<Growth>, CountError>,
    /// Whether a second call in one process goes wrong, as with a memo that is never cleared.
    pub keeps_state: bool,
}

impl Sitting {
    /// Runs the small cases, counts the steps, and runs the large cases unless the steps grow too
    /// fast. `cases` must be sorted by size.
    pub(crate) fn take(
        runner: &mut Runner<'_>,
        cases: &[Case],
        java: Option<&JavaTests<'_>>,
    ) -> anyhow::Result<Self> {
        let small = cases.partition_point(|case| case.realm.cities() <= MOST_SMALL_CITIES);
        let mut sitting = Self {
            trials: Vec::new(),
            growth: Ok(None),
            keeps_state: false,
        };
        sitting.run_up_to(small, runner, cases)?;
        let has_answered = sitting.trials.iter().any(|trial| trial.answer().is_some());
        if let Some(java) = java.filter(|_| has_answered || small == 0) {
            sitting.growth = sitting.count(runner, java, small < cases.len());
            sitting.keeps_state = java.can_call_twice && fails_a_second_call(runner)?;
        }
        if !sitting.grows_too_fast() {
            sitting.run_up_to(cases.len(), runner, cases)?;
        }
        Ok(sitting)
    }

    pub(crate) fn growth(&self) -> Option<&Growth> {
        self.growth.as_ref().ok()?.as_ref()
    }

    pub(crate) fn grows_too_fast(&self) -> bool {
        self.growth().is_some_and(|growth| growth.is_too_fast)
    }

    pub(crate) fn first_failure(&self) -> Option<&Trial> {
        let mut trials = self.trials.iter();
        trials.find(|trial| trial.verdict != Verdict::Pass)
    }

    /// Returns the size of the first case that timed out. No larger case is run.
    fn timeout(&self) -> Option<usize> {
        let stopped = self.trials.iter().find(|trial| trial.run.has_timed_out());
        stopped.map(|trial| trial.realm.cities())
    }

    fn run_up_to(
        &mut self,
        end: usize,
        runner: &mut Runner<'_>,
        cases: &[Case],
    ) -> anyhow::Result<()> {
        for case in &cases[self.trials.len()..end] {
            let cities = case.realm.cities();
            if self.timeout().is_some_and(|size| size < cities) {
                break;
            }
            let stage = Stage::Case {
                number: self.trials.len() + 1,
                of: cases.len(),
            };
            self.trials.push(runner.trial(stage, case.realm.clone())?);
        }
        Ok(())
    }

    fn count(
        &self,
        runner: &mut Runner<'_>,
        java: &JavaTests<'_>,
        has_large_cases: bool,
    ) -> Result<Option<Growth>, CountError> {
        if has_large_cases && self.timeout().is_none() {
            return Growth::of_large(runner, &*(java.counter)()?, java.max_growth);
        }
        let is_quick = |trial: &&Trial| {
            let is_slow =
                self.timeout().is_some() && trial.run.time_by(runner.limits.clock) > QUICK;
            trial.answer().is_some() && !is_slow
        };
        let largest_quick = self.trials.iter().rfind(is_quick);
        match largest_quick.map(|trial| trial.realm.cities()) {
            Some(size @ FEWEST_TO_COUNT..) => Growth::of_small(runner, &*(java.counter)()?, size),
            _ => Ok(None),
        }
    }
}

/// Whether the program gets a realm right by itself, but not after a call on another of that size.
fn fails_a_second_call(runner: &mut Runner<'_>) -> anyhow::Result<bool> {
    let realm = Realm::new([9, 8, 2, 4, 6, 3, 5, 1, 7])?;
    let second_call = Feed {
        follows_another: true,
        ..Feed::default()
    };
    Ok(runner.verdict_fed(second_call, &realm)? != Verdict::Pass
        && runner.verdict_fed(Feed::default(), &realm)? == Verdict::Pass)
}
