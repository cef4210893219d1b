use proptest::prelude::*;

use super::{LIMITS, Pretend, case, par, shrunk, up_to};
use crate::check::Verdict;
use crate::check::failure::{MOST_RUNS, MOST_TIME};
use crate::oracle;

const FOR_EVER: f64 = 1e6;

#[test]
fn an_array_that_is_too_small_shrinks_to_its_size() {
    let solve = |taxes: &[u32]| (par(taxes).filter(|_| taxes.len() <= 1_000), 0.1);
    let findings = Pretend::new(solve).checked(up_to(2_500));
    assert_eq!(findings.verdict(), Verdict::Crash);
    assert_eq!(shrunk(&findings), [1; 1_001]);
    assert!(!findings.failure.unwrap().shrunk.is_unfinished);
}

#[test]
fn the_verdict_stays_that_of_the_smallest_case() {
    let solve = |taxes: &[u32]| match taxes.len() {
        ..5 => (None, 0.0),
        _ => (Some(0), 0.0),
    };
    let findings = Pretend::new(solve).checked(case(&[9; 12]));
    assert_eq!(findings.verdict(), Verdict::Wrong);
    assert_eq!(shrunk(&findings), [1; 5]);
}

#[test]
fn after_a_timeout_only_larger_cases_are_left_out() {
    let solve = |taxes: &[u32]| (par(taxes), if taxes == [3, 2, 6] { FOR_EVER } else { 0.0 });
    let findings = Pretend::new(solve).checked(up_to(2_500));
    assert_eq!(findings.verdict(), Verdict::Timeout);
    let counts = (findings.passed().count(), findings.trials().count());
    assert_eq!((counts, findings.cases.len()), ((4, 5), 50));
}

#[test]
fn a_hang_is_shrunk_without_the_whole_limit_for_each_run() {
    let hangs = |taxes: &[u32]| taxes.iter().any(|&tax| tax > 20_000);
    let mut program =
        Pretend::new(|taxes| (par(taxes), if hangs(taxes) { FOR_EVER } else { 0.01 }));
    let findings = program.checked(up_to(2_500));
    assert_eq!(oracle::sum(shrunk(&findings)), 20_002);
    assert!(program.clock < 2 * LIMITS.time + MOST_TIME);
}

#[test]
fn a_shrunk_timeout_is_a_timeout_under_the_real_limit() {
    let seconds = |taxes: &[u32]| match taxes {
        [3, 7] => 0.01,
        [9, 9, 9] => FOR_EVER,
        _ => 5.0,
    };
    let cases = case(&[3, 7]).into_iter().chain(case(&[9, 9, 9])).collect();
    let findings = Pretend::new(|taxes| (par(taxes), seconds(taxes))).checked(cases);
    assert_eq!(shrunk(&findings), [9, 9, 9]);
}

#[test]
fn shrinking_ends_with_either_budget() {
    let taxes = Vec::from_iter(20_000..20_090);
    for (seconds, runs) in [(0.0, MOST_RUNS), (1.0, MOST_TIME.as_secs() as usize)] {
        let mut program = Pretend::new(|given| (par(given).filter(|_| given != taxes), seconds));
        let findings = program.checked(case(&taxes));
        assert!(program.given.len() <= 1 + runs);
        assert!(findings.failure.unwrap().shrunk.is_unfinished);
    }
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn a_shrunk_realm_still_fails_and_is_no_larger(taxes in oracle::taxes(30), every in 1..4_u64) {
        let fails = |given: &[u32]| oracle::sum(given) % every == oracle::sum(&taxes) % every;
        let mut program = Pretend::new(|given| (par(given).filter(|_| !fails(given)), 0.0));
        let findings = program.checked(case(&taxes));
        let least = shrunk(&findings);
        prop_assert!(fails(least) && oracle::sum(least) <= oracle::sum(&taxes));
        prop_assert_eq!(least.len(), taxes.len().min(least.len().max(2)));
        let runs = program.given.len();
        program.given.sort();
        program.given.dedup();
        prop_assert_eq!(program.given.len(), runs);
    }
}
