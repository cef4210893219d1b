//! Grades a whole class, and hands each outcome on in the class's order.

use std::collections::BTreeMap;

use anyhow::bail;

use super::download::Student;
use super::examiner::{Examiner, Phase};
use super::jobs::{Event, in_parallel};
use super::machine::Machine;
use super::outcome::Outcome;
use super::submission;
use super::teachers_fault::{shows_that_it_works, teachers_fault};
use crate::interrupt::InterruptGuard;

pub(crate) enum Report<'a> {
    /// What one job is doing, in words, and how many students are done.
    Progress(&'a str, usize),
    /// The outcome of the student with this index.
    Graded(usize, &'a Outcome),
}

/// Grades `students`, and returns whether any program worked. No outcome is reported until one has,
/// or until all are graded, since a fault of the teacher's would give everybody 0. After an
/// interruption, the reports may have gaps.
pub(crate) fn grade_class(
    examiner: &Examiner,
    students: &[&Student],
    jobs: usize,
    describe: impl Fn(&Student, Phase<'_>) -> String + Sync,
    mut report: impl FnMut(Report<'_>) -> anyhow::Result<()>,
) -> anyhow::Result<bool> {
    let interrupts = InterruptGuard::new()?;
    let machine = Machine::default();
    let grade = |&student: &&Student, tell: &dyn Fn(String)| {
        let language = &examiner.toolchain.language;
        let outcome = submission::outcome(student, language, &machine, |sources| {
            examiner.examine(sources, &machine, &|phase| tell(describe(student, phase)))
        });
        // An interruption may have cut the grading short, so its outcome is dropped.
        (!interrupts.is_interrupted()).then_some(outcome)
    };
    let mut waiting = BTreeMap::new();
    let mut reported = 0;
    let mut has_worked = false;
    in_parallel(jobs, students, grade, |event| {
        match event {
            Event::Progress(doing) => report(Report::Progress(&doing, reported + waiting.len()))?,
            Event::Done(index, outcome) => {
                has_worked |= shows_that_it_works(&outcome);
                waiting.insert(index, outcome);
            }
        }
        while has_worked && let Some(outcome) = waiting.remove(&reported) {
            report(Report::Graded(reported, &outcome))?;
            reported += 1;
        }
        Ok(())
    })?;
    if !has_worked && let Some(fault) = teachers_fault(&Vec::from_iter(waiting.values())) {
        bail!("{fault}");
    }
    for (&index, outcome) in &waiting {
        report(Report::Graded(index, outcome))?;
    }
    Ok(has_worked)
}
