mod cases;
mod causes;
mod further;
mod growth;
mod input;
mod inquiry;
mod shrinking;
pub(crate) mod solutions;

use std::io;
use std::time::Duration;

use super::{Case, Cases, DEFAULT_SUITE_SEED, Feed, Findings, Program, Runner, check, suite};
use crate::process::{Activity, Clock, End, Exit, Limits, Printed, PrintedNumber, Run};
use crate::realm::Realm;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    clock: Clock::Wall,
    megabytes: None,
};

/// A program that is a function, and says how many seconds it would have taken.
struct Pretend<F> {
    solve: F,
    given: Vec<Vec<u32>>,
    clock: Duration,
}

impl<F: FnMut(&[u32]) -> (Option<u64>, f64)> Program for Pretend<F> {
    fn run(&mut self, realm: &Realm, feed: Feed, time_limit: Duration) -> io::Result<Run> {
        let text = feed.text(realm);
        let numbers = Vec::from_iter(text.split_whitespace().map(|word| word.parse().unwrap()));
        let (answer, seconds) = (self.solve)(&numbers);
        let time = Duration::from_secs_f64(seconds);
        self.given.push(realm.taxes().to_vec());
        self.clock += time.min(time_limit);
        Ok(Run {
            end: match answer {
                _ if time > time_limit => End::TimedOut(Activity::Computing),
                Some(_) => End::Success,
                None => End::Failure(Exit {
                    status: Some(1),
                    signal: None,
                    words: "exit status 1".to_owned(),
                }),
            },
            time: time.min(time_limit),
            cpu_time: Some(time.min(time_limit)),
            had_full_disk: false,
            peak_megabytes: Some(1.0),
            output: Printed {
                answer: answer.map(|answer| PrintedNumber {
                    value: Some(answer.into()),
                    line: answer.to_string(),
                    after: time,
                }),
                ..Printed::default()
            },
            errors: Printed::default(),
        })
    }
}

impl<F: FnMut(&[u32]) -> (Option<u64>, f64)> Pretend<F> {
    fn new(solve: F) -> Self {
        Self {
            solve,
            given: Vec::new(),
            clock: Duration::ZERO,
        }
    }

    fn on_bench<T>(&mut self, work: impl FnOnce(&mut Runner<'_>) -> anyhow::Result<T>) -> T {
        let mut runner = Runner {
            program: self,
            limits: LIMITS,
            tell: &mut |_, _| {},
        };
        work(&mut runner).unwrap()
    }

    fn checked(&mut self, cases: Vec<Case>) -> Findings {
        self.examined(Cases {
            main: cases,
            ..Cases::default()
        })
    }

    fn examined(&mut self, exam: Cases) -> Findings {
        self.on_bench(|runner| check(runner, exam, None))
    }
}

fn up_to(cities: usize) -> Vec<Case> {
    let mut cases = suite(DEFAULT_SUITE_SEED);
    cases.retain(|case| case.realm.cities() <= cities);
    cases
}

fn witnessed(cases: Vec<Case>) -> Cases {
    Cases {
        main: cases,
        witnesses: up_to(100),
        ..Cases::default()
    }
}

fn case(taxes: &[u32]) -> Vec<Case> {
    vec![Case {
        name: "own".into(),
        realm: Realm::new(taxes).unwrap(),
    }]
}

fn par(taxes: &[u32]) -> Option<u64> {
    crate::max_coin_value(taxes).ok()
}

fn shrunk(findings: &Findings) -> &[u32] {
    let failure = findings.failure.as_ref().unwrap();
    failure.shrunk.trial.realm.taxes()
}

fn mistake(findings: &Findings) -> Option<&'static str> {
    Some(findings.failure.as_ref().unwrap().mistake?.name)
}
