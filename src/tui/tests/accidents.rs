//! Pastes, double clicks and stray keys, which must cost a player nothing.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::every_screen::screens;
use super::{Player, STILL, lessons};
use crate::tui::input::LONGEST_PASTE;

fn at_open_level() -> Player {
    let mut player = Player::menu();
    player.click("Open level");
    player
}

fn is_typing(player: &mut Player) -> bool {
    player.text().contains("Esc cancel")
}

#[test]
fn a_paste_presses_no_key_on_any_screen() {
    for (mut player, _) in screens(STILL) {
        let before = player.text();
        player.paste("lastwall play 8 6 2\t4 2\rq");
        assert!(!player.app.finished);
        if is_typing(&mut player) {
            player.sees(&["lastwall play 8 6 2→4 2↵q_"]);
        } else {
            assert_eq!(player.text(), before);
        }
    }
}

#[test]
fn pasted_taxes_are_read_as_a_file_is() {
    for text in [
        "8\t6\t2\t4\t2\r",
        "8\r6\r2\r4\r2\r",
        "8\r\n6\r\n2\r\n4\r\n2",
        "8 6 2 4 2\n",
        "name\ttax\rA/B\t8\rC\t6\rD\t2\rE\t4\rF\t2\r",
    ] {
        let mut player = at_open_level();
        player.paste(text).sees(&["Open level"]);
        player.press("Enter").sees(&["Par 10", "5 cities"]);
    }
    at_open_level()
        .press("8 Tab 6 Tab 2 Enter")
        .sees(&["Par 8", "3 cities"]);
    at_open_level()
        .paste("8\r#NV\r2\r4")
        .press("Enter")
        .sees(&["Open level", "line 2"]);
}

#[test]
fn the_game_says_what_it_read_from_a_pasted_or_saved_sheet() {
    let sheet = "City\tTax\nAvon\t8\nBree\t6\nEly\t2\nPar\t8\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("realm.csv");
    std::fs::write(&file, sheet).unwrap();
    for pasted in [sheet, file.to_str().unwrap()] {
        at_open_level().paste(pasted).press("Enter").sees(&[
            "3 taxes from the column `Tax`, lines 2 to 4 (Avon to Ely)",
            "on line 5.",
        ]);
    }
}

#[test]
fn a_paste_stays_text_and_is_never_cut() {
    let mut player = at_open_level();
    player.paste("8\x1b[2J\u{202e}6").sees(&["8\u{fffd}[2J6_"]);
    assert!(!player.press("Enter").text().contains('\x1b'));
    player.press("Ctrl-u").paste(&"8 ".repeat(LONGEST_PASTE));
    player.sees(&["too long to paste", "│ _"]);
}

#[test]
fn a_lesson_takes_one_pasted_number_and_joins_no_others() {
    let mut player = Player::open(STILL, lessons);
    while !player.paste("47\r").text().contains("47_") {
        player.press("n").lacks(&["Campaign"]);
    }
    player.paste("8 6").sees(&["47_"]);
}

#[test]
fn a_dropped_file_opens_however_it_is_quoted() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Ann's level.txt"), "8 6 2 4 2").unwrap();
    let folder = folder.path().display();
    let as_on_windows = [
        format!("{folder}/Ann's level.txt"),
        format!("\"{folder}/Ann's level.txt\""),
    ];
    let for_a_shell = [
        format!("'{folder}'/Ann\\'s\\ level.txt "),
        format!("'{folder}/Ann'\\''s level.txt' "),
    ];
    for dropped in [as_on_windows, for_a_shell].concat() {
        at_open_level()
            .paste(&dropped)
            .press("Enter")
            .sees(&["Par 10"]);
    }
    at_open_level()
        .paste("8\\6")
        .press("Enter")
        .sees(&["Open level"]);
}

#[test]
fn a_click_that_opens_a_screen_never_acts_on_it() {
    for column in (4..76).step_by(3) {
        for keys in ["", "Down Enter", "End Up Up Enter", "Enter c"] {
            for row in [5, 9, 13] {
                let mut player = Player::menu();
                let heading = |text: String| text.lines().next().map(str::to_owned);
                let before = heading(player.press(keys).text());
                let opened = player.click_at((column, row)).text();
                player.app.advance(Duration::from_millis(400));
                if heading(opened.clone()) != before {
                    assert_eq!(player.click_at((column + 1, row)).text(), opened);
                }
            }
        }
    }
}

