//! Whether a program is quick enough for the two sizes that the exam gives points for.

use std::time::Duration;

use super::page::Page;
use super::speed::duration;
use crate::check::{Fault, Findings, Timing, Trial};
use crate::text::cities;

const USUAL_LIMIT: Duration = Duration::from_secs(10);
const SIZES: [usize; 2] = [500, 2_500];

pub(super) fn tell(page: &mut Page, findings: &Findings, timing: &Timing) {
    if findings.worth_timing().is_none() {
        return;
    }
    page.heading(format_args!(
        "Against the usual {} s for a case",
        USUAL_LIMIT.as_secs()
    ));
    for size in SIZES {
        let verdict = measured(findings, size).or_else(|| estimated(timing, size));
        let verdict = verdict
            .as_deref()
            .unwrap_or("not known, as it solved no case that large");
        page.line(format_args!("{:>12}  {verdict}", cities(size)));
    }
}

fn time(trial: &Trial) -> Duration {
    trial.run.cpu_time.unwrap_or(trial.run.time)
}

fn measured(findings: &Findings, size: usize) -> Option<String> {
    let was_stopped = |it: &Trial| {
        it.fault == Some(Fault::OutOfTime) && it.run.stall().is_none() && it.run.time >= USUAL_LIMIT
    };
    let all = findings.trials().chain(&findings.further.passed);
    let mut within = all.filter(|it| it.realm.cities() <= size);
    if let Some(slow) = within.find(|it| was_stopped(it) || time(it) > USUAL_LIMIT) {
        return Some(format!(
            "too slow: over the limit on {}",
            cities(slow.realm.cities())
        ));
    }
    let sizes = findings.all_passed().map(|it| it.realm.cities());
    let nearest = sizes.filter(|&it| it >= size).min()?;
    let alike = findings
        .all_passed()
        .filter(|it| it.realm.cities() == nearest);
    let worst = alike.map(time).max().filter(|&it| it <= USUAL_LIMIT)?;
    Some(format!(
        "quick enough: at most {} of CPU time",
        duration(worst)
    ))
}

fn estimated(timing: &Timing, size: usize) -> Option<String> {
    let Timing::Taken(growth) = timing else {
        return None;
    };
    let times = (size as f64 / growth.whole.cities as f64).powf(growth.exponent()?.clamp(2.0, 4.0));
    let time = growth.start_up + growth.work(growth.whole).mul_f64(times);
    let verdict = if time > USUAL_LIMIT {
        "too slow"
    } else {
        "quick enough"
    };
    Some(format!(
        "probably {verdict}: about {}, going by its growth",
        duration(time)
    ))
}
