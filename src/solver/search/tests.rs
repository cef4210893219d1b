//! Each step of the proofs in SEARCH.md, against the oracle or the table.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::{Table, oracle};

fn territories(cities: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..cities).flat_map(move |start| (start + 1..=cities).map(move |end| (start, end)))
}

fn opened<'a>(search: &'a Search<'_>) -> impl Iterator<Item = Known> + 'a {
    territories(search.realm.cities())
        .map(|(start, end)| search.known(start, end))
        .filter(|known| known.openings > 0)
}

fn drawn(cities: usize, tax: fn(u32) -> u32) -> Vec<u32> {
    let taxes = prop::collection::vec((1..=30_000_u32).prop_map(tax), cities);
    let mut runner = TestRunner::new(oracle::seeded(1));
    taxes.new_tree(&mut runner).unwrap().current()
}

#[test]
fn giants_among_small_cities_take_little_work() {
    let cities = 200_000;
    let mut one_giant = drawn(cities, |drawn| 1 + drawn % 2);
    one_giant[cities / 3] = 30_000;
    let rare_giants = drawn(
        cities,
        |drawn| if drawn <= 3 { 30_000 } else { 1 + drawn % 2 },
    );
    for taxes in [
        one_giant,
        rare_giants,
        drawn(cities, |drawn| 30_000 / drawn),
    ] {
        let realm = Realm::new(taxes).unwrap();
        let mut search = Search::new(&realm);
        search.par();
        assert!(search.opened < cities as u64, "{} opened", search.opened);
    }
}

/// Taxes of 1, and then for each layer a period, its first city and their tax.
fn periodic(cities: usize, layers: &[(usize, usize, u32)]) -> Vec<u32> {
    let mut taxes = vec![1; cities];
    for &(period, first, tax) in layers {
        (first..cities)
            .step_by(period)
            .for_each(|city| taxes[city] = tax);
    }
    taxes
}

const TWIN_GIANTS: [(usize, usize, u32); 3] =
    [(244, 225, 19_590), (244, 226, 38), (244, 228, 17_842)];

#[test]
fn periodic_realms_take_little_work_also_with_some_cities_changed() {
    let layers = [
        (225, 71, 30_000),
        (225, 61, 193),
        (225, 21, 19_329),
        (10, 1, 2),
    ];
    let mut changed = periodic(921_674, &layers);
    for drawn in drawn(1_000, |drawn| drawn) {
        changed[30 * drawn as usize] += u32::from(changed[30 * drawn as usize] < 30_000);
    }
    for (taxes, par) in [
        (periodic(249_989, &TWIN_GIANTS), Some(38_596_712)),
        (periodic(999_557, &TWIN_GIANTS), Some(154_444_904)),
        (periodic(921_674, &layers), Some(102_399_063)),
        (changed, None),
    ] {
        let realm = Realm::new(taxes).unwrap();
        let mut search = Search::new(&realm);
        let found = search.par();
        assert!(par.is_none_or(|par| par == found), "{found}");
        assert!(
            search.opened < realm.cities() as u64,
            "{} opened",
            search.opened
        );
    }
}

fn giants_in_noise(cities: usize, period: usize, mut state: u64) -> Vec<u32> {
    let mut taxes = periodic(
        cities,
        &[
            (period, period - 9, 29_557),
            (period, period - 18, 51),
            (period, period - 16, 18_322),
        ],
    );
    for tax in &mut taxes {
        state = state * 48_271 % 2_147_483_647;
        if *tax == 1 {
            *tax += (state % 12) as u32;
        }
    }
    taxes
}

#[test]
fn lending_keeps_the_work_on_noisy_periodic_realms_low() {
    for (seed, par) in [
        (6, 202_710_721),
        (8, 202_708_492),
        (4, 202_705_809),
        (10, 202_706_047),
    ] {
        let realm = Realm::new(giants_in_noise(999_557, 244, seed)).unwrap();
        let mut search = Search::new(&realm);
        assert_eq!(search.par(), par);
        assert!(search.opened < 1_500_000, "{} opened", search.opened);
        assert!(
            search
                .ledger
                .is_none_or(|ledger| ledger.bytes() < 11_500_000)
        );
    }
}

fn eager_to_lend(realm: &Realm) -> Thresholds {
    Thresholds {
        openings_before_lending: 0,
        fewest_cities_to_lend: 1,
        ..Thresholds::usual(realm)
    }
}

