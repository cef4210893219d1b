//! The course's points, and what a teacher should know about them.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::check::{End, Failure, Findings, Stall, Trial, Verdict};
use crate::text::{cities, excerpt, joined};

/// A tight cubic loop in Java takes about 4 s on the large cases, and a quadratic program far less.
const QUICK: Duration = Duration::from_secs(2);
const MOST_TAXES_SHOWN: usize = 12;
const LONGEST_QUOTE: usize = 200;

pub(crate) struct Group {
    pub name: &'static str,
    pub sizes: RangeInclusive<usize>,
    pub points: u32,
}

pub(crate) const GROUPS: [Group; 2] = [
    Group {
        name: "up to 500 cities",
        sizes: 0..=500,
        points: 70,
    },
    Group {
        name: "2,000 cities or more",
        sizes: 2_000..=usize::MAX,
        points: 30,
    },
];

#[derive(Default)]
pub(crate) struct Score {
    /// For each group, the cases that passed and all its cases.
    pub groups: [(usize, usize); 2],
    /// That of the slowest large case that passed.
    pub cpu_time: Option<Duration>,
}

impl Score {
    pub(crate) fn of(findings: &Findings) -> Self {
        let passed = |group: &'static Group| {
            findings
                .passed()
                .filter(|it| group.sizes.contains(&it.realm.cities()))
        };
        let tally = |group: &'static Group| {
            let cases = findings
                .cases
                .iter()
                .filter(|it| group.sizes.contains(&it.cities));
            (passed(group).count(), cases.count())
        };
        Self {
            groups: [&GROUPS[0], &GROUPS[1]].map(tally),
            cpu_time: passed(&GROUPS[1]).filter_map(|it| it.run.cpu_time).max(),
        }
    }

    /// Each group gives its points in proportion to the cases that passed.
    pub(crate) fn points(&self) -> [f64; 2] {
        [0, 1].map(|index| {
            let (passed, cases) = self.groups[index];
            f64::from(GROUPS[index].points) * passed as f64 / cases.max(1) as f64
        })
    }

    pub(crate) fn total(&self) -> f64 {
        self.points().iter().sum()
    }

    pub(crate) fn notes(&self, findings: &Findings) -> Vec<String> {
        let slow = self.cpu_time.filter(|&it| it > QUICK).map(|_| {
            format!(
                "it took over {} s on a large case: look whether it is cubic",
                QUICK.as_secs()
            )
        });
        let failure = findings
            .failure
            .as_ref()
            .and_then(|it| self.what_failed(it));
        failure.into_iter().chain(slow).collect()
    }

    /// `None` for what most of a class does: it is right, and too slow for the large cases.
    fn what_failed(&self, failure: &Failure) -> Option<String> {
        let trial = &failure.shrunk.trial;
        let realm = match trial.realm.cities() {
            ..=MOST_TAXES_SHOWN => joined(trial.realm.taxes(), " "),
            count => cities(count),
        };
        let deed = match trial.verdict {
            Verdict::Timeout if trial.has_printed_par() && !trial.run.output.is_flood => {
                "it printed par and never ended, so a thread may be left running".to_owned()
            }
            Verdict::Timeout if trial.run.stall() == Some(Stall::Waiting) => {
                "it waited, without computing, until it was stopped".to_owned()
            }
            Verdict::Timeout
                if self.total() > 0.0 && !GROUPS[0].sizes.contains(&trial.realm.cities()) =>
            {
                return None;
            }
            Verdict::Timeout => "it ran out of time".to_owned(),
            Verdict::Memory => "it needed more memory than the limit".to_owned(),
            _ => symptom(trial).unwrap_or_else(|| {
                let answer = trial
                    .answer()
                    .map_or("a huge number".to_owned(), |it| it.to_string());
                format!("it answered {answer}, where par is {}", trial.par)
            }),
        };
        Some(format!("on {realm} {deed}"))
    }
}

/// How a run failed, if the set-up could be at fault. It names no realm, so that programs which
/// fail alike can be told by it.
pub(crate) fn symptom(trial: &Trial) -> Option<String> {
    let (output, errors) = (&trial.run.output.lines, &trial.run.errors.lines);
    let ends_in_par = |line: &String| line.rsplit(' ').next() == Some(&trial.par.to_string());
    match (trial.verdict, &trial.run.end) {
        (Verdict::Crash, End::Failure(how)) => {
            // Java names an exception first, and Python last.
            let telling = errors
                .iter()
                .find(|it| it.contains("Exception") || it.contains("Error"));
            let words = telling
                .or(errors.first())
                .map(|it| format!(": {}", excerpt(it, LONGEST_QUOTE)));
            Some(format!("it ended with {how}{}", words.unwrap_or_default()))
        }
        (Verdict::NoAnswer, _) => Some("it printed no line that ends in an answer".to_owned()),
        (Verdict::Wrong, _) if output.iter().any(ends_in_par) => {
            Some("it printed par, but a later line was read as its answer: see --match".to_owned())
        }
        _ => None,
    }
}
