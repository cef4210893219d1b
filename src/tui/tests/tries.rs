//! The count of the swaps that were tried before a win.

use std::fs;

use jiff::civil::date;

use super::{NOON, Player, STILL, swap};
use crate::tui::Route;

/// Cities 1 and 2 are its answer.
const DAILY: &str = "daily-swap-2026-12-25";

#[test]
fn only_different_swaps_count() {
    let mut player = Player::open(STILL, swap("6,1,1,13,17,4"));
    player
        .sees(&["Swaps tried 0"])
        .press("1 2")
        .sees(&["Swaps tried 1"]);
    player
        .press("u 2 1 2 3")
        .sees(&["nothing has changed", "Swaps tried 1"]);
    player.press("4 5 1 2 1 6").sees(&["Swaps tried 3"]);
    player
        .press("Enter")
        .sees(&["Solved, with 3 swaps tried.", "A crown"]);
}

#[test]
fn tries_outlast_a_quit_and_a_miss() {
    let mut player = Player::open(STILL, swap(DAILY));
    player.press("1 3");
    let mut player = player.relaunch_at(NOON, swap(DAILY));
    player
        .sees(&["Swaps tried 1"])
        .press("1 4 Enter")
        .sees(&["✗ Missed"]);
    let mut player = player.relaunch_at(NOON, swap(DAILY));
    player.sees(&["Swaps tried 2"]).press("1 2 Enter");
    player.sees(&["Last Wall swap 2026-12-25 hard par, 3 tries"]);
}

#[test]
fn the_count_ends_the_line_to_share_and_is_frozen_by_the_win() {
    for (keys, news, medal) in [
        (
            "1 3 1 4 1 2 Enter",
            "Solved, with 3 swaps tried.",
            "crown, 3 tries",
        ),
        ("1 2 Enter", "Solved on your first swap!", "crown, 1 try"),
    ] {
        let line = format!("Last Wall swap 2026-12-25 hard {medal}");
        let mut player = Player::open(STILL, swap(DAILY));
        player.press(keys).sees(&[news, &line]).press("c");
        assert_eq!(player.app.clipboard.as_ref(), Some(&line));
        player.press("r 2 3 2 4").lacks(&["Swaps tried"]);
        player.press("1 2 Enter").sees(&[news]);
        let mut player = player.relaunch_at(NOON, |_| Route::Calendar);
        player.sees(&[&format!("♛ {medal}"), &line]).press("c");
        assert_eq!(player.app.clipboard, Some(line));
    }
}

#[test]
fn a_day_solved_in_an_older_save_has_no_count_and_gets_none_from_a_replay() {
    let mut player = Player::open(STILL, swap(DAILY));
    player.press("1 2 Enter");
    drop(player.app);
    let file = player.data.path().join("progress.json");
    let older = fs::read_to_string(&file)
        .unwrap()
        .replace(r#""version":7"#, r#""version":6"#)
        .replace(r#","tried":[[1,2]]"#, "");
    fs::write(file, older).unwrap();
    let mut player = Player::open_in(player.data, STILL, swap(DAILY));
    player
        .press("1 3")
        .lacks(&["Swaps tried"])
        .press("1 2 Enter");
    player.lacks(&["swaps tried", "first swap", "1 try", "tries"]);
    let evening = date(2026, 12, 25).at(20, 0, 0, 0);
    let mut player = player.relaunch_at(evening, |_| Route::Calendar);
    let line = "Last Wall swap 2026-12-25 hard crown";
    assert_eq!(player.press("c").app.clipboard.as_deref(), Some(line));
}
