//! What the runs have shown about a failure, and where a student might look. A guess says that it
//! is one.

use super::page::Page;
use super::{Check, Outcome};
use crate::check::{Count, End, Failure, Feed, Findings, Stall, Trial, Verdict, takes_a_path};
use crate::mistakes::Mistake;
use crate::text::printable;

/// No polynomial method is slow on so few cities, and no fault of logic needs more.
const FEW_CITIES: usize = 100;
/// A bad access to memory: as Unix tells it, as a shell does, and a full stack on Windows.
const BAD_ACCESS: [&str; 3] = ["SIGSEGV", "exit status 139", "0xc00000fd"];
const SYMBOLS: [&str; 4] = ["OPT", "i", "j", "k"];
const LEGEND: &str = "OPT[i][j] is the gold still to gain from cities i to j, and wall k stands \
                      just after city k.";

pub(super) fn give(page: &mut Page, arguments: &Check, outcome: &Outcome, failure: &Failure) {
    if let Some(mistake) = failure.mistake {
        known_mistake(page, mistake);
    } else if let Some(feed) = outcome.feed {
        other_input(page, feed, takes_a_path(&arguments.command));
    } else {
        let tips = tips(arguments, &outcome.findings, failure);
        if !tips.is_empty() {
            page.heading("What to try");
            tips.iter().for_each(|tip| page.prose(tip));
        }
    }
}

fn known_mistake(page: &mut Page, mistake: &Mistake) {
    page.heading("What it does");
    page.prose(&format!(
        "It answers like a program that {}. {}",
        mistake.does, mistake.rule
    ));
    page.heading(match mistake.causes {
        [_] => "This bug gives those answers, and others may",
        _ => "Each of these bugs gives those answers, and others may",
    });
    mistake.causes.iter().for_each(|cause| page.item(cause));
    page.gap();
    if words(mistake).any(|word| SYMBOLS.contains(&word)) {
        page.prose(LEGEND);
    }
    page.prose(&format!(
        "Whatever the bug is, --json calls this {}.",
        mistake.name
    ));
}

fn words(mistake: &Mistake) -> impl Iterator<Item = &'static str> {
    let texts = [mistake.does, mistake.rule].into_iter();
    let texts = texts.chain(mistake.causes.iter().copied());
    texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic() && c != '\''))
}

fn other_input(page: &mut Page, feed: Feed, takes_a_path: bool) {
    page.heading("It prints par when it gets its input in another way");
    let route = feed.is_rerouted.then_some(match takes_a_path {
        true => [
            "on standard input, in place of a file",
            "To check it that way, leave {} out of the command.",
        ],
        false => [
            "in a file, whose name is its last argument",
            "To check it that way, add {} to the end of the command: it stands for that name.",
        ],
    });
    let count = match feed.count {
        Count::Nowhere => None,
        Count::OwnLine => Some("after a line with the number of cities"),
        Count::SameLine => Some("after the number of cities, on the same line"),
    };
    let remedy = "The cases have no such number: every number in the input is a tax.";
    let changes = route.into_iter().chain(count.map(|it| [it, remedy]));
    let (ways, remedies): (Vec<_>, Vec<_>) = changes.map(|[way, remedy]| (way, remedy)).unzip();
    page.prose(&format!(
        "The failing realm and two others got par when the taxes came {}. {}",
        ways.join(", and "),
        remedies.join(" ")
    ));
}

fn tips(arguments: &Check, findings: &Findings, failure: &Failure) -> Vec<String> {
    let trial = &failure.shrunk.trial;
    let always_bad_access = findings.trials.iter().chain([trial]).all(is_bad_access);
    if always_bad_access && trial.realm.cities() <= 2 {
        return vec![
            "It dies even on two cities, so its table may be on the stack. An array that is \
             declared inside a function goes there: 2,500 by 2,500 ints take 25 MB, and a stack \
             often has 8. Make it static, or allocate it. A bad pointer or an endless recursion \
             ends in the same way."
                .to_owned(),
        ];
    }
    let never_started = findings.constant_failure().map(|_| {
        "The taxes made no difference, so it may never have got as far as reading them. Run the \
         command by itself, in this folder."
            .to_owned()
    });
    let own = match trial.verdict {
        Verdict::NoAnswer => Some(no_answer(arguments, trial)),
        Verdict::Timeout => Some(timeout(failure).to_owned()),
        _ => other(trial).map(str::to_owned),
    };
    never_started.into_iter().chain(own).collect()
}

fn is_bad_access(trial: &Trial) -> bool {
    matches!(&trial.run.end, End::Failure(how) if BAD_ACCESS.iter().any(|it| how.contains(it)))
}

fn timeout(failure: &Failure) -> &'static str {
    let trial = &failure.shrunk.trial;
    match trial.run.stall() {
        Some(Stall::Waiting) => {
            "It was mostly waiting, and not computing. Look for a sleep, a lock, a window, or a \
             wait for another program."
        }
        Some(Stall::BusyMachine) => {
            "The machine was busy: for over a quarter of that time, the program was ready to run \
             and had no processor. Check it again when the machine is quiet, or raise --time-limit."
        }
        Some(Stall::Either) => {
            "That CPU time is under half of the limit. It was mostly waiting, or the machine was \
             busy, or the work was done by a process that it started."
        }
        None if !failure.is_slow => {
            "It may be stuck. Look for a loop that can go round without getting anywhere."
        }
        None if trial.realm.cities() > FEW_CITIES => {
            "It seems slow, not stuck. Make it faster, raise --time-limit, or leave out the large \
             cases with --max-cities."
        }
        None => {
            "It is slow on very few cities. It may solve the same territory again and again, as a \
             recursion does unless it stores each result."
        }
    }
}

fn other(trial: &Trial) -> Option<&'static str> {
    let printed = trial.run.output.answer.as_ref().and_then(|it| it.value);
    Some(match trial.verdict {
        Verdict::Memory if trial.realm.cities() <= 2 => {
            "It takes that much on the smallest realm, perhaps in a fixed array or for the \
             language itself. On Linux no peak is measured under about 5 MB."
        }
        Verdict::Crash if printed == Some(trial.par.into()) => {
            "Its output ends in par, but it must also end with exit status 0."
        }
        Verdict::Crash | Verdict::Wrong if trial.realm.cities() > FEW_CITIES => {
            "The realm is still large, so something may be too small: an array, a line's buffer, \
             a type of number, an infinity, or the limit on recursion."
        }
        Verdict::Wrong => {
            "Print your program's table for this realm, and compare it with what `lastwall table` \
             prints for the same taxes. Start at the shortest territory that differs."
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legend_explains_every_symbol_of_every_mistake() {
        let is_symbol = |word: &&str| {
            !["", "a", "A"].contains(word) && (word.len() == 1 || **word == word.to_uppercase())
        };
        let used = crate::mistakes::ALL.iter().flat_map(words);
        for symbol in used.filter(is_symbol) {
            assert!(
                SYMBOLS.contains(&symbol) && LEGEND.contains(symbol),
                "{symbol}"
            );
        }
    }
}
