//! What the runs have shown about a failure, and where a student might look. A guess says that it
//! is one.

use std::path::Path;

use super::page::Page;
use super::{Investigation, Subject, USUAL_MEGABYTES, wrong};
use crate::check::{Count, Failure, Fault, Feed, Findings, Inquiry, Trial, Verdict};
use crate::process::{Stall, has_crlf_first_line, takes_a_path};
use crate::text::printable;

/// No polynomial method is slow on so few cities, and no recursion deep.
const FEW_CITIES: usize = 100;
/// A fault of logic seldom needs more.
const CITIES_FOR_LOGIC: usize = 30;
/// A bad access to memory, as Unix tells it and as a shell does.
const BAD_ACCESS: [&str; 2] = ["SIGSEGV", "exit status 139"];
const FULL_STACK_ON_WINDOWS: &str = "0xc00000fd";
const STACK: &str = "An array that is declared inside a function goes on the stack. 2,500 by 2,500 \
    ints take 25 MB, and a stack often has 8. Make such an array static, or allocate it. A deep \
    recursion fills the stack too.";
/// As Java and Python say it.
const FULL_STACK: [&str; 2] = ["StackOverflowError", "RecursionError"];

pub(super) fn give(
    page: &mut Page,
    subject: &Subject<'_>,
    found: &Investigation,
    failure: &Failure,
) {
    if let Some(mistake) = failure.mistake {
        page.heading("What it does");
        page.prose(&format!("It answers like a program that {}.", mistake.does));
        found
            .findings
            .inquiry
            .iter()
            .filter_map(wrong::role)
            .for_each(|it| page.prose(&it));
    } else if let Some(tip) = recursion(&failure.shrunk.trial) {
        page.heading("Its recursion went too deep");
        page.prose(tip);
    } else if found.feed.is_some_and(|it| it.manner.has_large_stack) {
        page.heading("It does not crash when it gets a larger stack");
        page.prose(STACK);
    } else if let Some(feed) = found.feed {
        other_input(page, feed, takes_a_path(subject.command));
    } else {
        let tips = tips(subject, &found.findings, failure);
        if !tips.is_empty() {
            let has_findings = found.findings.inquiry.is_some();
            page.heading(if has_findings {
                "What the runs show"
            } else {
                "What to try"
            });
            tips.iter().for_each(|tip| page.prose(tip));
        }
    }
}

fn recursion(trial: &Trial) -> Option<&'static str> {
    let says = |words: &str| trial.run.errors.lines.iter().any(|it| it.contains(words));
    let [is_java, is_python] = FULL_STACK.map(says);
    if trial.verdict != Verdict::Crash || !(is_java || is_python) {
        None
    } else if trial.realm.cities() <= FEW_CITIES {
        Some(
            "So few cities need only a few calls, so it does not stop. Look for a missing base \
             case, such as that of one city, or a call on a territory that is no smaller.",
        )
    } else if is_java {
        Some(
            "It got through the smaller realms, so it may be right and merely deep. `lastwall \
             grade` gives Java a stack of 64 MB: check it with `java -Xss64m ...`.",
        )
    } else {
        Some(
            "It got through the smaller realms, so it may be right and merely deep. Raise the \
             limit with sys.setrecursionlimit, or fill the table with loops.",
        )
    }
}

