//! The binary on a real pseudo-terminal.

#![cfg(unix)]

mod support;

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use support::Sandbox;
use support::pty::Pty;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const REFERENCE: &str = "exec lastwall play 8 6 2 4 2";

#[test]
fn a_whole_game_in_sixteen_colours() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Wall 1|2")
        .send(RIGHT)
        .sees("Wall 2|3")
        .send("\r")
        .sees("Year 2")
        .enter()
        .sees("Game over")
        .sees("Gold 10");
    assert!(!game.is_restored() && game.send("q").exit_status().success());
    let output = String::from_utf8_lossy(&game.until_restored().output).into_owned();
    assert!(
        !regex_lite::Regex::new(r"[34]8;(2|5;(1[6-9]|[2-9]\d|\d{3}))")
            .unwrap()
            .is_match(&output)
    );
    assert!(
        sandbox
            .run("levels --json")
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with(r#""medal":"par"}"#)
    );
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::INT),
        Some(Signal::HUP),
    ] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(REFERENCE);
        game.sees("Year 1").send("g").sees("Go to city");
        match signal {
            Some(signal) => game.signal(signal),
            None => game.send("\x03"),
        };
        assert_eq!(game.exit_status().success(), signal.is_none());
        game.until_restored();
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_if_no_signal_reaches_it() {
    for line in ["exec lastwall", "trap '' HUP; lastwall; true"] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(line);
        game.sees("Tutorial").hang_up();
        assert_ne!(game.exit_status().exit_code(), 101, "a panic");
    }
}

#[test]
fn suspending_gives_the_terminal_back_and_resuming_redraws_at_the_new_size() {
    for by_key in [true, false] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(&format!(
            "set -m; sh -c 'echo $$ > pid; {REFERENCE}'; echo stopped; read go; fg"
        ));
        game.sees("Year 1");
        if by_key {
            game.send("\x1a");
        } else {
            let pid = sandbox.read("pid");
            let pid = Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
            kill_process(pid, Signal::TSTP).unwrap();
        }
        game.sees("stopped").until_restored();
        game.resize(100, 30).send("\n").sees_footer_in_row(30);
        assert!(!game.send(RIGHT).sees("Wall 2|3").is_restored());
    }
}

#[test]
fn with_no_shell_to_resume_it_the_game_is_not_suspended() {
    for line in [REFERENCE, "lastwall play 8 6 2 4 2; true"] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(line);
        game.sees("Year 1")
            .send("\x1a")
            .send(RIGHT)
            .sees("Wall 2|3");
        game.signal(Signal::TSTP).read(Duration::from_millis(100));
        assert!(
            game.send(LEFT)
                .sees("Wall 1|2")
                .send("q")
                .exit_status()
                .success()
        );
    }
}

#[test]
fn a_shell_can_resume_or_kill_a_suspended_game() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.on_terminal("PS1='ready> ' ENV= exec sh -i");
    shell
        .sees("ready>")
        .send("echo 8 6 2 4 2 | lastwall play -\n")
        .sees("Year 1")
        .send("\x1a")
        .sees("Stopped");
    shell
        .send("fg\n")
        .sees("Year 1")
        .send(RIGHT)
        .sees("Wall 2|3")
        .send("\x1a");
    shell.until("the second stop", |shell| {
        shell.text().matches("Stopped").count() == 2
    });
    shell
        .send("kill %1; fg; echo status $?\n")
        .sees("status 143");
}

#[test]
fn a_burst_of_keys_all_counts_even_with_a_resize() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "long.txt",
        sandbox.run("generate --random 2500 --seed 1").out,
    );
    let mut game = sandbox.on_terminal("exec lastwall play long.txt");
    game.sees("Wall 1|2")
        .send(&RIGHT.repeat(500))
        .sees("Wall 501|502");
    game.send(LEFT).resize(90, 30).sees("Wall 500|501");
}

#[test]
fn the_keypad_is_asked_for_digits() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(&format!(r"printf '\033='; {REFERENCE}"));
    assert!(!game.sees("Year 1").screen().application_keypad());
}

