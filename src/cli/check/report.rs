//! What `check` found, for the student who wrote the program.

use anstyle::AnsiColor::{BrightRed, Green};

use super::page::{Page, WIDTH};
use super::{Check, speed};
use crate::check::{End, Failure, Findings, Timing, Trial, Verdict, takes_a_path};
use crate::engine::{Prospect, Year, best_line};
use crate::error::MAX_TABLE_CITIES;
use crate::narration::share_command;
use crate::realm::Realm;
use crate::solver::Search;
use crate::text::{cities, counted, grouped, joined, printable};

const TUTORIAL: &str = "lastwall tutorial";
/// A realm that takes more lines is named, and not spelt out.
const MOST_LINES: usize = 4;
const MOST_YEARS: usize = 5;

pub(super) fn report(arguments: &Check, findings: &Findings, timing: &Timing) -> String {
    let mut page = headline(findings);
    if let Some(failure) = &findings.failure {
        let trial = &failure.shrunk.trial;
        realm_and_outcome(&mut page, arguments, findings, failure);
        evidence(&mut page, trial);
        advice(&mut page, arguments, findings, failure);
        if !failure.is_slow && trial.realm.cities() <= MAX_TABLE_CITIES {
            best_game(&mut page, &trial.realm);
            tutorial(&mut page, arguments, &trial.realm);
        }
    }
    if findings.failure.as_ref().is_none_or(|it| it.is_slow) {
        speed::largest_cases(&mut page, findings);
    }
    speed::timing(&mut page, timing);
    page.0
}

fn headline(findings: &Findings) -> Page {
    let (colour, verdict) = match findings.verdict() {
        Verdict::Pass => (Green, "Pass"),
        Verdict::Wrong => (BrightRed, "Wrong answer"),
        Verdict::Crash => (BrightRed, "Crash"),
        Verdict::Timeout => (BrightRed, "Timeout"),
        Verdict::Memory => (BrightRed, "Too much memory"),
        Verdict::NoAnswer => (BrightRed, "No answer"),
    };
    let cases = findings.names.len();
    let mut summary = format!(
        "{} of {} passed.",
        grouped(findings.passed().count() as u64),
        counted(cases, "case", "cases")
    );
    if let skipped @ 1.. = cases - findings.trials.len() {
        let skipped = counted(skipped, "larger one was", "larger ones were");
        summary += &format!(" After a timeout, {skipped} not run.");
    }
    Page::new(colour, verdict, &summary)
}

fn realm_and_outcome(page: &mut Page, arguments: &Check, findings: &Findings, failure: &Failure) {
    let (trial, case) = (&failure.shrunk.trial, &findings.trials[failure.index]);
    let name = &findings.names[failure.index];
    page.heading(
        match (trial.realm == case.realm, failure.shrunk.is_unfinished) {
            (true, _) => format!("It fails on {name}"),
            (false, false) => format!("It fails on this realm, shrunk from {name}"),
            (false, true) => format!("It fails on this realm, partly shrunk from {name}"),
        },
    );
    page.field("Taxes", &taxes(&trial.realm));
    let run = &trial.run;
    match (trial.verdict, &run.end, trial.answer()) {
        (_, _, Some(answer)) => page.field("Answer", &answer.to_string()),
        (Verdict::Wrong, ..) => page.field("Answer", "a number of 39 digits or more"),
        (Verdict::Memory, ..) => {
            let peak = speed::megabytes(run.peak_megabytes);
            let limit = arguments.memory_limit.unwrap_or_default();
            page.field("Memory", &format!("{peak}, over the limit of {limit} MB"));
        }
        (_, End::TimedOut, _) => {
            let limit = arguments.time_limit.as_secs_f64();
            page.field("Answer", &format!("none: it was stopped after {limit} s"));
        }
        (_, End::Failure(how), _) => page.field("Answer", &format!("none: it ended with {how}")),
        (_, End::Success, _) => page.field("Answer", "none"),
    }
    page.field("Par", &trial.par.to_string());
}

fn taxes(realm: &Realm) -> String {
    let (taxes, size) = (realm.taxes(), cities(realm.cities()));
    match share_command(TUTORIAL, realm, WIDTH, MOST_LINES) {
        _ if taxes.len() > 12 && taxes.iter().all(|&tax| tax == taxes[0]) => {
            format!("{size}, each with a tax of {}", taxes[0])
        }
        Some(_) => joined(taxes, " "),
        None => format!("{} ... ({size})", joined(&taxes[..8], " ")),
    }
}

