//! `lastwall check`

mod advice;
mod args;
mod page;
mod progress;
mod report;
mod results;
mod speed;

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::{Context, ensure};

pub(super) use self::args::Check;
use super::status::StatusLine;
use super::{Console, Usage, level_files, test_file};
use crate::check::{Exam, Feed, Findings, Limits, Process, Runner, Timing, Verdict, check};
use crate::level::{Sheets, Source};
use crate::puzzle::{Case, further_cases, suite};
use crate::text::cities;

/// What the problem, as courses set it, allows.
const USUAL_MEGABYTES: f64 = 128.0;

struct Outcome {
    findings: Findings,
    timing: Timing,
    /// Another way to run the program, which got it past the failing realm.
    feed: Option<Feed>,
    /// How many cases are over `--max-cities`.
    left_out: usize,
}

pub(super) fn run(arguments: &Check, console: &mut Console<'_>) -> anyhow::Result<()> {
    let is_script_block = |word: &OsString| word == "-encodedCommand";
    if arguments.command.iter().any(is_script_block) {
        console.note(
            "the command holds -encodedCommand, which is what PowerShell makes of a bare {}; \
             write it in quotes, as \"{}\"",
        );
    }
    // Status 1 is a verdict on the program, so a check that reaches none must not have it.
    let outcome =
        investigate(arguments, console).map_err(|error| Usage(format!("{error:#}").into()))?;
    let findings = &outcome.findings;
    console.failed = findings.verdict() != Verdict::Pass;
    if arguments.json {
        json(findings, console.out)?;
    } else {
        let page = report::report(arguments, &outcome);
        anstream::stdout().write_all(page.as_bytes())?;
    }
    if let (Some(file), Some(failure)) = (&arguments.save, &findings.failure) {
        test_file::write(file, &failure.shrunk.trial.realm)?;
    }
    console.notes(memory_note(findings, arguments));
    Ok(())
}

fn memory_note(findings: &Findings, arguments: &Check) -> Option<String> {
    let measured = findings
        .trials
        .iter()
        .filter_map(|it| Some((it.run.peak_megabytes?, it)));
    match (
        measured.max_by(|one, other| one.0.total_cmp(&other.0)),
        arguments.memory_limit,
    ) {
        (None, Some(_)) => {
            Some("memory was not measured, so --memory-limit had no effect".to_owned())
        }
        (Some((peak, trial)), None) if peak > USUAL_MEGABYTES => Some(format!(
            "the peak of {} on {} is over the {USUAL_MEGABYTES} MB that the problem allows{}",
            speed::megabytes(Some(peak)),
            cities(trial.realm.cities()),
            advice::java_garbage(arguments)
                .map(|it| format!(". {it}"))
                .unwrap_or_default()
        )),
        _ => None,
    }
}

fn investigate(arguments: &Check, console: &mut Console<'_>) -> anyhow::Result<Outcome> {
    test_file::refuse_to_overwrite(&arguments.save)?;
    if let Some(file) = &arguments.results {
        results::ensure_writable(file)?;
    }
    let most = arguments.max_cities.unwrap_or(usize::MAX);
    let (mut cases, further) = match arguments.tests.0.is_empty() {
        true => (
            suite(arguments.seed),
            further_cases(arguments.seed, arguments.max_cities),
        ),
        false => (own_cases(arguments, most, console)?, Vec::new()),
    };
    let left_out = cases.extract_if(.., |it| it.realm.cities() > most).count();
    ensure!(!cases.is_empty(), "--max-cities {most} leaves no case");
    let wanted = arguments.wanted.as_deref().unwrap_or_default();
    let mut process = Process::new(&arguments.command, wanted).context("cannot start")?;
    // Declared later, so that its line is wiped before a Ctrl-C is obeyed.
    let mut status = StatusLine::new();
    let mut runner = Runner {
        program: &mut process,
        limits: Limits {
            time: arguments.time_limit,
            megabytes: arguments.memory_limit,
        },
        tell: &mut |stage, realm| {
            if let Some(status) = &mut status {
                status.show(&progress::line(stage, realm));
            }
        },
    };
    let findings = check(
        &mut runner,
        Exam {
            cases,
            further,
            witnesses: suite(arguments.seed),
        },
    )?;
    if let Some(file) = &arguments.results {
        results::write(file, &findings)?;
    }
    let (timing, feed) = match arguments.json {
        true => (Timing::NotTaken, None),
        false => (
            findings.timing(&mut runner)?,
            findings.feed_that_helps(&mut runner)?,
        ),
    };
    Ok(Outcome {
        findings,
        timing,
        feed,
        left_out,
    })
}

fn own_cases(
    arguments: &Check,
    most_cities: usize,
    console: &mut Console<'_>,
) -> anyhow::Result<Vec<Case>> {
    let groups = arguments.tests.0.iter();
    let sources = groups.flat_map(|words| Source::from_arguments(words));
    let mut cases = Vec::new();
    for source in sources {
        let (files, mut sheets) = level_files(source, console);
        for source in files {
            let source = source?;
            let level = source.load()?;
            console.pass_on_notes(&source, &level, sheets.as_mut());
            if level.realm.cities() <= most_cities
                && let Some(complaint) = level.complaint()
            {
                let name = source.short_name();
                console.note(format_args!("{name}: {complaint}, and par counts"));
            }
            cases.push(Case {
                name: source.short_name(),
                realm: level.realm,
            });
        }
        console.notes(sheets.and_then(Sheets::note));
    }
    Ok(cases)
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
    }
    let failure = findings.failure.as_ref();
    let trial = failure.map(|failure| &failure.shrunk.trial);
    let line = Line {
        verdict: findings.verdict().name(),
        passed: findings.passed().count(),
        cases: findings.cases.len(),
        taxes: trial.map(|trial| trial.realm.taxes()),
        par: trial.map(|trial| trial.par),
        answer: trial.and_then(|trial| trial.answer()),
        mistake: failure.and_then(|failure| Some(failure.mistake?.name)),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}
