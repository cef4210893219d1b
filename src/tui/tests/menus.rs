use std::fs;

use super::{Player, STILL};
use crate::level::{Campaign, Kind};
use crate::tui::Route;

#[test]
fn a_first_run_selects_the_tutorial() {
    let mut player = Player::menu();
    player
        .sees(&[
            "▸ Tutorial",
            "Campaign",
            "Daily puzzle",
            "New puzzle",
            "Open level",
            "Quit",
        ])
        .lacks(&["Continue"]);
    assert!(player.press("Esc End Enter").app.finished);
}

#[test]
fn continue_resumes_the_game_and_then_goes_away() {
    let mut player = Player::playing("first-wall");
    player.press("Tab Right Enter");
    let mut player = player.relaunch();
    player
        .sees(&["▸ Continue", "The First Wall, year 2"])
        .press("Enter")
        .sees(&["Year 2", "Gold 8", "Still to gain 2"]);
    player
        .press("Enter")
        .sees(&["No crown"])
        .press("Esc")
        .sees(&["▸ Campaign", "1 of 38 levels solved"])
        .lacks(&["Continue"]);
}

#[test]
fn the_campaign_shows_medals_and_opens_on_the_next_level() {
    let mut player = Player::menu();
    player
        .click("Campaign")
        .click("The First Wall  ")
        .press("Right Enter Esc Enter")
        .sees(&["Year 2"]);
    player
        .press("Enter")
        .sees(&["A crown"])
        .press("Esc")
        .sees(&["The First Wall ♛", "▸ River Towns"]);
    player
        .relaunch()
        .press("Enter")
        .sees(&["▸ River Towns"])
        .press("End Enter")
        .sees(&["Par 167"]);
}

#[test]
fn daily_and_new_puzzles_start_without_hints() {
    Player::menu()
        .click("Daily")
        .sees(&["Daily puzzle, 2", "Year 1"])
        .lacks(&["Still to gain"]);
    let mut player = Player::menu();
    player
        .click("New puzzle")
        .click("Hard")
        .sees(&["Hard puzzle", "Year 1"])
        .lacks(&["Still to gain"]);
    player
        .lose()
        .sees(&["Game over"])
        .press("n")
        .sees(&["Hard puzzle", "Year 1"]);
}

#[test]
fn open_level_takes_taxes_and_survives_errors() {
    let mut player = Player::menu();
    player
        .click("Open level")
        .press("8,q,2 Enter")
        .sees(&["`q` is not a number"]);
    player
        .press("Ctrl-u - Enter")
        .sees(&["standard input"])
        .press("Ctrl-u 4 Space 4 Space 2 Space 9 Enter");
    player
        .sees(&["Par 12", "Best wall 2|3"])
        .press("Esc levels/samples Enter")
        .click("reference.txt")
        .sees(&["Par 10"]);
    player
        .press("Esc")
        .click("as a campaign")
        .sees(&["samples", "The Long Coast"]);
}

#[test]
fn a_folder_is_a_campaign_that_lists_and_skips_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("a.txt", "3 4"), ("b.txt", "3 0"), ("c.txt", "5 6")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut player = Player::open(STILL, |_| {
        Route::Levels(
            Campaign::in_folder(Kind::Walls, folder.path())
                .unwrap()
                .into(),
            None,
        )
    });
    player
        .sees(&["✗ line 1: `0`"])
        .press("Down Enter")
        .sees(&["out of range"]);
    player
        .press("Up Enter")
        .lacks(&["Best wall"])
        .press("Enter n")
        .sees(&["c.txt", "Par 5"]);
    player.press("Enter n").sees(&["the last level"]);
}

#[test]
fn trouble_with_progress_is_told_and_play_goes_on() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("progress.json"), "{\"vers").unwrap();
    Player::open_in(data, STILL, |_| Route::Menu)
        .sees(&["damaged", "▸ Tutorial"])
        .press("Enter")
        .sees(&["Step 1/"]);

    let data = tempfile::tempdir().unwrap();
    let saved = include_str!("../../../tests/fixtures/progress-v1.json");
    fs::write(data.path().join("progress.json"), saved).unwrap();
    Player::open_in(data, STILL, |_| Route::Menu)
        .press("Enter")
        .sees(&["Year 2", "Gold 17", "Still to gain 9"])
        .press("U")
        .sees(&["Gold 24"]);
}

#[test]
fn the_cursor_stays_where_it_was_also_from_one_run_to_the_next() {
    let mut player = Player::menu();
    player
        .click("New puzzle")
        .press("Esc")
        .sees(&["▸ New puzzle"]);
    let mut player = player.relaunch();
    player
        .sees(&["▸ New puzzle"])
        .press("Enter Enter m Esc Esc")
        .sees(&["Continue", "▸ New puzzle"]);
    let mut player = player.relaunch();
    player.sees(&["▸ Continue"]).click("Daily").lose();
    player.relaunch().sees(&["Continue", "▸ Daily puzzle"]);
}

#[test]
fn next_gets_past_a_second_copy_of_a_level_also_in_a_resumed_game() {
    let folder = tempfile::tempdir().unwrap();
    let twin = "title = 'Twin'\ncities = [1, 1, 1, 1]";
    for (name, text) in [("a.toml", twin), ("b.toml", twin), ("c.txt", "5 6")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let campaign = Campaign::in_folder(Kind::Walls, folder.path()).unwrap();
    let mut player = Player::open(STILL, |_| Route::Levels(campaign.into(), None));
    player
        .press("Enter")
        .lose()
        .press("n")
        .sees(&["Twin", "Year 1"])
        .press("Right Enter");
    player
        .relaunch()
        .press("Enter")
        .lose()
        .press("n")
        .sees(&["c.txt"]);
}
