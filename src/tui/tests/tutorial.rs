use super::{Player, STILL, large_realm, lessons, trace};
use crate::tutorial::{Answer, Course, Exercise, Status};
use crate::{Realm, Side, Table, Territory, Wall};

/// The keys that give `answer`.
fn keys(exercise: &Exercise, answer: Answer) -> String {
    match answer {
        Answer::Wall(wall) => format!(
            "Home {} Enter",
            "l".repeat(wall.number() - exercise.subject().first())
        ),
        Answer::Side(Side::West) => "Left Enter".to_owned(),
        Answer::Side(Side::East) => "Right Enter".to_owned(),
        Answer::Number(number) => format!("{number} Enter"),
    }
}

fn wrong_answer(exercise: &Exercise) -> Option<Answer> {
    let walls = exercise.subject().walls().map(Answer::Wall);
    let candidates: Vec<Answer> = match exercise.solution()? {
        Answer::Wall(_) => walls.collect(),
        Answer::Side(side) => vec![Answer::Side(side.opposite())],
        Answer::Number(number) => vec![Answer::Number(number + 1)],
    };
    candidates.into_iter().find(|&answer| {
        let mut trial = exercise.clone();
        trial.answer(answer);
        matches!(trial.status, Status::Wrong(_))
    })
}

/// All of the step's words are on screen, and at 80×24 they leave the picture its full height.
#[track_caller]
fn shows_all_of(player: &mut Player, exercise: &Exercise) {
    let step = &exercise.step;
    let texts = match &exercise.status {
        Status::Asking => [&step.text, &step.question],
        Status::Wrong(remark) | Status::Going(remark) => [remark, &step.question],
        Status::Done(remark) => [remark, &step.conclusion],
    };
    for (width, height) in [(60, 18), (80, 24)] {
        player
            .resize(width, height)
            .sees(&texts.map(String::as_str));
    }
    assert_eq!(
        player.find(&format!("╭─ {} ", step.title)).1,
        15,
        "{}",
        player.text()
    );
}

#[test]
fn every_step_can_be_answered_wrongly_then_completed_with_no_text_cut_off() {
    let (course, mut player) = (Course::lessons().unwrap(), Player::open(STILL, lessons));
    for index in 0..course.len() {
        let mut exercise = Exercise::new(course.step(index));
        shows_all_of(
            player.sees(&[&format!("Step {}/{}", index + 1, course.len())]),
            &exercise,
        );
        while let Some(right) = exercise.solution() {
            for answer in wrong_answer(&exercise).into_iter().chain([right]) {
                player.press(&keys(&exercise, answer));
                exercise.answer(answer);
                shows_all_of(&mut player, &exercise);
            }
        }
        if exercise.step.offers_campaign {
            player
                .press("Enter")
                .sees(&["The First Wall"])
                .press("Esc n");
        } else {
            player.press("Enter");
        }
    }
}

#[test]
fn every_step_can_be_skipped_stepped_back_from_and_shown() {
    let (course, mut player) = (Course::lessons().unwrap(), Player::open(STILL, lessons));
    let place = |index: usize| format!("Step {}/{}", index.min(course.len() - 1) + 1, course.len());
    for index in 0..course.len() {
        player
            .press("1 n")
            .sees(&[&place(index + 1)])
            .press(if index + 1 < course.len() { "p s" } else { "s" });
        let mut exercise = Exercise::new(course.step(index));
        exercise.reveal();
        shows_all_of(player.sees(&[&place(index)]), &exercise);
        player.press("n");
    }
    player.press(&"p".repeat(40)).sees(&[&place(0)]);
}

#[test]
fn chapters_jump_and_the_menu_resumes_there() {
    let mut player = Player::open(STILL, lessons);
    player
        .press("c")
        .click("The enemy's seat")
        .sees(&["Step 8/"])
        .click("from the west")
        .sees(&["✓", "richer side"]);
    player
        .relaunch()
        .sees(&["pick up where"])
        .press("Enter")
        .sees(&["Step 8/"]);
}

#[test]
fn pictures_grow_under_the_arrow_keys() {
    let mut player = Player::open(STILL, lessons);
    player
        .press("c End Enter n")
        .sees(&["5 cities", "15 cells"])
        .press("End")
        .sees(&["3,126,250 cells", "2,604,166,250"]);
    player
        .press("pp Right Right Right")
        .sees(&["taxes 7 3 5 2 4 ", "pointer: 1|2 2|3 2|3 3|4"]);
}

#[test]
fn a_trace_tells_the_best_game_and_then_the_table() {
    let mut player = Player::open(STILL, trace(Realm::new([8, 6, 2, 4, 2]).unwrap()));
    player.sees(&[
        "Step 1/14",
        "Build at 2|3",
        "14 now + 6 later = 20",
        "1|2 yields 8 and 3|4 yields 8",
    ]);
    player
        .press("nn")
        .sees(&["par is 10"])
        .press("nn")
        .sees(&["Cities 1-2", "[6]", "(0)"]);
    player
        .press("c End Enter")
        .sees(&["Step 14/14", "[10]", "That is par"]);
    Player::open(STILL, trace(Realm::new([7]).unwrap()))
        .press("nn t Left Down , .")
        .sees(&["OPT(1,1) = 0"]);
}

#[test]
fn a_student_can_jump_to_any_cell_of_a_large_table() {
    let (table, cell) = (
        Table::new(large_realm()).unwrap(),
        Territory::span(700, 1_900),
    );
    let best: Wall = table.best_year(cell).unwrap().wall();
    let mut player = Player::open(STILL, trace(large_realm()));
    player.press("g 700 Space 1900 Enter");
    player.sees(&[
        &format!("OPT(700,1900) = {}", table.opt_of(cell)),
        &format!("Recurrence at {best}"),
        "No wall does better",
    ]);
}
