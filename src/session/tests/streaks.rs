use proptest::prelude::*;

use super::{CHRISTMAS, at_noon};
use crate::pencil::Stroke;
use crate::referee::{Guess, Scorecard, Streak};
use crate::session::{Session, Unanswered};
use crate::{Wall, oracle};

/// `+` is right, and `-` a miss.
fn answer(session: &mut Session, streak: &mut Streak, answers: &str) {
    for mark in answers.chars() {
        let best = streak.game().best_wall();
        let mut walls = streak.game().held().walls();
        let wall = walls.find(|&wall| (Some(wall) == best) == (mark == '+'));
        assert_eq!(
            session.answer(streak, wall.unwrap()).unwrap().is_right(),
            mark == '+'
        );
    }
}

#[test]
fn the_record_is_the_best_score_on_a_seed_that_was_not_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let runs = [
        (None, "++---", true, 2),
        (Some(1), "++++---", false, 2),
        (None, "-++--", false, 2),
        (None, "+-+-+-", true, 3),
    ];
    for (seed, answers, is_record, best) in runs {
        let mut session = at_noon(folder.path(), CHRISTMAS);
        let mut streak = session.open_streak(seed);
        answer(&mut session, &mut streak, answers);
        assert!(streak.card().is_over() && session.answer(&mut streak, Wall::after(1)).is_err());
        let progress = session.progress();
        assert_eq!(
            (progress.is_record(streak.card()), progress.best_streak()),
            (is_record, best)
        );
    }
}

#[test]
fn a_streak_is_kept_from_its_opening_and_waits_out_one_on_a_chosen_seed() {
    let folder = tempfile::tempdir().unwrap();
    let session = || at_noon(folder.path(), CHRISTMAS);
    let own = session().open_streak(None).card().clone();
    assert_eq!(session().open_streak(None).card(), &own);
    for _ in 0..2 {
        let mut session = session();
        let mut chosen = session.open_streak(Some(own.seed));
        assert_eq!(chosen.number(), 1);
        answer(&mut session, &mut chosen, "+-");
    }
    let mut last = session();
    let mut resumed = last.open_streak(None);
    assert!(resumed.card().is_chosen && resumed.number() == 3);
    answer(&mut last, &mut resumed, "--");
    assert_eq!(last.open_streak(None).card(), &own);
}

#[test]
fn a_wall_outside_the_realm_is_no_miss_and_pins_end_with_their_position() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = at_noon(folder.path(), CHRISTMAS);
    let mut streak = session.open_streak(Some(7));
    session.pencil_in_streak(&mut streak, Stroke::Toggle(Wall::after(1)));
    assert!(session.answer(&mut streak, Wall::after(6)).is_err());
    assert_eq!(
        (streak.number(), streak.card().notes.pins.walls().len()),
        (1, 1)
    );
    answer(&mut session, &mut streak, "+");
    assert_eq!(
        session
            .progress()
            .streak_to_resume()
            .unwrap()
            .notes
            .pins
            .walls(),
        []
    );
}

#[test]
fn a_second_copy_cannot_answer_a_position_whose_best_wall_the_first_has_shown() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| at_noon(folder.path(), CHRISTMAS));
    let mut first = one.open_streak(None);
    one.flush();
    let mut second = other.open_streak(None);
    other.flush();
    let best = second.game().best_wall().unwrap();
    answer(&mut one, &mut first, "-");
    other.pencil_in_streak(&mut second, Stroke::Toggle(best));
    assert!(matches!(
        other.answer(&mut second, best),
        Err(Unanswered::MovedOn)
    ));
    assert_eq!((second.number(), second.card().misses()), (2, 1));
}

fn cards() -> impl Strategy<Value = Scorecard> {
    let answer = (prop::bool::weighted(0.7), 1..3_usize).prop_map(|(is_right, wall)| Guess {
        is_right,
        chosen: Wall::after(wall),
    });
    prop::collection::vec(answer, 0..9)
        .prop_map(|answers| Scorecard {
            answers,
            ..Scorecard::default()
        })
        .prop_map(|card| merged(card, &Scorecard::default()))
}

fn merged(mut one: Scorecard, other: &Scorecard) -> Scorecard {
    one.merge(other);
    one
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn accounts_of_a_streak_merge_in_any_order_and_lose_no_miss(
        a in cards(),
        b in cards(),
        c in cards(),
    ) {
        let both = merged(a.clone(), &b);
        prop_assert_eq!(&both, &merged(b.clone(), &a));
        prop_assert_eq!(merged(both.clone(), &c), merged(a.clone(), &merged(b.clone(), &c)));
        prop_assert!((a.misses().max(b.misses())..=3).contains(&both.misses()));
    }
}
