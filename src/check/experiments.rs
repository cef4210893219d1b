//! An experiment: does a failing program print par if it gets its input in another way?

use super::feed::Feed;
use super::run::Verdict;
use super::runner::{Runner, Stage};
use crate::realm::Realm;

/// A small realm can give par by luck, with the count taken for a tax. These two cannot both.
const WITNESSES: [[u32; 2]; 2] = [[4, 9], [8, 5]];

pub(super) fn feed_that_helps(
    runner: &mut Runner<'_>,
    failing: &Realm,
) -> anyhow::Result<Option<Feed>> {
    let runs = [
        (Realm::new(WITNESSES[0])?, runner.patience()),
        (Realm::new(WITNESSES[1])?, runner.patience()),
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
