//! The part of a report that tells time and memory.

use std::time::Duration;

use super::page::Page;
use crate::check::{Findings, Growth, Timing};
use crate::text::{cities, counted, grouped};

pub(super) fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 0.01 => format!("{:.1} ms", seconds * 1e3),
        seconds if seconds < 1.0 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
}

/// Rounded up, so that a peak over a limit is never shown as the limit.
pub(super) fn megabytes(peak: Option<f64>) -> String {
    match peak {
        Some(peak) => format!("{} MB", grouped(peak.ceil() as u64)),
        None => "not measured".to_owned(),
    }
}

pub(super) fn largest_cases(page: &mut Page, findings: &Findings) {
    let Some(slowest) = findings.worth_timing() else {
        return;
    };
    let size = slowest.realm.cities();
    let largest = findings.all_passed().filter(|it| it.realm.cities() == size);
    let peaks = largest.clone().filter_map(|trial| trial.run.peak_megabytes);
    page.heading(match largest.count() {
        1 => format!("On {}", cities(size)),
        count => format!(
            "On {}, the worst of {}",
            cities(size),
            counted(count, "case", "cases")
        ),
    });
    page.field(
        "Time",
        &format!("{} by the clock", duration(slowest.run.time)),
    );
    page.field("Memory", &megabytes(peaks.reduce(f64::max)));
}

pub(super) fn timing(page: &mut Page, timing: &Timing) {
    match timing {
        Timing::NotTaken => {}
        Timing::NotMeasured => {
            page.heading("Its CPU time was not measured");
            page.prose(
                "Windows counts only the first process. That one was mostly idle, so it may be a \
                 mere starter, as those of Java and Python often are.",
            );
        }
        Timing::FailedOn(part) => {
            page.heading("How the time grows could not be measured");
            page.prose(&format!(
                "It failed when it was timed on the first {} of that case. The verdict counts \
                 the cases alone, so try it again with another --seed.",
                cities(*part)
            ));
        }
        Timing::Taken(taken) => growth(page, taken),
    }
}

fn growth(page: &mut Page, growth: &Growth) {
    page.heading(format_args!(
        "How its CPU time grows, without {} of start-up",
        duration(growth.start_up)
    ));
    let Some(exponent) = growth.exponent() else {
        return page.line("At these sizes it is too quick to tell.");
    };
    let longest = growth.work(growth.whole);
    for measure in [growth.half, growth.whole] {
        let work = growth.work(measure);
        let share = work.div_duration_f64(longest).min(1.0);
        page.line(format_args!(
            "{:>12} {:>8} {:>8}  {}",
            cities(measure.cities),
            duration(work),
            megabytes(measure.peak_megabytes),
            "#".repeat((share * 40.0).ceil() as usize)
        ));
    }
    page.line(format_args!(
        "Twice the cities take {:.1} times as long, like n^{exponent:.1} for n cities.",
        exponent.exp2()
    ));
    page.prose("A quadratic program takes about 4 times as long, and a cubic one 8. Caches can raise either figure.");
}
