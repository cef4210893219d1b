//! The decisions on a program's growth, with a counter that works its steps out from a formula.

use std::time::Duration;

use super::{Pretend, par, shrunk, up_to};
use crate::assignment::MAX_GROWTH;
use crate::check::growth::CountError;
use crate::check::{Complexity, Feed, Growth, Program, Verdict};
use crate::realm::Realm;
use crate::toolchain::Steps;

type Answer = fn(&[u32]) -> Option<u64>;
type Formula = fn(u64) -> u64;

const QUADRATIC: Formula = |cities| cities * cities;
const CUBIC: Formula = |cities| cities.pow(3) / 6;

/// Measures a program whose counting copy takes `steps`, and has no count where it crashes.
fn measured(
    [original, copy]: [Answer; 2],
    steps: Formula,
    max_growth: f64,
) -> Result<Option<Growth>, CountError> {
    let counter = |input: &str, budget: u64, time_limit: Duration| {
        let taxes = Vec::from_iter(input.split_whitespace().map(|tax| tax.parse().unwrap()));
        let total = steps(taxes.len() as u64).min(budget + 1);
        let mut copy = Pretend::new(|taxes| (copy(taxes).filter(|_| total <= budget), 0.0));
        let run = copy.run(&Realm::new(taxes).unwrap(), Feed::default(), time_limit)?;
        let has_count = total > budget || run.output.answer.is_some();
        let busiest = Vec::new();
        Ok((run, has_count.then_some(Steps { total, busiest })))
    };
    let mut program = Pretend::new(|taxes| (original(taxes), 0.0));
    program.on_bench(|runner| Ok(Growth::of_large(runner, &counter, max_growth)))
}

fn growth(steps: Formula) -> Growth {
    measured([par, par], steps, MAX_GROWTH).unwrap().unwrap()
}

#[test]
fn one_method_gets_its_class_and_only_a_cubic_or_worse_is_too_fast() {
    let with_log: Formula = |cities| cities * cities * u64::from(cities.ilog2());
    for (steps, exponent, class) in [
        (QUADRATIC, 2.0, Complexity::Quadratic),
        (with_log, 2.15, Complexity::QuadraticLog),
        (CUBIC, 3.0, Complexity::Cubic),
        (|cities| cities.pow(4) / 12, 4.0, Complexity::Worse),
    ] {
        let found = growth(steps);
        assert_eq!(
            (found.exponent, found.complexity()),
            (exponent, Some(class))
        );
        assert_eq!(found.is_too_fast, exponent >= 3.0);
    }
}

#[test]
fn the_method_of_the_large_cases_decides() {
    let cubic_at_first: [Formula; 3] = [
        |cities| (if cities <= 500 { CUBIC } else { QUADRATIC })(cities),
        |cities| (if cities <= 1_000 { CUBIC } else { QUADRATIC })(cities),
        |cities| (if cities <= 1_500 { CUBIC } else { QUADRATIC })(cities),
    ];
    for found in cubic_at_first.map(growth) {
        assert_eq!((found.exponent, found.is_too_fast), (2.0, false));
    }
    let found = growth(|cities| (if cities <= 1_500 { QUADRATIC } else { CUBIC })(cities));
    assert!(found.is_too_fast);
    assert_eq!(found.in_words(), "its steps grow faster than n^2.60");
}

#[test]
fn a_run_that_was_stopped_says_so_in_the_table() {
    let [cities, steps] = growth(CUBIC).rows().pop().unwrap();
    assert_eq!(cities.trim(), "2,000");
    assert!(steps.contains("over 1,010,") && steps.contains("stopped"));
}

#[test]
fn a_large_exponent_lets_a_cubic_program_through() {
    for max_growth in [3.1, 1e9] {
        let found = measured([par, par], CUBIC, max_growth).unwrap().unwrap();
        assert_eq!((found.exponent, found.is_too_fast), (3.0, false));
    }
}

#[test]
fn a_copy_that_answers_otherwise_is_no_fault_of_the_program() {
    let one_over: Answer = |taxes| Some(par(taxes)? + 1);
    assert!(measured([par, one_over], QUADRATIC, MAX_GROWTH).is_err());
    assert!(measured([par, |_| None], QUADRATIC, MAX_GROWTH).is_err());
    assert!(measured([one_over; 2], QUADRATIC, MAX_GROWTH).is_ok());
}

#[test]
fn a_program_that_fails_on_the_large_size_is_left_to_the_large_cases() {
    let too_small: Answer = |taxes| par(taxes).filter(|_| taxes.len() < 2_000);
    let found = measured([too_small; 2], QUADRATIC, MAX_GROWTH);
    let found = found.unwrap().unwrap();
    assert_eq!((found.sizes, found.is_too_fast), ([500, 1_000], false));
}

#[test]
fn a_slow_program_is_not_shrunk() {
    let seconds = |cities: usize| 0.02 + 900.0 * (cities as f64 / 2_500.0).powi(3);
    let findings = Pretend::new(|taxes| (par(taxes), seconds(taxes.len()))).checked(up_to(600));
    assert_eq!(findings.verdict(), Verdict::Timeout);
    assert_eq!(shrunk(&findings).len(), 600);
    assert!(findings.failure.unwrap().is_slow);
}