#[test]
fn a_click_that_is_still_on_its_way_does_not_reach_the_shell() {
    // On a busy machine the click may come after the game's wait, so one clean try is enough.
    let is_clean = |_| {
        let sandbox = Sandbox::new();
        let mut game =
            sandbox.on_terminal("lastwall play 8 6; echo ended; read -r line; echo \"[$line]\"");
        game.sees("Year 1").send("q");
        game.until("the mouse off", |pty| {
            pty.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        game.send("\x1b[<0;35;6M")
            .sees("ended")
            .send("typed\r")
            .sees("typed]");
        game.text().contains("[typed]")
    };
    assert!((0..10).any(is_clean));
}

#[test]
fn a_piped_realm_is_played_with_keys_and_mouse_from_the_terminal() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("echo 8 6 2 4 2 | lastwall play --no-animation -");
    let click = "\x1b[<0;35;6M\x1b[<0;35;6m";
    game.sees("Wall 1|2")
        .send(click)
        .sees("Wall 2|3")
        .send(click)
        .send("\r")
        .sees("Game over");
    assert!(game.send("q").exit_status().success());
}

#[test]
fn the_environment_can_ask_for_no_colour_and_for_ascii() {
    let output = |prefix: &str, flag: &str| {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(&format!("{prefix} lastwall play {flag} 8 6 2 4 2"));
        game.sees("Year 1").send("q").exit_status();
        String::from_utf8(game.until_restored().output.clone()).unwrap()
    };
    let colourless = output("NO_COLOR=1", "");
    assert!(
        !colourless.contains("8;5;")
            && !colourless.contains("[;m")
            && colourless.contains("\x1b[7m")
    );
    assert!(
        !colourless.is_ascii()
            && output("LC_ALL=C", "").is_ascii()
            && output("", "--ascii").is_ascii()
    );
}

#[test]
fn a_bad_level_is_refused_before_the_screen_is_taken() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall play 8,0,2");
    assert_eq!(game.sees("out of range").exit_status().exit_code(), 1);
    assert!(!game.output.contains(&0x1b));
}

#[test]
fn a_killed_game_continues_from_the_menu() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall play");
    game.sees("The First Wall")
        .send(RIGHT)
        .send("\r")
        .sees("Year 2")
        .signal(Signal::KILL)
        .exit_status();
    sandbox
        .on_terminal("exec lastwall")
        .sees("Continue")
        .send("\r")
        .sees("Gold 8")
        .enter()
        .sees("A crown");
    sandbox
        .on_terminal("exec lastwall play")
        .sees("River Towns");
}

#[test]
fn a_streak_takes_a_right_click_and_a_kill_takes_no_miss_back() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall streak --seed 7");
    game.sees("Wall 1|2").send("ll").sees("Wall 3|4");
    game.send("\x1b[<2;50;6M").sees("29 now + 2 later = 31");
    game.send("\r")
        .sees("A miss")
        .signal(Signal::KILL)
        .exit_status();
    sandbox
        .on_terminal("exec lastwall streak")
        .sees("Realm 2")
        .sees("Misses 1/3");
}

#[test]
fn a_save_that_fails_late_is_told_without_another_key() {
    let sandbox = Sandbox::new();
    sandbox.write("data/progress.lock", "");
    let lock = std::fs::File::open(sandbox.path().join("data/progress.lock")).unwrap();
    lock.lock().unwrap();
    let mut game = sandbox.on_terminal("exec lastwall swap 4 14 11 1 18");
    game.sees("Target 29").send("\t").sees("holds");
}

#[test]
fn a_swap_puzzle_plays_out_and_a_kill_takes_no_hint_back() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall swap 4 14 11 1 18");
    game.sees("Target 29").send("\t").sees("Hint 1/3");
    // A slow disk may still be writing it.
    game.until("the save", |_| {
        sandbox.path().join("data/progress.json").exists()
    });
    game.signal(Signal::KILL).exit_status();
    let mut game = sandbox.on_terminal("exec lastwall swap 4 14 11 1 18");
    game.sees("Hint 1/3").send("13");
    game.sees("Enter answer").send("x\r").sees("Enter skip");
    game.sees("No crown: you took a hint").sees("Par 29");
}

#[test]
fn a_paste_builds_nothing_and_never_submits() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Year 1").paste("lastwall play 8 6 2 4 2\r");
    game.send(RIGHT).sees("Wall 2|3").sees("Year 1");

    game.send("\x1b").sees("Open level").send("\x1b[F\x1b[A\r");
    game.sees("or choose in")
        .paste("8\t6\t2\t4\r")
        .sees("8→6→2→4↵_")
        .until("the cursor at the caret", |pty| {
            pty.cursor() == Some((2, 10))
        });
    game.enter().sees("4 cities");
    game.until("no cursor", |pty| pty.cursor().is_none())
        .send("q")
        .until_restored();
}

#[test]
fn a_double_click_on_a_level_only_opens_it() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall");
    game.sees("Campaign").send("\x1b[B\r").sees("River Towns");
    let row = game
        .text()
        .lines()
        .position(|row| row.contains("River Towns"));
    // The board opens with its cursor in this column.
    let click = format!("\x1b[<0;20;{0}M\x1b[<0;20;{0}m", row.unwrap() + 1);
    game.send(&click.repeat(2))
        .send("g")
        .sees("Go to city")
        .sees("Year 1");
}

