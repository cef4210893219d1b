//! The sheet of scores, as CSV.

use std::io::{self, Write};

use crate::cli::csv::cell;
use crate::grade::{Mark, Outcome, Person, Points, Student};

const HEADER: &str =
    "student,score,verdict,mistake,note,cpu_seconds,small,large,growth,name,id,late";

/// Writes the sheet's rows, and counts them.
#[derive(Default)]
pub(super) struct Sheet {
    pub rows: usize,
    pub rows_to_look_at: usize,
}

impl Sheet {
    /// Writes a row for each of a submission's people, after the header if they are the first.
    pub(super) fn add(
        &mut self,
        student: &Student,
        outcome: &Outcome,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.rows == 0 {
            writeln!(out, "{HEADER}")?;
        }
        for person in &student.people {
            writeln!(out, "{}", row(student, person, outcome))?;
            self.rows += 1;
            self.rows_to_look_at += usize::from(outcome.mark().is_none());
        }
        out.flush()
    }
}

fn row(student: &Student, person: &Person, outcome: &Outcome) -> String {
    let results = outcome.results();
    let points = |part: fn(&Mark) -> Points| outcome.mark().map(|mark| part(mark).to_string());
    let verdict = results.map_or("not-run", |results| results.verdict().name());
    let mistake = results.and_then(|results| results.diagnosis.as_ref()?.mistake);
    let cpu_time = results.and_then(|results| results.cpu_time());
    let growth = results.and_then(|results| results.sitting.growth());
    let cells = [
        Some(cell(&student.uploads[outcome.upload].name)),
        points(Mark::total),
        Some(verdict.to_owned()),
        mistake.map(|mistake| mistake.name.to_owned()),
        Some(cell(&outcome.note())),
        cpu_time.map(|time| format!("{:.3}", time.as_secs_f64())),
        points(Mark::small_points),
        points(Mark::large_points),
        growth.map(|growth| format!("{:.2}", growth.exponent)),
        Some(cell(&person.name)),
        Some(cell(&person.id)),
        student.is_late.then(|| "yes".to_owned()),
    ];
    cells.map(Option::unwrap_or_default).join(",")
}
