//! `lastwall check`

mod advice;
mod args;
mod cases;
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
use anyhow::Context;

pub(super) use self::args::{Check, Rules};
pub(super) use self::cases::chosen as chosen_cases;
pub(super) use self::page::Page;
use self::report::report;
use super::status::StatusLine;
use super::{Console, Usage, test_file};
use crate::check::{Feed, Findings, Runner, Timing, Verdict, check};
use crate::process::{Clock, Limits, Process, Setup};
use crate::text::cities;

/// What the problem, as courses set it, allows.
pub(super) const USUAL_MEGABYTES: f64 = 128.0;

/// What was checked, and how, as a report needs to know it.
struct Subject<'a> {
    pub command: &'a [OsString],
    pub wanted: Option<&'a str>,
    pub limits: Limits,
    /// Where the failing realm is saved.
    pub save: Option<&'a Path>,
}

struct Investigation {
    pub findings: Findings,
    pub timing: Timing,
    /// Another way to run the program, which got it past the failing realm.
    pub feed: Option<Feed>,
    /// How many cases are over `--max-cities`.
    pub left_out: usize,
}

pub(super) fn run(arguments: &Check, console: &mut Console<'_>) -> anyhow::Result<()> {
    let is_script_block = |word: &OsString| word == "-encodedCommand";
    if arguments.command.iter().any(is_script_block) {
        console.note(
            "the command holds -encodedCommand, which is what PowerShell makes of a bare {}; \
             write it in quotes, as \"{}\"",
        );
    }
    let subject = &Subject {
        command: &arguments.command,
        wanted: arguments.rules.wanted.as_deref(),
        limits: Limits {
            time: arguments.rules.time_limit,
            clock: Clock::Wall,
            megabytes: arguments.rules.memory_limit,
        },
        save: arguments.save.as_deref(),
    };
    // Status 1 is a verdict on the program, so a check that reaches none must not have it.
    let outcome = investigate(arguments, subject, console)
        .map_err(|error| Usage(format!("{error:#}").into()))?;
    let findings = &outcome.findings;
    console.failed = findings.verdict() != Verdict::Pass;
    if arguments.json {
        json(findings, console.out)?;
    } else {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let page = report(subject, &outcome, has_colour);
        anstream::stdout().write_all(page.as_bytes())?;
    }
    if let (Some(file), Some(failed)) = (&arguments.save, findings.shown()) {
        test_file::write(file, &failed.realm)?;
    }
    console.notes(memory_note(findings, subject));
    Ok(())
}

fn memory_note(findings: &Findings, subject: &Subject<'_>) -> Option<String> {
    let measured = findings
        .trials()
        .filter_map(|it| Some((it.run.peak_megabytes?, it)));
    match (
        measured.max_by(|one, other| one.0.total_cmp(&other.0)),
        subject.limits.megabytes,
    ) {
        (None, Some(_)) => {
            Some("memory was not measured, so --memory-limit had no effect".to_owned())
        }
        (Some((peak, trial)), None) if peak > USUAL_MEGABYTES => Some(format!(
            "the peak of {} on {} is over the {USUAL_MEGABYTES} MB that the problem allows{}",
            speed::megabytes(Some(peak)),
            cities(trial.realm.cities()),
            advice::java_garbage(subject)
                .map(|it| format!(". {it}"))
                .unwrap_or_default()
        )),
        _ => None,
    }
}

fn investigate(
    arguments: &Check,
    subject: &Subject<'_>,
    console: &mut Console<'_>,
) -> anyhow::Result<Investigation> {
    test_file::refuse_to_overwrite(&arguments.save)?;
    if let Some(file) = &arguments.results {
        results::ensure_writable(file)?;
    }
    let (cases, left_out) = cases::for_check(&arguments.rules, console)?;
    let setup = Setup {
        command: subject.command.to_vec(),
        wanted: subject.wanted.unwrap_or_default().to_owned(),
        limits: subject.limits,
        room: None,
    };
    let mut process = Process::new(&setup).context("cannot start")?;
    // Declared later, so that its line is wiped before a Ctrl-C is obeyed.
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
    let findings = check(&mut runner, cases)?;
    if let Some(file) = &arguments.results {
        results::write(file, &findings)?;
    }
    let (timing, feed) = if arguments.json {
        (Timing::NotTaken, None)
    } else {
        (
            findings.timing(&mut runner)?,
            findings.feed_that_helps(&mut runner)?,
        )
    };
    Ok(Investigation {
        findings,
        timing,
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
    }
    let failure = findings.failure.as_ref();
    let trial = findings.shown();
    let line = Line {
        verdict: findings.verdict().name(),
        passed: findings.passed().count(),
        cases: findings.cases.len(),
        taxes: trial.map(|trial| trial.realm.taxes()),
        par: trial.map(|trial| trial.par),
        answer: trial.and_then(|trial| trial.answer()),
        mistake: failure.and_then(|failure| Some(failure.mistake?.name)),
        counts: findings
            .inquiry
            .as_ref()
            .and_then(|it| it.counts.as_deref()),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}
