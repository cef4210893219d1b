//! How a program's time grows with the number of cities.

use std::time::Duration;

use super::bench::{Bench, Stage};
use super::run::{Trial, Verdict};
use crate::realm::Realm;

/// The fastest run counts, since other work on the machine only ever adds time.
const MOST_RUNS: usize = 5;
const ENOUGH_TIME: Duration = Duration::from_millis(600);
/// Under this, or a fifth of the start-up, a time is mostly noise.
const LEAST_WORK: Duration = Duration::from_millis(3);
/// A quarter of fewer would be the two cities that time the start-up.
const FEWEST_CITIES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub cities: usize,
    pub time: Duration,
    pub peak_megabytes: f64,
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
    /// The program failed on the first so many cities of a case that it had passed.
    FailedOn(usize),
    Taken(Growth),
}

impl Growth {
    pub(super) fn measure(bench: &mut Bench<'_>, passed: &Trial) -> anyhow::Result<Timing> {
        let cities = passed.realm.cities();
        if cities < FEWEST_CITIES {
            return Ok(Timing::NotTaken);
        }
        let mut fastest: Vec<Measure> = Vec::new();
        for part in [2, cities / 4, cities / 2, cities] {
            let realm = Realm::new(&passed.realm.taxes()[..part])?;
            let mut runs = Vec::from_iter((part == cities).then(|| Measure::of(passed)));
            let spent = |runs: &[Measure]| runs.iter().map(|run| run.time).sum::<Duration>();
            while runs.len() < MOST_RUNS && spent(&runs) < ENOUGH_TIME {
                let trial = bench.trial(Stage::Timing, realm.clone())?;
                if trial.verdict != Verdict::Pass {
                    return Ok(Timing::FailedOn(part));
                }
                runs.push(Measure::of(&trial));
            }
            fastest.extend(runs.into_iter().min_by_key(|run| run.time));
        }
        Ok(Timing::Taken(Self {
            start_up: fastest[0].time,
            measures: [fastest[1], fastest[2], fastest[3]],
        }))
    }

    pub(crate) fn work(&self, measure: Measure) -> Duration {
        measure.time.saturating_sub(self.start_up)
    }

    /// The k in n^k, from the smallest size whose work stands out from the noise. `None` if that
    /// is the largest, or none.
    pub(crate) fn exponent(&self) -> Option<f64> {
        let [smaller @ .., largest] = self.measures;
        let stands_out = |it: &Measure| self.work(*it) >= LEAST_WORK.max(self.start_up / 5);
        let base = smaller.into_iter().find(stands_out)?;
        let times = self.work(largest).div_duration_f64(self.work(base));
        (times > 1.0).then(|| times.log(largest.cities as f64 / base.cities as f64))
    }
}

impl Measure {
    fn of(trial: &Trial) -> Self {
        Self {
            cities: trial.realm.cities(),
            time: trial.run.time,
            peak_megabytes: trial.run.peak_megabytes,
        }
    }
}
