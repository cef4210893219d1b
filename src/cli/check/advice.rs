//! Where a student might look, when the mistake has no name.

use super::Check;
use crate::check::{Failure, Findings, Trial, Verdict, takes_a_path};
use crate::text::printable;

/// No polynomial method is slow on so few cities, and no fault of logic needs more.
const FEW_CITIES: usize = 100;

pub(super) fn tips(arguments: &Check, findings: &Findings, failure: &Failure) -> Vec<String> {
    let trial = &failure.shrunk.trial;
    let (verdict, printed) = (trial.verdict, &trial.run.output);
    let mut tips = match verdict {
        Verdict::NoAnswer => vec![no_answer(arguments, trial)],
        _ => Vec::from_iter(cause(failure).map(str::to_owned)),
    };
    let may_misread = match verdict {
        Verdict::NoAnswer => printed.lines.is_empty(),
        Verdict::Memory => false,
        _ => !has_printed_par(trial),
    };
    // A program that takes the first tax for a count passes a few by luck.
    if may_misread && failure.index == 0 && 4 * findings.passed().count() < findings.trials.len() {
        tips.push(input(arguments));
    }
    tips
}

fn has_printed_par(trial: &Trial) -> bool {
    let answer = trial.run.output.answer.as_ref();
    answer.is_some_and(|it| it.value == Some(trial.par.into()))
}

fn cause(failure: &Failure) -> Option<&'static str> {
    let trial = &failure.shrunk.trial;
    let is_large = trial.realm.cities() > FEW_CITIES;
    Some(match trial.verdict {
        Verdict::Timeout if failure.is_slow && is_large => {
            "It seems slow, not stuck. Make it faster, raise --time-limit, or leave out the large \
             cases with --max-cities."
        }
        Verdict::Timeout if failure.is_slow => {
            "It is slow on very few cities. A recursion that solves the same territory again and \
             again does that: store each territory's result."
        }
        Verdict::Timeout => "Look for a loop that can go round without getting anywhere.",
        Verdict::Memory if trial.realm.cities() <= 2 => {
            "It takes that much on the smallest realm, in a fixed array or for the language \
             itself. On Linux no peak is measured under about 5 MB."
        }
        Verdict::Crash if has_printed_par(trial) => {
            "Its output ends in par, but it must also end with exit status 0."
        }
        Verdict::Crash | Verdict::Wrong if is_large => {
            "The realm is still large. Look for something too small: an array, a line's \
             buffer, a type of number, an infinity, or the limit on recursion."
        }
        _ => return None,
    })
}

fn no_answer(arguments: &Check, trial: &Trial) -> String {
    let found = match &arguments.wanted {
        _ if trial.run.output.lines.is_empty() => "It printed nothing on standard output".into(),
        Some(wanted) => format!(
            "No line both holds `{}`, in those capitals, and ends in a whole number",
            printable(wanted)
        ),
        None => "No line ends in a whole number".to_owned(),
    };
    format!(
        "{found}. Print par last on its line, with no unit, full stop or .0 after it. If other \
         lines end in numbers too, --match TEXT chooses the one that holds TEXT."
    )
}

fn input(arguments: &Check) -> String {
    let place = match takes_a_path(&arguments.command) {
        true => "in the file that {} names. For standard input, leave {} out",
        false => "on standard input. For a file's name, add {} to the command",
    };
    format!(
        "It may be misreading its input. That is one line of taxes, with no count before them, \
         {place}."
    )
}