#[test]
fn a_double_click_in_the_footer_acts_once_on_every_screen() {
    for column in [11, 18, 26, 36] {
        for (mut player, _) in screens(STILL) {
            let once = player.click_at((column, 23)).text();
            assert_eq!(player.click_at((column, 23)).text(), once);
        }
    }
}

#[test]
fn a_double_click_on_the_wall_builds_one() {
    let mut player = Player::playing("4,4,4,4,4,4,4,4");
    let gap = player.press("l l l").find("▲");
    player.click_at(gap).click_at(gap).sees(&["Year 2"]);
}

#[test]
fn a_dropped_folder_is_ready_to_play_and_says_what_it_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("old")).unwrap();
    for name in ["a.txt", "b.txt", "old/c.txt"] {
        std::fs::write(folder.path().join(name), "8 6").unwrap();
    }
    let mut player = at_open_level();
    player
        .paste(folder.path().to_str().unwrap())
        .press("Enter Enter");
    player.sees(&["0 of 2 solved", "Left out old/"]);
}

#[test]
fn a_later_click_in_the_same_place_counts() {
    let mut player = Player::menu();
    let (_, row) = player.press("Down Enter").find("River Towns");
    let wall = (Player::playing("river-towns").find("▲").0, row);
    player.click_at(wall).click_at(wall).sees(&["Year 1"]);
    player.wait(500).click_at(wall).sees(&["Gold 7"]);
}

#[test]
fn a_double_click_on_a_folder_opens_nothing_in_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("outer/inner")).unwrap();
    let mut player = at_open_level();
    let place = player
        .paste(folder.path().to_str().unwrap())
        .press("Enter")
        .find("outer/");
    player.click_at(place).click_at(place).sees(&["inner/"]);
}

#[test]
fn letters_act_in_either_case_on_every_screen() {
    for ((mut lower, _), (mut upper, _)) in screens(STILL).into_iter().zip(screens(STILL)) {
        // A streak from the menu has a seed of its own, and a field keeps the case.
        for key in "h l l j k m v b s n p t i c r g q".split(' ') {
            if lower.text().contains("· Streak  ") || is_typing(&mut lower) {
                break;
            }
            let capital = upper.press(&key.to_uppercase()).text();
            let small = lower.press(key).text();
            assert!(
                capital == small || small.contains("· Streak  "),
                "{key} in\n{capital}"
            );
            assert_eq!(upper.app.finished, lower.app.finished);
        }
    }
    assert!(Player::menu().press("Ctrl-C").app.finished);
    assert!(Player::menu().resize(40, 10).press("Q").app.finished);
    at_open_level().press("Ab").sees(&["Ab_"]);
}

#[test]
fn a_capital_u_is_redo_even_with_nothing_to_redo() {
    let mut player = Player::playing("first-wall");
    player.press("Right Enter U").sees(&["Year 2"]);
    player
        .press("u")
        .sees(&["Year 1"])
        .press("U")
        .sees(&["Year 2"]);
}

#[test]
fn a_letter_of_another_script_gets_a_notice_until_a_key_acts() {
    for (mut player, movement) in screens(STILL) {
        if is_typing(&mut player) {
            player.press("й").sees(&["й_"]).lacks(&["Latin"]);
        } else if !movement.is_empty() {
            player.press("й").sees(&["Latin keyboard layout"]);
            player.press(movement).lacks(&["Latin"]);
        }
    }
}

#[test]
fn a_key_with_alt_does_nothing_on_any_screen() {
    let codes = "urq1 ".chars().map(KeyCode::Char);
    let codes = codes.chain([KeyCode::Tab, KeyCode::Enter, KeyCode::Left, KeyCode::Down]);
    for (mut player, _) in screens(STILL) {
        let before = player.text();
        for code in codes.clone() {
            player
                .app
                .handle(&Event::Key(KeyEvent::new(code, KeyModifiers::ALT)));
            assert!(!player.app.finished);
            assert_eq!(player.text(), before);
        }
    }
}

#[test]
fn ctrl_with_alt_is_alt_gr_on_windows_alone() {
    let mut player = at_open_level();
    let held = KeyModifiers::CONTROL | KeyModifiers::ALT;
    player
        .app
        .handle(&Event::Key(KeyEvent::new(KeyCode::Char('['), held)));
    assert_eq!(player.text().contains("[_"), cfg!(windows));
}

#[test]
fn a_mouse_that_only_moves_asks_for_no_frame() {
    let mut player = Player::playing("first-wall");
    assert!(!player.mouse(crossterm::event::MouseEventKind::Moved, (30, 5)));
    assert!(!player.app.is_animating());
}
