use std::collections::HashMap;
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
        let sizes = |most| {
            Vec::from_iter(
                further_cases(seed, most)
                    .iter()
                    .map(|case| case.realm.cities()),
            )
        };
        let all = sizes(None);
        assert!(all.is_sorted() && all[..6].iter().all(|size| (101..499).contains(size)));
        assert_eq!(all[6..], [499, 500, 500, 2_000]);
        for most in [2, 100, 350, 500, 777, 2_500, 9_999] {
            let sizes = sizes(Some(most));
            assert!(sizes.is_sorted() && sizes.last() == Some(&most.min(2_500)));
        }
    }
    assert_ne!(
        further_cases(0, None)[7].realm,
        further_cases(1, None)[7].realm
    );
}

#[test]
fn a_table_that_is_too_small_fails_is_counted_and_shrinks_to_its_size() {
    for (room, crashes) in [(400, false), (499, true), (498, false)] {
        let beyond = if crashes { None } else { Some(0) };
        let solve = |taxes: &[u32]| {
            (
                if taxes.len() > room {
                    beyond
                } else {
                    par(taxes)
                },
                0.0,
            )
        };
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
        assert!(failed.len() >= 2 && failed.iter().all(|case| case.name.starts_with("further-")));
    }
}

#[test]
fn a_right_program_has_the_same_cases_however_slow_it_is() {
    // The seconds that it takes on 500 cities.
    for (seconds, has_no_result) in [(0.1, false), (9.0, false), (15.0, true), (40.0, true)] {
        let time = |cities: usize| 0.02 + seconds * (cities as f64 / 500.0).powi(3);
        let mut program = Pretend::new(|taxes: &[u32]| (par(taxes), time(taxes.len())));
        let findings = program.examined(exam(500));
        assert_eq!(
            (findings.verdict(), findings.cases.len()),
            (Verdict::Pass, 44)
        );
        assert_eq!(findings.further.beyond_limits.contains(&500), has_no_result);
        assert!(
            program.given.iter().all(|taxes| time(taxes.len()) < 10.0),
            "{seconds}"
        );
    }
}

#[test]
fn a_timeout_that_was_not_foreseen_fails_nothing_and_is_the_last() {
    let mut program =
        Pretend::new(|taxes: &[u32]| (par(taxes), if taxes.len() > 340 { 1e6 } else { 0.0 }));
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
    let mut program = Pretend::new(|taxes: &[u32]| (par(taxes).filter(|_| taxes.len() < 300), 0.0));
    assert_eq!(program.examined(exam(500)).cases.len(), 44);
    assert!(program.given.iter().all(|taxes| taxes.len() <= 300));
}

/// A recursion whose memo is keyed by its two ends, joined as text.
struct JoinedKeys<'a> {
    taxes: &'a [u32],
    first_city: usize,
    method: &'a str,
    /// The worth and the crossing of each range.
    memo: HashMap<String, (u64, usize)>,
}

impl JoinedKeys<'_> {
    fn solve(&mut self, i: usize, j: usize) -> (u64, usize) {
        let key = format!("{}{}", i + self.first_city, j + self.first_city);
        let tax = |taxes: &[u32]| u64::from(taxes[i..=j].iter().sum::<u32>());
        match self.memo.get(&key) {
            _ if i == j => return (tax(self.taxes), i),
            Some(&known) => return known,
            None => {}
        }
        let (mut low, mut high) = (i, j - 1);
        if self.method == "pointer" {
            low = self.solve(i, j - 1).1.clamp(low, high);
        }
        while low < high {
            let halves = self.method == "binary search";
            let wall = if halves { low.midpoint(high) } else { low };
            if self.solve(i, wall).0 < self.solve(wall + 1, j).0 {
                low = wall + 1;
            } else {
                high = wall;
            }
        }
        let yields = |wall| self.solve(i, wall).0.min(self.solve(wall + 1, j).0);
        let [before, at] = [low.max(i + 1) - 1, low].map(yields);
        let found = (tax(self.taxes) + before.max(at), low);
        self.memo.insert(key, found);
        found
    }
}

#[test]
fn one_of_them_catches_a_memo_whose_keys_collide() {
    let cases = further_cases(0, None);
    let case = cases.iter().find(|case| case.name.ends_with("west"));
    let taxes = case.unwrap().realm.taxes();
    for method in ["scan", "binary search", "pointer"] {
        for first_city in [0, 1] {
            let is_right = |taxes: &[u32]| {
                let mut program = JoinedKeys {
                    taxes,
                    first_city,
                    method,
                    memo: HashMap::new(),
                };
                let worth = program.solve(0, taxes.len() - 1).0;
                worth.checked_sub(crate::oracle::sum(taxes)) == par(taxes)
            };
            assert!(is_right(&taxes[..50]), "{method} from {first_city}");
            assert!(!is_right(taxes), "{method} from {first_city}");
        }
    }
}
