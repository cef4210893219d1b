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
use self::register::{Entry, Register};
use super::check::progress;
use super::status::StatusLine;
use super::{Console, Usage};
use crate::grade::{Class, Doing, Exam, Examiner, Mark, News, default_jobs, in_parallel};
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
    let class = Class::open(&download, &language.extension()).with_context(cannot_open)?;
    let entries = chosen_entries(arguments, &class, console)?;
    let mut secrets: Vec<PathBuf> = arguments.files_of_cases();
    if let Some(folder) = &arguments.feedback {
        let files = Vec::from_iter(entries.iter().filter_map(|it| it.feedback.as_deref()));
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
    let mut register = Register::new(&entries, arguments.terms(&examiner));
    grade_all(&examiner, &entries, jobs, reprieve, &mut register, console)?;
    register.close(console.out)?;
    if !register.has_worked && register.written > 1 {
        console.warn("no program passed half of its cases, so see whether the notes point to your own set-up");
    }
    Ok(())
}

fn chosen_entries<'a>(
    arguments: &Grade,
    class: &'a Class,
    console: &mut Console<'_>,
) -> anyhow::Result<Vec<Entry<'a>>> {
    for name in class.others.iter().filter(|it| arguments.chooses(it)) {
        console.note(format_args!(
            "{name} is no zip, folder or source file, and gets no row"
        ));
    }
    ensure!(
        !class.submissions.is_empty(),
        "{} holds no zip, folder or source file",
        arguments.submissions.display()
    );
    for text in &arguments.only {
        ensure!(
            class.submissions.iter().any(|it| it.name.contains(text)),
            "no submission's name holds `{text}`"
        );
    }
    let names = feedback_files::names(&class.submissions);
    let entries = class.submissions.iter().zip(names);
    let entries = entries.map(|(submission, name)| Entry {
        submission,
        feedback: arguments.feedback.as_ref().map(|it| it.join(name)),
    });
    Ok(entries
        .filter(|it| arguments.chooses(&it.submission.name))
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
    entries: &[Entry<'_>],
    jobs: usize,
    reprieve: &Reprieve,
    register: &mut Register<'_>,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let grade = |entry: &Entry<'_>, tell: &dyn Fn(String)| {
        let name = excerpt(&printable(&entry.submission.name), LONGEST_NAME_SHOWN);
        let name = String::from_iter(name.chars().map(to_ascii));
        let outcome = examiner.grade(entry.submission, &|doing| match doing {
            Doing::Building => tell(format!("{name}: Building")),
            Doing::Running(stage, realm) => {
                tell(format!("{name}: {}", progress::line(stage, realm)))
            }
        });
        // The interruption may have cut it short.
        (!reprieve.is_interrupted()).then_some(outcome)
    };
    let mut status = StatusLine::new();
    in_parallel(jobs, entries, grade, |news| {
        match news {
            News::Progress(doing) => {
                if let Some(status) = &mut status {
                    status.show(&format!(
                        "{}/{} done. {doing}",
                        register.graded(),
                        entries.len()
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
