use super::{COURSE, Player, STILL, large_realm, lessons, trace};
use crate::tutorial::{Answer, Exercise, Input, Listing, Status, Task};
use crate::{Realm, Side, Table, Territory, Wall};

/// The keys that give `answer`.
fn keys(exercise: &Exercise, answer: Answer) -> String {
    match answer {
        Answer::Wall(pin) if exercise.input() == Some(Input::Pin) => {
            format!("Down Home {} Enter", "l".repeat(pin.number() - 1))
        }
        Answer::Wall(wall) => format!(
            "Home {} Enter",
            "l".repeat(wall.number() - exercise.subject().first())
        ),
        Answer::Side(Side::West) => "Left Enter".to_owned(),
        Answer::Side(Side::East) => "Right Enter".to_owned(),
        Answer::Choice(index) => format!("Home {} Enter", "l".repeat(index)),
        Answer::Number(number) => format!("{number} Enter"),
    }
}

/// The label of the step at `index`, or of the last step if there is none.
fn place(index: usize) -> String {
    let (number, steps) = COURSE.place_in_part(index.min(COURSE.len() - 1));
    format!("Step {number}/{steps}")
}

/// The wrong answer that takes the most words to explain.
fn wrong_answer(exercise: &Exercise) -> Option<Answer> {
    let cities = match exercise.task() {
        Some(Task::Pin(cities)) => cities.into(),
        _ => exercise.subject(),
    };
    let walls = cities.walls().map(Answer::Wall);
    let candidates: Vec<Answer> = match exercise.solution()? {
        Answer::Wall(_) => walls.collect(),
        Answer::Side(side) => vec![Answer::Side(side.opposite())],
        Answer::Choice(_) => (0..3)
            .map(Answer::Choice)
            .take(exercise.question()?.choices.len())
            .collect(),
        Answer::Number(number) => (0..40)
            .filter(|&other| other != number)
            .map(Answer::Number)
            .collect(),
    };
    let reason_length = |&answer: &Answer| {
        let mut trial = exercise.clone();
        trial.answer(answer);
        match trial.status {
            Status::Wrong(reason) => Some(reason.len()),
            _ => None,
        }
    };
    candidates
        .into_iter()
        .filter(|answer| reason_length(answer).is_some())
        .max_by_key(reason_length)
}

/// All of the step's words are on screen, and at 80×24 they leave the picture its full height.
#[track_caller]
fn shows_all_of(player: &mut Player, exercise: &Exercise) {
    let step = &exercise.step;
    let text = step.text.as_str();
    let conclusion = step.conclusion.as_str();
    let mut texts = match &exercise.status {
        Status::Asking => vec![text],
        Status::Wrong(remark)
        | Status::Playing(remark)
        | Status::Lost(remark)
        | Status::Going(remark) => vec![text, remark],
        Status::Done(remark) => vec![remark, conclusion],
    };
    if let Some(question) = exercise.question() {
        texts.push(&question.ask);
        texts.extend(question.choices.iter().map(|choice| choice.label.as_str()));
    }
    let texts: Vec<&str> = texts.into_iter().flat_map(str::lines).collect();
    for (width, height) in [(60, 18), (80, 24)] {
        player.resize(width, height).sees(&texts);
    }
    assert_eq!(
        player.find(&format!("╭─ {} ", step.title)).1,
        14,
        "{}",
        player.text()
    );
}

#[test]
fn every_step_can_be_answered_wrongly_then_completed_with_no_text_cut_off() {
    let mut player = Player::open(STILL, lessons);
    for index in 0..COURSE.len() {
        let mut exercise = Exercise::new(COURSE.step(index));
        shows_all_of(player.sees(&[&place(index)]), &exercise);
        while let Some(right) = exercise.solution() {
            for answer in wrong_answer(&exercise).into_iter().chain([right]) {
                player.press(&keys(&exercise, answer));
                exercise.answer(answer);
                shows_all_of(&mut player, &exercise);
            }
        }
        player.press(if exercise.step.offers_campaign {
            "n"
        } else {
            "Enter"
        });
    }
}

