//! How a program's CPU time grows with the number of cities.

use std::time::Duration;

use super::run::{Trial, Verdict};
use super::runner::{Runner, Stage};
use crate::realm::Realm;

/// The fastest run counts, since other work on the machine only ever adds time.
const MOST_RUNS: usize = 5;
const ENOUGH_TIME: Duration = Duration::from_millis(600);
/// Under this, or the start-up, a time may be mostly noise, or a runtime that warms up.
const LEAST_WORK: Duration = Duration::from_millis(5);
/// Quadratic and cubic. Times that seem to fit another power are more likely bent than right.
const POWERS: [f64; 2] = [2.0, 3.0];
/// How far from one of those powers the exponent of each doubling may be.
const NEAR: f64 = 0.35;
/// A quarter of fewer would be the two cities that time the start-up.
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
    /// Of a quarter of one realm, half of it, and all of it.
    pub measures: [Measure; 3],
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

impl Growth {
    pub(super) fn measure(runner: &mut Runner<'_>, passed: &Trial) -> anyhow::Result<Timing> {
        let cities = passed.realm.cities();
        if cities < FEWEST_CITIES {
            return Ok(Timing::NotTaken);
        }
        let mut fastest: Vec<Option<Measure>> = Vec::new();
        for part in [2, cities / 4, cities / 2, cities] {
            let realm = Realm::new(&passed.realm.taxes()[..part])?;
            let mut runs = Vec::from_iter((part == cities).then(|| passed.clone()));
            let spent = |runs: &[Trial]| runs.iter().map(|it| it.run.time).sum::<Duration>();
            while runs.len() < MOST_RUNS && spent(&runs) < ENOUGH_TIME {
                let trial = runner.trial(Stage::Timing, realm.clone())?;
                if trial.verdict != Verdict::Pass {
                    return Ok(Timing::FailedOn(part));
                }
                runs.push(trial);
            }
            fastest.push(
                runs.iter()
                    .filter_map(Measure::of)
                    .min_by_key(|it| it.cpu_time),
            );
        }
        let [start_up, Some(quarter), Some(half), Some(whole)] = fastest[..] else {
            return Ok(Timing::NotMeasured);
        };
        Ok(Timing::Taken(Self {
            start_up: start_up.map_or(Duration::ZERO, |it| it.cpu_time),
            measures: [quarter, half, whole],
        }))
    }

    pub(crate) fn work(&self, measure: Measure) -> Duration {
        measure.cpu_time.saturating_sub(self.start_up)
    }

    /// The k in n^k, if each of the two doublings shows the same power by itself. Caches raise one
    /// of them, and a runtime that warms up lowers one.
    pub(crate) fn exponent(&self) -> Option<f64> {
        let slope = |from: Measure, to: Measure| {
            let times = self.work(to).div_duration_f64(self.work(from));
            times.log(to.cities as f64 / from.cities as f64)
        };
        let [quarter, half, whole] = self.measures;
        let slopes = [slope(quarter, half), slope(half, whole)];
        let fits = |power: &f64| slopes.iter().all(|slope| (slope - power).abs() <= NEAR);
        let stands_out = self.work(quarter) >= LEAST_WORK.max(self.start_up);
        (stands_out && POWERS.iter().any(fits)).then(|| slope(quarter, whole))
    }
}

impl Measure {
    fn of(trial: &Trial) -> Option<Self> {
        Some(Self {
            cities: trial.realm.cities(),
            cpu_time: trial.run.cpu_time?,
            peak_megabytes: trial.run.peak_megabytes,
        })
    }
}
