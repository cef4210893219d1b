//! `lastwall check` tests a program, and prints a report on it.

mod advice;
mod args;
mod cases;
mod java;
mod page;
pub(super) mod progress;
mod readiness;
mod report;
mod results;
mod speed;
mod wrong;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

pub(super) use self::args::{Check, Rules};
pub(super) use self::cases::chosen as chosen_cases;
pub(super) use self::page::Page;
use self::report::report;
pub(super) use self::speed::growth as tell_growth;
use super::status::StatusLine;
use super::{Console, Usage, test_file};
use crate::assignment;
use crate::check::{Cases, Feed, Findings, JavaTests, Runner, Verdict, check};
use crate::interrupt::InterruptGuard;
use crate::process::{Clock, Limits, Process, Setup};
use crate::text::cities;
use crate::toolchain::Toolchain;

/// What was checked, and how, as a report needs to know it.
struct Subject<'a> {
    /// The user's command, which is empty for a Java file.
    pub command: &'a [OsString],
    /// The heap of a Java file, in megabytes.
    pub heap: Option<f64>,
    pub wanted: Option<&'a str>,
    pub limits: Limits,
    /// Where the failing realm is saved.
    pub save: Option<&'a Path>,
}

struct Investigation {
    pub findings: Findings,
    /// Another way to run the program, which got it past the failing realm.
    pub feed: Option<Feed>,
    /// How many cases are over `--max-cities`.
    pub left_out: usize,
}

pub(super) fn run(arguments: &Check, console: &mut Console<'_>) -> anyhow::Result<()> {
    // Status 1 is a verdict on the program, so a check that cannot deliver one must not have it.
    check_and_report(arguments, console).map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => error,
        _ => Usage(format!("{error:#}").into()).into(),
    })
}

fn check_and_report(arguments: &Check, console: &mut Console<'_>) -> anyhow::Result<()> {
    let is_script_block = |word: &OsString| word == "-encodedCommand";
    if arguments.command.iter().any(is_script_block) {
        console.note(
            "the command holds -encodedCommand, which is what PowerShell makes of a bare {}; \
             write it in quotes, as \"{}\"",
        );
    }
    test_file::refuse_to_overwrite(&arguments.save)?;
    if let Some(file) = &arguments.results {
        results::ensure_writable(file)?;
    }
    let rules = &arguments.rules;
    let mut subject = Subject {
        command: &arguments.command,
        heap: None,
        wanted: rules.wanted.as_deref(),
        limits: Limits {
            time: rules.time_limit(),
            clock: Clock::Wall,
            megabytes: rules.memory_limit,
        },
        save: arguments.save.as_deref(),
    };
    let outcome = match &arguments.file {
        Some(file) => investigate_java(file, arguments, &mut subject, console)?,
        None => {
            let cases = cases::for_check(rules, console)?;
            let process = Process::new(Setup {
                command: subject.command.to_vec(),
                wanted: subject.wanted.unwrap_or_default().to_owned(),
                limits: subject.limits,
                sandbox: None,
            });
            investigate(process, cases, None, arguments, &subject)?
        }
    };
    let findings = &outcome.findings;
    if let Some(file) = &arguments.results {
        results::write(file, findings)?;
    }
    console.failed = findings.verdict() != Verdict::Pass;
    if arguments.json {
        json(findings, console.out)?;
    } else {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let page = report(&subject, &outcome, has_colour);
        anstream::stdout().write_all(page.as_bytes())?;
    }
    console.out.flush()?;
    if let (Some(file), Some(failed)) = (&arguments.save, findings.shown()) {
        test_file::write(file, &failed.realm)?;
    }
    console.notes(memory_note(findings, &subject).filter(|_| subject.heap.is_none()));
    Ok(())
}

