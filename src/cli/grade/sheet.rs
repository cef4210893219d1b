//! The rows of scores.

use std::io::{self, Write};

use crate::cli::csv::cell;
use crate::grade::{Mark, Outcome, Person, Points, Student, wording};

pub(super) const HEADER: &str =
    "student,score,verdict,mistake,note,cpu_seconds,small,large,growth,name,id,late";

pub(super) fn write_row(
    out: &mut dyn Write,
    student: &Student,
    person: &Person,
    outcome: &Outcome,
) -> io::Result<()> {
    let sitting = outcome.result.as_ref().ok();
    let points = |part: fn(&Mark) -> Points| match sitting {
        _ if outcome.needs_a_look() => String::new(),
        Some(sitting) => part(&sitting.mark).to_string(),
        None => "0".to_owned(),
    };
    let mistake = sitting.and_then(|it| it.diagnosis.as_ref()?.mistake);
    let cpu_time = sitting.and_then(|it| it.cpu_time());
    let growth = sitting.and_then(|it| it.timing.exponent());
    let cells = [
        cell(&student.uploads[outcome.upload].name),
        points(Mark::total),
        sitting
            .map_or("not-run", |it| it.verdict().name())
            .to_owned(),
        mistake.map_or("", |it| it.name).to_owned(),
        cell(&wording::note(outcome).join("; ")),
        cpu_time.map_or(String::new(), |it| format!("{:.3}", it.as_secs_f64())),
        points(Mark::small_points),
        points(Mark::large_points),
        growth.map_or(String::new(), |it| format!("{it:.1}")),
        cell(&person.name),
        cell(&person.id),
        if student.is_late { "yes" } else { "" }.to_owned(),
    ];
    writeln!(out, "{}", cells.join(","))
}
