mod plain_programs;
mod program;

use std::collections::HashSet;

use regex_lite::Regex;

use super::{Answer, Course, Exercise, Input, Order, Picture, Status, Task, lessons};
use crate::{Game, Realm, Side, Table, Territory, Wall};

fn exercise(id: &str) -> Exercise {
    let course = Course::lessons().unwrap();
    Exercise::new(course.step(course.position(id).unwrap()))
}

fn reply(id: &str, answer: Answer) -> Status {
    let mut exercise = exercise(id);
    exercise.answer(answer);
    exercise.status
}

fn trace(taxes: &[u32]) -> Course {
    Course::trace(Game::new(Table::new(Realm::new(taxes).unwrap()).unwrap()))
}

#[test]
fn most_of_at_least_twenty_steps_ask() {
    let steps = lessons::load().unwrap();
    assert!(
        steps.len() >= 20
            && 4 * steps
                .iter()
                .filter(|step| !step.questions.is_empty())
                .count()
                > 3 * steps.len()
    );
    assert_eq!(
        steps
            .iter()
            .map(|step| &step.id)
            .collect::<HashSet<_>>()
            .len(),
        steps.len()
    );
    for step in steps {
        assert!(!step.title.is_empty() && !step.text.is_empty());
        assert_eq!(
            step.conclusion.is_empty(),
            step.questions.is_empty(),
            "{:?}",
            step.id
        );
    }
}

#[test]
fn every_place_that_a_release_could_save_opens_its_step() {
    let kept = "build-a-wall enemy-chooses second-year whole-game split-evenly find-twelve \
        enemy-seat worth ready-to-play game-tree fold fill-pair fill-three fill-corner read-back \
        crossing binary-search add-a-city pointer count-walls race the-end more-land recurrence \
        prefix-sums loop-order while-loop no-crossing run-the-code tree-min tree-max old-wall \
        induction never-west wall-in-the-row every-wall first-program memoising one-change";
    let merged = [
        ("no-future", "split-evenly"),
        ("compare-worths", "worth"),
        ("fill-four", "fill-corner"),
        ("beside-the-crossing", "crossing"),
    ];
    for (saved, opened) in kept.split(' ').map(|id| (id, id)).chain(merged) {
        assert_eq!(exercise(saved).step.id.as_deref(), Some(opened));
    }
}

#[test]
fn lessons_write_no_amount_of_their_own() {
    let name = r"\{[^}]*\}|\d+\|\d+|(?i:cit(y|ies)) \d+((-| and )\d+)?|year \d|[\d,]+ (cities|taxes|MB)|python3|Driver3|Program3|start at 0|return 0|max-cities 500|time-limit 60";
    let index = r"[-+] ?1\b|\[\d\]( = \d)?|\(1,n\)|\b[aijk] = \d|\) = 0";
    let allowed = Regex::new(&format!("{name}|{index}")).unwrap();
    let setting = Regex::new(r"^(cities|walls|picture|task) = ").unwrap();
    for line in lessons::SOURCE
        .lines()
        .filter(|line| !setting.is_match(line))
    {
        let rest = allowed.replace_all(line, "");
        assert!(!rest.contains(|c: char| c.is_ascii_digit()), "{line}");
    }
}

#[test]
fn lessons_say_territory_and_teach_later_before_they_use_it() {
    assert!(!lessons::SOURCE.contains("stretch"));
    for id in ["enemy-chooses", "enemy-seat"] {
        for side in [Side::West, Side::East] {
            let remark = format!("{:?}", reply(id, Answer::Side(side)));
            assert!(
                remark.contains("leaves") && !remark.contains("later"),
                "{remark}"
            );
        }
    }
}

#[test]
fn the_tree_has_as_many_positions_as_the_lesson_says() {
    fn positions(held: Territory) -> usize {
        1 + held.sides().map(positions).sum::<usize>()
    }
    assert!(
        exercise("fold")
            .step
            .text
            .contains(&format!("has {} entries", positions(Territory::span(1, 4))))
    );
    assert_eq!(positions(Territory::span(1, 9)), 3_usize.pow(8));
}

#[test]
fn every_answer_to_every_question_is_judged_and_a_wrong_one_changes_nothing() {
    for step in lessons::load().unwrap() {
        let mut fresh = Exercise::new(step);
        while fresh.question().is_some() {
            judges_every_answer(&fresh);
            let asked = fresh.answered;
            fresh.reveal();
            assert_eq!(fresh.answered, asked + 1);
        }
    }
}

