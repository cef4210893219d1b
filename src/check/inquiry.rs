//! Finds where a wrong answer comes from, by experiments that need no list of known mistakes. On
//! one realm anything can be a coincidence, so a finding must hold on several.

use std::time::Duration;

use super::runner::{Runner, Stage};
use super::trial::{Trial, Verdict};
use super::working::{Role, Working};
use crate::engine::Year;
use crate::puzzle::Dice;
use crate::realm::{MAX_TAX, Realm};

/// Nobody works a larger realm by hand.
const MOST_CITIES: usize = 10;
/// The number of failing realms on which a finding must hold.
const SEVERAL: usize = 3;
/// The search for failing realms stops when it has this many.
const ENOUGH: usize = 6;
const MOST_DRAWS: usize = 40;
/// With this many cities, a wrong sum is hardly ever the gold of a game by chance.
const CITIES_TO_TELL_GAMES: usize = 7;
const MOST_TIME: Duration = Duration::from_secs(15);
/// Drawn taxes are multiples of this, so they are easy to add, and adding 1 changes no comparison.
const ROUND: u32 = 10;

/// What the experiments found out about a program's wrong answers.
pub(crate) struct Inquiry {
    /// The failure to show. It is as small as the shrunk one, and has no equal sums if possible.
    pub shown: Trial,
    /// How many times the program's answer counts each city's tax.
    pub counts: Option<Vec<i128>>,
    /// Which number of the correct working the program gives as its answer.
    pub role: Option<Role>,
    /// The amount by which the answer misses par, if that is always the same.
    pub offset: Option<i128>,
    pub is_negative: bool,
    pub flaw: Option<Flaw>,
    pub passes_mirrored: bool,
    pub tie: Option<TiedSides>,
}

/// The kind of error that a program's wrong answers on larger realms point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The answers are the gold of real games, and under par.
    MissesAWall,
    /// The answers are the gold of real games, and over par.
    LeavesTheWrongSide,
    /// The answers are the gold of real games, some over par and some under.
    ChoosesBadly,
    /// Some answers are the gold of no game.
    AddsBadly,
}

/// A wall whose sides tie, for a program that failed only on realms with a tie.
pub(crate) struct TiedSides {
    pub year: Year,
    /// Whether the same realm passes when its taxes are scaled down.
    pub needs_large_numbers: bool,
}

impl Inquiry {
    /// Runs the experiments, if `shrunk` is a wrong answer on a small realm. Only a realm that is
    /// `worth_showing` may replace it as the example.
    pub(super) fn make(
        shrunk: &Trial,
        runner: &mut Runner<'_>,
        worth_showing: impl Fn(&Realm) -> bool,
    ) -> anyhow::Result<Option<Self>> {
        if shrunk.answer().is_none() || shrunk.realm.cities() > MOST_CITIES {
            return Ok(None);
        }
        let mut lab = Lab {
            runner,
            dice: Dice::new(0),
            spent: Duration::ZERO,
        };
        let telling = lab.telling_failures(&shrunk.realm, worth_showing)?;
        let shown = telling.first().unwrap_or(shrunk).clone();
        let counts = lab.counts(&shown)?.filter(|_| !telling.is_empty());
        let larger = lab.larger_failures(shrunk.realm.cities())?;
        let flaw = flaw(&larger, &telling);
        let tie = if telling.is_empty() && flaw.is_none() {
            lab.tie(&shrunk.realm)?
        } else {
            None
        };
        let role = |trial: &Trial| Some(Working::of(&trial.realm)?.figure(trial.answer()?)?.role);
        let offset = |trial: &Trial| trial.answer()?.checked_sub(trial.par.into());
        // On few cities, a wrong sum can pass for a wrong choice, or for another wrong sum.
        let fits_the_larger = |found: &Role| match found {
            Role::PoorerSide | Role::RicherSide => flaw.is_some_and(|flaw| flaw != Flaw::AddsBadly),
            Role::TaxAlone | Role::LaterGoldAlone => shared(&larger, role) == Some(*found),
        };
        Ok(Some(Self {
            role: shared(&telling, role).filter(fits_the_larger),
            offset: shared(&telling, offset),
            is_negative: shared(&telling, |trial| Some(trial.answer()? < 0)) == Some(true),
            passes_mirrored: lab.passes_mirrored(&telling)?,
            shown,
            counts,
            flaw,
            tie,
        }))
    }
}

/// Returns the value that `of` gives for all the failures, if there are several and they agree.
fn shared<T: PartialEq>(failures: &[Trial], of: impl Fn(&Trial) -> Option<T>) -> Option<T> {
    let first = of(failures.first()?)?;
    let is_shared = failures
        .iter()
        .all(|trial| of(trial).as_ref() == Some(&first));
    (is_shared && failures.len() >= SEVERAL).then_some(first)
}

/// Tells what the wrong answers on the `larger` realms have in common.
fn flaw(larger: &[Trial], telling: &[Trial]) -> Option<Flaw> {
    let is_a_game = |trial: &&Trial| {
        let working = Working::of(&trial.realm).zip(trial.answer());
        working.is_some_and(|(working, gold)| working.is_a_game(gold))
    };
    let games = larger.iter().filter(is_a_game).count();
    let all = larger.iter().chain(telling);
    let no_games = all.filter(|trial| !is_a_game(trial)).count();
    match shared(larger, |trial| Some(trial.answer()? > trial.par.into())) {
        _ if games < larger.len() && no_games >= SEVERAL => Some(Flaw::AddsBadly),
        _ if games < larger.len().max(SEVERAL) => None,
        Some(true) => Some(Flaw::LeavesTheWrongSide),
        Some(false) => Some(Flaw::MissesAWall),
        None => Some(Flaw::ChoosesBadly),
    }
}

