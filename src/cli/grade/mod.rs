//! `lastwall grade`

mod args;
mod feedback;
mod feedback_files;
mod register;
mod sheet;

use std::io;
use std::path::PathBuf;

use anyhow::{Context, ensure};

pub(super) use self::args::Grade;
use self::register::{Enrolled, Register};
use super::check::progress;
use super::status::StatusLine;
use super::{Console, Usage};
use crate::grade::{Class, Doing, Exam, Examiner, Mark, News, Student, default_jobs, in_parallel};
use crate::interrupt::Reprieve;
use crate::text::{excerpt, printable, to_ascii};

const LONGEST_NAME_SHOWN: usize = 16;

pub(super) fn run(arguments: &Grade, console: &mut Console<'_>) -> anyhow::Result<()> {
    // It outlives every folder, so that Ctrl-C leaves none behind.
    let reprieve = Reprieve::new()?;
    let outcome = grade_class(arguments, &reprieve, console);
    if reprieve.is_interrupted() {
        console.warn("the run was interrupted, so the sheet is incomplete");
    }
    outcome.map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => error,
        _ => Usage(format!("{error:#}").into()).into(),
    })
}

fn grade_class(
    arguments: &Grade,
    reprieve: &Reprieve,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let language = arguments.language()?;
    let cannot_open = || format!("cannot open {}", arguments.submissions.display());
    let download = dunce::canonicalize(&arguments.submissions).with_context(cannot_open)?;
    let class =
        Class::open(&arguments.submissions, &language.source()).with_context(cannot_open)?;
    let enrolled = enrol(arguments, &class, console)?;
    let mut secrets: Vec<PathBuf> = arguments.files_of_cases();
    if let Some(folder) = &arguments.feedback {
        let files = Vec::from_iter(enrolled.iter().flat_map(|it| &it.feedback));
        secrets.push(feedback_files::prepare(folder, &files, &download)?);
    }
    secrets.push(download);
    let examiner = arguments.examiner(language, secrets, console)?;
    warn_of_missing_points(&examiner.exam, console);
    examiner.language.try_out(&examiner.workshop)?;

    let jobs = match arguments.jobs {
        Some(jobs) => jobs.get(),
        None => default_jobs(examiner.limits.megabytes.unwrap_or_default()),
    };
    let mut register = Register::new(&enrolled, arguments.terms(&examiner));
    grade_all(&examiner, &enrolled, jobs, reprieve, &mut register, console)?;
    register.close(console.out)?;
    if !register.has_worked && register.written > 1 {
        console.warn("no program passed half of its cases, so see whether the notes point to your own set-up");
    }
    if !reprieve.is_interrupted() {
        console.note(register.count());
    }
    Ok(())
}

fn enrol<'a>(
    arguments: &Grade,
    class: &'a Class,
    console: &mut Console<'_>,
) -> anyhow::Result<Vec<Enrolled<'a>>> {
    console.notes(class.notes.iter().cloned());
    ensure!(
        !class.students.is_empty(),
        "{} holds no archive, folder or source file",
        arguments.submissions.display()
    );
    for text in &arguments.only {
        ensure!(
            class.students.iter().any(|it| it.answers_to(text)),
            "no student's name holds `{text}`"
        );
    }
    let students = class
        .students
        .iter()
        .zip(feedback_files::paths(&class.students));
    let with_feedback = |(student, paths): (&'a Student, Vec<PathBuf>)| {
        let in_folder = |path: &PathBuf| Some(arguments.feedback.as_ref()?.join(path));
        let feedback = paths.iter().filter_map(in_folder).collect();
        Enrolled { student, feedback }
    };
    Ok(students
        .filter(|it| arguments.chooses(it.0))
        .map(with_feedback)
        .collect())
}

fn warn_of_missing_points(exam: &Exam, console: &mut Console<'_>) {
    let mark = Mark::of(exam, &[]);
    if mark.small.is_empty() {
        console.warn("no case has up to 500 cities, so nobody can get those 70 points");
    }
    if mark.large.is_none() {
        console.warn("no case has over 500 cities, so nobody can get those 30 points");
    }
}

fn grade_all(
    examiner: &Examiner,
    enrolled: &[Enrolled<'_>],
    jobs: usize,
    reprieve: &Reprieve,
    register: &mut Register<'_>,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let grade = |one: &Enrolled<'_>, tell: &dyn Fn(String)| {
        let name = excerpt(&printable(one.student.name()), LONGEST_NAME_SHOWN);
        let name = String::from_iter(name.chars().map(to_ascii));
        let outcome = examiner.grade(one.student, &|doing| match doing {
            Doing::Building => tell(format!("{name}: Building")),
            Doing::Running(stage, realm) => {
                tell(format!("{name}: {}", progress::line(stage, realm)))
            }
        });
        // The interruption may have cut it short.
        (!reprieve.is_interrupted()).then_some(outcome)
    };
    let mut status = StatusLine::new();
    in_parallel(jobs, enrolled, grade, |news| {
        match news {
            News::Progress(doing) => {
                if let Some(status) = &mut status {
                    status.show(&format!(
                        "{}/{} done. {doing}",
                        register.graded(),
                        enrolled.len()
                    ));
                }
            }
            News::Done(index, outcome) => {
                // This wipes the line before a row is printed.
                status = StatusLine::new();
                register.add(index, outcome, console.out)?;
            }
        }
        Ok(())
    })
}
