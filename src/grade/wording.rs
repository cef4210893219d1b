//! An outcome in words. Those that a student may read use none of the game's.

use super::not_run::{Denial, NotRun};
use super::outcome::{Outcome, Sitting};
use crate::check::{Fault, Timing, Trial};
use crate::process::MOST_FILE_MEGABYTES;
use crate::text::{cities, excerpt, joined};

const MOST_TAXES_IN_A_NOTE: usize = 12;
const LONGEST_QUOTE: usize = 200;

/// The teacher's note, in parts.
pub(crate) fn note(outcome: &Outcome) -> Vec<String> {
    let own = match &outcome.result {
        Ok(sitting) => vec![what_failed(sitting), unknown_growth(&sitting.timing)],
        Err(why) => vec![Some(why_not_run(why)), remedy(why)],
    };
    let own = own.into_iter().flatten();
    let all = doubt(outcome).into_iter().chain(own);
    all.chain(outcome.notes.iter().cloned()).collect()
}

fn doubt(outcome: &Outcome) -> Option<String> {
    let doubt = outcome.doubt.as_ref()?;
    let sitting = outcome.result.as_ref();
    let points = sitting.map_or("0".to_owned(), |it| it.mark.total().to_string());
    Some(format!(
        "{doubt}; look there for a better program, or else give {points}"
    ))
}

/// What a program did on one case. It completes "it ...".
pub(crate) fn deed(trial: &Trial) -> String {
    let answer = trial.answer();
    let answer = answer.map_or("a huge number".to_owned(), |it| it.to_string());
    match &trial.fault {
        None | Some(Fault::Wrong) => format!("answered {answer}"),
        Some(Fault::AnswerNotLast) => {
            format!("answered {answer}, though an earlier line ends in the expected number")
        }
        Some(Fault::NoAnswer) => "printed no line that ends in a whole number".to_owned(),
        Some(Fault::Crash(how)) => match telling_error(&trial.run.errors.lines) {
            Some(line) => format!("crashed with {how}: {}", quoted(line)),
            None => format!("crashed with {how}"),
        },
        Some(Fault::OutOfSpace) => format!("wrote over {MOST_FILE_MEGABYTES} MB of files"),
        Some(Fault::OutOfMemory) => "needed more memory than the limit".to_owned(),
        Some(Fault::OutOfTime) => "ran out of time".to_owned(),
        Some(Fault::Waited) => "waited, without computing, until it was stopped".to_owned(),
        Some(Fault::NeverEnded) => "printed the expected answer, but never ended".to_owned(),
    }
}

pub(crate) fn why_not_run(why: &NotRun) -> String {
    match why {
        NotRun::Unreadable(words) => words.clone(),
        NotRun::NoProgram { program, found, .. } if found.is_empty() => {
            format!("it holds no {program}, and no other file")
        }
        NotRun::NoProgram { program, found, .. } => format!("it holds no {program}, only {found}"),
        NotRun::Empty => "the file is empty".to_owned(),
        NotRun::DoesNotCompile { error, .. } => format!("it does not compile: {error}"),
        NotRun::Denied(denial) => format!(
            "it failed after it was refused something outside its own folder: {}",
            denial.line
        ),
        NotRun::Broken(error) => format!("it could not be run: {error}"),
    }
}

pub(super) fn quoted(line: &str) -> String {
    excerpt(line, LONGEST_QUOTE)
}

/// Java names an exception first, and Python last.
fn telling_error(lines: &[String]) -> Option<&String> {
    let names_one = |line: &&String| line.contains("Exception") || line.contains("Error");
    lines.iter().find(names_one).or(lines.first())
}

/// `None` for what most of a class does: it is right, and too slow for the large cases.
fn what_failed(sitting: &Sitting) -> Option<String> {
    let trial = sitting.never_ended().or(sitting.example())?;
    let is_large = sitting.large_trials().any(|it| it.realm == trial.realm);
    let more = match trial.fault.as_ref()? {
        Fault::OutOfTime if is_large && sitting.trials[0].fault.is_none() => return None,
        Fault::Wrong => format!(", where par is {}", trial.par),
        Fault::AnswerNotLast => ": see --match".to_owned(),
        Fault::NeverEnded => ", so a thread may be left running: decide its score".to_owned(),
        _ => String::new(),
    };
    let realm = match trial.realm.cities() {
        ..=MOST_TAXES_IN_A_NOTE => joined(trial.realm.taxes(), " "),
        count => cities(count),
    };
    Some(format!("on {realm} it {}{more}", deed(trial)))
}

fn unknown_growth(timing: &Timing) -> Option<String> {
    match timing {
        Timing::FailedOn(size) => Some(format!(
            "its growth is unknown, as it failed when it was timed on {}",
            cities(*size)
        )),
        Timing::NotMeasured => Some("its growth could not be measured".to_owned()),
        Timing::NotTaken | Timing::Taken(_) => None,
    }
}

fn remedy(why: &NotRun) -> Option<String> {
    let words = match why {
        NotRun::Unreadable(_) => "unpack it yourself or ask for it again, and grade that",
        NotRun::NoProgram { .. } => "look at what was sent, and decide its score",
        NotRun::Denied(Denial {
            to_allow: Some(path),
            ..
        }) => &format!(
            "read the program, and if it may use that, grade it again with --allow {}",
            path.display()
        ),
        NotRun::Denied(_) => "read the program, and decide its score",
        NotRun::Broken(_) => "grade it again",
        NotRun::Empty | NotRun::DoesNotCompile { .. } => return None,
    };
    Some(words.to_owned())
}
