use super::{Pretend, par, up_to};
use crate::check::{Findings, Timing, Verdict};

fn timed(solve: impl FnMut(&[u32]) -> (Option<u64>, f64)) -> (Findings, Timing) {
    let mut program = Pretend::new(solve);
    let findings = program.checked(up_to(2_500));
    let timing = program.on_bench(|bench| findings.timing(bench));
    (findings, timing)
}

/// Of a program that takes `start_up`, and `work` more on 2,500 cities.
fn exponent(start_up: f64, work: f64, power: i32) -> (Findings, Option<String>) {
    let seconds = |cities: usize| start_up + work * (cities as f64 / 2_500.0).powi(power);
    match timed(|taxes| (par(taxes), seconds(taxes.len()))) {
        (findings, Timing::Taken(growth)) => {
            (findings, growth.exponent().map(|it| format!("{it:.1}")))
        }
        (_, other) => panic!("{other:?}"),
    }
}

#[test]
fn the_start_up_does_not_hide_the_growth() {
    assert_eq!(exponent(0.2, 0.3, 2).1.unwrap(), "2.0");
    assert_eq!(exponent(0.001, 4.0, 3).1.unwrap(), "3.0");
}

#[test]
fn work_that_is_lost_in_the_start_up_is_too_fast_to_tell() {
    assert_eq!(exponent(0.001, 0.002, 1).1, None);
    assert_eq!(exponent(0.2, 0.03, 2).1, None);
}

#[test]
fn a_slow_program_is_timed_and_not_shrunk() {
    let (findings, exponent) = exponent(0.02, 900.0, 3);
    assert_eq!(findings.verdict(), Verdict::Timeout);
    assert_eq!(super::shrunk(&findings).len(), 600);
    assert!(findings.failure.unwrap().is_slow);
    assert_eq!(exponent.unwrap(), "3.0");
}

#[test]
fn a_failure_while_it_is_timed_is_told() {
    let (findings, timing) = timed(|taxes| (par(taxes).filter(|_| taxes.len() != 625), 0.0));
    assert_eq!(findings.verdict(), Verdict::Pass);
    assert!(matches!(timing, Timing::FailedOn(625)), "{timing:?}");
}
