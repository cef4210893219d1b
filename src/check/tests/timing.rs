use std::time::Duration;

use super::{Pretend, par, up_to};
use crate::check::{Findings, Timing, Verdict};
use crate::process::{End, Printed, Run, Stall};

fn timed(solve: impl FnMut(&[u32]) -> (Option<u64>, f64)) -> (Findings, Timing) {
    let mut program = Pretend::new(solve);
    let findings = program.checked(up_to(2_500));
    let timing = program.on_bench(|runner| findings.timing(runner));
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
    assert_eq!(exponent(0.2, 4.0, 2).1.unwrap(), "2.0");
    assert_eq!(exponent(0.001, 4.0, 3).1.unwrap(), "3.0");
}

#[test]
fn work_that_is_lost_in_the_start_up_is_too_fast_to_tell() {
    assert_eq!(exponent(0.001, 0.002, 1).1, None);
    assert_eq!(exponent(0.2, 0.03, 2).1, None);
}

#[test]
fn times_that_a_cache_or_a_warming_runtime_has_bent_still_tell_cubic_from_quick() {
    // The start-up, and the work on half and on all, in ms, as real programs took them.
    for (program, [start_up, half, whole], told) in [
        ("cubic C", [1.1, 170.3, 2_614.1], Some("3.9")),
        ("cubic Java", [151.6, 521.9, 3_975.2], Some("2.9")),
        ("cubic Java, on few cities", [157.7, 77.9, 287.6], None),
        ("quadratic Java", [153.3, 128.3, 298.3], None),
        ("quadratic Python, on few cities", [106.0, 50.3, 90.4], None),
    ] {
        let work = |cities: usize| match cities {
            ..1_250 => 0.0,
            1_250..2_500 => half,
            _ => whole,
        };
        let (_, timing) = timed(|taxes| (par(taxes), (start_up + work(taxes.len())) / 1e3));
        let exponent = timing.exponent().map(|it| format!("{it:.1}"));
        assert_eq!(exponent.as_deref(), told, "{program}");
    }
}

#[test]
fn a_timeout_tells_waiting_from_a_busy_machine_where_the_system_does() {
    for (computing, queued, stall) in [
        (9, Some(1), None),
        (0, Some(0), Some(Stall::Waiting)),
        (5, Some(5), Some(Stall::BusyMachine)),
        (20, Some(60), None),
        (9, None, None),
        (1, None, Some(Stall::Either)),
    ] {
        let run = Run {
            end: End::TimedOut,
            time: Duration::from_secs(10),
            cpu_time: Some(Duration::from_secs(computing)),
            queued: queued.map(Duration::from_secs),
            peak_megabytes: Some(1.0),
            output: Printed::default(),
            errors: Printed::default(),
        };
        assert_eq!(run.stall(), stall, "{run:?}");
    }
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
    let (findings, timing) = timed(|taxes| (par(taxes).filter(|_| taxes.len() != 1_250), 0.0));
    assert_eq!(findings.verdict(), Verdict::Pass);
    assert!(matches!(timing, Timing::FailedOn(1_250)), "{timing:?}");
}
