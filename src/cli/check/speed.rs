//! The part of a report that tells time and memory.

use std::time::Duration;

use super::Subject;
use super::page::Page;
use crate::check::{Complexity, Findings, Growth, advice};
use crate::text::{cities, counted, grouped, sentence};

pub(super) fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.01 => format!("{:.1} ms", seconds * 1e3),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
}

/// Words a peak of memory, rounded up so that a peak over a limit is never shown as the limit.
pub(super) fn megabytes(peak: Option<f64>) -> String {
    match peak {
        Some(peak) => format!("{} MB", grouped(peak.ceil() as u64)),
        None => "not measured".to_owned(),
    }
}

pub(super) fn largest_cases(page: &mut Page, subject: &Subject<'_>, findings: &Findings) {
    let Some(slowest) = findings.worth_timing() else {
        return;
    };
    let size = slowest.realm.cities();
    let largest = findings
        .all_passed()
        .filter(|trial| trial.realm.cities() == size);
    let peaks = largest.clone().filter_map(|trial| trial.run.peak_megabytes);
    page.heading(match largest.clone().count() {
        1 => format!("On {}", cities(size)),
        count => format!(
            "On {}, the worst of {}",
            cities(size),
            counted(count, "case", "cases")
        ),
    });
    if let Some(heap) = subject.heap {
        let times = largest.map(|trial| trial.run.time_by(subject.limits.clock));
        let limit = subject.limits.time.as_secs_f64();
        let time = duration(times.max().unwrap_or_default());
        page.field(
            "Time",
            &format!("{time} of CPU time, against a limit of {limit} s"),
        );
        return page.field("Memory", &format!("it fits a heap of {heap} MB"));
    }
    page.field(
        "Time",
        &format!("{} by the clock", duration(slowest.run.time)),
    );
    page.field("Memory", &megabytes(peaks.reduce(f64::max)));
}

/// Tells how the steps grow and which line takes the most, and what to do if they grow too fast.
pub(in crate::cli) fn growth(page: &mut Page, growth: &Growth) {
    page.heading("How it grows (a step is one pass through a loop, or one call)");
    page.table(&growth.rows());
    let [smaller, larger] = growth.sizes.map(|size| grouped(size as u64));
    let words = format!("from {smaller} to {larger} cities, {}", growth.in_words());
    page.prose(&sentence(words));
    let remedy = advice::for_growth(growth);
    if growth.is_too_fast || remedy.is_some() {
        page.prose(&advice::rule_on_growth());
    }
    let total = growth.counts.range(..=growth.sizes[1]).next_back();
    let total = total.map_or(1, |(_, &steps)| steps) as f64;
    let kinds = ["The most steps", "The busiest loop"];
    for (kind, line) in kinds.into_iter().zip(&growth.busiest) {
        let share = 100.0 * line.steps as f64 / total;
        let place = format!("line {} of {}", line.number, line.file);
        page.heading(format_args!("{kind}: {place}, with {share:.0}% of them"));
        page.quote(&line.code);
    }
    if let Some(remedy) = remedy {
        page.gap();
        page.prose(remedy);
    }
    if growth.complexity() == Some(Complexity::Cubic) {
        page.prose("The lesson \"Search in Java\" in `lastwall tutorial` shows the code.");
    }
}
