//! Writes the report of `check`, for the student who wrote the program.

use anstyle::AnsiColor::{BrightRed, Green};

use super::page::{Page, WIDTH};
use super::{Investigation, Subject, advice, readiness, speed, wrong};
use crate::check::advice::KEEPS_STATE;
use crate::check::{Failure, Fault, Findings, Trial, Verdict};
use crate::error::MAX_TABLE_CITIES;
use crate::narration::share_command;
use crate::process::{Activity, Clock, End, Run};
use crate::realm::Realm;
use crate::text::{cities, counted, grouped, joined, printable};

const TUTORIAL: &str = "lastwall tutorial";
/// A realm whose taxes take more lines than this is abbreviated.
const MOST_LINES: usize = 4;

pub(super) fn report(subject: &Subject<'_>, found: &Investigation, has_colour: bool) -> String {
    let findings = &found.findings;
    let mut page = headline(findings, found.left_out, has_colour);
    if let Some((failure, trial)) = findings.failure.as_ref().zip(findings.shown()) {
        let constant = findings.constant_failure();
        match constant {
            Some(run) => constant_failure(&mut page, run),
            None => {
                realm_and_outcome(&mut page, subject, findings, failure, trial);
                if failure.mistake.is_none() {
                    evidence(&mut page, trial);
                }
            }
        }
        // The right working helps only a program that has got as far as its own.
        let is_about_the_method = constant.is_none()
            && !trial.has_printed_par()
            && found.feed.is_none()
            && !failure.is_slow
            && !matches!(
                trial.fault,
                Some(Fault::Waited | Fault::Flood | Fault::OutOfMemory)
            );
        if is_about_the_method && let Some(inquiry) = &findings.inquiry {
            wrong::walls(&mut page, inquiry);
        }
        advice::give(&mut page, subject, found, failure);
        if is_about_the_method && trial.realm.cities() <= MAX_TABLE_CITIES {
            tutorial(&mut page, subject, &trial.realm);
        }
    } else {
        reach(&mut page, findings);
    }
    if findings.keeps_state {
        page.heading("It keeps something from one call to the next");
        page.prose(KEEPS_STATE);
    }
    let is_right = findings.failure.as_ref().is_none_or(|failure| {
        matches!(
            failure.shrunk.trial.verdict,
            Verdict::Timeout | Verdict::Memory
        )
    });
    if let Some(growth) = findings.growth.as_ref().filter(|_| is_right) {
        speed::growth(&mut page, growth);
    }
    speed::largest_cases(&mut page, subject, findings);
    if subject.heap.is_none() {
        readiness::tell(&mut page, findings);
    }
    page.0
}

fn headline(findings: &Findings, left_out: usize, has_colour: bool) -> Page {
    let (colour, verdict) = match findings.verdict() {
        Verdict::Pass => (Green, "Pass"),
        Verdict::Wrong => (BrightRed, "Wrong answer"),
        Verdict::Crash => (BrightRed, "Crash"),
        Verdict::Timeout if findings.failure.is_none() => (BrightRed, "Too slow"),
        Verdict::Timeout => (BrightRed, "Timeout"),
        Verdict::Memory => (BrightRed, "Too much memory"),
        Verdict::NoAnswer => (BrightRed, "No answer"),
    };
    let cases = findings.cases.len();
    let mut summary = format!(
        "{} of {} passed.",
        grouped(findings.passed().count() as u64),
        counted(cases, "case", "cases")
    );
    if let skipped @ 1.. = cases - findings.trials().count() {
        let skipped = counted(skipped, "larger one was", "larger ones were");
        let cause = if findings.grows_too_fast() {
            "\n  As its steps grow too fast"
        } else {
            " After a timeout"
        };
        summary += &format!("{cause}, {skipped} not run.");
    } else if left_out > 0 {
        summary += &format!(" --max-cities left out {left_out} more.");
    }
    Page::new(has_colour.then_some(colour), verdict, &summary)
}

/// Tells how far a pass can be trusted: which sizes were solved, and which were not tried.
fn reach(page: &mut Page, findings: &Findings) {
    let further = &findings.further;
    let sizes = findings.all_passed().map(|trial| trial.realm.cities());
    let largest = cities(sizes.max().unwrap_or(0));
    if let count @ 1.. = further.passed.len() {
        let count = counted(count, "further case", "further cases");
        page.line(format_args!("It also passed {count}."));
    }
    page.line(format_args!(
        "The largest realm that it solved has {largest}."
    ));
    if let Some(trial) = &findings.near_the_limit {
        page.prose(&format!(
            "Its answers are right, but on {} it took {}, which is over half of the limit. On \
             another machine it could go over, so make it faster.",
            cities(trial.realm.cities()),
            speed::duration(trial.run.time_by(Clock::Cpu))
        ));
    }
    if let Some(&most) = further.beyond_limits.last() {
        page.prose(&format!(
            "It has no result on {}, of up to {}, for lack of time or memory. That fails nothing, \
             but a bug may hide there: raise the limits to find out.",
            counted(further.beyond_limits.len(), "further case", "further cases"),
            cities(most)
        ));
    }
}