fn other_input(page: &mut Page, feed: Feed, takes_a_path: bool) {
    page.heading("It prints par when it gets its input in another way");
    let route = feed.manner.is_rerouted.then_some(if takes_a_path {
        [
            "on standard input, in place of a file",
            "To check it that way, leave {} out of the command.",
        ]
    } else {
        [
            "in a file, whose name is its last argument",
            "To check it that way, add {} to the end of the command: it stands for that name.",
        ]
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

fn tips(subject: &Subject<'_>, findings: &Findings, failure: &Failure) -> Vec<String> {
    let trial = &failure.shrunk.trial;
    let never_started = findings.constant_failure().map(|_| {
        if cfg!(unix) && subject.command.iter().any(|it| has_crlf_first_line(it)) {
            "The script's first line ends in CRLF. The carriage return then counts as part \
                     of the line's last word. Save the script with LF line ends."
        } else {
            "The taxes made no difference, so the cause should be in what it printed. \
                      Run the command by itself, in this folder."
        }
    });
    let own = trial.fault.as_ref().and_then(|fault| match fault {
        Fault::NoAnswer => Some(no_answer(subject, trial)),
        Fault::Wrong | Fault::AnswerNotLast => Some(wrong_answer(findings, failure)),
        Fault::Crash(how) => crash(trial, how).map(str::to_owned),
        Fault::OutOfMemory => java_garbage(subject).or(memory(trial).map(str::to_owned)),
        Fault::OutOfTime => Some(out_of_time(failure).to_owned()),
        Fault::Waited => Some(WAITED.to_owned()),
        Fault::NeverEnded => Some(NEVER_ENDED.to_owned()),
        Fault::OutOfSpace => None,
    });
    let tips = [
        never_started.map(str::to_owned),
        own,
        load(trial).map(str::to_owned),
    ];
    tips.into_iter().flatten().collect()
}

const NEVER_ENDED: &str = "It printed par, and then did not end. A thread or a pool of threads may \
    be left running, or it may wait for a key.";
const WAITED: &str = "It was mostly waiting, and not computing. Look for a sleep, a lock, a window, \
    or a wait for another program.";

fn out_of_time(failure: &Failure) -> &'static str {
    if !failure.is_slow {
        "It may be stuck. Look for a loop that can go round without getting anywhere."
    } else if failure.shrunk.trial.realm.cities() > FEW_CITIES {
        "It seems slow, not stuck. Make it faster, raise --time-limit, or leave out the large \
         cases with --max-cities."
    } else {
        "It is slow on very few cities. It may solve the same territory again and again, as a \
         recursion does unless it stores each result."
    }
}

/// It stands beside the advice on a timeout, since a program can be stuck on a busy machine too.
fn load(trial: &Trial) -> Option<&'static str> {
    match trial
        .run
        .stall()
        .filter(|_| trial.verdict == Verdict::Timeout)?
    {
        Stall::Waiting => None,
        Stall::BusyMachine => Some(
            "The machine was also busy: for over a quarter of that time, the program was ready to \
             run and had no processor. If it needs only a little more time, check it again when \
             the machine is quiet.",
        ),
        Stall::Either => Some(
            "Its own process computed for under half of that time. It may have been waiting, or \
             the machine was busy, or the work was done by a process that it started.",
        ),
    }
}

const TOO_SMALL: &str = "The realm is still large, so something may be too small: an array, a \
    line's buffer, a type of number, an infinity, or the limit on recursion.";

fn wrong_answer(findings: &Findings, failure: &Failure) -> String {
    let trial = &failure.shrunk.trial;
    if let Some(answer) = findings.constant_answer() {
        return format!(
            "It answered {answer} for every realm, so no tax reaches its answer. Have it print \
             what it takes the two sides of the first wall to be worth, and compare. If those are \
             right, follow them to the line that prints."
        );
    }
    if let Some(bits) = wrapped_to(trial) {
        return format!(
            "Its answer is par wrapped to {bits} bits, which is what an overflow gives. Look for a \
             {bits}-bit type in the table, the sums or the printing, and widen it."
        );
    }
    if trial.realm.cities() > CITIES_FOR_LOGIC {
        return TOO_SMALL.to_owned();
    }
    let total = trial.realm.tax(trial.realm.whole()) + trial.par;
    if total > i16::MAX as u64 && !failure.shrunk.is_unfinished {
        return "It passes with lower taxes, so a type of number or an infinity may be too small."
            .to_owned();
    }
    let found = |it: &Inquiry| [Vec::from_iter(wrong::role(it)), wrong::findings(it)].concat();
    match findings
        .inquiry
        .as_ref()
        .map(found)
        .filter(|it| !it.is_empty())
    {
        Some(found) => found.join("\n"),
        None => "Print your program's table for this realm, and compare it with what `lastwall \
            table` prints for the same taxes. Start at the shortest territory that differs."
            .to_owned(),
    }
}

fn wrapped_to(trial: &Trial) -> Option<u32> {
    let par = trial.par;
    let answer = trial.answer()?;
    let wraps: [(u32, [i128; 2]); 2] = [
        (32, [(par as i32).into(), (par as u32).into()]),
        (16, [(par as i16).into(), (par as u16).into()]),
    ];
    let found = wraps.into_iter().find(|(_, it)| it.contains(&answer));
    found.map(|(bits, _)| bits)
}

/// On Unix, a larger stack has been tried by now, and has not helped.
fn crash(trial: &Trial, how: &str) -> Option<&'static str> {
    let ended_with = |words: &str| how.contains(words);
    Some(match trial.realm.cities() {
        _ if trial.has_printed_par() => {
            "Its output ends in par, but it must also end with exit status 0."
        }
        _ if ended_with(FULL_STACK_ON_WINDOWS) => STACK,
        cities if cities > FEW_CITIES => TOO_SMALL,
        _ if BAD_ACCESS.into_iter().any(ended_with) => {
            "It touched memory that is not its own. Look for an index that is out of range, a bad \
             pointer, or a recursion that never ends."
        }
        _ => return None,
    })
}

fn memory(trial: &Trial) -> Option<&'static str> {
    (trial.realm.cities() <= 2).then_some(
        "It takes that much on the smallest realm, perhaps in a fixed array or for the language \
         itself. On Linux no peak is measured under about 5 MB.",
    )
}

/// `None` unless the command is Java's.
pub(super) fn java_garbage(subject: &Subject<'_>) -> Option<String> {
    let program = Path::new(subject.command.first()?).file_stem()?;
    let heap = subject.limits.megabytes.unwrap_or(USUAL_MEGABYTES).ceil();
    program.eq_ignore_ascii_case("java").then(|| {
        format!(
            "A Java program's peak is often mostly garbage. To test what it needs, run it as \
             `java -Xmx{heap}m ...` with no --memory-limit: if it needs more, it then crashes."
        )
    })
}

fn no_answer(subject: &Subject<'_>, trial: &Trial) -> String {
    let found = match subject.wanted {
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
    use std::time::Duration;

    use super::*;
    use crate::Realm;
    use crate::check::Shrunk;
    use crate::process::{End, Printed, Run};

    #[test]
    fn an_endless_loop_on_a_busy_machine_is_told_both() {
        let run = Run {
            end: End::TimedOut,
            time: Duration::from_secs(10),
            cpu_time: Some(Duration::from_secs(5)),
            queued: Some(Duration::from_secs(5)),
            peak_megabytes: None,
            output: Printed::default(),
            errors: Printed::default(),
        };
        let trial = Trial::judged(Realm::new([1, 1, 1]).unwrap(), 1, run);
        assert!(load(&trial).unwrap().contains("also busy"));
        let shrunk = Shrunk {
            trial,
            is_unfinished: false,
        };
        assert!(
            out_of_time(&Failure {
                shrunk,
                mistake: None,
                is_slow: false
            })
            .contains("a loop")
        );
    }
}
