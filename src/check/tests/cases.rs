use super::solutions::{KNOWN, RIGHT, TOO_SMALL, UNKNOWN};
use super::{Pretend, case, mistake, par, shrunk, up_to, witnessed};
use crate::check::Verdict;
use crate::check::suite;
use crate::oracle;

#[test]
fn there_are_fifty_cases_of_2_to_2500_cities_small_ones_first() {
    let cases = up_to(usize::MAX);
    let sizes = Vec::from_iter(cases.iter().map(|case| case.realm.cities()));
    assert_eq!((sizes.len(), sizes[0], sizes[49]), (50, 2, 2_500));
    assert!(sizes.is_sorted() && cases.is_sorted_by_key(|case| &case.name));
}

#[test]
fn a_seed_gives_the_same_cases_in_every_release() {
    let fingerprint = |seed| {
        let cases = suite(seed);
        let taxes = cases.iter().flat_map(|case| case.realm.taxes());
        taxes.fold(0_u32, |sum, &tax| sum.wrapping_mul(31).wrapping_add(tax))
    };
    assert_eq!([0, 1].map(fingerprint), [2_795_752_772, 637_502_134]);
}

#[test]
fn the_cases_that_no_seed_changes_catch_every_wrong_solution() {
    let mut fixed = suite(0);
    let other = suite(1);
    fixed.retain(|case| other.iter().any(|twin| twin.realm == case.realm));
    assert_eq!(fixed.len(), 30);
    for (name, solve) in KNOWN.iter().chain(&UNKNOWN).chain(&TOO_SMALL) {
        let mut realms = fixed.iter().map(|case| case.realm.taxes());
        assert!(realms.any(|taxes| solve(taxes) != par(taxes)), "{name}");
    }
}

#[test]
fn right_solutions_pass() {
    for (most, solve) in RIGHT {
        let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(most));
        assert_eq!(findings.verdict(), Verdict::Pass);
        assert_eq!(findings.passed().count(), findings.cases.len());
    }
}

#[test]
fn a_known_mistake_is_named_on_a_realm_to_work_by_hand() {
    for (name, solve) in KNOWN {
        let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(100));
        let taxes = shrunk(&findings);
        assert_eq!(mistake(&findings), Some(name), "{taxes:?}");
        assert_ne!(solve(taxes), Some(oracle::game_tree(taxes)), "{name}");
        assert!(
            taxes.len() <= 9 && oracle::sum(taxes) < 60,
            "{name}: {taxes:?}"
        );
    }
}

#[test]
fn the_realm_shows_the_mistake_and_not_a_way_to_break_ties() {
    for name in ["even-split", "short-sighted-enemy"] {
        let both_ways = KNOWN.iter().filter(|known| known.0 == name).take(2);
        for (_, solve) in both_ways.clone() {
            let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(12));
            let taxes = shrunk(&findings);
            for (_, other) in both_ways.clone() {
                assert_ne!(other(taxes), par(taxes), "{name}: {taxes:?}");
            }
        }
    }
}

#[test]
fn any_other_mistake_gets_no_name() {
    for (name, solve) in UNKNOWN.iter().chain(&TOO_SMALL[..1]) {
        let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(100));
        assert_eq!(mistake(&findings), None, "{name}");
    }
}

#[test]
fn one_case_that_does_not_fit_rules_a_mistake_out() {
    let (_, even_split) = KNOWN[0];
    for odd_one in [None, Some(7)] {
        let solve = |taxes: &[u32]| match taxes.len() {
            100 => (odd_one, 0.0),
            _ => (even_split(taxes), 0.0),
        };
        assert_eq!(mistake(&Pretend::new(solve).checked(up_to(100))), None);
    }
}

#[test]
fn a_guess_from_a_teachers_one_realm_is_tested_on_more() {
    let named = |solve: fn(&[u32]) -> Option<u64>| {
        let mut program = Pretend::new(|taxes| (solve(taxes), 0.0));
        mistake(&program.examined(witnessed(case(&[1, 1]))))
    };
    assert_eq!(named(|taxes| Some(par(taxes)? + 1)), None);
    assert_eq!(named(KNOWN[6].1), Some("lone-city-pays"));
}

#[test]
fn a_few_small_cases_do_not_lead_to_a_wrong_name() {
    for (name, solve) in UNKNOWN {
        for (asked, reach) in [(2, 100), (3, 100), (5, 100), (3, 3)] {
            let mut program =
                Pretend::new(|taxes| (solve(taxes).filter(|_| taxes.len() <= reach), 0.0));
            let findings = program.examined(witnessed(up_to(asked)));
            assert!(
                findings
                    .failure
                    .is_none_or(|failure| failure.mistake.is_none()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_program_is_not_blamed_for_realms_that_were_left_out() {
    let (name, solve) = KNOWN[4];
    let mut program =
        Pretend::new(|taxes| (solve(taxes), if taxes.len() > 16 { 1e6 } else { 0.0 }));
    let findings = program.examined(witnessed(up_to(5)));
    assert_eq!(mistake(&findings), Some(name));
}
