//! `lastwall grade`: opens a download, and prints each outcome as a row and as feedback.

mod args;
mod feedback;
mod feedback_files;
mod sheet;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

pub(super) use self::args::Grade;
use super::check::progress;
use super::status::StatusLine;
use super::{Console, Usage, test_file};
use crate::assignment::{LARGE_BAND, MOST_SMALL_CITIES, SMALL_POINTS};
use crate::check::Case;
use crate::grade::{Class, Exam, Mark, Phase, Report, Student, default_jobs, grade_class};
use crate::interrupt::InterruptGuard;
use crate::text::{counted, excerpt, printable, to_ascii};

const LONGEST_NAME_SHOWN: usize = 16;

pub(super) fn run(arguments: &Grade, console: &mut Console<'_>) -> anyhow::Result<()> {
    // The guard outlives every temporary folder, so that Ctrl-C leaves none behind.
    let interrupts = InterruptGuard::new()?;
    let count = grade(arguments, console);
    match &count {
        _ if interrupts.is_interrupted() => {
            console.warn("the run was interrupted, so the sheet is incomplete");
        }
        Ok(count) => console.note(count),
        Err(_) => {}
    }
    // Even a closed pipe is an error here, since status 0 promises a whole sheet.
    count.map_err(|error| Usage(format!("{error:#}").into()))?;
    Ok(())
}

/// Grades the class, and returns a line that counts the students and those who need a look.
fn grade(arguments: &Grade, console: &mut Console<'_>) -> anyhow::Result<String> {
    let language = arguments.language()?;
    let cannot_open = || format!("cannot open {}", arguments.submissions.display());
    let download = dunce::canonicalize(&arguments.submissions).with_context(cannot_open)?;
    let class = Class::open(&arguments.submissions, &language.source(), arguments.from)
        .with_context(cannot_open)?;
    console.notes(class.notes.iter().cloned());
    let (students, feedback) = choose_students(arguments, &class)?;
    let seed = arguments.rules.seed.unwrap_or(class.seed);
    let exam = arguments.exam(seed, console)?;
    warn_of_missing_points(&exam, console);

    let mut secrets: Vec<PathBuf> = arguments.files_of_cases();
    if let Some(folder) = &arguments.feedback {
        let files = Vec::from_iter(feedback.iter().flatten());
        secrets.push(feedback_files::prepare(folder, &files, &download)?);
    }
    if let Some(folder) = &arguments.save_exam {
        secrets.push(feedback_files::prepare(folder, &[], &download)?);
    }
    secrets.push(download);
    let examiner = arguments.examiner(language, exam, seed, secrets)?;
    if let Some(folder) = &arguments.save_exam {
        save_exam(&examiner.exam, folder)?;
    }
    let terms = feedback::Terms {
        examiner: &examiner,
        seed: arguments.rules.tests.0.is_empty().then_some(seed),
        megabytes: arguments.rules.megabytes(),
    };
    let jobs = match arguments.jobs {
        Some(jobs) => jobs.get(),
        None => default_jobs(examiner.limits.megabytes.unwrap_or_default()),
    };

    let mut status = StatusLine::new();
    let mut sheet = sheet::Sheet::default();
    let has_worked = grade_class(&examiner, &students, jobs, describe, |report| {
        match (report, &mut status) {
            (Report::Progress(doing, done), Some(status)) => {
                status.show(&format!("{done}/{} done. {doing}", students.len()));
            }
            (Report::Progress(..), None) => {}
            (Report::Graded(index, outcome), _) => {
                // Dropping the old status line wipes it before a row is printed.
                status = StatusLine::new();
                if let Some(file) = feedback[index].get(outcome.upload) {
                    feedback_files::write(file, &feedback::text(students[index], outcome, &terms))?;
                }
                sheet
                    .add(students[index], outcome, console.out)
                    .context("the sheet is incomplete, as it could not be written")?;
            }
        }
        Ok(())
    })?;
    if !has_worked && sheet.rows > 1 {
        console.warn("no program passed half of its cases, so see whether the notes point to your own set-up");
    }
    let looks = counted(sheet.rows_to_look_at, "needs", "need");
    let students = counted(sheet.rows, "student", "students");
    Ok(format!("{students}; {looks} a look"))
}

/// Returns the students who are to be graded, and for each the feedback file of each upload.
fn choose_students<'a>(
    arguments: &Grade,
    class: &'a Class,
) -> anyhow::Result<(Vec<&'a Student>, Vec<Vec<PathBuf>>)> {
    let students = class.students.iter();
    ensure!(
        !class.students.is_empty(),
        "{} holds no archive, folder or source file",
        arguments.submissions.display()
    );
    for text in &arguments.only {
        ensure!(
            students.clone().any(|student| student.answers_to(text)),
            "no student's name holds `{text}`"
        );
    }
    let in_folder = |paths: Vec<PathBuf>| {
        let folder = arguments.feedback.as_ref();
        Vec::from_iter(paths.iter().filter_map(|path| Some(folder?.join(path))))
    };
    let paths = feedback_files::paths(&class.students).into_iter();
    let all = students.zip(paths.map(in_folder));
    let only = &arguments.only;
    let is_chosen = |one: &Student| only.is_empty() || only.iter().any(|text| one.answers_to(text));
    Ok(all.filter(|(student, _)| is_chosen(student)).unzip())
}

/// Writes the cases under the numbers that the feedback gives them.
fn save_exam(exam: &Exam, folder: &Path) -> anyhow::Result<()> {
    let numbered = (1..)
        .zip(exam.cases())
        .map(|(number, case): (usize, _)| Case {
            name: format!("{number:02}-{}-cities", case.realm.cities()),
            realm: case.realm.clone(),
        });
    test_file::write_all(folder, &Vec::from_iter(numbered))
}

fn warn_of_missing_points(exam: &Exam, console: &mut Console<'_>) {
    let mark = Mark::of(exam, &[]);
    for (is_missing, sizes, points) in [
        (mark.small.is_empty(), "up to", SMALL_POINTS),
        (mark.large.is_none(), "over", LARGE_BAND.points),
    ] {
        if is_missing {
            console.warn(format_args!(
                "no case has {sizes} {MOST_SMALL_CITIES} cities, so nobody can get those {points} points"
            ));
        }
    }
}

fn describe(student: &Student, phase: Phase<'_>) -> String {
    let name = excerpt(&printable(student.name()), LONGEST_NAME_SHOWN);
    let name = String::from_iter(name.chars().map(to_ascii));
    match phase {
        Phase::Building => format!("{name}: Building"),
        Phase::Running(stage, realm) => format!("{name}: {}", progress::line(stage, realm)),
    }
}
