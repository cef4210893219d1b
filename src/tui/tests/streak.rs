use super::{NOON, Player, STILL, streak};
use crate::tui::Look;

#[test]
fn a_right_answer_scores_and_nothing_gives_par_or_a_hint() {
    let mut player = Player::open(STILL, streak);
    let before = player
        .sees(&["Realm 1", "Score 0", "Misses 0/3", "16 7 2 25", "2 25 2"])
        .text();
    assert_eq!(player.press("Tab b u r t").text(), before);
    player.lacks(&["Par 3", "★", "38"]);
    player
        .answer(1, "+")
        .sees(&["Realm 1", "Score 1", "2|3", "Enter go on"])
        .press("Enter")
        .sees(&["Realm 2", "Score 1"]);
}

#[test]
fn a_right_answer_is_played_out_and_then_waits_so_that_enter_for_the_next_costs_no_life() {
    let mut player = Player::open(
        Look {
            animated: true,
            ..STILL
        },
        streak,
    );
    player
        .answer(1, "+")
        .sees(&["Realm 1", "7 2 25", "Enter skip"]);
    // This Enter was meant to skip the scene, and comes just too late.
    player.wait(800).hammer("Enter").wait(60_000);
    player
        .sees(&["Realm 1", "Enter go on"])
        .hammer("Enter Enter");
    player
        .sees(&["Realm 2", "Misses 0/3"])
        .lacks(&["16 7 2 25"]);
}

#[test]
fn a_miss_shows_both_walls_with_their_plans_and_the_idea() {
    Player::open(STILL, streak).press("l l Enter").sees(&[
        "Misses 1/3",
        "3|4 yields 31, but 2|3 yields 38",
        "Yours, 3|4",
        "━ 29 now + 2 later = 31 ━",
        "Best, 2|3",
        "27 now + 11 later = 38",
        "A lone city: city 5 pays most",
    ]);
}

#[test]
fn a_doubled_key_or_click_answers_once_and_leaves_the_lesson_open() {
    let mut player = Player::open(STILL, streak);
    player
        .hammer("Enter Enter Enter")
        .sees(&["A miss", "Misses 1/3"]);
    player
        .wait(250)
        .hammer("Space Space")
        .sees(&["Realm 2", "Misses 1/3"]);

    let mut player = Player::open(STILL, streak);
    let gap = player.press("Right").find("▲");
    let answered = player.click_at(gap).sees(&["Realm 1", "Score 1"]).text();
    assert_eq!(player.click_at(gap).text(), answered);

    let mut player = Player::menu();
    player
        .hammer("End Up Up Up Up Enter Enter")
        .sees(&["Realm 1", "Score 0", "Misses 0/3"]);
}

#[test]
fn leaving_keeps_the_position_its_pins_and_every_miss() {
    let mut player = Player::open(STILL, streak);
    player.answer(1, "+-");
    let mut player = player.relaunch();
    player.sees(&["go on, with 1 right so far"]).click("Streak");
    player
        .sees(&["Realm 3", "Misses 1/3", "70 26 1"])
        .press("Home m End Esc");
    player.relaunch().click("Streak").sees(&["Realm 3", "△"]);
}

#[test]
fn the_end_offers_the_misses_and_the_seed_and_a_chosen_seed_sets_no_record() {
    let mut player = Player::open(STILL, streak);
    player.answer(1, "-+-+-").press("Esc").sees(&[
        "Streak over. Score 2.",
        "lastwall streak --seed 7",
        "sets no record",
        "Play realm 1",
        "Play realm 3",
        "Play realm 5",
    ]);
    player
        .press("Home Enter")
        .sees(&["Year 1", "Par 38", "16 7 2 25"])
        .lacks(&["Best wall"]);
    player
        .build(&[2, 1])
        .sees(&["you saw its best wall in a streak"]);
    player
        .press("Esc")
        .sees(&["Play realm 1 ★"])
        .press("n")
        .sees(&["Realm 1", "Misses 0/3"]);
    player.lacks(&["Record", "seed"]);
    player
        .relaunch_at(NOON, streak)
        .sees(&["Realm 1", "16 7 2 25"]);
}
