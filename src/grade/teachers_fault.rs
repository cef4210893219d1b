//! Tells a fault of the teacher's, which would give a whole class 0, from the students' own.

use super::doubt::Doubt;
use super::outcome::{Outcome, Score};
use crate::check::{Fault, Trial, Verdict};
use crate::toolchain::{BuildError, Denial};

/// Whether a program passed at least half of the cases that it ran. A wrong line of output can hold
/// the right answer by chance, but not so often.
pub(super) fn shows_that_it_works(outcome: &Outcome) -> bool {
    outcome.results().is_some_and(|results| {
        let trials = &results.sitting.trials;
        let passed = trials.iter().filter(|trial| trial.verdict == Verdict::Pass);
        2 * passed.count() >= trials.len()
    })
}

/// Describes a failure that at least half of a class share, if the teacher's driver, commands or
/// options could be its cause. It is meant for a class in which no program works.
pub(super) fn teachers_fault(outcomes: &[&Outcome]) -> Option<String> {
    let mut failures = outcomes.iter().filter_map(|outcome| first_failure(outcome));
    let can_run = failures.any(|trial| trial.fault == Some(Fault::Wrong));
    let opened = outcomes.iter().filter(|outcome| has_sources(outcome));
    let mut symptoms = Vec::from_iter(opened.clone().filter_map(|one| symptom(one, can_run)));
    symptoms.sort();
    let alike = symptoms
        .chunk_by(|a, b| a == b)
        .max_by_key(|group| group.len())?;
    match alike {
        _ if 2 * alike.len() < opened.count() => None,
        [Symptom::Certain(words), ..] => Some(words.clone()),
        [Symptom::IfShared(words), _, ..] => Some(format!(
            "no program worked, and {} failed alike, so look at your driver, commands and options: \
             {words}",
            alike.len()
        )),
        _ => None,
    }
}

fn has_sources(outcome: &Outcome) -> bool {
    match outcome.score {
        Score::NeedsALook(Doubt::Unopened(_)) => outcome.program.is_some(),
        Score::NeedsALook(Doubt::NoProgram {
            has_other_sources, ..
        }) => has_other_sources,
        _ => true,
    }
}

/// How a program failed, in words that name no realm, so that equal words show equal failures.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Symptom {
    /// The fault is not the student's, even in a class of one.
    Certain(String),
    IfShared(String),
}

/// Returns how a program failed, if that could be the teacher's fault. `can_run` says that some
/// program gave an answer, so the commands work and only the reading of answers can be wrong.
fn symptom(outcome: &Outcome, can_run: bool) -> Option<Symptom> {
    let words = match (&outcome.score, &outcome.program, first_failure(outcome)) {
        (.., Some(trial)) if trial.fault == Some(Fault::AnswerNotLast) => {
            "it printed par, but a later line was read as its answer: see --match".to_owned()
        }
        _ if can_run => return None,
        (Score::NeedsALook(Doubt::Machine(error)), ..) => {
            return Some(Symptom::Certain(error.clone()));
        }
        (Score::NeedsALook(Doubt::Denied(Denial { to_allow, line })), ..) => match to_allow {
            Some(path) => {
                return Some(Symptom::Certain(format!(
                    "no program worked, as {0} is closed to them. If your toolchain needs it, add \
                     --allow {0}",
                    path.display()
                )));
            }
            None => line.clone(),
        },
        (Score::NeedsALook(Doubt::NoProgram { program, .. }), ..) => {
            format!("it holds no {program}")
        }
        (_, Some(Err(why)), _) if !matches!(why, BuildError::Empty) => why.to_string(),
        (.., Some(trial)) if matches!(trial.verdict, Verdict::Crash | Verdict::NoAnswer) => {
            format!("it {}", trial.what_it_did())
        }
        _ => return None,
    };
    Some(Symptom::IfShared(words))
}

fn first_failure(outcome: &Outcome) -> Option<&Trial> {
    outcome.results()?.sitting.first_failure()
}
