//! Reports whether a program is quick enough for the two sizes that the assignment rewards.

use std::time::Duration;

use super::page::Page;
use super::speed::duration;
use crate::assignment::{LARGE_CITIES, MOST_SMALL_CITIES, TIME_LIMIT};
use crate::check::{Findings, Trial};
use crate::process::{Activity, Clock, End};
use crate::text::cities;

const SIZES: [usize; 2] = [MOST_SMALL_CITIES, *LARGE_CITIES.end()];

pub(super) fn tell(page: &mut Page, findings: &Findings) {
    if findings.worth_timing().is_none() {
        return;
    }
    page.heading(format_args!(
        "Against the usual {} s for a case",
        TIME_LIMIT.as_secs()
    ));
    for size in SIZES {
        let verdict = measured(findings, size);
        let verdict = verdict
            .as_deref()
            .unwrap_or("not known, as it solved no case that large");
        page.line(format_args!("{:>12}  {verdict}", cities(size)));
    }
}

fn time(trial: &Trial) -> Duration {
    trial.run.time_by(Clock::Cpu)
}

fn measured(findings: &Findings, size: usize) -> Option<String> {
    let was_stopped = |trial: &Trial| {
        trial.run.end == End::TimedOut(Activity::Computing) && trial.run.time >= TIME_LIMIT
    };
    let all = findings.trials().chain(&findings.further.passed);
    let mut within = all.filter(|trial| trial.realm.cities() <= size);
    if let Some(slow) = within.find(|trial| was_stopped(trial) || time(trial) > TIME_LIMIT) {
        return Some(format!(
            "too slow: over the limit on {}",
            cities(slow.realm.cities())
        ));
    }
    let sizes = findings.all_passed().map(|trial| trial.realm.cities());
    let nearest = sizes.filter(|&passed| passed >= size).min()?;
    let alike = findings
        .all_passed()
        .filter(|trial| trial.realm.cities() == nearest);
    let worst = alike.map(time).max().filter(|&worst| worst <= TIME_LIMIT)?;
    Some(format!(
        "quick enough: at most {} of CPU time",
        duration(worst)
    ))
}
