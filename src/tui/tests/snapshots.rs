//! Every screen, whole.
//! After a change that is meant, `INSTA_UPDATE=always cargo test` rewrites these.

use regex_lite::Regex;

use super::{
    COURSE, NOON, Player, STILL, lessons, play, play_level, streak, swap, trace, wide_swap,
};
use crate::Realm;
use crate::level::{Campaign, Kind, Level};
use crate::puzzle::{Shape, random_realm};
use crate::referee::Playlist;
use crate::tui::{Look, Route};

const USUAL: &[(u16, u16)] = &[(80, 24)];
const ALL: &[(u16, u16)] = &[(80, 24), (60, 18), (160, 45)];

#[track_caller]
fn snapshot(name: &str, player: &mut Player, sizes: &[(u16, u16)]) {
    let frames: String = sizes
        .iter()
        .map(|&(width, height)| player.resize(width, height).text() + "\n")
        .collect();
    player.resize(80, 24);
    // The place of the checkout differs from run to run.
    let frames = Regex::new("or choose in .*")
        .unwrap()
        .replace_all(&frames, "or choose in [folder]");
    let trimmed: Vec<&str> = frames.lines().map(str::trim_end).collect();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, trimmed.join("\n"));
    });
}

fn long_realm() -> Realm {
    random_realm(300, Shape::Skewed, 1).unwrap()
}

#[test]
fn menus() {
    snapshot("menu", &mut Player::menu(), ALL);
    snapshot(
        "levels",
        &mut Player::open(STILL, |_| {
            Route::Levels(Campaign::built_in(Kind::Walls).into(), None)
        }),
        ALL,
    );
    snapshot(
        "new_puzzle",
        &mut Player::open(STILL, |_| Route::NewPuzzle),
        ALL,
    );
    let mut player = Player::open(STILL, |_| Route::Open);
    snapshot("open", player.press("levels/samples Enter"), USUAL);
    snapshot("open_error", player.press("8,x Enter"), USUAL);
    snapshot("too_small", &mut Player::menu(), &[(40, 10)]);
}

#[test]
fn a_regular_players_menus() {
    snapshot("menu_regular", &mut Player::regular(STILL), ALL);
    snapshot("unfinished", Player::regular(STILL).click("→ all"), ALL);
    snapshot(
        "levels_unfinished",
        Player::regular(STILL).click("Campaign"),
        USUAL,
    );
    let mut player = Player::regular(STILL);
    snapshot("calendar", player.click("calendar").press("Left"), ALL);
    snapshot("calendar_six_weeks", player.press("PgUp"), ALL);
    snapshot(
        "play_first_try",
        &mut player.relaunch_at(NOON, play("first-wall")),
        ALL,
    );
}

#[test]
fn a_game() {
    let mut player = Player::playing("twice-bitten");
    snapshot("play", &mut player, ALL);
    snapshot("play_go_to", player.press("g 99 Enter"), USUAL);
    snapshot("play_pins", player.press("Esc Home l m l l"), USUAL);
    snapshot("play_nudge", player.press("Tab"), USUAL);
    snapshot("play_hint", player.press("Tab b Enter"), ALL);
    snapshot("story", player.press("i"), USUAL);
    snapshot("help", player.press("Esc ?"), ALL);
}

#[test]
fn a_long_game() {
    let mut player = Player::open(
        STILL,
        play_level(Level::titled("Long", long_realm()), Playlist::Free),
    );
    snapshot("play_long", player.press("g 150 Enter"), ALL);
    snapshot(
        "play_long_scrolled",
        player.press("PgUp Left Left Left Left Left"),
        USUAL,
    );
}

#[test]
fn a_scene() {
    let mut player = Player::open(
        Look {
            animated: true,
            ..STILL
        },
        play("first-wall"),
    );
    player
        .press("Right Enter")
        .app
        .advance(std::time::Duration::from_millis(400));
    snapshot("play_scene", &mut player, USUAL);
    snapshot(
        "play_ascii",
        &mut Player::open(
            Look {
                ascii: true,
                ..STILL
            },
            play("8,6,2,4,2"),
        ),
        USUAL,
    );
}

#[test]
fn results() {
    snapshot(
        "result_crown",
        Player::playing("first-wall").press("Right Enter Enter"),
        ALL,
    );
    snapshot(
        "result_par",
        Player::playing("first-wall").press("Tab Right Enter Enter"),
        ALL,
    );
    snapshot("result_lone_city", &mut Player::playing("7"), USUAL);
    snapshot(
        "result_daily",
        Player::playing("daily-2026-12-21").lose(),
        ALL,
    );
    let mut player = Player::playing("second-winter");
    snapshot("result_short", player.press("Right Enter Enter"), USUAL);
    snapshot("review", player.press("v"), USUAL);
    snapshot("review_revealed", player.press("Tab"), ALL);
    snapshot("explorer", player.press("t"), ALL);
    snapshot("explorer_go_to", player.press("g"), USUAL);
}

#[test]
fn a_plan_and_the_end_of_the_campaign() {
    let mut player = Player::playing("last-wall");
    snapshot(
        "plan",
        player.press("g 11 Enter Down Right Down Down Down"),
        ALL,
    );
    snapshot("result_closing", &mut Player::before_the_ending(STILL), ALL);
    snapshot("ending", Player::before_the_ending(STILL).press("n"), ALL);
}

#[test]
fn a_streak() {
    let mut player = Player::open(STILL, streak);
    snapshot("streak_right", player.answer(1, "+++++++++++"), USUAL);
    snapshot("streak", player.press("Enter l l l Down"), ALL);
    snapshot("streak_miss", player.press("Up").answer(12, "-"), ALL);
    snapshot(
        "streak_over",
        player.answer(13, "--").press("Left Enter"),
        ALL,
    );
}

#[test]
fn a_swap_puzzle() {
    let list = |_: &mut _| Route::Levels(Campaign::built_in(Kind::Swaps).into(), None);
    snapshot("swap_levels", &mut Player::open(STILL, list), USUAL);
    let mut player = Player::open(STILL, swap("great-exchange"));
    snapshot("swap_picking", player.press("Right Space Right Right"), ALL);
    snapshot("swap_miss", player.press("7 Enter"), ALL);
    snapshot("swap_trying", player.press("Tab Tab 1 7 Down Down Up"), ALL);
    snapshot("swap_won", player.press("Enter"), ALL);
    let mut player = Player::open(STILL, swap("daily-swap-2026-12-25"));
    snapshot("swap_daily", player.press("1 2 Enter"), &ALL[..2]);
    let mut player = Player::open(STILL, wide_swap());
    snapshot("swap_wide", player.press("Space End"), &ALL[..2]);
}

#[test]
fn the_tutorial() {
    let mut player = Player::open(STILL, lessons);
    snapshot("tutorial_chapters", player.press("c"), USUAL);
    player.press("Esc");
    for index in 0..COURSE.len() {
        snapshot(
            &format!("lesson_{}", COURSE.step(index).id.unwrap()),
            &mut player,
            USUAL,
        );
        player.press("n");
    }
}

#[test]
fn a_trace() {
    let mut player = Player::open(
        STILL,
        trace(Realm::new([9, 8, 2, 4, 6, 3, 5, 1, 7]).unwrap()),
    );
    snapshot("trace_year", &mut player, USUAL);
    snapshot("trace_cell", player.press("c End Enter"), ALL);
    snapshot(
        "explorer_long",
        Player::open(STILL, trace(long_realm())).press("t"),
        ALL,
    );
}
