//! Further cases, for a program that has passed. They can show it to be wrong, but never too slow
//! or too large, so a right program passes with them if it does without.

use std::time::Duration;

use super::runner::{Runner, Stage};
use super::suite::Case;
use super::trial::{Trial, Verdict};
use crate::process::Clock;

/// Under this, the work is too near the noise to tell how it grows.
const LEAST_WORK: Duration = Duration::from_millis(50);

/// What became of those that did not fail. They are not counted as cases.
#[derive(Default)]
pub(crate) struct Further {
    pub passed: Vec<Trial>,
    /// The sizes of those that were over a limit, or would have been.
    pub beyond_limits: Vec<usize>,
}

impl Further {
    /// Also returns those that failed, with their names.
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

/// In seconds. It goes on from the largest realm as the time has grown since one of two thirds that
/// size, which is between quadratic and cubic. A guess that is too low costs only one timeout.
fn expected_time<'a>(
    passed: impl Iterator<Item = &'a Trial> + Clone,
    cities: usize,
    clock: Clock,
) -> f64 {
    let time = |trial: &Trial| trial.run.time_by(clock);
    let start_up = passed.clone().map(time).min().unwrap_or_default();
    // The fastest of a size counts, since other work on the machine only ever adds time.
    let largest = |most: usize| {
        let within = passed.clone().filter(|it| it.realm.cities() <= most);
        let trial = within.max_by_key(|it| (it.realm.cities(), std::cmp::Reverse(time(it))))?;
        Some((trial.realm.cities(), time(trial) - start_up))
    };
    let Some((size, work)) = largest(usize::MAX).filter(|it| it.0 < cities && it.1 >= LEAST_WORK)
    else {
        return 0.0;
    };
    let slope = largest(size * 2 / 3).map_or(0.0, |(smaller, less)| {
        work.div_duration_f64(less)
            .log(size as f64 / smaller as f64)
    });
    let growth = (cities as f64 / size as f64).powf(slope.clamp(2.0, 3.0));
    start_up.as_secs_f64() + work.as_secs_f64() * growth
}
