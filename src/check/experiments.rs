//! Finds out whether a failing program does better if it is run in another way.

use super::feed::Feed;
use super::runner::{Runner, Stage};
use super::trial::{Trial, Verdict};
use crate::process::RunOptions;
use crate::realm::Realm;

/// A program that takes the count of cities for a tax may get par by luck, but not on both pairs.
const PAIRS: [[u32; 2]; 2] = [[4, 9], [8, 5]];
/// This realm lasts two years, and so exposes a sum that drops each west side's first city. On a
/// pair, such a sum would merely skip the count of cities, and pass.
const TWO_YEARS: [u32; 4] = [5; 4];

/// Returns a feed with a larger stack, if that cures the crash. A crash that comes and goes proves
/// nothing, so the usual stack must bring it back.
pub(super) fn larger_stack(
    runner: &mut Runner<'_>,
    failed: &Trial,
) -> anyhow::Result<Option<Feed>> {
    let roomy = Feed {
        options: RunOptions {
            has_large_stack: true,
            ..RunOptions::default()
        },
        ..Feed::default()
    };
    let mut verdict = |feed: Feed| runner.verdict_fed(feed, &failed.realm);
    let helps = failed.verdict == Verdict::Crash
        && matches!(verdict(roomy)?, Verdict::Pass | Verdict::Wrong)
        && verdict(Feed::default())? == Verdict::Crash;
    Ok(helps.then_some(roomy))
}

/// Returns another form of input with which the program passes `failing` and three small realms.
pub(super) fn other_input(
    runner: &mut Runner<'_>,
    failing: &Realm,
) -> anyhow::Result<Option<Feed>> {
    let runs = [
        (Realm::new(PAIRS[0])?, runner.patience()),
        (Realm::new(PAIRS[1])?, runner.patience()),
        (Realm::new(TWO_YEARS)?, runner.patience()),
        (failing.clone(), runner.limits.time),
    ];
    'feeds: for feed in Feed::others() {
        for (realm, time_limit) in runs.clone() {
            let trial = runner.trial_fed(feed, time_limit, Stage::Feeding, realm)?;
            if trial.verdict != Verdict::Pass {
                continue 'feeds;
            }
        }
        return Ok(Some(feed));
    }
    Ok(None)
}
