//! Names the known mistake that a program makes, if its answers leave no doubt.

use super::runner::{Runner, Stage};
use super::suite::Case;
use super::trial::Trial;
use crate::max_coin_value;
use crate::mistakes::{Mistake, is_small};
use crate::realm::Realm;

/// On fewer cities than this, quite different mistakes give the same answers.
const TELLING_CITIES: usize = 10;

/// The program's trials on realms that the known mistakes can be run on.
pub(super) struct Evidence(Vec<Trial>);

impl Evidence {
    pub(super) fn of(trials: &[Trial]) -> Self {
        let small = trials.iter().filter(|trial| is_small(&trial.realm));
        Self(small.cloned().collect())
    }

    /// Returns the mistake that gives all of the program's answers, if exactly one does.
    pub(super) fn suspect(&self) -> Option<&'static Mistake> {
        let mut fitting = self.fitting();
        fitting.pop().filter(|_| fitting.is_empty())
    }

    /// Names the mistake, if there is no doubt. A few realms can fit a mistake by chance, so the
    /// program is also run on the `witnesses`, until it fails to answer one.
    pub(super) fn conclude(
        mut self,
        runner: &mut Runner<'_>,
        shrunk: &Trial,
        witnesses: &[Case],
    ) -> anyhow::Result<Option<&'static Mistake>> {
        self.0.insert(0, shrunk.clone());
        if self.fitting().is_empty() {
            return Ok(None);
        }
        let time_limit = runner.patience();
        for case in witnesses.iter().filter(|case| is_small(&case.realm)) {
            if self.0.iter().all(|trial| trial.realm != case.realm) {
                let trial = runner.trial_within(time_limit, Stage::Naming, case.realm.clone())?;
                if trial.answer().is_none() {
                    break;
                }
                self.0.push(trial);
            }
        }
        let is_enough = self
            .0
            .iter()
            .any(|trial| trial.realm.cities() >= TELLING_CITIES);
        Ok(self.suspect().filter(|_| is_enough))
    }

    fn fitting(&self) -> Vec<&'static Mistake> {
        let answers = self.0.iter().map(|trial| {
            let answer = u64::try_from(trial.answer()?).ok()?;
            Some((&trial.realm, answer))
        });
        let answers: Option<Vec<(&Realm, u64)>> = answers.collect();
        answers.map_or_else(Vec::new, |answers| Mistake::giving(&answers))
    }
}

/// Whether `realm` is a fair example of `mistake`, which misses par however it breaks ties. On `2 1
/// 1 1` an even split fails only by its choice between two even walls, which would mislead.
pub(super) fn shows(mistake: &Mistake, realm: &Realm) -> bool {
    is_small(realm)
        && max_coin_value(realm.taxes()).is_ok_and(|par| mistake.always_misses(realm, par))
}
