//! An experiment: does a failing program print par if it gets its input in another way?

use super::bench::{Bench, Stage};
use super::feed::Feed;
use super::run::Verdict;
use crate::realm::Realm;

/// A small realm can give par by luck, with the count taken for a tax. These two cannot both.
const WITNESSES: [[u32; 2]; 2] = [[4, 9], [8, 5]];

pub(super) fn feed_that_helps(
    bench: &mut Bench<'_>,
    failing: &Realm,
) -> anyhow::Result<Option<Feed>> {
    'feeds: for feed in Feed::others() {
        let witnesses = WITNESSES
            .iter()
            .map(|taxes| (Realm::new(taxes), bench.patience()));
        let runs = Vec::from_iter(witnesses.chain([(Ok(failing.clone()), bench.limits.time)]));
        for (realm, time_limit) in runs {
            let trial = bench.trial_fed(feed, time_limit, Stage::Feeding, realm?)?;
            if trial.verdict != Verdict::Pass {
                continue 'feeds;
            }
        }
        return Ok(Some(feed));
    }
    Ok(None)
}