struct Lab<'a, 'b> {
    runner: &'a mut Runner<'b>,
    dice: Dice,
    spent: Duration,
}

impl Lab<'_, '_> {
    /// Runs the program on `taxes`. Gives `None` for invalid taxes, spent time or no answer.
    fn answered(&mut self, taxes: Vec<u32>) -> anyhow::Result<Option<Trial>> {
        let Some(realm) = Realm::new(taxes).ok().filter(|_| self.spent < MOST_TIME) else {
            return Ok(None);
        };
        let time_limit = self.runner.patience();
        let trial = self.runner.trial_within(time_limit, Stage::Naming, realm)?;
        self.spent += trial.run.time;
        Ok(trial.answer().map(|_| trial))
    }

    fn verdict(&mut self, taxes: Vec<u32>) -> anyhow::Result<Option<Verdict>> {
        Ok(self.answered(taxes)?.map(|trial| trial.verdict))
    }

    /// Runs the program on the taxes that `draw` gives, and collects up to `ENOUGH` wrong answers.
    fn failures(
        &mut self,
        mut draw: impl FnMut(&mut Dice, usize) -> Option<Vec<u32>>,
    ) -> anyhow::Result<Vec<Trial>> {
        let mut failures = Vec::new();
        for round in 0..MOST_DRAWS {
            if failures.len() < ENOUGH
                && let Some(taxes) = draw(&mut self.dice, round)
            {
                let trial = self.answered(taxes)?;
                failures.extend(trial.filter(|trial| trial.verdict == Verdict::Wrong));
            }
        }
        Ok(failures)
    }

    /// Finds failures as small as `shrunk` in which no two sums are equal. Random taxes give
    /// variety, and taxes shaped like those of `shrunk` find a rare failure.
    fn telling_failures(
        &mut self,
        shrunk: &Realm,
        worth_showing: impl Fn(&Realm) -> bool,
    ) -> anyhow::Result<Vec<Trial>> {
        let is_telling = |taxes: &Vec<u32>| {
            Realm::new(taxes.as_slice()).is_ok_and(|realm| {
                Working::of(&realm).is_some_and(|working| working.is_telling())
                    && worth_showing(&realm)
            })
        };
        self.failures(|dice, round| {
            let draw = |_| match round % 2 {
                0 => Vec::from_iter((0..shrunk.cities()).map(|_| ROUND * dice.within(1..=99))),
                _ => shaped_like(shrunk, dice),
            };
            (0..500).map(draw).find(is_telling)
        })
    }

    /// Finds how many times the answer counts each tax, by raising one tax at a time by 1.
    fn counts(&mut self, failed: &Trial) -> anyhow::Result<Option<Vec<i128>>> {
        let taxes = failed.realm.taxes();
        let mut counts = Vec::new();
        for city in 0..taxes.len() {
            let mut raised = taxes.to_vec();
            raised[city] += 1;
            let answer = self.answered(raised)?.and_then(|trial| trial.answer());
            let change = answer
                .zip(failed.answer())
                .and_then(|(new, old)| new.checked_sub(old));
            counts.extend(change.filter(|change| change.unsigned_abs() < 1_000));
        }
        let sum: i128 = counts
            .iter()
            .zip(taxes)
            .map(|(count, &tax)| count * i128::from(tax))
            .sum();
        Ok((counts.len() == taxes.len() && failed.answer() == Some(sum)).then_some(counts))
    }

    fn larger_failures(&mut self, fewest_cities: usize) -> anyhow::Result<Vec<Trial>> {
        let cities = CITIES_TO_TELL_GAMES.max(fewest_cities);
        let tax = |dice: &mut Dice| 1_000 * dice.log_uniform(16) - dice.below(1_000);
        self.failures(|dice, _| Some((0..cities).map(|_| tax(dice)).collect()))
    }

    fn passes_mirrored(&mut self, failures: &[Trial]) -> anyhow::Result<bool> {
        for failed in failures {
            let mirrored = failed.realm.taxes().iter().rev().copied().collect();
            if self.verdict(mirrored)? != Some(Verdict::Pass) {
                return Ok(false);
            }
        }
        Ok(failures.len() >= SEVERAL)
    }

    /// Finds the tie in `shrunk`, if the program still fails when the taxes are scaled up.
    fn tie(&mut self, shrunk: &Realm) -> anyhow::Result<Option<TiedSides>> {
        let Some(year) = Working::of(shrunk).and_then(|working| working.tie()) else {
            return Ok(None);
        };
        let taxes = || shrunk.taxes().iter();
        for factor in [3, 7] {
            if self.verdict(taxes().map(|tax| tax * factor).collect())? != Some(Verdict::Wrong) {
                return Ok(None);
            }
        }
        let divides_all = |divisor: &u32| taxes().all(|tax| tax % divisor == 0);
        let needs_large_numbers = match (2..=MAX_TAX).rev().find(divides_all) {
            Some(divisor) => {
                self.verdict(taxes().map(|tax| tax / divisor).collect())? == Some(Verdict::Pass)
            }
            None => false,
        };
        Ok(Some(TiedSides {
            year,
            needs_large_numbers,
        }))
    }
}

/// Draws taxes in nearly the ratios of `realm`'s, and no smaller, as a failure may need large ones.
fn shaped_like(realm: &Realm, dice: &mut Dice) -> Vec<u32> {
    let richest = realm.taxes().iter().copied().max().unwrap_or(1);
    let factor = (dice.within(500..=950) / richest).max(1);
    let like = |tax: &u32| ((tax * factor).div_ceil(ROUND) + dice.below(5)) * ROUND;
    realm.taxes().iter().map(like).collect()
}
