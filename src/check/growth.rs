//! How a program's CPU time grows with the number of cities.

use std::time::Duration;

use super::runner::{Runner, Stage};
use super::trial::{Trial, Verdict};
use crate::realm::Realm;

/// The fastest run counts, since other work on the machine only ever adds time.
const MOST_RUNS: usize = 3;
/// A size is not run again once it has taken this long.
const ENOUGH_TIME: Duration = Duration::from_secs(2);
/// Under this, or so many start-ups, a time says more about caches and a runtime that warms up
/// than about the method.
const LEAST_WORK: Duration = Duration::from_millis(250);
const LEAST_START_UPS: u32 = 4;
/// Half of fewer would be too near the two cities that time the start-up.
const FEWEST_CITIES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub cities: usize,
    pub cpu_time: Duration,
    pub peak_megabytes: Option<f64>,
}

#[derive(Debug)]
pub(crate) struct Growth {
    /// The time on two cities.
    pub start_up: Duration,
    pub half: Measure,
    pub whole: Measure,
}

#[derive(Debug)]
pub(crate) enum Timing {
    NotTaken,
    /// The system did not tell its CPU time.
    NotMeasured,
    /// The program failed on the first so many cities of a case that it had passed.
    FailedOn(usize),
    Taken(Growth),
}

impl Timing {
    /// Times the slowest of the largest of these cases again, and its first half.
    pub(crate) fn measure<'a>(
        runner: &mut Runner<'_>,
        passed: impl Iterator<Item = &'a Trial>,
    ) -> anyhow::Result<Self> {
        let chosen = slowest_of_largest(passed);
        let Some(chosen) = chosen.filter(|it| it.realm.cities() >= FEWEST_CITIES) else {
            return Ok(Self::NotTaken);
        };
        let cities = chosen.realm.cities();
        let mut sizes = [
            (2, Vec::new()),
            (cities / 2, Vec::new()),
            (cities, vec![chosen.clone()]),
        ];
        // The sizes take turns, so that a busy moment slows them alike.
        for _ in 0..MOST_RUNS {
            for (size, runs) in &mut sizes {
                let spent: Duration = runs.iter().map(|it: &Trial| it.run.time).sum();
                if runs.len() == MOST_RUNS || spent >= ENOUGH_TIME {
                    continue;
                }
                let realm = Realm::new(&chosen.realm.taxes()[..*size])?;
                let trial = runner.trial(Stage::Timing, realm)?;
                if trial.verdict != Verdict::Pass {
                    return Ok(Self::FailedOn(*size));
                }
                runs.push(trial);
            }
        }
        let [start_up, Some(half), Some(whole)] = sizes.map(|(_, runs)| fastest(&runs)) else {
            return Ok(Self::NotMeasured);
        };
        Ok(Self::Taken(Growth {
            start_up: start_up.map_or(Duration::ZERO, |it| it.cpu_time),
            half,
            whole,
        }))
    }

    pub(crate) fn exponent(&self) -> Option<f64> {
        match self {
            Self::Taken(growth) => growth.exponent(),
            Self::NotTaken | Self::NotMeasured | Self::FailedOn(_) => None,
        }
    }
}

impl Growth {
    pub(crate) fn work(&self, measure: Measure) -> Duration {
        measure.cpu_time.saturating_sub(self.start_up)
    }

    /// The k in n^k, or `None` if the program is too quick to tell. It rests on the last doubling
    /// alone, since a runtime that warms up bends the smaller sizes.
    pub(crate) fn exponent(&self) -> Option<f64> {
        let work = self.work(self.whole);
        let times = work.div_duration_f64(self.work(self.half));
        let exponent = times.log(self.whole.cities as f64 / self.half.cities as f64);
        let stands_out = work >= LEAST_WORK.max(self.start_up * LEAST_START_UPS);
        (stands_out && exponent.is_finite()).then_some(exponent)
    }
}

pub(crate) fn slowest_of_largest<'a>(trials: impl Iterator<Item = &'a Trial>) -> Option<&'a Trial> {
    trials.max_by_key(|trial| (trial.realm.cities(), trial.run.time))
}

fn fastest(runs: &[Trial]) -> Option<Measure> {
    let measure = |trial: &Trial| {
        Some(Measure {
            cities: trial.realm.cities(),
            cpu_time: trial.run.cpu_time?,
            peak_megabytes: trial.run.peak_megabytes,
        })
    };
    runs.iter().filter_map(measure).min_by_key(|it| it.cpu_time)
}
