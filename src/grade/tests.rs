use std::time::Duration;

use proptest::prelude::*;

use super::examiner::sure_mark;
use super::{Doubt, Exam, Mark, Points, built_in_cases};
use crate::check::tests::solutions::{KNOWN, Solution, TOO_SMALL, right};
use crate::check::{Case, Sitting, Trial};
use crate::oracle;
use crate::process::{Activity, End, Printed, PrintedNumber, Run};
use crate::realm::Realm;

fn exam_of(sizes: &[usize]) -> Exam {
    let case = |&cities: &usize| Case {
        name: String::new(),
        realm: Realm::new(vec![1; cities]).unwrap(),
    };
    Exam::new(sizes.iter().map(case).collect())
}

fn passes(exam: &Exam, solve: Solution, most_cities: usize) -> Vec<bool> {
    let realms = exam.cases().iter().map(|case| case.realm.taxes());
    let realms = realms.filter(|taxes| taxes.len() <= most_cities);
    realms.map(|taxes| solve(taxes) == right(taxes)).collect()
}

#[test]
fn every_seed_gives_the_bands_their_sizes_and_one_case_of_the_largest_sums() {
    for seed in 0..200 {
        let exam = Exam::new(built_in_cases(seed));
        let sizes = Vec::from_iter(exam.cases().iter().map(|case| case.realm.cities()));
        let mark = Mark::of(&exam, &[]);
        let counts = Vec::from_iter(mark.bands().map(|band| band.cases));
        assert_eq!(counts, [29, 13, 12, 6]);
        assert_eq!(sizes[51..55], [499, 500, 500, 2_000]);
        assert!(sizes[42..54].windows(2).all(|pair| pair[1] - pair[0] < 90));
        assert_eq!(exam.cases()[53].realm.taxes(), [30_000; 500]);
        assert_eq!(exam.cases()[59].realm.taxes(), [30_000; 2_500]);
    }
}

#[test]
fn a_seed_gives_the_same_exam_in_every_release() {
    let fingerprint = |seed| {
        let cases = built_in_cases(seed);
        let taxes = cases.iter().flat_map(|case| case.realm.taxes());
        taxes.fold(0_u32, |sum, &tax| sum.wrapping_mul(31).wrapping_add(tax))
    };
    assert_eq!([0, 1].map(fingerprint), [3_768_246_218, 2_839_459_681]);
}

#[test]
fn the_shortcuts_pass_only_the_largest_sums_over_100_cities() {
    for (seed, (name, solve)) in (0..).zip(&KNOWN[..6]) {
        let exam = Exam::new(built_in_cases(seed));
        let mark = Mark::of(&exam, &passes(&exam, *solve, 500));
        assert!(mark.small[2].passed <= 1, "{name}");
    }
}

#[test]
fn a_greedy_program_gets_at_most_25() {
    let greedy = |mut held: &[u32]| {
        let mut gold = 0;
        while held.len() > 1 {
            let sides = (1..held.len()).map(|wall| held.split_at(wall));
            let poorer = sides
                .map(|(west, east)| std::cmp::min_by_key(west, east, |side| oracle::sum(side)));
            held = poorer.max_by_key(|side| oracle::sum(side))?;
            gold += oracle::sum(held);
        }
        Some(gold)
    };
    for seed in 0..3 {
        let exam = Exam::new(built_in_cases(seed));
        let mark = Mark::of(&exam, &passes(&exam, greedy, usize::MAX));
        assert!(mark.total() <= Points::whole(25), "{}", mark.total());
    }
}

#[test]
fn a_type_or_an_array_that_is_too_small_costs_points() {
    let exam = Exam::new(built_in_cases(0));
    for (name, solve) in TOO_SMALL {
        let mut realms = exam.cases().iter().rev().map(|case| case.realm.taxes());
        assert!(
            realms.any(|taxes| solve(taxes) != crate::max_coin_value(taxes).ok()),
            "{name}"
        );
    }
}

#[test]
fn each_band_gives_its_points_in_proportion() {
    let exam = Exam::new(built_in_cases(0));
    for (most_cities, points) in [
        (20, "10"),
        (100, "20"),
        (499, "61.67"),
        (500, "70"),
        (2_000, "75"),
    ] {
        let passes = Vec::from_iter(
            exam.cases()
                .iter()
                .map(|case| case.realm.cities() <= most_cities),
        );
        assert_eq!(Mark::of(&exam, &passes).total().to_string(), points);
    }
}

#[test]
fn a_small_band_without_cases_hands_its_points_to_the_others() {
    for (sizes, points) in [
        (&[1][..], &["70"][..]),
        (&[20, 21], &["35", "35"]),
        (&[100, 101, 501], &["11.67", "58.33", "30"]),
        (&[1_000], &["30"]),
    ] {
        let mark = Mark::of(&exam_of(sizes), &[true; 3]);
        let given = Vec::from_iter(mark.bands().map(|band| band.points().to_string()));
        assert_eq!(given, points);
    }
}