fn judges_every_answer(fresh: &Exercise) {
    let choices = 0..fresh.question().unwrap().choices.len();
    let answers: Vec<Answer> = match fresh.input().unwrap() {
        Input::Wall | Input::Pin => fresh.subject().walls().map(Answer::Wall).collect(),
        Input::Side => vec![Answer::Side(Side::West), Answer::Side(Side::East)],
        Input::Choice => choices.map(Answer::Choice).collect(),
        Input::Number => (0..40).chain([u64::MAX]).map(Answer::Number).collect(),
    };
    let mut right = 0;
    for &answer in &answers {
        let mut exercise = fresh.clone();
        exercise.answer(answer);
        if let Status::Wrong(reason) = &exercise.status {
            let own = match answer {
                Answer::Wall(wall) => Some(wall.to_string()),
                Answer::Side(side) => Some(side.to_string()),
                Answer::Number(number) => Some(number.to_string()),
                Answer::Choice(_) => None,
            };
            assert!(own.is_none_or(|own| reason.contains(&own)), "{reason}");
            assert_eq!(exercise.solution(), fresh.solution());
        } else if exercise.game().gold() + exercise.game().opt() == fresh.game().table().par()
            || fresh.task() != Some(Task::Play)
        {
            right += 1;
        }
        if exercise.answered == fresh.answered {
            exercise.reveal();
        }
        assert_eq!(exercise.answered, fresh.answered + 1, "{:?}", fresh.step.id);
    }
    assert!(
        (1..=2).contains(&right) && right < answers.len(),
        "{:?}",
        fresh.step.id
    );
}

#[test]
fn a_choice_that_is_shown_stands_in_quotes() {
    let mut exercise = exercise("never-west");
    exercise.reveal();
    assert!(
        matches!(exercise.status, Status::Done(remark) if remark.starts_with("The answer is “widens it”."))
    );
}

#[test]
fn a_poor_wall_is_played_to_the_end_and_loses() {
    let mut game = exercise("whole-game");
    game.answer(Answer::Wall(Wall::after(3)));
    assert!(matches!(game.status, Status::Playing(_)));
    while !game.game().is_over() {
        game.answer(game.solution().unwrap());
    }
    assert!(
        matches!(&game.status, Status::Lost(why) if why.ends_with("You lost 2 in year 1.")),
        "{:?}",
        game.status
    );
    game.reveal();
    assert_eq!(game.game().gold(), game.game().table().par());
    let lost = reply("find-twelve", Answer::Wall(Wall::after(3)));
    assert!(matches!(lost, Status::Lost(why) if why.contains("3 short of par")));
}

#[test]
fn a_wrong_number_is_traced_to_its_likely_cause() {
    let causes = [
        (8, "8 is what 3|4 yields"),
        (18, "would not leave you the 18"),
        (10, "only what cities 1-2 pay now"),
        (37, "is the worth of cities 1-4"),
        (15, "No wall"),
        (1, "more than 1"),
    ];
    for (number, cause) in causes {
        let Status::Wrong(reason) = reply("fill-corner", Answer::Number(number)) else {
            panic!("{number}")
        };
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_trace_fills_each_cell_once_and_shortest_first() {
    let course = trace(&[8, 6, 2, 4, 2]);
    let cell = |index: usize| match course.step(index).picture {
        Picture::Traced(cell) => Some(Order::Sizes.key(cell.into())),
        _ => None,
    };
    let cells: Vec<_> = (0..course.len()).filter_map(cell).collect();
    assert!(
        cells.len() == 11 && cells.is_sorted_by(|a, b| a < b),
        "{cells:?}"
    );
    assert!(
        course.step(2).text.contains("8 + 2")
            && course
                .step(course.len() - 1)
                .text
                .contains("holds 10. That is par")
    );
    assert_eq!(trace(&[7]).len(), 2);
}

#[test]
fn a_large_trace_reaches_its_last_cell_without_a_list_of_steps() {
    let course = trace(&[3; 2_500]);
    assert!(course.len() > 3_123_750);
    assert_eq!(course.step(course.len() - 1).title, "Cities 1-2500");
}
