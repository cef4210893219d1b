//! What must hold on all screens alike.

use crossterm::event::MouseEventKind;
use proptest::prelude::*;
use ratatui::style::Color;

use super::{COURSE, Player, STILL, lessons, play, play_level, streak, swap, trace, wide_swap};
use crate::level::{Campaign, Kind, Level};
use crate::puzzle::{Shape, SwapPuzzle, random_realm};
use crate::referee::Playlist;
use crate::tui::{Look, Route};
use crate::{Realm, oracle};

/// A player on each screen, and keys that move a cursor or a selection there.
pub(super) fn screens(look: Look) -> Vec<(Player, &'static str)> {
    let after = |mut player: Player, keys: &str| {
        player.press(keys);
        player
    };
    let menu = |keys: &str| after(Player::open(look, |_| Route::Menu), keys);
    let game = |keys: &str| after(Player::open(look, play("twice-bitten")), keys);
    let streak = |answers: &str, keys: &str| {
        let mut player = Player::open(look, streak);
        player.answer(1, answers);
        after(player, keys)
    };
    let won = |id: &str, before: &str, keys: &str| {
        let mut player = after(Player::open(look, play(id)), before);
        player.win(id);
        after(player, keys)
    };
    let swapping = |keys: &str| after(Player::open(look, swap("great-exchange")), keys);
    let daily_swap = |keys: &str| after(Player::open(look, swap("daily-swap-2026-12-25")), keys);
    let long = random_realm(300, Shape::Skewed, 1).unwrap();
    let mut screens = vec![
        (menu(""), "Down"),
        (menu("Down Enter"), "Down"),
        (menu("End Up Up Enter"), "Down"),
        (menu("End Up Enter"), "Down"),
        (menu("End Up Enter x Enter"), ""),
        (menu("End Up Enter 8 Tab 6"), ""),
        (Player::regular(look), "Down"),
        (after(Player::regular(look), "Right"), "Down"),
        (
            after(Player::regular(look), "End Up Up Up Up Up Right Left"),
            "Left",
        ),
        (
            after(Player::regular(look), "End Up Up Up Up Up Right PgUp"),
            "Up",
        ),
        (menu("Enter c"), "Down"),
        (menu("Enter n"), "Left"),
        (game("Tab m"), "Right"),
        (game("Tab Tab ?"), ""),
        (game("g"), ""),
        (game("l l l Down Down Down"), "Right"),
        (streak("+", ""), ""),
        (streak("+", "Enter Down"), "Up"),
        (streak("+++++++++++++++-", ""), ""),
        (streak("+---", "Left Enter"), "Down"),
        (menu("End Up Up Up Enter End"), "Up"),
        (swapping("Tab Tab Enter Left"), "Left"),
        (swapping("1 7 Down"), "Right"),
        (swapping("1 2 Enter"), ""),
        (swapping("1 7 Enter"), ""),
        (swapping("1 7 Enter Right Right"), "Right"),
        (swapping("x Tab 1 2 1 3 1 4"), "Right"),
        (daily_swap("Tab"), "Right"),
        (daily_swap("1 2 Enter"), "Right"),
        (after(Player::open(look, wide_swap()), "Enter End"), "Left"),
        (
            after(Player::open(look, wide_swap()), "Space End Space Enter"),
            "",
        ),
        (won("dead-heat", "Tab", ""), ""),
        (won("last-wall", "", ""), ""),
        (after(Player::before_the_ending(look), "n"), ""),
        (game("g 6 Enter Space End Space Space"), ""),
        (game("g 6 Enter Space End Space Space v Tab"), "Down"),
        (Player::open(look, play("7")), ""),
        (
            after(
                Player::open(
                    look,
                    play_level(Level::titled("♻️日本語", long.clone()), Playlist::Free),
                ),
                "m",
            ),
            "Right",
        ),
        (
            after(Player::open(look, trace(long.clone())), "c End Enter"),
            "Left",
        ),
        (after(Player::open(look, trace(long)), "t"), "Left"),
    ];
    let steps = 0..COURSE.len();
    screens.extend(steps.map(|step| (after(Player::open(look, lessons), &"n".repeat(step)), "")));
    screens
}

#[test]
fn every_screen_draws_at_every_size() {
    let small = (0..=80).flat_map(|width| (0..=24).map(move |height| (width, height)));
    for (mut player, _) in screens(STILL) {
        for (width, height) in small.clone().chain([(300, 100), (60, 100), (300, 18)]) {
            let text = player.resize(width, height).text();
            match (width, height) {
                (60.., 18..) => assert!(text.contains("quit") || text.contains("cancel"), "{text}"),
                (12.., 1..) => assert!(text.contains("Needs 60x18"), "{text}"),
                _ => {}
            }
        }
    }
}

#[test]
fn on_the_smallest_screen_the_cities_stand_wherever_their_taxes_do() {
    let has_cities = |player: &mut Player| {
        let text = player.resize(60, 18).text();
        let rows = Vec::from_iter(text.lines());
        let soil = rows.iter().position(|row| row.contains("▀▀▀▀▀▀▀▀▀▀"));
        let is_board = soil.is_some_and(|soil| rows[soil + 1].contains(char::is_numeric));
        assert!(
            !is_board || rows[soil.unwrap() - 1].contains(['█', '▄']),
            "{text}"
        );
    };
    screens(STILL)
        .iter_mut()
        .for_each(|screen| has_cities(&mut screen.0));
    for entry in Campaign::built_in(Kind::Swaps).entries {
        let answer = SwapPuzzle::new(entry.level.unwrap().realm)
            .unwrap()
            .answer();
        let [west, east] = answer.cities();
        let mut player = Player::open(STILL, swap(&entry.id));
        let keys = format!(
            "Tab 1 3 2 3 Tab Tab {west} {east} Enter {}",
            "Right ".repeat(8)
        );
        for key in keys.split_whitespace() {
            has_cities(player.press(key));
        }
    }
}

