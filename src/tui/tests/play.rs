use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use regex_lite::Regex;

use super::{Player, STILL, large_realm, play, play_level};
use crate::level::{Campaign, Kind, Level};
use crate::referee::Playlist;
use crate::text::grouped;
use crate::tui::Look;
use crate::{Realm, max_coin_value};

fn animated() -> Player {
    Player::open(
        Look {
            animated: true,
            ..STILL
        },
        play("8,6,2,4,2"),
    )
}

#[test]
fn the_reference_game_plays_to_par() {
    let mut player = Player::playing("8,6,2,4,2");
    player.press("l l").sees(&[
        "Year 1",
        "Gold 0",
        "Par 10",
        "16 a year ◂ Wall 3|4 ▸ 6 a year",
        "Best wall 2|3",
        "Still to gain 10",
    ]);
    player.press("h").sees(&[
        "cities 1-2 14 + 6 = 20",
        "▸ cities 3-5 8 + 2 = 10",
        "yields 8 10 8 2",
    ]);
    player.press("Enter").sees(&[
        "Year 2",
        "Gold 8",
        "Best wall 3|4 or 4|5",
        "Still to gain 2",
        "west fell",
    ]);
    player.press("Space").sees(&[
        "Game over",
        "Gold 10",
        "Par 10",
        "lastwall play --no-hints 8,6,2,4,2",
    ]);
    player.press("Space Space").sees(&["Game over"]);
    player
        .press("u")
        .sees(&["Year 2"])
        .press("r")
        .sees(&["Year 1", "Gold 0"])
        .press("U Ctrl-r")
        .sees(&["Gold 10"]);
}

#[test]
fn each_label_appears_once_in_every_level_at_every_comfortable_size() {
    let count = |screen: &str, label: &str| {
        Regex::new(&format!(r"{label} \d"))
            .unwrap()
            .find_iter(screen)
            .count()
    };
    let large = Level::titled(
        "A title that is far too long to stand beside the labels",
        large_realm(),
    );
    for level in Campaign::built_in(Kind::Walls)
        .entries
        .into_iter()
        .map(|entry| Level {
            // This opens the hint panel, which has two of the labels.
            is_authored: false,
            ..entry.level.unwrap()
        })
        .chain([large])
    {
        let mut player = Player::open(STILL, play_level(level, Playlist::Free));
        while !player.text().contains("Game over") {
            for (width, height) in [(60, 18), (80, 24), (160, 50)] {
                let screen = player.resize(width, height).text();
                for label in ["Year", "Gold", "Par", "Wall", "Best wall", "Still to gain"] {
                    assert_eq!(count(&screen, label), 1, "{label} in\n{screen}");
                }
            }
            player.press("b Enter");
        }
        let screen = player.resize(80, 24).lacks(&["shows the rest"]).text();
        assert_eq!(
            [count(&screen, "Gold"), count(&screen, "Par")],
            [1, 1],
            "{screen}"
        );
    }
}

#[test]
fn the_nudge_stays_where_it_was_asked() {
    let mut player = Player::playing("first-wall");
    player
        .lacks(&["Still to gain", "Best wall", "★"])
        .press("b")
        .sees(&["Wall 1|2"]);
    player
        .press("End Tab Left Left")
        .sees(&["Still to gain 10", "west of 4|5"])
        .lacks(&["Best wall", "★"]);
    player
        .press("Tab")
        .sees(&["Best wall 2|3", "★"])
        .press("Tab")
        .lacks(&["Still to gain"]);
    player
        .press("Tab")
        .sees(&["right at 2|3"])
        .press("Tab Tab Home Tab")
        .sees(&["west of 3|4"]);
    Player::playing("1,1,1,1,1,30")
        .press("Tab Right Tab")
        .sees(&["east of 2|3"]);
}

#[test]
fn enter_only_ends_a_scene_and_other_keys_act_as_well() {
    let mut player = animated();
    player
        .press("Right Enter")
        .sees(&["Year 1", "Gold 0"])
        .press("Enter")
        .sees(&["Year 2", "Gold 8"]);
    animated()
        .press("Right Enter Right")
        .sees(&["Year 2", "Wall 4|5"]);
}

