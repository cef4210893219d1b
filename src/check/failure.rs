//! Finds the smallest realm on which a program fails, within a budget of runs and time.

use std::time::{Duration, Instant};

use super::runner::{Runner, Stage};
use super::shrink::shrink;
use super::trial::{Trial, Verdict};
use crate::realm::Realm;

/// Shrinking stops after this many runs or `MOST_TIME`, and the report says "partly shrunk".
pub(super) const MOST_RUNS: usize = 600;
pub(super) const MOST_TIME: Duration = Duration::from_secs(15);
/// While shrinking, a run is taken to hang after this long, or after ten times the slowest run if
/// that is longer. The shrunk realm is then confirmed with the whole time limit.
const LEAST_PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Shrunk {
    pub trial: Trial,
    /// Whether shrinking was cut short, so that a smaller realm may fail too.
    pub is_unfinished: bool,
}

/// Shrinks a failed trial, trying only realms that are `worth_showing`. `slowest` is the longest
/// that the program has taken to end on a realm of up to this size.
pub(super) fn smallest(
    runner: &mut Runner<'_>,
    failed: &Trial,
    slowest: Duration,
    worth_showing: impl Fn(&Realm) -> bool,
) -> anyhow::Result<Shrunk> {
    let patience = slowest
        .saturating_mul(10)
        .max(LEAST_PATIENCE)
        .min(runner.limits.time);
    let mut least = failed.clone();
    let mut runs = 0;
    let mut spent = Duration::ZERO;
    // Finding par for a huge realm takes time too.
    let start = Instant::now();
    // The error `None` stands for a spent budget.
    let outcome = shrink(failed.realm.taxes(), |taxes| {
        if runs == MOST_RUNS || spent.max(start.elapsed()) >= MOST_TIME {
            return Err(None);
        }
        let realm = Realm::new(taxes).map_err(anyhow::Error::from)?;
        if !worth_showing(&realm) {
            return Ok(false);
        }
        let trial = runner.trial_within(patience, Stage::Shrinking, realm)?;
        runs += 1;
        spent += trial.run.time;
        let fails = trial.verdict == failed.verdict;
        if fails {
            least = trial;
        }
        Ok(fails)
    });
    let is_unfinished = match outcome {
        Err(Some(error)) => return Err(error),
        Err(None) => true,
        Ok(()) => false,
    };
    let was_hurried = failed.verdict == Verdict::Timeout && patience < runner.limits.time;
    if was_hurried && least.realm != failed.realm {
        least = runner.trial(Stage::Shrinking, least.realm)?;
    }
    Ok(if least.verdict == failed.verdict {
        Shrunk {
            trial: least,
            is_unfinished,
        }
    } else {
        Shrunk {
            trial: failed.clone(),
            is_unfinished: true,
        }
    })
}
