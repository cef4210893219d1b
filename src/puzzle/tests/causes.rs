//! The cause of a swap, right or wrong, is read back, and each of its numbers is put to the oracle.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use regex::Regex;

use super::swaps::{par, sides};
use crate::Realm;
use crate::narration::cause::{sums, told};
use crate::oracle::{self, seeded};
use crate::puzzle::{Cause, Swap};

static FORMS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"(\d),(\d{3})",
        r"^(?:At (\d+)\|\d+ t|T)he (west|east) (?:(gains|loses) (\d+), to|stays at) (\d+)(?:: (.*))?\.$",
        r"^the (\d+) pays (.*?)(?:, as the (\d+) did| where the (\d+) paid (.*))$",
        r"^(.*) (?:pays (one|\d+) (?:(more) times?|times? fewer)|pay (?:(more)|less) often)$",
        r"the (\d+)(?: of city (\d+))?",
    ]
    .map(|form| Regex::new(form).unwrap())
});

fn number(text: &str) -> i64 {
    match text {
        "one" | "once" => 1,
        "twice" => 2,
        _ => text.trim_end_matches(" times").parse().unwrap(),
    }
}

/// A city's number, its tax and how often it pays; and the same of what was there before.
type Place = (i64, [i64; 2], [i64; 2]);

/// Returns the cities that it speaks of.
fn clause(text: &str, side: &[Place]) -> Vec<Place> {
    let [.., exchange, shift, name] = &*FORMS;
    if let Some(said) = exchange.captures(text) {
        let now = [&said[1], &said[2]].map(number);
        let was = match said.get(3) {
            Some(same) => [number(same.as_str()), now[1]],
            None => [&said[4], &said[5]].map(number),
        };
        return Vec::from_iter(side.iter().copied().filter(|it| (it.1, it.2) == (now, was)));
    }
    let said = shift.captures(text).unwrap();
    let sign = said.get(3).or(said.get(4)).map_or(-1, |_| 1);
    let has_shifted = |it: &Place| it.1[0] == it.2[0] && (it.1[1] - it.2[1]).signum() == sign;
    let shifted = Vec::from_iter(side.iter().copied().filter(has_shifted));
    if let Some(count) = said.get(2) {
        assert_eq!(
            shifted[0].1[1] - shifted[0].2[1],
            sign * number(count.as_str())
        );
    }
    if let Some(count) = said[1].strip_suffix(" cities") {
        assert_eq!(shifted.len() as i64, number(count));
        return shifted;
    }
    let named = name.captures_iter(&said[1]).flat_map(|it| {
        let (tax, city) = (number(&it[1]), it.get(2).map(|city| number(city.as_str())));
        let is_named = move |it: &Place| it.1[0] == tax && city.is_none_or(|city| city == it.0);
        side.iter().copied().filter(is_named)
    });
    assert_eq!(Vec::from_iter(named), shifted);
    shifted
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
    let lines = Vec::from_iter(text.lines().map(|it| FORMS[1].captures(it).unwrap()));
    assert!(lines.len() == 2 && lines[0][2] != lines[1][2]);

    let (wall, mut after) = (number(&lines[0][1]) as usize, taxes.to_vec());
    after.swap(one, other);
    assert_eq!(sides(&after, wall).into_iter().min(), Some(par(&after)));
    let paid = |taxes: &[u32]| {
        let times = [oracle::times(&taxes[..wall]), oracle::times(&taxes[wall..])].concat();
        Vec::from_iter(
            taxes
                .iter()
                .zip(times)
                .map(|(&tax, it)| [tax.into(), it as i64]),
        )
    };
    let mut was = paid(taxes);
    if (one < wall) == (other < wall) {
        was.swap(one, other);
    }
    let places = (1..).zip(paid(&after)).zip(was);
    let places: Vec<Place> = places.map(|((city, now), was)| (city, now, was)).collect();

    for said in lines {
        let index = usize::from(&said[2] == "east");
        let side = [&places[..wall], &places[wall..]][index];
        let [before, after] = [taxes, &after].map(|it| sides(it, wall)[index] as i64);
        let gain = said.get(4).map_or(0, |it| number(it.as_str()));
        let gain = said
            .get(3)
            .map_or(0, |it| [-gain, gain][usize::from(it.as_str() == "gains")]);
        assert_eq!([gain, number(&said[5])], [after - before, after]);

        let (mut total, mut spoken_of) = (0, BTreeSet::new());
        for part in said.get(6).iter().flat_map(|it| it.as_str().split("), ")) {
            let part = part.trim_start_matches("and ").trim_end_matches(')');
            let (words, amount) = part
                .split_once(" (")
                .map_or((part, gain), |it| (it.0, number(it.1)));
            let cities = clause(words, side);
            let gains = cities
                .iter()
                .map(|(_, now, was)| now[0] * now[1] - was[0] * was[1]);
            assert_eq!(gains.sum::<i64>(), amount);
            total += amount;
            spoken_of.extend(cities);
        }
        assert_eq!(total, gain);
        assert!(
            side.iter()
                .all(|it| spoken_of.contains(it) == (it.1 != it.2))
        );
    }
}

#[test]
fn hard_swap_1_gains_in_the_west_far_more_than_it_loses_in_the_east() {
    let realm = Realm::new([7, 1, 30, 9, 7, 25, 8]).unwrap();
    let cause = Cause::new(&realm, Swap::of(2, 7), None).unwrap();
    assert_eq!(
        told(&cause),
        "At 3|4 the west gains 20, to 67: the 8 pays twice where the 1 paid 3 times (+13), and the \
         7 pays one more time (+7).\nThe east loses 7, to 65: the 1 pays once, as the 8 did."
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
        let [one, other] = places.map(|it| it.index(taxes.len()));
        if taxes[one] != taxes[other] {
            check(&taxes, one, other);
        }
    }
}
