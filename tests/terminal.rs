//! The binary on a real pseudo-terminal.

#![cfg(unix)]

mod support;

use std::time::Duration;

use rustix::process::Signal;
use support::Sandbox;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const REFERENCE: &str = "exec lastwall play 8 6 2 4 2";

fn is_stopped(pid: u32) -> bool {
    let status = rustix::process::waitpid(
        rustix::process::Pid::from_raw(pid as i32),
        rustix::process::WaitOptions::UNTRACED | rustix::process::WaitOptions::NOHANG,
    );
    status.is_ok_and(|status| status.is_some_and(|(_, status)| status.stopped()))
}

#[test]
fn a_whole_game_in_sixteen_colours() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Wall 3|4")
        .send(LEFT)
        .sees("Wall 2|3")
        .send("\r")
        .sees("Year 2")
        .send(" ")
        .sees("Game over")
        .sees("Gold 10");
    assert!(!game.is_restored() && game.send("q").exit_status().success());
    let output = String::from_utf8_lossy(&game.until_restored().output).into_owned();
    assert!(
        !regex::Regex::new(r"[34]8;(2|5;(1[6-9]|[2-9]\d|\d{3}))")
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
        let mut game = sandbox.on_terminal(REFERENCE);
        game.sees("Year 1");
        if by_key {
            game.send("\x1a")
        } else {
            game.signal(Signal::TSTP)
        };
        game.until("the stop", |game| is_stopped(game.pid()))
            .until_restored();
        game.resize(100, 30).signal(Signal::CONT);
        game.until("a frame of 30 rows", |game| {
            game.text()
                .lines()
                .nth(29)
                .is_some_and(|row| row.contains("quit"))
        });
        assert!(!game.send(LEFT).sees("Wall 2|3").is_restored());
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
        .send(LEFT)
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
    game.sees("Wall 1250|1251")
        .send(&RIGHT.repeat(500))
        .sees("Wall 1750|1751");
    game.send(LEFT).resize(90, 30).sees("Wall 1749|1750");
}

#[test]
fn an_idle_game_writes_nothing_and_never_wakes() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal(REFERENCE);
    game.sees("Year 1")
        .send(LEFT)
        .send("\r")
        .sees("Year 2")
        .read(Duration::from_millis(300));
    // Linux counts the time each thread has run; elsewhere both readings are empty.
    let time_run = |pid: u32| -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task"))
            .into_iter()
            .flatten()
            .flatten();
        threads
            .filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok())
            .collect()
    };
    let before = time_run(game.pid());
    assert_eq!(game.read(Duration::from_millis(500)), 0);
    assert_eq!(time_run(game.pid()), before);
    assert_eq!(
        game.send("\x1b[<35;30;5M").read(Duration::from_millis(200)),
        0,
        "a mouse movement"
    );
}

#[test]
fn a_piped_realm_is_played_with_keys_and_mouse_from_the_terminal() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("echo 8 6 2 4 2 | lastwall play --no-animation -");
    let click = "\x1b[<0;35;6M\x1b[<0;35;6m";
    game.sees("Wall 3|4")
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
        .send(LEFT)
        .send("\r")
        .sees("Year 2")
        .signal(Signal::KILL)
        .exit_status();
    sandbox
        .on_terminal("exec lastwall")
        .sees("Continue")
        .send("\r")
        .sees("Gold 8")
        .send("\r")
        .sees("A crown");
    sandbox
        .on_terminal("exec lastwall play")
        .sees("River Towns");
}

#[test]
fn a_streak_takes_a_right_click_and_a_kill_takes_no_miss_back() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall streak --seed 7");
    game.sees("29+?").send("\x1b[<2;50;6M").sees("29 + 2 = 31");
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
fn a_swap_puzzle_plays_out_and_a_kill_takes_no_hint_back() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.on_terminal("exec lastwall swap 4 14 11 1 18");
    game.sees("Target 29").send("\t").sees("Hint 1/3");
    game.signal(Signal::KILL).exit_status();
    let mut game = sandbox.on_terminal("exec lastwall swap 4 14 11 1 18");
    game.sees("Hint 1/3").send("13");
    game.sees("Enter commit")
        .send("x\r")
        .sees("Any key skips it");
    game.sees("No crown: you took a hint").sees("Par 29");
}