/// Checks what each territory could borrow, and returns how many would gain by it.
fn true_loans(taxes: &[u32]) -> usize {
    let realm = Realm::new(taxes).unwrap();
    let opt = oracle::cubic(taxes);
    let mut search = Search::with(&realm, eager_to_lend(&realm));
    assert_eq!(search.par(), opt[0][taxes.len() - 1]);
    let gains = |&(start, end): &(usize, usize)| {
        let own = search.known(start, end);
        let mut lent = own;
        if let Some(ledger) = search.ledger.as_ref().filter(|_| end - start > 1) {
            ledger.lend(&search.survey, &mut lent);
        }
        let Bounds { least, most } = lent.bounds;
        assert!((least..=most).contains(&(own.tax + opt[start][end - 1])));
        assert!(own.bounds.least <= least && most <= own.bounds.most);
        assert!(lent.wall.is_none_or(|wall| start < wall && wall < end));
        most - least < own.bounds.most - own.bounds.least
    };
    territories(taxes.len()).filter(gains).count()
}

#[test]
fn loans_are_made_and_are_true_on_noisy_realms_that_the_oracle_can_solve() {
    let loans =
        (1..=12).map(|seed| true_loans(&giants_in_noise(190 + seed, 19 + seed, seed as u64)));
    assert!(loans.sum::<usize>() > 1_000);
}

#[test]
fn forgetting_costs_work_and_not_the_answer() {
    let realm = Realm::new(periodic(249_989, &TWIN_GIANTS)).unwrap();
    let forgetful = Thresholds {
        most_territories: 20_000,
        ..Thresholds::usual(&realm)
    };
    let mut roomy = Search::new(&realm);
    let mut tight = Search::with(&realm, forgetful);
    assert_eq!(tight.par(), roomy.par());
    assert!((roomy.opened + 1..4 * roomy.opened).contains(&tight.opened));
}

#[test]
fn a_watcher_sees_the_bounds_on_par_close() {
    let realm = Realm::new(drawn(500, |tax| tax)).unwrap();
    let gaps = RefCell::new(vec![]);
    Search::new(&realm).watched_par(|gap| gaps.borrow_mut().push(gap));
    let gaps = gaps.take();
    assert!(gaps.len() > 2 && gaps.is_sorted_by(|one, next| one > next) && gaps.ends_with(&[0]));
}

#[test]
fn questions_that_creep_by_a_coin_do_not_reopen_a_territory_for_ever() {
    let mut taxes = drawn(3_000, |drawn| 1 + drawn % 2);
    taxes[1_000] = 1_500;
    let realm = Realm::new(taxes).unwrap();
    let mut search = Search::new(&realm);
    let mut known = search.known(0, 3_000);
    while known.bounds.least < known.bounds.most {
        let most = known.bounds.most;
        let question = Question {
            enough: most,
            wanted: most,
        };
        search.narrow(&mut known, question);
    }
    assert!(
        (FREE_OPENINGS + 1..=FREE_OPENINGS + 29).contains(&known.openings),
        "{}",
        known.openings
    );
    assert_eq!(
        known.bounds.least - known.tax,
        Table::new(realm).unwrap().par()
    );
}

