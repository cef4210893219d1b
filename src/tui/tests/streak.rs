use std::time::Duration;

use super::{NOON, Player, STILL, streak};
use crate::tui::Look;

#[test]
fn a_right_answer_moves_on_and_nothing_gives_par_or_a_hint() {
    let mut player = Player::open(STILL, streak);
    let before = player
        .sees(&["Realm 1", "Score 0", "Misses 0/3", "11 16 7", "2 25 2"])
        .text();
    assert_eq!(player.press("Tab b u r t").text(), before);
    player.lacks(&["Par 3", "★", "38"]);
    player
        .answer(1, "+")
        .sees(&["Realm 2", "Score 1", "In realm 1, 2|3 was right"]);
}

#[test]
fn a_right_answer_is_played_out_within_a_second() {
    let mut player = Player::open(
        Look {
            animated: true,
            ..STILL
        },
        streak,
    );
    player
        .answer(1, "+")
        .sees(&["Realm 1", "11 16 7", "was right"]);
    player.app.advance(Duration::from_millis(800));
    player.sees(&["Realm 2"]).lacks(&["11 16 7"]);
}

#[test]
fn a_miss_shows_both_walls_with_their_plans_and_the_idea() {
    Player::open(STILL, streak).press("Enter").sees(&[
        "Misses 1/3",
        "3|4 yields 31, but 2|3 yields 38",
        "Yours, 3|4",
        "━ 29 + 2 = 31 ━",
        "Best, 2|3",
        "27 + 11 = 38",
        "A lone city: city 5 pays most",
    ]);
}

#[test]
fn a_doubled_key_or_click_answers_once_and_leaves_the_lesson_open() {
    let mut player = Player::open(STILL, streak);
    player
        .press("Enter Enter Enter")
        .sees(&["A miss", "Misses 1/3"]);
    player.press("Space Space").sees(&["Realm 2", "Misses 1/3"]);

    let mut player = Player::open(STILL, streak);
    let gap = player.press("Left").find("▲");
    let next_realm = player.click_at(gap).sees(&["Realm 2", "Score 1"]).text();
    assert_eq!(player.click_at(gap).text(), next_realm);

    let mut player = Player::menu();
    player
        .press("End Up Up Up Up Enter Enter")
        .sees(&["Realm 1", "Score 0", "Misses 0/3"]);
}

#[test]
fn leaving_keeps_the_position_its_pins_and_every_miss() {
    let mut player = Player::open(STILL, streak);
    player.answer(1, "+-");
    let mut player = player.relaunch();
    player.sees(&["go on at realm 3, score 1"]).click("Streak");
    player
        .sees(&["Realm 3", "Misses 1/3", "33 70 26"])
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
        .sees(&["Year 1", "Par 38", "11 16 7"])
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
        .sees(&["Realm 1", "11 16 7"]);
}