fn evidence(page: &mut Page, trial: &Trial) {
    let (output, errors) = (&trial.run.output, &trial.run.errors);
    match (trial.verdict, &output.answer) {
        (Verdict::Wrong, Some(answer)) if output.candidates > 1 || answer.value.is_none() => {
            page.heading("The answer was read from this line");
            page.quote(&answer.line);
            if output.candidates > 1 {
                page.line("If another line holds it, choose that one with --match TEXT.");
            }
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

fn advice(page: &mut Page, arguments: &Check, findings: &Findings, failure: &Failure) {
    if let Some(mistake) = failure.mistake {
        page.heading(format_args!("The likely mistake: {}", mistake.name));
        return page.prose(&format!(
            "It answers like a program that {}. {}",
            mistake.does, mistake.remedy
        ));
    }
    let trial = &failure.shrunk.trial;
    let printed = trial.run.output.answer.as_ref().and_then(|it| it.value);
    let mut tips = Vec::new();
    match trial.verdict {
        Verdict::NoAnswer => tips.push(no_answer(arguments, trial)),
        Verdict::Crash | Verdict::Timeout if printed == Some(trial.par.into()) => {
            tips.push("It printed par, but must then end with exit status 0.".to_owned());
        }
        Verdict::Timeout if failure.is_slow => tips.push(
            "It seems slow, not stuck. Make it faster, raise --time-limit, or leave out the \
             large cases with --max-cities."
                .to_owned(),
        ),
        _ => {}
    }
    let never_answers = findings.trials.iter().all(|it| it.answer().is_none());
    let printed_nothing = trial.run.output.answer.is_none() && trial.run.output.lines.len() < 2;
    if never_answers && printed_nothing && trial.verdict != Verdict::Memory {
        tips.push(input(arguments).to_owned());
    }
    if !tips.is_empty() {
        page.heading("What to try");
        tips.iter().for_each(|tip| page.prose(tip));
    }
}

fn no_answer(arguments: &Check, trial: &Trial) -> String {
    let found = match &arguments.wanted {
        _ if trial.run.output.lines.is_empty() => "It printed nothing on standard output".into(),
        Some(wanted) => format!(
            "No line both holds `{}` and ends in a whole number",
            printable(wanted)
        ),
        None => "No line ends in a whole number".to_owned(),
    };
    format!(
        "{found}. Print par at the very end of a line; if other lines end in numbers too, \
         choose that one with --match TEXT."
    )
}

fn input(arguments: &Check) -> &'static str {
    match takes_a_path(&arguments.command) {
        true => {
            "The input is one line of taxes, with no count, in the file that {} names. If the \
             program reads standard input, leave {} out."
        }
        false => {
            "The input is one line of taxes, with no count, on standard input. If the program \
             takes a file's name, write {} in its place."
        }
    }
}

fn best_game(page: &mut Page, realm: &Realm) {
    let years = best_line(&mut Search::new(realm)).unwrap_or_default();
    if years.is_empty() {
        return;
    }
    page.heading("The best game: the enemy leaves the side worth less, now + later");
    let rows = |worth: fn(Prospect) -> String| {
        let row = |(number, year): (u32, &Year)| {
            [
                number.to_string(),
                year.wall().to_string(),
                worth(year.west),
                worth(year.east),
                year.held().to_string(),
                year.tax().to_string(),
            ]
        };
        let header = ["Year", "Wall", "West", "East", "Left", "Pays"].map(str::to_owned);
        let rows = (1..).zip(&years).take(MOST_YEARS).map(row);
        Vec::from_iter([header].into_iter().chain(rows))
    };
    if !page.table(&rows(|it| {
        format!("{} + {} = {}", it.now, it.opt, it.worth())
    })) {
        page.table(&rows(|it| it.worth().to_string()));
    }
    if let more @ 1.. = years.len().saturating_sub(MOST_YEARS) {
        page.line(format_args!(
            "({})",
            counted(more, "more year", "more years")
        ));
    }
}

fn tutorial(page: &mut Page, arguments: &Check, realm: &Realm) {
    page.heading("Step through it");
    if let Some(lines) = share_command(TUTORIAL, realm, WIDTH, MOST_LINES) {
        return lines.iter().for_each(|line| page.line(line));
    }
    let saved = arguments.save.as_ref().map(|it| it.to_string_lossy());
    if saved.is_none() {
        page.line("Run the check again with --save failure.txt, and then:");
    }
    let file = printable(saved.as_deref().unwrap_or("failure.txt"));
    let word = shlex::try_quote(&file).unwrap_or_default();
    page.line(format_args!("{TUTORIAL} {word}"));
}
