//! Words what the runs have shown about a failure, and where a student might look.

use std::path::Path;

use super::page::Page;
use super::{Investigation, Subject, wrong};
use crate::assignment::{MEGABYTES, STACK_MEGABYTES};
use crate::check::advice::{self, FEW_CITIES, FULL_STACK, TOO_SMALL};
use crate::check::{Count, Crash, Failure, Fault, Feed, Findings, Trial};
use crate::process::{Activity, End, has_crlf_first_line, takes_a_path};
use crate::text::printable;

/// A fault of logic seldom needs more cities than this to show.
const CITIES_FOR_LOGIC: usize = 30;

pub(super) fn give(
    page: &mut Page,
    subject: &Subject<'_>,
    found: &Investigation,
    failure: &Failure,
) {
    if let Some(mistake) = failure.mistake {
        page.heading("What it does");
        page.prose(&format!("It answers like a program that {}.", mistake.does));
        if let Some(role) = found.findings.inquiry.as_ref().and_then(wrong::role) {
            page.prose(&role);
        }
    } else if found.feed.is_some_and(|feed| feed.options.has_large_stack) {
        page.heading("It does not crash when it gets a larger stack");
        page.prose(FULL_STACK);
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

fn other_input(page: &mut Page, feed: Feed, takes_a_path: bool) {
    page.heading("It prints par when it gets its input in another way");
    let route = feed.options.is_rerouted.then_some(if takes_a_path {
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
    let remedy = "The cases have no such number: every number in the input is a tax. If it \
        reads no such number, look for a sum or a loop that leaves out the first city.";
    let changes = route.into_iter().chain(count.map(|way| [way, remedy]));
    let (ways, remedies): (Vec<_>, Vec<_>) = changes.map(|[way, remedy]| (way, remedy)).unzip();
    page.prose(&format!(
        "The failing realm and three others got par when the taxes came {}. {}",
        ways.join(", and "),
        remedies.join(" ")
    ));
}

fn tips(subject: &Subject<'_>, findings: &Findings, failure: &Failure) -> Vec<String> {
    let trial = &failure.shrunk.trial;
    let never_started = findings.constant_failure().map(|_| {
        if cfg!(unix) && subject.command.iter().any(|word| has_crlf_first_line(word)) {
            "The script's first line ends in CRLF. The carriage return then counts as part \
                     of the line's last word. Save the script with LF line ends."
        } else if subject.command.is_empty() {
            "The taxes made no difference, so the cause should be in what it printed."
        } else {
            "The taxes made no difference, so the cause should be in what it printed. \
                      Run the command by itself, in this folder."
        }
    });
    let has_passed = findings.passed().next().is_some();
    let shared = advice::for_failure(trial, has_passed, failure.is_slow).map(str::to_owned);
    let own = match trial.fault {
        Some(Fault::NoAnswer) => Some(no_answer(subject, trial)),
        Some(Fault::Wrong | Fault::AnswerNotLast) => Some(wrong_answer(findings, failure)),
        _ => shared,
    };
    let tips = [
        never_started.map(str::to_owned),
        own,
        on_the_command(subject, failure),
    ];
    tips.into_iter().flatten().collect()
}

/// Suggests a change to the check itself, such as a higher limit, which `grade` cannot offer.
fn on_the_command(subject: &Subject<'_>, failure: &Failure) -> Option<String> {
    let trial = &failure.shrunk.trial;
    let is_large = trial.realm.cities() > FEW_CITIES;
    match trial.fault.as_ref()? {
        _ if trial.run.end == End::TimedOut(Activity::Queued) => Some(
            "The machine was also busy: for over a quarter of that time, the program was ready to \
             run and had no processor. If it needs only a little more time, check it again when \
             the machine is quiet."
                .to_owned(),
        ),
        Fault::OutOfTime if failure.is_slow && is_large => Some(
            "To test its answers alone, raise --time-limit, or leave out the large cases with \
             --max-cities."
                .to_owned(),
        ),
        Fault::OutOfMemory => java_garbage(subject),
        Fault::Crash(Crash::Recursion) if is_large && is_java_without(subject, "-Xss") => {
            Some(format!(
                "The exam gives Java more stack: check it with `java -Xss{STACK_MEGABYTES}m ...`."
            ))
        }
        _ => None,
    }
}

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
    let found = findings.inquiry.as_ref().map(wrong::findings);
    match found.filter(|found| !found.is_empty()) {
        Some(found) => found.join("\n"),
        None => "Print your program's table for this realm, and compare it with what `lastwall \
            table` prints for the same taxes. Start at the shortest territory that differs."
            .to_owned(),
    }
}

/// Returns the width in bits of the integer type whose overflow turns par into the answer.
fn wrapped_to(trial: &Trial) -> Option<u32> {
    let par = trial.par;
    let answer = trial.answer()?;
    let wraps: [(u32, [i128; 2]); 2] = [
        (32, [(par as i32).into(), (par as u32).into()]),
        (16, [(par as i16).into(), (par as u16).into()]),
    ];
    let found = wraps
        .into_iter()
        .find(|(_, values)| values.contains(&answer));
    found.map(|(bits, _)| bits)
}

/// Whether the user's command is `java`, with no argument that begins with `option`.
fn is_java_without(subject: &Subject<'_>, option: &str) -> bool {
    let program = subject.command.first().map(Path::new);
    let program = program.and_then(Path::file_stem);
    let mut words = subject.command.iter();
    program.is_some_and(|name| name.eq_ignore_ascii_case("java"))
        && !words.any(|word| word.as_encoded_bytes().starts_with(option.as_bytes()))
}

/// Returns the advice to limit the heap, for a Java command that does not.
pub(super) fn java_garbage(subject: &Subject<'_>) -> Option<String> {
    let heap = subject.limits.megabytes.unwrap_or(MEGABYTES).ceil();
    is_java_without(subject, "-Xmx").then(|| {
        format!(
            "A Java program's peak is often mostly garbage. To test what it needs, run it as \
             `java -Xmx{heap}m ...` with no --memory-limit, or give `check` its .java file."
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
