use std::time::Duration;

use super::{Pretend, par, shrunk, up_to};
use crate::check::further_cases;
use crate::check::{Cases, Verdict};

fn exam(most: usize) -> Cases {
    Cases {
        main: up_to(most),
        further: further_cases(0, Some(most)),
        ..Cases::default()
    }
}

#[test]
fn they_have_the_edges_of_the_course_and_the_largest_size_allowed() {
    for seed in 0..20 {
        let sizes =
            |most| Vec::from_iter(further_cases(seed, most).iter().map(|it| it.realm.cities()));
        let all = sizes(None);
        assert!(all.is_sorted() && all[..5].iter().all(|it| (101..499).contains(it)));
        assert_eq!(all[5..], [499, 500, 500, 2_000]);
        for most in [2, 100, 350, 500, 777, 2_500, 9_999] {
            let sizes = sizes(Some(most));
            assert!(sizes.is_sorted() && sizes.last() == Some(&most.min(2_500)));
        }
    }
    assert_ne!(
        further_cases(0, None)[6].realm,
        further_cases(1, None)[6].realm
    );
}

#[test]
fn a_table_that_is_too_small_fails_is_counted_and_shrinks_to_its_size() {
    for (room, crashes) in [(400, false), (499, true), (498, false)] {
        let beyond = if crashes { None } else { Some(0) };
        let solve = |it: &[u32]| (if it.len() > room { beyond } else { par(it) }, 0.0);
        let findings = Pretend::new(solve).examined(exam(500));
        assert_eq!(
            findings.verdict(),
            if crashes {
                Verdict::Crash
            } else {
                Verdict::Wrong
            }
        );
        assert_eq!(
            (findings.passed().count(), shrunk(&findings).len()),
            (44, room + 1)
        );
        let failed = &findings.cases[44..];
        assert!(failed.len() >= 2 && failed.iter().all(|it| it.name.starts_with("further-")));
    }
}

#[test]
fn a_right_program_has_the_same_cases_however_slow_it_is() {
    // The seconds that it takes on 500 cities.
    for (seconds, has_no_result) in [(0.1, false), (9.0, false), (15.0, true), (40.0, true)] {
        let time = |cities: usize| 0.02 + seconds * (cities as f64 / 500.0).powi(3);
        let mut program = Pretend::new(|it: &[u32]| (par(it), time(it.len())));
        let findings = program.examined(exam(500));
        assert_eq!(
            (findings.verdict(), findings.cases.len()),
            (Verdict::Pass, 44)
        );
        assert_eq!(findings.further.beyond_limits.contains(&500), has_no_result);
        assert!(
            program.given.iter().all(|it| time(it.len()) < 10.0),
            "{seconds}"
        );
    }
}

#[test]
fn a_timeout_that_was_not_foreseen_fails_nothing_and_is_the_last() {
    let mut program = Pretend::new(|it: &[u32]| (par(it), if it.len() > 340 { 1e6 } else { 0.0 }));
    let findings = program.examined(exam(500));
    assert_eq!(
        (findings.verdict(), findings.cases.len()),
        (Verdict::Pass, 44)
    );
    assert_eq!(
        (findings.further.beyond_limits.len(), program.clock),
        (5, Duration::from_secs(10))
    );
}

#[test]
fn a_program_that_has_failed_gets_none() {
    let mut program = Pretend::new(|it: &[u32]| (par(it).filter(|_| it.len() < 300), 0.0));
    assert_eq!(program.examined(exam(500)).cases.len(), 44);
    assert!(program.given.iter().all(|it| it.len() <= 300));
}
