//! `lastwall grade`

mod args;
mod feedback;
mod sheet;

use std::{fs, io};

use anyhow::{Context, ensure};
use tempfile::TempDir;

pub(super) use self::args::Grade;
use self::sheet::{Row, ScoreSheet, Sign};
use super::check::{Outcome, Page, Subject, exam, progress, report};
use super::status::StatusLine;
use super::{Console, Usage};
use crate::check::{Clock, Exam, Findings, Process, Runner, Timing, check};
use crate::grade::{Built, Class, GROUPS, Language, NotRun, Score, Submission, symptom};
use crate::interrupt::Reprieve;
use crate::text::{excerpt, printable, to_ascii};

const LONGEST_NAME_SHOWN: usize = 24;

struct Examiner<'a> {
    arguments: &'a Grade,
    language: Language,
    exam: Exam,
    left_out: usize,
}

pub(super) fn run(arguments: &Grade, console: &mut Console<'_>) -> anyhow::Result<()> {
    // It outlives every folder, so that Ctrl-C leaves none behind.
    let reprieve = Reprieve::new()?;
    grade_class(arguments, &reprieve, console).map_err(|error| {
        match error.downcast_ref::<io::Error>() {
            Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => error,
            _ => Usage(format!("{error:#}").into()).into(),
        }
    })
}

fn grade_class(
    arguments: &Grade,
    reprieve: &Reprieve,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let (mut exam, left_out) = exam(&arguments.rules, console)?;
    // Most of a class is too slow for the large cases, and must still be right up to 500 cities.
    exam.goes_on_below_failures = true;
    let (language, download) = (arguments.language()?, arguments.submissions.display());
    let class = Class::open(&arguments.submissions, &language.extension());
    let class = class.with_context(|| format!("cannot open {download}"))?;
    let files = feedback::file_names(&class.submissions);
    let only = arguments.only.as_deref().unwrap_or_default();
    let chosen = Vec::from_iter(
        class
            .submissions
            .iter()
            .zip(files)
            .filter(|it| it.0.name.contains(only)),
    );
    for name in class.others.iter().filter(|it| it.contains(only)) {
        console.note(format_args!(
            "{name} is no zip, folder or source file, and gets no row"
        ));
    }
    ensure!(
        !class.submissions.is_empty(),
        "{download} holds no zip, folder or source file"
    );
    ensure!(!chosen.is_empty(), "no submission's name holds `{only}`");
    if let Some(folder) = &arguments.feedback {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    for group in GROUPS.iter().filter(|group| {
        exam.cases
            .iter()
            .all(|it| !group.sizes.contains(&it.realm.cities()))
    }) {
        console.warn(format_args!(
            "no case has {}, so nobody can get those {} points",
            group.name, group.points
        ));
    }
    let (examiner, mut sheet) = (
        Examiner {
            arguments,
            language,
            exam,
            left_out,
        },
        ScoreSheet::default(),
    );
    for (number, (submission, file)) in (1..).zip(&chosen) {
        let name = excerpt(&printable(&submission.name), LONGEST_NAME_SHOWN);
        let name = String::from_iter(name.chars().map(to_ascii));
        let (row, evidence) =
            examiner.row(submission, &format!("{number} of {}, {name}", chosen.len()))?;
        ensure!(!reprieve.is_interrupted(), "interrupted");
        if let Some(folder) = &arguments.feedback {
            feedback::write(&folder.join(file), &row, &evidence)?;
        }
        sheet.add(row, console.out)?;
    }
    if !sheet.finish(console.out)? && arguments.only.is_none() {
        console.warn("no program worked, so see whether the notes point to your own set-up");
    }
    Ok(())
}

fn new_folder() -> anyhow::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("lastwall-").tempdir();
    folder.context("cannot make a temporary folder")
}

impl Examiner<'_> {
    /// Also returns the evidence for it. Whatever a submission does, it gets a row.
    fn row(&self, submission: &Submission, place: &str) -> anyhow::Result<(Row, String)> {
        let (folder, mut status) = (new_folder()?, StatusLine::new());
        let mut tell = |doing: &str| {
            if let Some(status) = &mut status {
                status.show(&format!("{place}. {doing}"));
            }
        };
        tell("Building");
        let built = self.language.build(submission, folder.path());
        let error =
            match built.and_then(|built| self.checked(submission, built, &folder, &mut tell)) {
                Ok(graded) => return Ok(graded),
                Err(error) => error,
            };
        let mut page = Page(String::new());
        let (note, sign) = match error.downcast::<NotRun>() {
            Ok(NotRun { why, symptom, log }) => {
                log.iter()
                    .for_each(|it| page.printed("The compiler's words", it));
                (why, symptom.map_or(Sign::Nothing, Sign::Symptom))
            }
            Err(error) => (
                format!("it could not be checked: {error:#}"),
                Sign::Broken(format!("{error:#}")),
            ),
        };
        let row = Row {
            student: submission.name.clone(),
            score: Score::default(),
            verdict: "not-run",
            mistake: None,
            notes: vec![note],
            sign,
        };
        Ok((row, page.0.trim_start().to_owned()))
    }

    fn checked(
        &self,
        submission: &Submission,
        built: Built,
        folder: &TempDir,
        tell: &mut dyn FnMut(&str),
    ) -> anyhow::Result<(Row, String)> {
        let wanted = self.arguments.rules.wanted.as_deref();
        let subject = Subject {
            command: &built.command,
            wanted,
            limits: self.arguments.limits(),
            save: None,
        };
        let mut process = Process::new(
            subject.command,
            wanted.unwrap_or_default(),
            Some(folder.path()),
            Clock::Cpu,
        )?;
        let mut runner = Runner {
            program: &mut process,
            limits: subject.limits,
            tell: &mut |stage, realm| tell(&progress::line(stage, realm)),
        };
        let findings = check(&mut runner, self.exam.clone())?;
        let feed = match self.arguments.feedback {
            Some(_) => findings.feed_that_helps(&mut runner).unwrap_or_default(),
            None => None,
        };
        let score = Score::of(&findings);
        let row = Row {
            student: submission.name.clone(),
            verdict: findings.verdict().name(),
            mistake: findings
                .failure
                .as_ref()
                .and_then(|it| Some(it.mistake?.name)),
            notes: [score.notes(&findings), built.notes.clone()].concat(),
            sign: sign(&findings),
            score,
        };
        let outcome = Outcome {
            findings,
            timing: Timing::NotTaken,
            feed,
            left_out: self.left_out,
        };
        Ok((row, report(&subject, &outcome, false)))
    }
}

/// A wrong line, such as one with the time, can be par by chance, but not for half of the cases.
fn sign(findings: &Findings) -> Sign {
    let is_known = findings
        .failure
        .as_ref()
        .is_some_and(|it| it.mistake.is_some());
    match &findings.failure {
        Some(failure) if !is_known && 2 * findings.passed().count() < findings.trials.len() => {
            symptom(&findings.trials[failure.index]).map_or(Sign::Nothing, Sign::Symptom)
        }
        _ => Sign::Works,
    }
}
