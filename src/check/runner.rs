//! Runs a program on realms, judges it, and tells how far the check has come.

use std::time::Duration;

use super::feed::Feed;
use super::trial::{Program, Trial, Verdict};
use crate::process::Limits;
use crate::realm::Realm;
use crate::solver::Search;

/// What the next run is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stage {
    Case { number: usize, of: usize },
    Further { number: usize, of: usize },
    Shrinking,
    Naming,
    Feeding,
    Counting,
}

pub(crate) struct Runner<'a> {
    pub program: &'a mut dyn Program,
    pub limits: Limits,
    /// A callback that is told of each run before it starts, to show progress.
    pub tell: &'a mut dyn FnMut(Stage, &Realm),
}

impl Runner<'_> {
    /// Returns the shorter time limit for the small realms of an experiment.
    pub(super) fn patience(&self) -> Duration {
        self.limits.time.min(Duration::from_secs(2))
    }

    pub(super) fn trial(&mut self, stage: Stage, realm: Realm) -> anyhow::Result<Trial> {
        self.trial_within(self.limits.time, stage, realm)
    }

    pub(super) fn trial_within(
        &mut self,
        time_limit: Duration,
        stage: Stage,
        realm: Realm,
    ) -> anyhow::Result<Trial> {
        self.trial_fed(Feed::default(), time_limit, stage, realm)
    }

    /// Runs the program in the way that `feed` describes, with the whole time limit.
    pub(super) fn verdict_fed(&mut self, feed: Feed, realm: &Realm) -> anyhow::Result<Verdict> {
        let trial = self.trial_fed(feed, self.limits.time, Stage::Feeding, realm.clone())?;
        Ok(trial.verdict)
    }

    pub(super) fn trial_fed(
        &mut self,
        feed: Feed,
        time_limit: Duration,
        stage: Stage,
        realm: Realm,
    ) -> anyhow::Result<Trial> {
        (self.tell)(stage, &realm);
        let par = Search::new(&realm).par();
        let run = self.program.run(&realm, feed, time_limit)?;
        Ok(Trial::judged(realm, par, run))
    }
}
