//! The rows of scores. A fault of the teacher's gives everybody 0, so rows are held back until one
//! program has shown that the set-up works.

use std::io::{self, Write};

use anyhow::bail;

use crate::cli::csv::cell;
use crate::grade::Score;

const HEADER: &str = "student,score,verdict,mistake,note,cpu_seconds";

pub(super) struct Row {
    pub student: String,
    pub score: Score,
    pub verdict: &'static str,
    pub mistake: Option<&'static str>,
    pub notes: Vec<String>,
    pub sign: Sign,
}

/// What a row says about the set-up.
#[derive(PartialEq, Eq)]
pub(super) enum Sign {
    Works,
    Nothing,
    /// Many students may share it by the teacher's fault.
    Symptom(String),
    /// A command of the teacher's could not be run.
    Broken(String),
}

/// With two decimals at most, and none that are 0.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

#[derive(Default)]
pub(super) struct ScoreSheet {
    held: Vec<Row>,
    is_begun: bool,
}

impl ScoreSheet {
    pub(super) fn add(&mut self, row: Row, out: &mut dyn Write) -> io::Result<()> {
        let is_due = self.is_begun || row.sign == Sign::Works;
        self.held.push(row);
        if is_due { self.print(out) } else { Ok(()) }
    }

    /// Returns whether any program worked.
    pub(super) fn finish(mut self, out: &mut dyn Write) -> anyhow::Result<bool> {
        let mut symptoms = Vec::new();
        for row in &self.held {
            match &row.sign {
                Sign::Broken(error) => bail!("{error}"),
                Sign::Symptom(symptom) => symptoms.push(symptom),
                Sign::Works | Sign::Nothing => {}
            }
        }
        symptoms.sort();
        let commonest = symptoms.chunk_by(|a, b| a == b).max_by_key(|it| it.len());
        if let Some(alike @ [symptom, _, ..]) =
            commonest.filter(|it| 2 * it.len() >= symptoms.len())
        {
            let count = alike.len();
            bail!(
                "no program worked, and {count} failed alike, so look at your driver, commands and options: {symptom}"
            );
        }
        let has_worked = self.is_begun;
        self.print(out)?;
        Ok(has_worked)
    }

    fn print(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if !std::mem::replace(&mut self.is_begun, true) {
            writeln!(out, "{HEADER}")?;
        }
        for row in self.held.drain(..) {
            let (student, note) = (cell(&row.student), cell(&row.notes.join("; ")));
            let (score, mistake) = (rounded(row.score.total()), row.mistake.unwrap_or_default());
            let seconds = row
                .score
                .cpu_time
                .map(|it| format!("{:.3}", it.as_secs_f64()));
            writeln!(
                out,
                "{student},{score},{},{mistake},{note},{}",
                row.verdict,
                seconds.unwrap_or_default()
            )?;
        }
        out.flush()
    }
}
