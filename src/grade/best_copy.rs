//! A student's outcome: that of their best copy, unless something unseen could be better still.

use super::copies::{Copies, MOST_COPIES, ProgramCopy};
use super::download::Student;
use super::files::{SentFile, SentFiles};
use super::language::Language;
use super::not_run::NotRun;
use super::outcome::{Outcome, Sitting};
use super::wording;
use crate::check::Verdict;
use crate::text::joined;

const MOST_LISTED: usize = 5;
const CUBIC_GROWTH: f64 = 2.7;
const HEADERS: [&str; 2] = ["any.h", "any.hpp"];

/// `examine` gives the outcome of one copy by itself.
pub(super) fn outcome(
    student: &Student,
    language: &Language,
    examine: impl Fn(&ProgramCopy<'_>) -> Outcome,
) -> Outcome {
    let files = SentFiles::of(student);
    let copies = Copies::among(&files, language);
    let examined = copies.different.iter().map(|copy| (copy, examine(copy)));
    // Of equals, `max_by_key` takes the last.
    let best = Vec::from_iter(examined)
        .into_iter()
        .rev()
        .max_by_key(|it| merit(&it.1));
    let mut unopened = copies
        .unopened
        .iter()
        .chain(&files.unopened)
        .map(ToString::to_string);
    let Some((copy, mut outcome)) = best else {
        let why = match unopened.next() {
            Some(words) => NotRun::Unreadable(words),
            None => no_program(&files, language),
        };
        return Outcome::new(Err(why), 0, Vec::from_iter(student.attempt.clone()));
    };
    outcome.notes.extend(which_counts(copy, &copies));
    outcome.notes.extend(student.attempt.clone());
    if !outcome.has_full_marks() {
        let too_many = format!("only the first {MOST_COPIES} different copies were tried");
        outcome.doubt = unopened
            .next()
            .or(copies.has_more.then_some(too_many))
            .or_else(|| missed_helper(&outcome, copy, &files, language));
    }
    outcome
}

/// A copy that needs a look could turn out better than any that lost points.
fn merit(outcome: &Outcome) -> impl Ord + use<> {
    let sitting = outcome.result.as_ref().ok();
    let growth = sitting.and_then(|it| it.timing.exponent());
    (
        outcome.has_full_marks(),
        outcome.needs_a_look(),
        sitting.map(|it| it.mark.total()),
        growth.is_none_or(|it| it < CUBIC_GROWTH),
        !matches!(outcome.result, Err(NotRun::Empty)),
    )
}

fn which_counts(best: &ProgramCopy<'_>, copies: &Copies<'_>) -> Option<String> {
    let all = copies.different.iter().map(|it| it.file);
    let others = Vec::from_iter(all.filter(|it| !std::ptr::eq(*it, best.file)));
    (!others.is_empty()).then(|| {
        format!(
            "of {} copies, the best counts: {}, and not {}",
            others.len() + 1,
            best.file.path(),
            listed(&others)
        )
    })
}

fn no_program(files: &SentFiles, language: &Language) -> NotRun {
    let program = language.source();
    let (sources, others): (Vec<&SentFile>, Vec<&SentFile>) = files
        .all
        .iter()
        .partition(|it| it.member.is_source(&program));
    let has_other_sources = !sources.is_empty();
    let found = listed(if has_other_sources { &sources } else { &others });
    NotRun::NoProgram {
        program,
        found,
        has_other_sources,
    }
}

/// A file that the program's error names, and that was sent but did not come with it.
fn missed_helper(
    outcome: &Outcome,
    copy: &ProgramCopy<'_>,
    files: &SentFiles,
    language: &Language,
) -> Option<String> {
    let error = match &outcome.result {
        Ok(sitting) => crash(sitting)?,
        Err(NotRun::DoesNotCompile { error, .. }) => error.clone(),
        Err(_) => return None,
    };
    // What follows the first `error` or `Error`: a later one may be part of a name, such as `Mirror`.
    let (_, complaint) = error.split_once("rror")?;
    let words = Vec::from_iter(complaint.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let program = language.source();
    let is_missed = |file: &&SentFile| {
        let name = file.member.name();
        let is_code = HEADERS
            .iter()
            .chain([&program.as_str()])
            .any(|it| file.member.is_source(it));
        let has_come =
            name == program || copy.helpers.keys().any(|it| it.ends_with(&[name.into()]));
        is_code && name.split('.').next().is_some_and(|it| words.contains(&it)) && !has_come
    };
    let missed = files.all.iter().find(is_missed)?;
    Some(format!(
        "{} was sent, but could not be put beside the program",
        missed.path()
    ))
}

fn crash(sitting: &Sitting) -> Option<String> {
    let trial = sitting.first_failure()?;
    (trial.verdict == Verdict::Crash).then(|| wording::deed(trial))
}

fn listed(files: &[&SentFile]) -> String {
    let paths = joined(files.iter().take(MOST_LISTED).map(|it| it.path()), ", ");
    match files.len().saturating_sub(MOST_LISTED) {
        0 => paths,
        more => format!("{paths} and {more} more"),
    }
}
