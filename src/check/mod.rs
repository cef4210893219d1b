//! Tests a program that should print par: runs the cases, shrinks a failure, names the mistake.

pub(crate) mod advice;
mod diagnosis;
mod experiments;
mod failure;
mod feed;
mod further;
mod growth;
mod inquiry;
mod runner;
mod shrink;
mod sitting;
mod suite;
mod trial;
mod working;

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Context;

pub(crate) use feed::{Count, Feed};
pub(crate) use further::Further;
pub(crate) use growth::{Complexity, Counter, Growth, counter};
pub(crate) use inquiry::{Flaw, Inquiry, TiedSides};
pub(crate) use runner::{Runner, Stage};
pub(crate) use sitting::{JavaTests, Sitting};
pub(crate) use suite::{Case, DEFAULT_SUITE_SEED, Layout, further_cases, suite};
pub(crate) use trial::{Crash, Fault, Program, Trial, Verdict};
pub(crate) use working::{Figure, Role, Working};

use self::diagnosis::{Evidence, shows};
use self::failure::Shrunk;
use crate::assignment::{MOST_SMALL_CITIES, near_the_limit};
use crate::mistakes::Mistake;
use crate::process::{End, Limits, Run};
use crate::realm::Realm;

/// Everything that a check found out about a program.
pub(crate) struct Findings {
    /// The cases, smallest first. A further case is among them only if it failed.
    pub cases: Vec<Listed>,
    pub further: Further,
    pub failure: Option<Failure>,
    /// What experiments found, if the failure is a wrong answer on a small realm.
    pub inquiry: Option<Inquiry>,
    pub growth: Option<Growth>,
    pub keeps_state: bool,
    /// The slowest case of a Java program, if it came so near the time limit that `grade` could not
    /// give it a sure score.
    pub near_the_limit: Option<Trial>,
}

pub(crate) struct Listed {
    pub name: String,
    pub cities: usize,
    /// The case's run, or `None` if it was skipped after a timeout or because steps grew too fast.
    pub trial: Option<Trial>,
}

pub(crate) struct Failure {
    pub shrunk: Shrunk,
    pub mistake: Option<&'static Mistake>,
    /// Whether the program timed out after slowing down on smaller realms, and so does not hang.
    pub is_slow: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Cases {
    pub main: Vec<Case>,
    /// The cases for a program that passes all the main ones, smallest first.
    pub further: Vec<Case>,
    /// The cases that are run only to test a guess at the mistake.
    pub witnesses: Vec<Case>,
}

pub(crate) fn check(
    runner: &mut Runner<'_>,
    cases: Cases,
    java: Option<&JavaTests<'_>>,
) -> anyhow::Result<Findings> {
    let Cases {
        mut main,
        mut further,
        witnesses,
    } = cases;
    main.sort_by_key(|case| case.realm.cities());
    let sitting = Sitting::take(runner, &main, java)?;
    if sitting.grows_too_fast() {
        further.retain(|case| case.realm.cities() <= MOST_SMALL_CITIES);
    }
    let Sitting {
        trials,
        growth,
        keeps_state,
    } = sitting;
    let growth =
        growth.context("its steps could not be counted, which is no fault of the program")?;
    let sure_time = *near_the_limit(runner.limits.time).start();
    let time = |trial: &&Trial| trial.run.time_by(runner.limits.clock);
    let slowest = trials.iter().max_by_key(time).filter(|_| java.is_some());
    let near_the_limit = slowest.filter(|trial| time(trial) > sure_time).cloned();
    let (further, failed) = if trials.iter().all(|trial| trial.verdict == Verdict::Pass) {
        Further::run(runner, &trials, further)?
    } else {
        Default::default()
    };
    let mut trials = trials.into_iter();
    let mut listed = Vec::from_iter(main.into_iter().map(|case| Listed {
        name: case.name,
        cities: case.realm.cities(),
        trial: trials.next(),
    }));
    for (name, trial) in failed {
        let cities = trial.realm.cities();
        listed.push(Listed {
            name,
            cities,
            trial: Some(trial),
        });
    }
    listed.sort_by_key(|case| case.cities);
    let trials = Vec::from_iter(listed.iter().filter_map(|case| case.trial.clone()));
    let failed = trials
        .iter()
        .position(|trial| trial.verdict != Verdict::Pass);
    let failure = failed.map(|index| diagnose(runner, &trials, index, &witnesses));
    let failure = failure.transpose()?;
    let inquiry = match &failure {
        Some(failure) => {
            let worth_showing =
                |realm: &Realm| failure.mistake.is_none_or(|known| shows(known, realm));
            Inquiry::make(&failure.shrunk.trial, runner, worth_showing)?
        }
        None => None,
    };
    Ok(Findings {
        cases: listed,
        failure,
        inquiry,
        further,
        growth,
        keeps_state,
        near_the_limit,
    })
}

/// Shrinks the trial at `index`, which has failed, and looks for its mistake.
pub(crate) fn diagnose(
    runner: &mut Runner<'_>,
    trials: &[Trial],
    index: usize,
    witnesses: &[Case],
) -> anyhow::Result<Failure> {
    let failed = &trials[index];
    let is_slow = is_slow(trials, index, runner.limits);
    let times = times_up_to(trials, index, runner.limits);
    let slowest = times.into_iter().max().unwrap_or(runner.limits.time);
    let has_full_heap = failed.verdict == Verdict::Memory && failed.run.end != End::OutOfMemory;
    let evidence = Evidence::of(trials);
    let suspect = evidence
        .suspect()
        .filter(|known| shows(known, &failed.realm));
    let worth_showing = |realm: &Realm| suspect.is_none_or(|known| shows(known, realm));
    // A slow or a hungry program would shrink to a realm at the very limit, which tells nothing.
    let shrunk = if is_slow || has_full_heap {
        Shrunk {
            trial: failed.clone(),
            is_unfinished: false,
        }
    } else {
        failure::smallest(runner, failed, slowest, worth_showing)?
    };
    let mistake = evidence.conclude(runner, &shrunk.trial, witnesses)?;
    Ok(Failure {
        shrunk,
        mistake,
        is_slow,
    })
}

/// Returns the times of the trials up to the one at `index`, without any that timed out.
fn times_up_to(trials: &[Trial], index: usize, limits: Limits) -> Vec<Duration> {
    let ended = trials[..=index]
        .iter()
        .filter(|trial| !trial.run.has_timed_out());
    ended.map(|trial| trial.run.time_by(limits.clock)).collect()
}

/// Whether the trial at `index` timed out after smaller realms had already been slow.
pub(crate) fn is_slow(trials: &[Trial], index: usize, limits: Limits) -> bool {
    const NOISE: Duration = Duration::from_millis(30);
    let times = times_up_to(trials, index, limits);
    let (Some(&last), Some(&start_up)) = (times.last(), times.iter().min()) else {
        return false;
    };
    trials[index].verdict == Verdict::Timeout
        && last - start_up > (limits.time / 50).max(start_up).max(NOISE)
}

impl Findings {
    pub(crate) fn trials(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.cases.iter().filter_map(|case| case.trial.as_ref())
    }

