use std::collections::HashSet;

use regex::Regex;

use super::{Answer, Course, Exercise, Input, Picture, Status, fill_order, lessons};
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
            && 4 * steps.iter().filter(|step| step.task.is_some()).count() > 3 * steps.len()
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
            [step.question.is_empty(), step.conclusion.is_empty()],
            [step.task.is_none(); 2],
            "{:?}",
            step.id
        );
    }
}

#[test]
fn lessons_write_no_amount_of_their_own() {
    let name =
        Regex::new(r"\{[^}]*\}|\d+\|\d+|(?i:cit(y|ies)) \d+(-\d+)?|year \d|[\d,]+ cities").unwrap();
    let prose = lessons::SOURCE.lines().filter(|line| {
        ["text", "ask", "then"]
            .iter()
            .any(|key| line.starts_with(key))
    });
    for line in prose {
        assert!(
            !name
                .replace_all(line, "")
                .contains(|c: char| c.is_ascii_digit()),
            "{line}"
        );
    }
}

#[test]
fn the_tree_has_as_many_positions_as_the_lesson_says() {
    fn positions(held: Territory) -> usize {
        1 + held.sides().map(positions).sum::<usize>()
    }
    assert!(exercise("fold").step.text.contains(&format!(
        "had {} positions",
        positions(Territory::span(1, 4))
    )));
    assert_eq!(positions(Territory::span(1, 9)), 3_usize.pow(8));
}

#[test]
fn every_answer_to_every_task_is_judged_and_a_wrong_one_changes_nothing() {
    for step in lessons::load().unwrap() {
        let fresh = Exercise::new(step);
        let answers: Vec<Answer> = match fresh.input() {
            None => continue,
            Some(Input::Wall) => fresh.subject().walls().map(Answer::Wall).collect(),
            Some(Input::Side) => vec![Answer::Side(Side::West), Answer::Side(Side::East)],
            Some(Input::Number) => (0..40).chain([u64::MAX]).map(Answer::Number).collect(),
        };
        let mut right = 0;
        for answer in answers {
            let mut exercise = fresh.clone();
            exercise.answer(answer);
            if let Status::Wrong(reason) = &exercise.status {
                let own = match answer {
                    Answer::Wall(wall) => wall.to_string(),
                    Answer::Side(side) => side.to_string(),
                    Answer::Number(number) => number.to_string(),
                };
                assert!(reason.contains(&own), "{reason}");
                assert_eq!(exercise.solution(), fresh.solution());
            } else {
                right += 1;
            }
            exercise.reveal();
            assert!(
                matches!(exercise.status, Status::Done(_)),
                "{:?}",
                exercise.step.id
            );
        }
        assert!((1..=2).contains(&right), "{:?}", fresh.step.id);
    }
}

#[test]
fn equally_good_answers_are_all_right() {
    for wall in [3, 4] {
        assert!(matches!(
            reply("second-year", Answer::Wall(Wall::after(wall))),
            Status::Done(_)
        ));
    }
}

#[test]
fn a_wrong_number_is_traced_to_its_likely_cause() {
    let causes = [
        (2, "2 is what 4|5 yields"),
        (20, "would not leave you the 20"),
        (11, "No wall"),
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
        Picture::Filling(cell) => Some(fill_order(cell.into())),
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
