//! The player's work is kept: the wall among its pins, a selection, and the date.

use std::cell::Cell;
use std::fs;
use std::rc::Rc;

use jiff::ToSpan;

use super::{NOON, Player, STILL, play, streak, swap};
use crate::level::Kind;
use crate::progress::Store;
use crate::session::Session;
use crate::tui::Route;
use crate::tui::app::App;

#[test]
fn undo_redo_and_restart_return_to_the_wall_that_was_taken_back() {
    let mut player = Player::playing("1,1,1,1,1,1,1,1,1,1,1,30");
    player
        .build(&[10, 2])
        .press("u")
        .sees(&["Year 2", "Wall 2|3"]);
    player.press("u").sees(&["Year 1", "Wall 10|11"]);
    player.press("U").sees(&["Year 2", "Wall 2|3"]);
    player.press("r").sees(&["Year 1", "Wall 10|11"]);
}

#[test]
fn a_resumed_game_has_the_wall_where_it_was_left() {
    let mut player = Player::playing("twice-bitten");
    player
        .press("m Right Esc")
        .click("Continue")
        .sees(&["Wall 2|3"]);
    player.press("Right ?");
    player.relaunch().press("Enter").sees(&["Wall 3|4"]);

    let mut player = Player::open(STILL, swap("great-exchange"));
    player.press("1 7 m Home");
    let mut player = player.relaunch();
    player
        .press("Enter")
        .sees(&["Wall 1|2", "Trying cities 1 and 7"]);

    let mut player = Player::open(STILL, streak);
    player.press("Right");
    let mut player = player.relaunch();
    player.click("Streak").sees(&["Wall 2|3"]);
}

#[test]
fn moving_the_wall_starts_no_game_and_does_not_set_a_further_one_back() {
    let mut player = Player::playing("twice-bitten");
    player.press("End Esc").lacks(&["Continue"]);
    let mut player = player.relaunch_at(NOON, play("first-wall"));
    player.build(&[2]);
    let mut player = player.relaunch_at(NOON, play("first-wall"));
    player.press("End");
    player
        .relaunch()
        .press("Enter")
        .sees(&["Year 2", "Wall 3|4"]);
}

#[test]
fn a_game_that_cannot_be_played_is_dropped_with_a_notice() {
    let saved = include_str!("../../../tests/fixtures/progress-v1.json");
    for way_in in ["Continue", "Campaign"] {
        let data = tempfile::tempdir().unwrap();
        let spoilt = saved.replace(r#""walls":[2]"#, r#""walls":[0]"#);
        fs::write(data.path().join("progress.json"), spoilt).unwrap();
        let mut player = Player::open_in(data, STILL, |_| Route::Menu);
        if player.click(way_in).text().contains("River Towns") {
            player.press(&format!("Home {} Enter", "Down ".repeat(23)));
        }
        player.sees(&["cannot be replayed, and has been dropped"]);
        player
            .relaunch()
            .lacks(&["Continue"])
            .sees(&["2 of 38 levels solved, 1 with a crown"]);
    }
}

#[test]
fn the_list_of_games_keeps_its_selection_and_shows_lost_cities_as_ruins() {
    let mut player = Player::regular(STILL);
    player
        .press("Right Down ? Esc")
        .sees(&["▸ The Second Winter"]);
    let (column, row) = player.find("18");
    assert!(
        player.buffer()[(column, row)]
            .modifier
            .contains(ratatui::style::Modifier::DIM)
    );
    player.press("Enter m Esc").sees(&["▸ The Second Winter"]);
}

#[test]
fn the_menu_has_nine_rows_and_follows_the_date() {
    let mut player = Player::regular(STILL);
    assert_eq!(player.find("Quit").1 - player.find("Continue").1, 8);
    let now = Rc::new(Cell::new(
        NOON + 1.day() + 11.hours() + 59.minutes() + 58.seconds(),
    ));
    let store = Store::open(Some(player.data.path().to_owned()));
    let clock = now.clone();
    player.app = App::new(Route::Menu, Session::new(store, move || clock.get()), STILL);
    let before = player
        .sees(&["swap (s)"])
        .app
        .session
        .open_dates(Kind::Walls);
    let sleep = player.app.session.rest_of_minute();
    now.set(now.get() + sleep);
    assert_eq!(sleep.as_secs(), 2);
    assert_ne!(
        player
            .sees(&["swap (s)"])
            .app
            .session
            .open_dates(Kind::Walls),
        before
    );
    player.click("Daily").sees(&["2026-12-27"]);
}
