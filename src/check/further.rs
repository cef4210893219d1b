//! Runs further cases on a program that has passed the main ones. They can show it to be wrong, but
//! a timeout or a lack of memory on them fails nothing.

use std::time::Duration;

use super::runner::{Runner, Stage};
use super::suite::Case;
use super::trial::{Trial, Verdict};
use crate::process::Clock;

/// A running time under this is too near the noise to tell how it grows.
const LEAST_WORK: Duration = Duration::from_millis(50);

/// The further cases that did not fail. The report does not count them among its cases.
#[derive(Default)]
pub(crate) struct Further {
    pub passed: Vec<Trial>,
    /// The sizes of the cases that went over a limit, or were skipped because they would have.
    pub beyond_limits: Vec<usize>,
}

impl Further {
    /// Runs the further `cases`, and returns the failed ones separately, with their names.
    pub(super) fn run(
        runner: &mut Runner<'_>,
        passed: &[Trial],
        cases: Vec<Case>,
    ) -> anyhow::Result<(Self, Vec<(String, Trial)>)> {
        let mut further = Self::default();
        let mut failed = Vec::new();
        let of = cases.len();
        for (number, case) in (1..).zip(cases) {
            let cities = case.realm.cities();
            let expected = expected_time(
                passed.iter().chain(&further.passed),
                cities,
                runner.limits.clock,
            );
            if !further.beyond_limits.is_empty() || expected > runner.limits.time.as_secs_f64() {
                further.beyond_limits.push(cities);
                continue;
            }
            let trial = runner.trial(Stage::Further { number, of }, case.realm)?;
            match trial.verdict {
                Verdict::Pass => further.passed.push(trial),
                Verdict::Timeout | Verdict::Memory => further.beyond_limits.push(cities),
                Verdict::Wrong | Verdict::Crash | Verdict::NoAnswer => {
                    failed.push((case.name, trial));
                }
            }
        }
        Ok((further, failed))
    }
}

/// Predicts the seconds that a run on `cities` would take, by extrapolating from the largest passed
/// realm with a growth between quadratic and cubic. A low guess costs only one timeout.
fn expected_time<'a>(
    passed: impl Iterator<Item = &'a Trial> + Clone,
    cities: usize,
    clock: Clock,
) -> f64 {
    let time = |trial: &Trial| trial.run.time_by(clock);
    let start_up = passed.clone().map(time).min().unwrap_or_default();
    // The fastest of a size counts, since other work on the machine only ever adds time.
    let largest = |most: usize| {
        let within = passed.clone().filter(|trial| trial.realm.cities() <= most);
        let trial =
            within.max_by_key(|trial| (trial.realm.cities(), std::cmp::Reverse(time(trial))))?;
        Some((trial.realm.cities(), time(trial) - start_up))
    };
    let is_telling = |&(size, work): &(usize, Duration)| size < cities && work >= LEAST_WORK;
    let Some((size, work)) = largest(usize::MAX).filter(is_telling) else {
        return 0.0;
    };
    let slope = largest(size * 2 / 3).map_or(0.0, |(smaller, less)| {
        work.div_duration_f64(less)
            .log(size as f64 / smaller as f64)
    });
    let growth = (cities as f64 / size as f64).powf(slope.clamp(2.0, 3.0));
    start_up.as_secs_f64() + work.as_secs_f64() * growth
}