fn constant_failure(page: &mut Page, run: &Run) {
    page.printed("On every case, this came on standard error", &run.errors);
    page.printed("On every case, it printed", &run.output);
    page.heading(match &run.end {
        End::Failure(how) => format!("Every case ended with {how}"),
        _ => "Every case ended without an answer".to_owned(),
    });
}

fn realm_and_outcome(
    page: &mut Page,
    subject: &Subject<'_>,
    findings: &Findings,
    failure: &Failure,
    trial: &Trial,
) {
    if let Some(inquiry) = findings
        .inquiry
        .as_ref()
        .filter(|inquiry| inquiry.counts.is_some())
    {
        page.heading("It fails on this realm, and counts each tax this often");
        return wrong::counts(page, inquiry);
    }
    let (name, case) = findings.first_failed().unwrap_or(("", trial));
    page.heading(
        match (trial.realm == case.realm, failure.shrunk.is_unfinished) {
            (true, _) => format!("It fails on case {name}"),
            (false, false) => format!("It fails on this realm, made from case {name}"),
            (false, true) => format!("It fails on this realm, partly shrunk from case {name}"),
        },
    );
    page.field("Taxes", &taxes(&trial.realm));
    let run = &trial.run;
    match (trial.verdict, &run.end, trial.answer()) {
        (_, _, Some(answer)) => page.field("Answer", &answer.to_string()),
        (Verdict::Wrong, ..) => page.field("Answer", "a number of 39 digits or more"),
        (Verdict::Memory, End::Failure(_), _) => {
            let heap = subject.heap.map(|heap| format!(" of {heap} MB"));
            let heap = heap.unwrap_or_default();
            page.field("Memory", &format!("it does not fit its heap{heap}"));
        }
        (Verdict::Memory, ..) => {
            let peak = speed::megabytes(run.peak_megabytes);
            let most = subject.limits.megabytes.unwrap_or_default();
            page.field(
                "Memory",
                &format!("at least {peak}, over the limit of {most} MB"),
            );
        }
        (_, End::TimedOut(activity), _) => {
            let limit = subject.limits.time.as_secs_f64();
            page.field("Answer", &format!("none: it was stopped after {limit} s"));
            let cpu_time = match (run.cpu_time.map(speed::duration), activity) {
                (None, _) => "not measured".to_owned(),
                (Some(time), Activity::Unknown) => format!("at least {time}"),
                (Some(time), _) => time,
            };
            page.field("CPU time", &cpu_time);
        }
        (_, End::Failure(how), _) => page.field("Answer", &format!("none: it ended with {how}")),
        _ => page.field("Answer", "none"),
    }
    page.field("Par", &trial.par.to_string());
}

fn taxes(realm: &Realm) -> String {
    let taxes = realm.taxes();
    let size = cities(realm.cities());
    match share_command(TUTORIAL, realm, WIDTH * MOST_LINES) {
        _ if taxes.len() > 12 && taxes.iter().all(|&tax| tax == taxes[0]) => {
            format!("{size}, each with a tax of {}", taxes[0])
        }
        Some(_) => joined(taxes, " "),
        None => format!("{} ... ({size})", joined(&taxes[..8], " ")),
    }
}

fn evidence(page: &mut Page, trial: &Trial) {
    let output = &trial.run.output;
    let errors = &trial.run.errors;
    match (trial.verdict, &output.answer) {
        (Verdict::Wrong, Some(answer)) if output.lines.len() > 1 || answer.value.is_none() => {
            page.heading("The answer was read from this line");
            page.quote(&answer.line);
            page.line("It is the last that ends in a whole number; --match TEXT narrows that.");
        }
        (Verdict::Wrong | Verdict::Memory, _) => {}
        _ => {
            if trial.verdict != Verdict::Crash || errors.lines.is_empty() {
                page.printed("It printed", output);
            }
            page.printed("On standard error", errors);
        }
    }
}

fn tutorial(page: &mut Page, subject: &Subject<'_>, realm: &Realm) {
    page.heading("Step through it");
    if let Some(line) = share_command(TUTORIAL, realm, WIDTH * MOST_LINES) {
        return page.line(line);
    }
    let saved = subject.save.map(|path| path.to_string_lossy());
    if saved.is_none() {
        page.line("Run the check again with --save failure.txt, and then:");
    }
    let file = printable(saved.as_deref().unwrap_or("failure.txt"));
    page.line(format_args!("{TUTORIAL} {}", shell_word(&file)));
}

/// Quotes a file's name for any shell, or for sh alone if some shell would expand it in "quotes".
fn shell_word(name: &str) -> String {
    let is_plain = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c));
    let expands =
        name.contains(['$', '`', '"', '!', '%']) || name.contains(r"\\") || name.ends_with('\\');
    match (is_plain, expands) {
        (true, _) => name.to_owned(),
        (_, false) => format!("\"{name}\""),
        (_, true) => shlex::try_quote(name).unwrap_or_default().into_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_files_name_is_one_word_in_quotes_that_every_shell_takes() {
        for (name, word) in [
            ("out/a.txt", "out/a.txt"),
            ("Ann's file.txt", r#""Ann's file.txt""#),
            (r"C:\my work\a.txt", r#""C:\my work\a.txt""#),
            ("$(x).txt", "'$(x).txt'"),
        ] {
            assert_eq!(super::shell_word(name), word);
            assert_eq!(shlex::split(word).unwrap(), [name]);
        }
    }
}
