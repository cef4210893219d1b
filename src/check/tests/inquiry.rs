use super::solutions::{KNOWN, Solution, UNKNOWN, right, with};
use super::{Pretend, shrunk, up_to};
use crate::check::{Flaw, Inquiry, Role};
use crate::oracle;

fn inquiry(solve: Solution) -> Inquiry {
    let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(100));
    let cities = shrunk(&findings).len();
    let inquiry = findings.inquiry.unwrap();
    assert_eq!(inquiry.shown.realm.cities(), cities);
    inquiry
}

fn named(name: &str) -> Solution {
    KNOWN
        .iter()
        .chain(&UNKNOWN)
        .find(|known| known.0 == name)
        .unwrap()
        .1
}

#[test]
fn the_realm_that_is_shown_fails_and_its_counts_hold_for_other_taxes_too() {
    let mut counted = 0;
    for (name, solve) in KNOWN {
        let Inquiry { shown, counts, .. } = inquiry(solve);
        let taxes = shown.realm.taxes();
        assert_ne!(solve(taxes), Some(oracle::game_tree(taxes)), "{name}");
        let Some(counts) = counts else { continue };
        let doubled = Vec::from_iter(taxes.iter().zip(0..).map(|(tax, city)| 2 * tax + city % 2));
        let sum: i128 = counts
            .iter()
            .zip(&doubled)
            .map(|(count, &tax)| count * i128::from(tax))
            .sum();
        assert_eq!(solve(&doubled), Some(sum as u64), "{name}");
        counted += 1;
    }
    // With the fewest cities, two of them fail only on a tie.
    assert_eq!(counted, KNOWN.len() - 2);
}

#[test]
fn an_answer_is_placed_in_the_working() {
    for (name, role, flaw) in [
        ("generous-enemy", Role::RicherSide, Flaw::LeavesTheWrongSide),
        (
            "short-sighted-enemy",
            Role::RicherSide,
            Flaw::LeavesTheWrongSide,
        ),
        ("only end walls", Role::PoorerSide, Flaw::MissesAWall),
        ("first-year-only", Role::TaxAlone, Flaw::AddsBadly),
    ] {
        let found = inquiry(named(name));
        assert_eq!((found.role, found.flaw), (Some(role), Some(flaw)), "{name}");
    }
}

#[test]
fn a_wrong_sum_is_not_taken_for_a_wrong_choice() {
    let found = inquiry(|taxes| right(&[&taxes[1..], &taxes[taxes.len() - 1..]].concat()));
    assert_eq!((found.role, found.flaw), (None, Some(Flaw::AddsBadly)));
    let found = inquiry(named("one too many"));
    assert_eq!((found.offset, found.counts), (Some(1), None));
}

#[test]
fn a_tie_or_a_mirror_is_named_only_where_it_is_the_cause() {
    let ties = [
        "a tie in worth is neither case",
        "a tie in tax goes unchecked",
    ];
    for name in ties {
        let found = inquiry(named(name));
        assert!(
            found.tie.is_some_and(|tie| !tie.needs_large_numbers) && found.counts.is_none(),
            "{name}"
        );
    }
    let boxed: Solution = |p| {
        with(p, |t, i, _, j| {
            t.best(
                i,
                (i..j).filter(|&k| t.west(i, k) != t.east(k, j) || t.west(i, k) < 128),
                j,
            )
        })
    };
    assert!(inquiry(boxed).tie.unwrap().needs_large_numbers);
    assert!(KNOWN.iter().all(|known| inquiry(known.1).tie.is_none()));
    assert!(inquiry(named("the enemy always takes the east")).passes_mirrored);
    assert!(!inquiry(named("generous-enemy")).passes_mirrored);
}

#[test]
fn a_sum_that_is_off_by_one_city_is_blamed_on_nothing_else() {
    /// Takes `lost` off each west side, given its first and its last city.
    fn dropping(taxes: &[u32], lost: fn(&[u32], usize, usize) -> u32) -> Option<u64> {
        let cities = taxes.len();
        let mut opt = vec![vec![0; cities]; cities];
        for i in (0..cities).rev() {
            for j in i + 1..cities {
                let yields = |k: usize| {
                    let west = oracle::sum(&taxes[i..=k]) - u64::from(lost(taxes, i, k));
                    (west + opt[i][k]).min(oracle::sum(&taxes[k + 1..=j]) + opt[k + 1][j])
                };
                opt[i][j] = (i..j).map(yields).max()?;
            }
        }
        opt[0].pop()
    }
    let variants: [Solution; 4] = [
        |taxes| dropping(taxes, |taxes, i, _| taxes[i]),
        |taxes| dropping(taxes, |taxes, _, k| taxes[k]),
        |taxes| dropping(taxes, |taxes, i, _| if i > 0 { taxes[i] } else { 0 }),
        |taxes| dropping(taxes, |taxes, i, k| if k > i { taxes[i] } else { 0 }),
    ];
    for (index, solve) in variants.into_iter().enumerate() {
        let mut program = Pretend::new(|taxes| (solve(taxes), 0.0));
        let findings = program.checked(up_to(30));
        let feed = program.on_bench(|runner| findings.feed_that_helps(runner));
        assert_eq!((super::mistake(&findings), feed), (None, None), "{index}");
        let Inquiry { role, flaw, .. } = findings.inquiry.unwrap();
        assert_eq!((role, flaw), (None, Some(Flaw::AddsBadly)), "{index}");
    }
}