#[test]
fn a_scene_moves_and_is_over_within_a_second() {
    let mut player = animated();
    player.press("Right Enter");
    let mut frames = Vec::new();
    while player.text().contains("Enter skip") {
        frames.push(player.text());
        player.app.advance(Duration::from_millis(100));
    }
    assert!((5..10).contains(&frames.len()) && frames.windows(2).all(|pair| pair[0] != pair[1]));
    player.sees(&["Year 2", "Gold 8"]);
}

#[test]
fn the_smallest_realms_and_one_of_24_fit() {
    Player::playing("7")
        .sees(&["Game over", "Gold 0", "Par 0"])
        .press("v Space Left g m u")
        .sees(&["no room for a wall"]);
    Player::playing("3,4")
        .press("Right End PgDn")
        .sees(&["Wall 1|2"])
        .press("Enter")
        .sees(&["Gold 3"]);
    Player::playing("levels/samples/long-coast.toml")
        .sees(&["12 31 18", "16 41 23", "23 24"])
        .lacks(&["map"]);
}

#[test]
fn a_large_realm_scrolls_jumps_and_plays_to_par() {
    let par = grouped(max_coin_value(large_realm().taxes()).unwrap());
    let mut player = Player::open(
        STILL,
        play_level(Level::titled("Large", large_realm()), Playlist::Free),
    );
    player
        .sees(&["Wall 1|2", "map 1"])
        .press("End")
        .sees(&["Wall 2499|2500", "2499 2500"]);
    player
        .press("Home PgDn")
        .sees(&["Wall 12|13"])
        .press("g 9q Enter")
        .sees(&["Type a city from 1 to 2500"]);
    player
        .press("Backspace 00 Enter")
        .sees(&["Wall 900|901", "899 900 901"])
        .press("g 5 Esc")
        .sees(&["Wall 900|901"]);
    while !player.text().contains("Game over") {
        player.press("b Enter");
    }
    player
        .sees(&[&format!("Gold {par}")])
        .lacks(&["Share", "c copy"]);
}

#[test]
fn a_click_moves_and_a_second_builds_even_at_the_edge_of_the_view() {
    let mut player = Player::open(
        STILL,
        play_level(Level::titled("Large", large_realm()), Playlist::Free),
    );
    let (column, row) = player.press("g 1250 Enter").find("1246");
    player
        .click_at((column - 1, row))
        .sees(&["Wall 1245|1246", "Year 1"]);
    player.mouse(MouseEventKind::ScrollDown, (0, 0));
    player
        .sees(&["Wall 1248|1249"])
        .click_at((column - 1, row))
        .click_at((column - 1, row))
        .sees(&["Year 2"]);
    player.resize(120, 24).click("undo").sees(&["Year 1"]);
}

#[test]
fn releases_and_mouse_movement_do_nothing() {
    let mut player = Player::playing("first-wall");
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        player.app.handle(&Event::Key(KeyEvent::new_with_kind(
            KeyCode::Right,
            KeyModifiers::NONE,
            kind,
        )));
    }
    assert!(
        !player
            .sees(&["Wall 2|3"])
            .mouse(MouseEventKind::Moved, (30, 5))
    );
}

#[test]
fn a_wrong_stated_answer_is_a_notice_that_takes_no_key() {
    let level = Level {
        stated_answer: Some(11),
        ..Level::titled("T", Realm::new([8, 6, 2, 4, 2]).unwrap())
    };
    let mut player = Player::open(STILL, play_level(level, Playlist::Free));
    player.press("Right").sees(&[
        "stated answer is 11, but par is 10",
        "Wall 2|3",
        "Best wall 2|3",
    ]);
    player.press("Enter").sees(&["Year 2"]).lacks(&["stated"]);
}

#[test]
fn a_long_intro_can_be_read_in_full() {
    let mut level = Level::titled("T", Realm::new([8, 6]).unwrap());
    level.story.intro = Some(format!("{}The end.", "Words upon words. ".repeat(200)));
    Player::open(STILL, play_level(level, Playlist::Free))
        .sees(&["i shows the rest"])
        .press("i End")
        .sees(&["The end."]);
}

#[test]
fn help_lists_the_keys_that_work() {
    let mut player = Player::playing("8,6,2,4,2");
    player
        .press("?")
        .sees(&["31+ means 31 or more", "x cross the wall out"])
        .press("End")
        .sees(&["m pin or unpin", "Ctrl-R redo", "Ctrl-C quit"]);
    assert!(player.press("?").sees(&["Year 1"]).press("q").app.finished);
}