    /// Returns the name and the trial of the first failed case, which the failure was shrunk from.
    pub(crate) fn first_failed(&self) -> Option<(&str, &Trial)> {
        self.cases
            .iter()
            .filter_map(|case| Some((&*case.name, case.trial.as_ref()?)))
            .find(|(_, trial)| trial.verdict != Verdict::Pass)
    }

    pub(crate) fn passed(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials().filter(|trial| trial.verdict == Verdict::Pass)
    }

    /// Returns the failed trial that the report shows.
    pub(crate) fn shown(&self) -> Option<&Trial> {
        let shrunk = &self.failure.as_ref()?.shrunk.trial;
        Some(
            self.inquiry
                .as_ref()
                .map_or(shrunk, |inquiry| &inquiry.shown),
        )
    }

    /// Lists the trials that passed, including those of the further cases.
    pub(crate) fn all_passed(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.passed().chain(&self.further.passed)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.shrunk.trial.verdict,
            None if self.grows_too_fast() || self.near_the_limit.is_some() => Verdict::Timeout,
            None => Verdict::Pass,
        }
    }

    pub(crate) fn grows_too_fast(&self) -> bool {
        let growth = self.growth.as_ref();
        growth.is_some_and(|growth| growth.is_too_fast)
    }

    /// Whether the cases that were run have enough different pars to show that no tax matters.
    fn has_varied_cases(&self) -> bool {
        BTreeSet::from_iter(self.trials().map(|trial| trial.par)).len() > 2
    }

    /// Returns one of the runs, if every case ended with no answer and printed the very same.
    pub(crate) fn constant_failure(&self) -> Option<&Run> {
        let shrunk = &self.failure.as_ref()?.shrunk.trial;
        let is_alike = |trial: &Trial| {
            trial.verdict == shrunk.verdict
                && trial.run.end == shrunk.run.end
                && trial.run.output.lines == shrunk.run.output.lines
                && trial.run.errors.lines == shrunk.run.errors.lines
        };
        let is_constant = matches!(shrunk.verdict, Verdict::Crash | Verdict::NoAnswer)
            && self.has_varied_cases()
            && self.trials().all(is_alike);
        is_constant.then_some(&shrunk.run)
    }

    /// Returns the program's answer, if it gave the same one to cases with different pars.
    pub(crate) fn constant_answer(&self) -> Option<i128> {
        let shrunk = &self.failure.as_ref()?.shrunk.trial;
        let is_constant = self.trials().all(|trial| trial.answer() == shrunk.answer());
        shrunk
            .answer()
            .filter(|_| is_constant && self.has_varied_cases())
    }

    /// Finds another way to run the program that gets it past the failing realm. A program that
    /// passes most cases, or makes a known mistake, has shown already that it reads its input.
    pub(crate) fn feed_that_helps(&self, runner: &mut Runner<'_>) -> anyhow::Result<Option<Feed>> {
        let Some(failure) = self
            .failure
            .as_ref()
            .filter(|failure| failure.mistake.is_none())
        else {
            return Ok(None);
        };
        let trial = &failure.shrunk.trial;
        match experiments::larger_stack(runner, trial)? {
            None if self.passed().count() < self.trials().count().div_ceil(2) => {
                experiments::other_input(runner, &trial.realm)
            }
            found => Ok(found),
        }
    }

    /// Returns the slowest of the largest cases that passed, unless the program is wrong anyway.
    pub(crate) fn worth_timing(&self) -> Option<&Trial> {
        self.all_passed()
            .max_by_key(|trial| (trial.realm.cities(), trial.run.time))
            .filter(|_| self.failure.as_ref().is_none_or(|failure| failure.is_slow))
    }
}

#[cfg(test)]
pub(crate) mod tests;