#[test]
fn alt_with_an_arrow_is_no_esc_and_a_lone_esc_is() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Wall 1|2").send("\x1b\x1b[A").send(RIGHT);
    game.sees("Wall 2|3").send("\x1b").sees("Open level");
}

#[test]
fn the_keypad_neither_blocks_a_redraw_nor_loses_its_enter() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Year 1")
        .send("\x1b[E")
        .read(Duration::from_millis(100));
    game.resize(100, 30).sees_footer_in_row(30);
    game.send(RIGHT).send("\x1bOM").sees("Year 2");
}

#[test]
fn alt_and_shift_tab_spoil_no_crown_and_caps_lock_plays() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall play --no-animation");
    game.sees("Year 1").send("г").sees("Latin keyboard layout");
    game.send("L\r")
        .sees("Year 2")
        .send("\x1bu\x1br\x1b\t\x1b[Z\x1b\r");
    game.enter().sees("A crown");
    assert!(game.send("Q").exit_status().success());
}

#[test]
fn no_movement_of_the_mouse_is_asked_for() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    let mode = game.sees("Year 1").screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::PressRelease);
}

#[test]
fn without_an_alternate_screen_no_old_text_shows_through() {
    let sandbox = Sandbox::new();
    let old_text = "yes stale stale stale stale stale stale stale stale stale | head -n 30";
    let mut game = sandbox.on_terminal(&format!("{old_text}; {REFERENCE}"));
    let on_one_screen = |game: &Pty| {
        let mut terminal = vt100::Parser::default();
        let output = String::from_utf8_lossy(&game.output).replace("\x1b[?1049", "\x1b[?9999");
        terminal.process(output.as_bytes());
        terminal.screen().clone()
    };
    let text = on_one_screen(game.sees("quit")).contents();
    assert!(text.contains("Year 1") && !text.contains("stale"), "{text}");

    let screen = on_one_screen(game.send("q").until_restored());
    assert_eq!(screen.cursor_position(), (23, 0));
    assert!(!screen.contents().contains("quit"));
}

#[test]
fn ctrl_l_paints_over_stray_output_even_while_typing() {
    let sandbox = Sandbox::new();
    let stray = "until [ -e now ]; do sleep 0.1; done; printf '\\033[41mstray\\n\\n'";
    let mut game = sandbox.on_terminal(&format!("({stray}) & {REFERENCE}"));
    game.sees("Year 1")
        .send("g")
        .sees("Go to city")
        .read(Duration::from_millis(200));
    let picture = |game: &Pty| -> Vec<_> {
        let places = (0..24_u16).flat_map(|row| (0..80_u16).map(move |column| (row, column)));
        let cells = places.filter_map(|(row, column)| game.screen().cell(row, column));
        cells
            .map(|cell| (cell.contents().trim().to_owned(), cell.bgcolor()))
            .collect()
    };
    let clean = picture(&game);
    sandbox.write("now", "");
    game.sees("stray").send("\x0c");
    game.until("the same picture", |game| picture(game) == clean);
}

#[test]
fn a_terminal_of_no_size_is_as_the_environment_says_or_as_usual() {
    for (variables, rows) in [
        ("COLUMNS=70 LINES=20", 20),
        ("", 24),
        ("COLUMNS=x LINES=60000", 24),
    ] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.on_terminal(&format!(
            "stty rows 0 cols 0; unset COLUMNS LINES; {variables} lastwall play --ascii --ascii"
        ));
        game.sees_footer_in_row(rows).send(RIGHT).sees("Wall 2|3");
    }
}

#[test]
fn a_terminal_that_sends_cr_lf_builds_one_wall() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall play --no-animation");
    game.sees("Year 1").send("l\r\nl").sees("Wall 4|5");
    assert!(game.text().contains("Year 2"));
    game.send("h").sees("Wall 3|4").send("\r\nc");
    assert!(game.sees("Copied").text().contains("A crown"));
}

#[test]
fn c_sends_the_line_to_share_to_the_clipboard_and_leaves_it_in_view() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall play --no-animation");
    game.sees("Year 1").send("l\r").enter().sees("c copy");
    game.send("c")
        .sees("Copied")
        .sees("lastwall play --no-hints 8,6,2,4,2");
    // This is OSC 52, with that line in Base64.
    let sequence = "\x1b]52;c;bGFzdHdhbGwgcGxheSAtLW5vLWhpbnRzIDgsNiwyLDQsMg==";
    assert!(String::from_utf8_lossy(&game.output).contains(sequence));
}
