//! The cause of a swap, right or wrong, is read back, and each of its numbers is put to the oracle.

use std::sync::LazyLock;

use proptest::prelude::*;
use regex_lite::{Captures, Match, Regex};

use super::swaps::{par, sides, worth};
use crate::Realm;
use crate::narration::cause::{sums, told};
use crate::oracle::{self, seeded};
use crate::puzzle::{Cause, Swap};

static FORMS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"(\d),(\d{3})",
        r"^(?:At (\d+)\|\d+ t|T)he (west|east) (?:(rises|falls) from (\d+) to|stays at) (\d+)(?:: (.*))?\.$",
        r"^the (\d+) replaces the (\d+) in a place that pays (?:only once|(twice|\d+ times) \((\d+) × a difference of (\d+)\))$",
        r"^(?:(\d+) (more|less) now, (and|but) )?(\d+) (more|less) later, as the enemy leaves (.*) to pay again$",
        r"\d+",
    ]
    .map(|form| Regex::new(form).unwrap())
});

fn number(text: &str) -> i64 {
    text.replace("twice", "2")
        .trim_end_matches(" times")
        .parse()
        .unwrap()
}

fn numbers(text: &str) -> Vec<i64> {
    FORMS[4]
        .find_iter(text)
        .map(|digits| number(digits.as_str()))
        .collect()
}

/// 0 for an amount that is not said.
fn signed(said: &Captures<'_>, amount: usize, way: usize) -> i64 {
    let is_loss = |word: Match<'_>| word.as_str() == "less";
    let amount = said.get(amount).map_or(0, |digits| number(digits.as_str()));
    if said.get(way).is_some_and(is_loss) {
        -amount
    } else {
        amount
    }
}

/// Each city's tax, and how often it pays.
fn paid(side: &[u32]) -> Vec<[i64; 2]> {
    let both = side.iter().zip(oracle::times(side));
    both.map(|(&tax, times)| [tax.into(), times as i64])
        .collect()
}

/// `first` is the number of the side's first city.
fn check_why(why: &str, [before, after]: [&[u32]; 2], first: i64, gain: i64) {
    let was = paid(before);
    let now = paid(after);
    let tax = oracle::sum(after) as i64 - oracle::sum(before) as i64;
    if let Some(said) = FORMS[2].captures(why) {
        let [stated, times] =
            [3, 4].map(|group| said.get(group).map_or(1, |count| number(count.as_str())));
        let changed = Vec::from_iter(now.iter().zip(&was).filter(|(now, was)| now != was));
        assert_eq!(
            changed,
            [(&[number(&said[1]), times], &[number(&said[2]), stated])]
        );
        assert_eq!(times * tax, gain);
        assert!(
            said.get(5)
                .is_none_or(|coins| number(coins.as_str()) == tax.abs())
        );
    } else if let Some(said) = FORMS[3].captures(why) {
        let later = signed(&said, 4, 5);
        assert_eq!(later, par(after) as i64 - par(before) as i64);
        assert_eq!([signed(&said, 1, 2), later], [tax, gain - tax]);
        assert!(
            said.get(3)
                .is_none_or(|word| (word.as_str() == "and") == (tax * later > 0))
        );
        let again = Vec::from_iter((first..).zip(now).filter(|(_, paid)| paid[1] > 1));
        if said[6].starts_with("cities") {
            let ends = [again[0].0, again[again.len() - 1].0];
            return assert_eq!(numbers(&said[6]), ends);
        }
        assert_eq!(
            numbers(&said[6]),
            Vec::from_iter(again.iter().map(|(_, [tax, _])| *tax))
        );
    } else {
        assert_eq!((why, gain), ("all of it in this year's tax", tax));
    }
}

fn check(taxes: &[u32], one: usize, other: usize) {
    let cause = Cause::new(
        &Realm::new(taxes).unwrap(),
        Swap::of(one + 1, other + 1),
        None,
    );
    let text = FORMS[0]
        .replace_all(&told(&cause.unwrap()), "$1$2")
        .into_owned();
    // Shown only if a check fails.
    println!("{taxes:?}: {text}");
    let lines = Vec::from_iter(text.lines().map(|line| FORMS[1].captures(line).unwrap()));
    assert!(lines.len() == 2 && lines[0][2] != lines[1][2]);

    let wall = number(&lines[0][1]) as usize;
    let mut after = taxes.to_vec();
    after.swap(one, other);
    assert_eq!(sides(&after, wall).into_iter().min(), Some(par(&after)));
    for said in lines {
        let cities = [0..wall, wall..taxes.len()][usize::from(&said[2] == "east")].clone();
        let side = [taxes, &after].map(|order| &order[cities.clone()]);
        let [before, after] = side.map(|taxes| worth(taxes) as i64);
        let stated_before = said.get(4).map_or(after, |gold| number(gold.as_str()));
        assert_eq!([stated_before, number(&said[5])], [before, after]);
        let rises = said.get(3).is_some_and(|verb| verb.as_str() == "rises");
        assert_eq!(rises, after > before);
        assert_eq!(said.get(6).is_some(), after != before);
        if let Some(why) = said.get(6) {
            check_why(why.as_str(), side, cities.start as i64 + 1, after - before);
        }
    }
}

#[test]
fn hard_swap_1_gains_in_the_west_far_more_than_it_loses_in_the_east() {
    let realm = Realm::new([7, 1, 30, 9, 7, 25, 8]).unwrap();
    let cause = Cause::new(&realm, Swap::of(2, 7), None).unwrap();
    assert_eq!(
        told(&cause),
        "At 3|4 the west rises from 47 to 67: 7 more now, and 13 more later, as the enemy leaves \
         the 7 and 8 to pay again.\n\
         The east falls from 72 to 65: the 1 replaces the 8 in a place that pays only once."
    );
    assert!(
        sums(&cause).ends_with("west 7×3 + 8×2 + 30×1 = 67, east 9×2 + 7×3 + 25×1 + 1×1 = 65.")
    );
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_cause_accounts_for_all_that_each_side_gains_or_loses(
        taxes in prop_oneof![prop::collection::vec(1..=30_u32, 3..=8), oracle::taxes(24)],
        places in any::<[prop::sample::Index; 2]>(),
    ) {
        let [one, other] = places.map(|place| place.index(taxes.len()));
        if taxes[one] != taxes[other] {
            check(&taxes, one, other);
        }
    }
}
