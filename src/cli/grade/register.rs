//! Prints each student's row and writes their feedback, in the class's order. A fault of the
//! teacher's gives everybody 0, so nothing is written until one program has shown that there is none.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;

use super::feedback::{self, Terms};
use super::{feedback_files, sheet};
use crate::grade::{Outcome, Submission, shows_that_it_works, teachers_fault};

pub(super) struct Entry<'a> {
    pub submission: &'a Submission,
    pub feedback: Option<PathBuf>,
}

pub(super) struct Register<'a> {
    entries: &'a [Entry<'a>],
    terms: Terms<'a>,
    /// By the index of their entries.
    waiting: BTreeMap<usize, Outcome>,
    pub has_worked: bool,
    pub written: usize,
}

impl<'a> Register<'a> {
    pub(super) fn new(entries: &'a [Entry<'a>], terms: Terms<'a>) -> Self {
        Self {
            entries,
            terms,
            waiting: BTreeMap::new(),
            has_worked: false,
            written: 0,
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

    fn write(
        &mut self,
        index: usize,
        outcome: &Outcome,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let entry = &self.entries[index];
        let student = &entry.submission.name;
        if let Some(file) = &entry.feedback {
            feedback_files::write(file, &feedback::text(student, outcome, &self.terms))?;
        }
        if self.written == 0 {
            writeln!(out, "{}", sheet::HEADER)?;
        }
        sheet::write_row(out, student, outcome)?;
        self.written += 1;
        Ok(out.flush()?)
    }
}