#[test]
fn a_cutting_question_takes_over_three_eighths_off() {
    for width in 1..1_000 {
        let least = 50;
        let most = 50 + width;
        let Question { enough, wanted } = Question::cutting(Bounds { least, most });
        assert!(least < enough && enough <= wanted && wanted <= most);
        assert!(8 * (most - enough).max(wanted - 1 - least) < 5 * width);
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn the_bounds_at_sight_hold_and_are_as_tight_as_the_proof_needs(taxes in oracle::taxes(90)) {
        let realm = Realm::new(taxes.as_slice()).unwrap();
        let opt = oracle::cubic(&taxes);
        let survey = Survey::new(&realm);
        for (start, end) in territories(taxes.len()) {
            let Bounds { least, most } = Bounds::at_sight(&survey, start, end);
            let tax = oracle::sum(&taxes[start..end]);
            let richest = *taxes[start..end].iter().max().unwrap();
            prop_assert!((least..=most).contains(&(tax + opt[start][end - 1])));
            prop_assert!(tax <= least && most < 2 * tax && most + 2 * u64::from(richest) <= 3 * tax);
            let shortfall = (2 * tax - least) as f64;
            let richest = f64::from(richest);
            prop_assert!(shortfall <= richest * (1.0 + tax as f64 / richest).log2() + 1e-6);
        }
    }

    #[test]
    fn a_loan_is_true_on_any_realm(taxes in oracle::taxes(100)) {
        true_loans(&taxes);
    }

    #[test]
    fn an_opening_answers_any_question_truly(
        taxes in oracle::taxes(120),
        shares in prop::array::uniform8([0.0..1.0_f64, 0.0..1.0_f64]),
    ) {
        let realm = Realm::new(taxes.as_slice()).unwrap();
        let opt = oracle::cubic(&taxes);
        let mut search = Search::new(&realm);
        let mut whole = search.known(0, taxes.len());
        for [one, other] in shares {
            let Bounds { least, most } = whole.bounds;
            if least < most {
                let at = |share: f64| least + 1 + (share * (most - least) as f64) as u64;
                let question = Question { enough: at(one.min(other)), wanted: at(one.max(other)) };
                search.narrow(&mut whole, question);
                prop_assert!(question.is_met(whole.bounds) || question.is_missed(whole.bounds));
            }
        }
        for known in opened(&search) {
            let worth = known.tax + opt[known.start][known.end - 1];
            prop_assert!((known.bounds.least..=known.bounds.most).contains(&worth));
        }
    }

    #[test]
    fn only_territories_near_a_halving_of_the_tax_are_opened(
        taxes in prop_oneof![oracle::taxes(500), prop::collection::vec(1..=2_u32, 500)],
    ) {
        let table = Table::new(Realm::new(taxes.as_slice()).unwrap()).unwrap();
        let mut search = Search::with(table.realm(), eager_to_lend(table.realm()));
        search.par();
        let total = oracle::sum(&taxes) as f64;
        let richest = *taxes.iter().max().unwrap();
        let reach = f64::from(richest) * (taxes.len() as f64 + 1.0).log2();
        for known in opened(&search) {
            let is_near = |depth| (known.tax as f64 - total / 2_f64.powi(depth)).abs() < reach;
            prop_assert!((0..60).any(is_near), "{}..{}", known.start, known.end);
            let worth = table.worth(Territory::span(known.start + 1, known.end));
            prop_assert!((known.bounds.least..=known.bounds.most).contains(&worth));
        }
    }

    #[test]
    fn sides_are_opened_only_at_a_wall_that_is_even_enough(taxes in oracle::taxes(60), share in 0.0..1.0_f64) {
        let realm = Realm::new(taxes.as_slice()).unwrap();
        for wall in 1..taxes.len() {
            let mut search = Search::new(&realm);
            let whole = search.known(0, taxes.len());
            let Bounds { least, most } = whole.bounds;
            let opt = least + (share * (most - least) as f64) as u64 - whole.tax;
            let question = Question { enough: opt / 2, wanted: opt };
            let mut sides = search.probe(&whole, wall, question);
            search.ask_other_side(&mut sides, question);
            let west = oracle::sum(&taxes[..wall]);
            let east = oracle::sum(&taxes[wall..]);
            let is_even_enough = west.abs_diff(east) < 2 * whole.tax - least;
            prop_assert!(is_even_enough || search.opened == 0);
            prop_assert!(opened(&search).all(|known| 3 * known.tax < 2 * whole.tax));
        }
    }

    #[test]
    fn a_bracket_reaches_any_wall_in_few_probes(
        taxes in oracle::taxes(3_000),
        first: prop::sample::Index,
        best: prop::sample::Index,
        reach in prop_oneof![Just(0), 0..100_u64, Just(1 << 40)],
    ) {
        prop_assume!(taxes.len() > 1);
        let realm = Realm::new(taxes.as_slice()).unwrap();
        let search = Search::new(&realm);
        let [first, best] = [first, best].map(|wall| 1 + wall.index(taxes.len() - 1));
        let whole = Known { wall: Some(first), ..search.known(0, taxes.len()) };
        let mut bracket = Bracket::new(&search.survey, &whole);
        let mut probes = 0;
        while bracket.wall() != best {
            prop_assert!(bracket.advance(&search.survey, bracket.wall() < best, reach));
            probes += 1;
        }
        prop_assert!(probes <= 4 * whole.tax.ilog2());
    }

    #[test]
    fn the_survey_agrees_with_a_scan(taxes in oracle::taxes(300)) {
        let realm = Realm::new(taxes.as_slice()).unwrap();
        let survey = Survey::new(&realm);
        let prefix = realm.prefix();
        for (start, end) in territories(taxes.len()) {
            prop_assert_eq!(survey.richest(start, end), u64::from(*taxes[start..end].iter().max().unwrap()));
        }
        for pair in prefix.windows(2) {
            for aim in [pair[0], (pair[0] + pair[1]) / 2, (pair[0] + pair[1]) / 2 + 1, pair[1]] {
                let nearest = prefix.iter().map(|sum| sum.abs_diff(aim)).min().unwrap();
                prop_assert_eq!(prefix[survey.wall_near(aim)].abs_diff(aim), nearest);
            }
        }
    }
}