#[test]
fn a_panel_with_more_text_than_room_says_so() {
    let mut player = Player::menu();
    player
        .resize(60, 18)
        .click("Campaign")
        .sees(&["that can be …"]);
    let mut level = crate::level::Level::titled("Wordy", crate::Realm::new([3, 8, 4]).unwrap());
    level.story.lesson = Some("Only the weaker side counts, ".repeat(20));
    let playlist = crate::referee::Playlist::Free;
    let mut player = Player::open(STILL, |session| {
        Route::swap((level, playlist), session).unwrap()
    });
    player
        .resize(60, 18)
        .press("1 2 Enter")
        .sees(&["i shows the rest", "→ why"]);
}

#[test]
fn a_terminal_that_is_too_small_takes_no_move_but_quit() {
    let mut player = Player::playing("first-wall");
    player
        .resize(40, 10)
        .press("Enter")
        .resize(80, 24)
        .sees(&["Year 1"]);
    assert!(player.resize(40, 10).press("q").app.finished);
}

#[test]
fn corners_and_borders_can_be_clicked_also_after_a_resize() {
    for (mut player, _) in screens(STILL) {
        for (width, height) in [(80, 24), (60, 18), (3, 2)] {
            player.resize(width, height);
            for column in [0, width / 2, width - 1, width, u16::MAX] {
                for row in [0, 1, height - 1, height, u16::MAX] {
                    player
                        .click_at((column, row))
                        .mouse(MouseEventKind::ScrollDown, (column, row));
                }
            }
        }
        assert!(!player.resize(80, 24).text().trim().is_empty());
    }
}

#[test]
fn without_colour_a_move_still_changes_the_glyphs() {
    for (mut player, movement) in screens(Look {
        colour: false,
        ..STILL
    }) {
        assert!(
            player
                .buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        let before = player.text();
        assert!(
            movement.is_empty() || player.press(movement).text() != before,
            "{before}"
        );
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_glyph() {
    let both = screens(STILL).into_iter().zip(screens(Look {
        ascii: true,
        ..STILL
    }));
    for ((mut fancy, _), (mut plain, _)) in both {
        let fancy = fancy.text();
        let plain = plain.text();
        assert!(plain.is_ascii(), "{plain}");
        assert!(
            fancy.contains('日') || plain.matches('?').count() == fancy.matches('?').count(),
            "{plain}"
        );
    }
}

#[test]
fn text_reads_on_white_and_on_black() {
    let readable = [
        Color::Reset,
        Color::Magenta,
        Color::LightRed,
        Color::LightBlue,
    ];
    for (mut player, _) in screens(STILL) {
        for cell in player
            .buffer()
            .content
            .iter()
            .filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
        {
            let on_badge =
                cell.fg == Color::Black && ![Color::Reset, Color::Blue].contains(&cell.bg);
            assert!(
                on_badge || (cell.bg == Color::Reset && readable.contains(&cell.fg)),
                "{cell:?} in\n{}",
                player.text()
            );
        }
    }
}

#[test]
fn nothing_is_drawn_in_the_colour_that_solarized_has_for_its_background() {
    for (mut player, _) in screens(STILL) {
        let buffer = player.buffer();
        let mut colours = buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(
            !colours.any(|colour| colour == Color::DarkGray),
            "{}",
            player.text()
        );
    }
}

#[test]
fn a_wide_title_leaves_the_labels_in_place() {
    let label_column = |title: &str| {
        let level = Level::titled(title, Realm::new([8, 6]).unwrap());
        let mut player = Player::open(STILL, play_level(level, Playlist::Free));
        player.lacks(&["\u{fe0f}"]).find("Year 1")
    };
    assert_eq!(label_column(&"♻️日本語".repeat(20)), label_column("x"));
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn any_keys_and_clicks_leave_a_screen_to_quit_from(
        taxes in oracle::taxes(90),
        start in 0..7,
        moves in prop::collection::vec((0..29_usize, 0..80_u16, 0..24_u16), 120),
    ) {
        let keys: Vec<&str> = "Left Right Up Down Home End PgUp PgDn Enter Enter Tab Esc b g m u U r n x p v t c s 2".split(' ').collect();
        let look = Look { animated: true, ..STILL };
        let realm = Realm::new(taxes).unwrap();
        let mut player = match start {
            0 => Player::open(look, play_level(Level::titled("Any", realm), Playlist::Free)),
            1 => Player::open(look, trace(realm)),
            2 => Player::regular(look),
            3 => Player::open(look, streak),
            4 => Player::open(look, swap("two-gates")),
            5 => Player::open(look, wide_swap()),
            _ => Player::open(look, lessons),
        };
        for (choice, column, row) in moves {
            match keys.get(choice) {
                Some(key) => player.press(key),
                None => player.click_at((column, row)),
            };
            player.app.advance(std::time::Duration::from_millis(u64::from(column) * 8));
            player.resize(60 + column / 2, 18 + row / 2).buffer();
        }
        prop_assert!(player.press("Ctrl-c").app.finished);
    }
}