/// Makes up the sitting of a program that is right or wrong on each case after so many seconds, and
/// that is stopped after `limit` seconds.
fn sitting(exam: &Exam, runs: &[(bool, f64)], limit: f64) -> Sitting {
    let mut trials: Vec<Trial> = Vec::new();
    for (case, &(is_right, seconds)) in exam.cases().iter().zip(runs) {
        let is_smaller = |trial: &&Trial| trial.realm.cities() < case.realm.cities();
        if trials
            .iter()
            .filter(is_smaller)
            .any(|trial| trial.run.has_timed_out())
        {
            break;
        }
        let time = Duration::from_secs_f64(seconds.min(limit + 0.01));
        let answer = PrintedNumber {
            value: Some(is_right.into()),
            line: String::new(),
            after: time,
        };
        let run = Run {
            end: if seconds > limit {
                End::TimedOut(Activity::Computing)
            } else {
                End::Success
            },
            time,
            cpu_time: Some(time),
            had_full_disk: false,
            peak_megabytes: None,
            output: Printed {
                answer: Some(answer),
                ..Printed::default()
            },
            errors: Printed::default(),
        };
        trials.push(Trial::judged(case.realm.clone(), 1, run));
    }
    Sitting {
        trials,
        growth: Ok(None),
        keeps_state: false,
    }
}

fn with_ten_seconds(exam: &Exam, runs: &[(bool, f64)]) -> Result<Points, Doubt> {
    let mark = sure_mark(exam, &sitting(exam, runs, 20.0), Duration::from_secs(10));
    mark.map(|mark| mark.total())
}

#[test]
fn a_time_near_the_limit_needs_a_look_only_if_it_could_change_the_score() {
    let exam = exam_of(&[5, 2_000, 2_500]);
    let told =
        |runs: [(bool, f64); 2]| match with_ten_seconds(&exam, &[(true, 0.1), runs[0], runs[1]]) {
            Ok(points) => points.to_string(),
            Err(doubt) => format!("{doubt}; {}", doubt.remedy()),
        };
    assert_eq!(told([(true, 4.0), (true, 5.0)]), "100");
    assert_eq!(told([(true, 4.0), (true, 21.0)]), "85");
    assert_eq!(told([(true, 4.0), (false, 9.0)]), "85");
    assert_eq!(told([(true, 21.0), (true, 1.0)]), "70");
    assert_eq!(
        told([(true, 4.0), (true, 5.5)]),
        "on 2,500 cities it took 5.50 s, near the limit of 10 s; give 100 if such cases pass, or 85 if they are too slow"
    );
    assert_eq!(
        told([(true, 19.0), (true, 30.0)]),
        "on 2,000 cities it took 19.00 s, near the limit of 10 s; give 85 if such cases pass, or 70 if they are too slow"
    );
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn a_score_is_that_of_every_machine_from_half_to_twice_as_fast(
        cases in prop::collection::vec(
            (
                prop::sample::select(&[2_usize, 20, 60, 500, 2_000, 2_500][..]),
                prop::bool::weighted(0.8),
                prop_oneof![6 => 0.0..5.0, 1 => 0.0..30.0_f64],
            ),
            1..12,
        ),
        slowness in 0.5..2.0_f64,
    ) {
        let exam = exam_of(&Vec::from_iter(cases.iter().map(|case| case.0)));
        let runs = Vec::from_iter(cases.iter().map(|case| (case.1, case.2)));
        let by_the_plain_rule = |slowness: f64| {
            let trials = sitting(&exam, &runs, 10.0 / slowness).trials;
            let passes = Vec::from_iter(trials.iter().map(|trial| trial.fault.is_none()));
            Mark::of(&exam, &passes).total()
        };
        let [worst, elsewhere, best] = [2.0, slowness, 0.5].map(by_the_plain_rule);
        match with_ten_seconds(&exam, &runs) {
            Ok(points) => prop_assert_eq!([worst, elsewhere, best], [points; 3]),
            Err(Doubt::NearTheLimit { scores, .. }) => {
                prop_assert!(scores == [worst, best] && worst < best);
                prop_assert!((worst..=best).contains(&elsewhere));
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }

    #[test]
    fn passing_fewer_cases_never_scores_more(
        cases in prop::collection::vec((prop_oneof![1..130_usize, 450..550_usize], any::<[bool; 2]>()), 1..40),
        reached in 0..50_usize,
    ) {
        let exam = exam_of(&Vec::from_iter(cases.iter().map(|case| case.0)));
        let more = Vec::from_iter(cases.iter().map(|(_, [passes, _])| *passes));
        let fewer = cases.iter().map(|(_, [passes, still])| *passes && *still);
        let fewer = Vec::from_iter(fewer.take(reached));
        let [better, worse] = [&more, &fewer].map(|passes| Mark::of(&exam, passes));
        prop_assert!(worse.small_points() <= better.small_points());
        prop_assert!(worse.large_points() <= better.large_points());
        let passed = |passes: &[bool]| passes.iter().filter(|pass| **pass).count();
        prop_assert_eq!(worse.total() < better.total(), passed(&fewer) < passed(&more));
        prop_assert!(better.total() <= Points::whole(100));
    }
}
