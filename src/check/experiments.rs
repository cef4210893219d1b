//! Experiments: does a failing program do better if it is run in another way?

use super::feed::Feed;
use super::runner::{Runner, Stage};
use super::trial::{Trial, Verdict};
use crate::process::RunOptions;
use crate::realm::Realm;

/// A small realm can give par by luck, with the count taken for a tax. These two cannot both.
const PAIRS: [[u32; 2]; 2] = [[4, 9], [8, 5]];
/// A sum that drops the first city of every west side drops a count too. Later gold shows that up.
const TWO_YEARS: [u32; 4] = [5; 4];

/// A crash that comes and goes proves nothing, so the usual stack must bring it back.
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
    let mut verdict = |feed: Feed| {
        let trial = runner.trial_fed(
            feed,
            runner.limits.time,
            Stage::Feeding,
            failed.realm.clone(),
        );
        trial.map(|it| it.verdict)
    };
    let helps = failed.verdict == Verdict::Crash
        && matches!(verdict(roomy)?, Verdict::Pass | Verdict::Wrong)
        && verdict(Feed::default())? == Verdict::Crash;
    Ok(helps.then_some(roomy))
}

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
