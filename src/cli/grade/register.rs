//! Prints each student's row and writes their feedback, in the class's order. A fault of the
//! teacher's gives everybody 0, so nothing is written until one program has shown that there is none.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;

use super::feedback::{self, Terms};
use super::{feedback_files, sheet};
use crate::grade::{Outcome, Student, shows_that_it_works, teachers_fault};
use crate::text::counted;

pub(super) struct Enrolled<'a> {
    pub student: &'a Student,
    /// One for each upload, or none if no feedback is wanted.
    pub feedback: Vec<PathBuf>,
}

pub(super) struct Register<'a> {
    class: &'a [Enrolled<'a>],
    terms: Terms<'a>,
    /// By their index in the class.
    waiting: BTreeMap<usize, Outcome>,
    pub has_worked: bool,
    pub written: usize,
    rows: usize,
    rows_to_look_at: usize,
}

impl<'a> Register<'a> {
    pub(super) fn new(class: &'a [Enrolled<'a>], terms: Terms<'a>) -> Self {
        Self {
            class,
            terms,
            waiting: BTreeMap::new(),
            has_worked: false,
            written: 0,
            rows: 0,
            rows_to_look_at: 0,
        }
    }

    pub(super) fn graded(&self) -> usize {
        self.written + self.waiting.len()
    }

    pub(super) fn add(
        &mut self,
        index: usize,
        outcome: Outcome,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        self.has_worked |= shows_that_it_works(&outcome);
        self.waiting.insert(index, outcome);
        while self.has_worked
            && let Some(outcome) = self.waiting.remove(&self.written)
        {
            self.write(self.written, &outcome, out)?;
        }
        Ok(())
    }

    /// Writes what still waits. After an interruption, that may leave gaps.
    pub(super) fn close(&mut self, out: &mut dyn Write) -> anyhow::Result<()> {
        if !self.has_worked
            && let Some(fault) = teachers_fault(&Vec::from_iter(self.waiting.values()))
        {
            bail!("{fault}");
        }
        for (index, outcome) in std::mem::take(&mut self.waiting) {
            self.write(index, &outcome, out)?;
        }
        Ok(())
    }

    pub(super) fn count(&self) -> String {
        let students = counted(self.rows, "student", "students");
        format!(
            "{students}; {} a look",
            counted(self.rows_to_look_at, "needs", "need")
        )
    }

    fn write(
        &mut self,
        index: usize,
        outcome: &Outcome,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let enrolled = &self.class[index];
        let student = enrolled.student;
        if let Some(file) = enrolled.feedback.get(outcome.upload) {
            feedback_files::write(file, &feedback::text(student, outcome, &self.terms))?;
        }
        if self.written == 0 {
            writeln!(out, "{}", sheet::HEADER)?;
        }
        for person in &student.people {
            sheet::write_row(out, student, person, outcome)?;
            self.rows += 1;
            self.rows_to_look_at += usize::from(outcome.needs_a_look());
        }
        self.written += 1;
        Ok(out.flush()?)
    }
}