fn memory_note(findings: &Findings, subject: &Subject<'_>) -> Option<String> {
    let measured = findings
        .trials()
        .filter_map(|trial| Some((trial.run.peak_megabytes?, trial)));
    match (
        measured.max_by(|one, other| one.0.total_cmp(&other.0)),
        subject.limits.megabytes,
    ) {
        (None, Some(_)) => {
            Some("memory was not measured, so --memory-limit had no effect".to_owned())
        }
        (Some((peak, trial)), None) if peak > assignment::MEGABYTES => Some(format!(
            "the peak of {} on {} is over the {} MB that the problem allows{}",
            speed::megabytes(Some(peak)),
            cities(trial.realm.cities()),
            assignment::MEGABYTES,
            advice::java_garbage(subject)
                .map(|tip| format!(". {tip}"))
                .unwrap_or_default()
        )),
        _ => None,
    }
}

/// Builds a Java file and runs it under the limits of `grade`, which it writes into `subject`.
fn investigate_java(
    file: &Path,
    arguments: &Check,
    subject: &mut Subject<'_>,
    console: &mut Console<'_>,
) -> anyhow::Result<Investigation> {
    // The guard outlives every temporary folder, so that Ctrl-C leaves none behind.
    let _interrupts = InterruptGuard::new()?;
    let rules = &arguments.rules;
    let language = rules.java()?;
    let sources = java::sources(file, &language)?;
    let cases = cases::for_check(rules, console)?;
    subject.heap = Some(rules.megabytes());
    subject.limits.clock = Clock::Cpu;
    subject.limits.megabytes = Some(language.resident_megabytes(rules.megabytes()));
    let toolchain = Toolchain::new(language, None, subject.limits)?;
    let program = java::build(&toolchain, &sources, console)?;
    if !program.package.is_empty() {
        console.note("the assignment forbids a package line, so take it out before you hand in");
    }
    let wanted = subject.wanted.unwrap_or_default();
    let counter = || crate::check::counter(&toolchain, &program, wanted);
    let tests = JavaTests {
        counter: &counter,
        max_growth: rules.max_growth,
        can_call_twice: toolchain.language.can_call_twice(),
    };
    let process = toolchain.process(&program, wanted, subject.limits);
    investigate(process, cases, Some(&tests), arguments, subject)
}

fn investigate(
    mut process: Process,
    (cases, left_out): (Cases, usize),
    java: Option<&JavaTests<'_>>,
    arguments: &Check,
    subject: &Subject<'_>,
) -> anyhow::Result<Investigation> {
    let _interrupts = InterruptGuard::new()?;
    // The status line is declared after the guard, so that it is wiped before a Ctrl-C is obeyed.
    let mut status = StatusLine::new();
    let mut runner = Runner {
        program: &mut process,
        limits: subject.limits,
        tell: &mut |stage, realm| {
            if let Some(status) = &mut status {
                status.show(&progress::line(stage, realm));
            }
        },
    };
    let findings = check(&mut runner, cases, java)?;
    // A driver decides how a Java file gets its input, so there is no other way to try.
    let feed = if arguments.json || java.is_some() {
        None
    } else {
        findings.feed_that_helps(&mut runner)?
    };
    Ok(Investigation {
        findings,
        feed,
        left_out,
    })
}

fn json(findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        verdict: &'a str,
        passed: usize,
        cases: usize,
        taxes: Option<&'a [u32]>,
        par: Option<u64>,
        answer: Option<i128>,
        mistake: Option<&'a str>,
        counts: Option<&'a [i128]>,
        growth: Option<f64>,
    }
    let failure = findings.failure.as_ref();
    let inquiry = findings.inquiry.as_ref();
    let trial = findings.shown();
    let line = Line {
        verdict: findings.verdict().name(),
        passed: findings.passed().count(),
        cases: findings.cases.len(),
        taxes: trial.map(|trial| trial.realm.taxes()),
        par: trial.map(|trial| trial.par),
        answer: trial.and_then(|trial| trial.answer()),
        mistake: failure.and_then(|failure| Some(failure.mistake?.name)),
        counts: inquiry.and_then(|inquiry| inquiry.counts.as_deref()),
        growth: findings.growth.as_ref().map(|growth| growth.exponent),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}
