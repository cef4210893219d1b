//! Tells a fault of the teacher's, which would give a whole class 0, from the students' own.

use super::not_run::NotRun;
use super::outcome::Outcome;
use super::wording;
use crate::check::{Fault, Verdict};

/// A wrong line, such as one with the time, can be par by chance, but not for half of the cases.
pub(crate) fn shows_that_it_works(outcome: &Outcome) -> bool {
    outcome.result.as_ref().is_ok_and(|sitting| {
        let passed = sitting
            .trials
            .iter()
            .filter(|it| it.verdict == Verdict::Pass);
        2 * passed.count() >= sitting.trials.len()
    })
}

/// For a class in which no program has shown that: how half of them have failed alike, if the
/// teacher's driver, commands or options could be the cause.
pub(crate) fn teachers_fault(outcomes: &[&Outcome]) -> Option<String> {
    let has_answered = |outcome: &&Outcome| first_fault(outcome) == Some(&Fault::Wrong);
    let can_run = outcomes.iter().any(has_answered);
    let opened = outcomes.iter().filter(|it| has_sources(it));
    let mut symptoms = Vec::from_iter(opened.clone().filter_map(|it| symptom(it, can_run)));
    symptoms.sort();
    let alike = symptoms.chunk_by(|a, b| a == b).max_by_key(|it| it.len())?;
    if 2 * alike.len() < opened.count() {
        return None;
    }
    match alike {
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
    match outcome.result {
        Err(NotRun::Unreadable(_)) => false,
        Err(NotRun::NoProgram {
            has_other_sources, ..
        }) => has_other_sources,
        _ => true,
    }
}

/// Its words name no realm, so that programs which fail alike can be told by them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Symptom {
    Certain(String),
    IfShared(String),
}

/// `can_run`: some program has been built and has answered, so only reading an answer can be amiss.
fn symptom(outcome: &Outcome, can_run: bool) -> Option<Symptom> {
    let words = match &outcome.result {
        Ok(_) if first_fault(outcome) == Some(&Fault::AnswerNotLast) => {
            "it printed par, but a later line was read as its answer: see --match".to_owned()
        }
        _ if can_run => return None,
        Ok(sitting) => {
            let failure = sitting.first_failure()?;
            let may_be_ours = matches!(failure.verdict, Verdict::Crash | Verdict::NoAnswer);
            may_be_ours.then(|| format!("it {}", wording::deed(failure)))?
        }
        Err(NotRun::Broken(error)) => return Some(Symptom::Certain(error.clone())),
        Err(NotRun::Denied(denial)) => {
            return Some(match &denial.to_allow {
                Some(path) => Symptom::Certain(format!(
                    "no program worked, as {0} is closed to them. If your toolchain needs it, add \
                     --allow {0}",
                    path.display()
                )),
                None => Symptom::IfShared(denial.line.clone()),
            });
        }
        Err(NotRun::Unreadable(_) | NotRun::Empty) => return None,
        Err(NotRun::NoProgram { program, .. }) => format!("it holds no {program}"),
        Err(why @ NotRun::DoesNotCompile { .. }) => wording::why_not_run(why),
    };
    Some(Symptom::IfShared(words))
}

fn first_fault(outcome: &Outcome) -> Option<&Fault> {
    outcome
        .result
        .as_ref()
        .ok()?
        .first_failure()?
        .fault
        .as_ref()
}