/// Whatever is cut short or drawn over. A title or a foot that fits leaves some of its frame's edge.
fn spoilt(player: &mut Player) -> Vec<String> {
    let screen = player.text();
    let picture = screen.rsplit_once("╭─ ").unwrap().0;
    let edge = ['─', ' '];
    let lacks_edge = |row: &&str| {
        let after_corner = |(at, corner): (usize, &str)| &row[at + corner.len()..];
        let mut after = row.match_indices('╰').map(after_corner);
        let mut before = row.match_indices(['╮', '╯']).map(|(at, _)| &row[..at]);
        after.any(|text| !text.starts_with(edge)) || before.any(|text| !text.ends_with(edge))
    };
    let cut = picture.lines().filter(lacks_edge).map(str::to_owned);
    cut.chain(player.app.spoilt_texts()).collect()
}

#[test]
fn nothing_is_overdrawn_or_cut_in_silence_in_any_step_at_any_width() {
    let mut player = Player::open(STILL, lessons);
    let mut faults = std::collections::BTreeMap::new();
    for index in 0..COURSE.len() {
        let mut exercise = Exercise::new(COURSE.step(index));
        let mut look = |player: &mut Player| {
            for width in 60..=112 {
                for height in [18, 24] {
                    for text in spoilt(player.resize(width, height)) {
                        faults.entry((index + 1, text)).or_insert((width, height));
                    }
                }
            }
        };
        look(&mut player);
        while let Some(right) = exercise.solution() {
            for answer in wrong_answer(&exercise).into_iter().chain([right]) {
                look(player.press(&keys(&exercise, answer)));
                exercise.answer(answer);
            }
        }
        look(player.press("End"));
        player.press("n");
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_smallest_screen_shows_what_the_words_speak_of() {
    let small = |id: &str| {
        let mut player = at(id);
        player.resize(60, 18);
        player
    };
    small("old-wall")
        .press("s")
        .sees(&["1-3 8 | 6 2", "1-4 8 | 6 2 4"]);
    small("game-tree").sees(&["worth 7 16 17 6"]);
    small("wall-in-the-row").sees(&["Taxes 7 3 5 2 4 4 13 "]);
    small("loop-order")
        .press("s")
        .sees(&["╭─ by size", "all filled"]);
    small("every-wall").sees(&["OPT(i,j) = max"]);
    small("in-java").sees(&["lastwall check Program3.java"]);
    let race = small("race").text();
    assert_eq!(race.lines().filter(|row| row.contains('█')).count(), 3);
    let mut player = small("the-end");
    for key in ["Right", "Right", "End", "Left"] {
        assert_ne!(player.text(), player.press(key).text(), "{key}");
    }
}

#[test]
fn every_step_can_be_skipped_stepped_back_from_and_shown() {
    let mut player = Player::open(STILL, lessons);
    for index in 0..COURSE.len() {
        player
            .press("1 n")
            .sees(&[&place(index + 1)])
            .press(if index + 1 < COURSE.len() { "p s" } else { "s" });
        let mut exercise = Exercise::new(COURSE.step(index));
        exercise.reveal();
        shows_all_of(player.sees(&[&place(index)]), &exercise);
        player.press("n");
    }
    player.press(&"p".repeat(COURSE.len())).sees(&[&place(0)]);
}

#[test]
fn chapters_jump_and_the_menu_resumes_there() {
    let mut player = Player::open(STILL, lessons);
    player
        .press("c")
        .click("The enemy's seat")
        .sees(&["Step 7/"])
        .click("from the west")
        .sees(&["✓", "richer side"]);
    player
        .relaunch()
        .sees(&["pick up where"])
        .press("Enter")
        .sees(&["Step 7/"]);
}

/// The tutorial, open at a step.
fn at(id: &str) -> Player {
    let mut player = Player::open(STILL, lessons);
    player.press(&"n".repeat(COURSE.position(id).unwrap()));
    player
}

#[test]
fn enter_alone_answers_no_question() {
    for step in (0..COURSE.len()).map(|index| COURSE.step(index)) {
        let mut player = at(step.id.as_ref().unwrap());
        for (asked, question) in step.questions.iter().enumerate() {
            for _ in 0..6 {
                player.press("Enter");
                assert!(player.text().contains(&step.title), "{}", player.text());
                let later = &step.questions[asked + 1..];
                player.lacks(
                    &later
                        .iter()
                        .map(|next| next.ask.as_str())
                        .collect::<Vec<_>>(),
                );
                assert!(!player.text().contains("goes on ▸"), "{}", question.ask);
            }
            player.press("s");
        }
    }
}

#[test]
fn enter_with_no_answer_says_what_is_missing() {
    at("enemy-seat")
        .press("Enter")
        .sees(&["Choose first, with ← or →"])
        .press("Left")
        .lacks(&["Choose first"]);
    at("worth").press("Enter").sees(&["Type a number first"]);
}

#[test]
fn a_lost_game_is_shown_and_enter_starts_it_again() {
    at("find-twelve")
        .press("End Enter")
        .sees(&[
            "Gold 9",
            "You fell 3 short of par",
            "Enter retry",
            "c chapters",
        ])
        .press("Enter")
        .sees(&["Gold 0", "Collect 12 gold"]);
}

#[test]
fn the_learner_takes_a_min_and_a_max_on_the_tree_and_then_folds_it() {
    let mut player = at("game-tree");
    player
        .sees(&["worth 7 16 17 6"])
        .lacks(&["yields", "to gain"]);
    player
        .press("16 Enter Enter")
        .sees(&["yields"])
        .lacks(&["to gain", "─7─"]);
    player
        .press("7 Enter")
        .sees(&["─7─"])
        .press("6 Enter Enter");
    player.sees(&["worth 7 29 17 21 25 9", "─9─", "to gain ?"]);
    player.press("17 Enter").sees(&["to gain 17"]);
    player.press("Enter").lacks(&["1-1"]).press("llllll");
    player.sees(&["cities 2-3: 2 entries → one cell", "1-1 1-2"]);
    player
        .press("End")
        .sees(&["1-1 1-2 1-3 1-4"])
        .lacks(&["2-4 1-2"]);
}

#[test]
fn a_sum_shows_only_once_the_learner_has_worked_it() {
    let mut player = at("fill-three");
    player
        .lacks(&["=18", "4+0"])
        .press("18 Enter")
        .sees(&["13+5=18"])
        .lacks(&["4+0"]);
    player.press("4 Enter").sees(&["4+0= 4", "▸ 3|4 ? ?"]);
    at("fill-corner")
        .lacks(&["=14"])
        .press("14 Enter")
        .sees(&["10+4=14", "[14]"]);
}

#[test]
fn the_smallest_screen_shows_the_numbers_that_a_question_needs() {
    let needs = [
        ("tree-max", "7 29 17 21 25 9"),
        ("fill-corner", "pay 6 4 5 8"),
        ("more-land", "22 + 10 = 32"),
        ("prefix-sums", "0 6 10 15 23 ?"),
    ];
    for (id, numbers) in needs {
        at(id).resize(60, 18).sees(&[numbers]);
    }
}

#[test]
fn pictures_grow_under_the_arrow_keys() {
    at("race")
        .sees(&["5 cities", "15 cells"])
        .press("End")
        .sees(&["3,126,250 cells", "2,604,166,250", "69.4 times this wide"]);
    at("pointer")
        .press("Right Right Right")
        .sees(&["taxes 7 3 5 2 4 ", "1 0 △3 ▲7 9 [13]"]);
    at("wall-in-the-row")
        .press("s Right")
        .sees(&["1 0 3 △7 9 ▲13 14 [26]"]);
}

#[test]
fn the_race_tells_the_two_fast_methods_apart() {
    let text = at("race").press("End").text();
    let bars: Vec<usize> = text
        .lines()
        .map(|line| line.matches('█').count())
        .filter(|&length| length > 0)
        .collect();
    assert!(bars.len() == 3 && bars[1] > 4 * bars[2], "{text}");
}

#[test]
fn the_axis_names_a_wall_as_the_text_does_at_any_width() {
    let mut player = at("binary-search");
    player
        .sees(&["8|9 9|10 10|11 11|12"])
        .resize(60, 18)
        .press("End Left")
        .sees(&["10|11"]);
}

#[test]
fn a_wrong_order_of_loops_is_seen_to_read_an_empty_cell() {
    let mut player = at("loop-order");
    player
        .lacks(&["(·)"])
        .click("[ by row ]")
        .sees(&["0 (·)", "cities 2-3, which is still empty"]);
    at("loop-order")
        .click("[ by size ]")
        .sees(&["0 (·)", "all filled"]);
}

#[test]
fn the_plain_program_comes_first_and_five_of_its_lines_change() {
    let lines = |listing: Listing| Vec::from_iter(listing.text().lines());
    at("first-program")
        .sees(&lines(Listing::Cubic))
        .sees(&["lastwall check --max-cities 500 --"])
        .press("n")
        .sees(&lines(Listing::Java)[..11])
        .sees(&["lastwall check Program3.java"])
        .press("End")
        .sees(&lines(Listing::Java)[32..])
        .press("n")
        .sees(&lines(Listing::Memoised));
    let mut player = at("one-change");
    player
        .sees(&lines(Listing::Cubic))
        .press("Right")
        .sees(&lines(Listing::Quadratic));
    assert_eq!(player.text().matches("│ ▸").count(), 5);
}

#[test]
fn the_pseudocode_runs_beside_its_table() {
    let mut player = at("run-the-code");
    player
        .sees(&Listing::Quadratic.text().lines().collect::<Vec<_>>())
        .sees(&["▸W(a,b)"]);
    player.press(&"l".repeat(13)).sees(&[
        "▸ while",
        "W(1,1) = 6 >= W(2,2) = 4: stop",
        "P 0 6 10 15 23",
    ]);
    player.press("l").sees(&["▸ OPT[i][j]", "▲0 [4]"]);
    player
        .press("End")
        .sees(&["▸return", "[14]"])
        .resize(60, 18)
        .sees(&["▸return"]);
    player
        .resize(80, 24)
        .press("n")
        .sees(&Listing::Quadratic.text().lines().collect::<Vec<_>>());
    player.sees(&[
        "lastwall check --time-limit 60 -- python3 par.py",
        "REPORT.md",
    ]);
}

#[test]
fn a_trace_shows_where_the_pointer_stood_and_moved_and_the_walls_it_tried() {
    let last_cell = |taxes: &[u32]| {
        let mut player = Player::open(STILL, trace(Realm::new(taxes).unwrap()));
        player.press("c End Enter");
        player
    };
    last_cell(&[5, 3, 2, 2, 12]).sees(&[
        "c[1] stood at 2, and moves to ▲ 4",
        "Wall 3|4 yields its west, 15. Wall 4|5 yields its east, 12.",
        "1 0 △3 (5) ▲6 [15]",
    ]);
    last_cell(&[7, 3]).sees(&["stood at 1, and stays", "There is no wall before it"]);
    last_cell(&[3, 7]).sees(&["behind at every wall", "There is no wall at the pointer"]);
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
        .sees(&["Cities 1-2", "[6]", "(0)", "▲0"]);
    player
        .press("c End Enter")
        .sees(&["Step 14/14", "[10]", "That is par"]);
    Player::open(STILL, trace(Realm::new([7]).unwrap()))
        .press("nn t Left Down , .")
        .sees(&["OPT(1,1) = 0"]);
}

#[test]
fn a_student_can_jump_to_any_cell_of_a_large_table() {
    let table = Table::new(large_realm()).unwrap();
    let cell = Territory::span(700, 1_900);
    let best: Wall = table.best_year(cell).unwrap().wall();
    let mut player = Player::open(STILL, trace(large_realm()));
    player.press("g 700 Space 1900 Enter");
    player.sees(&[
        &format!("OPT(700,1900) = {}", table.opt_of(cell)),
        &format!("Recurrence at {best}"),
        "No wall does better",
    ]);
}
