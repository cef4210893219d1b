//! The promises of progress that need a real process.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::Sandbox;

#[track_caller]
fn has_crown(sandbox: &Sandbox) -> bool {
    let run = sandbox.run("levels --json");
    assert_eq!(run.err, "");
    run.out.contains(r#""medal":"crown""#)
}

#[test]
fn progress_survives_a_kill_in_the_middle_of_saving() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --plain", "2\n3\n");
    for lines_before_kill in 4..24 {
        let mut command = sandbox.command("play --plain --no-hints 9 8 2 4 6 3 5 1 7");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all("4\nundo\n".repeat(100).as_bytes())
            .unwrap();
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .nth(lines_before_kill)
            .unwrap()
            .unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(has_crown(&sandbox));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file in the way");
    let run = sandbox.feed("play --plain", "2\n3\n");
    assert!(
        run.code == 0
            && run.out.contains("Gold 10")
            && run.err.matches("cannot be saved").count() == 1,
        "{run:?}"
    );
}

#[test]
fn a_game_is_played_through_while_the_lock_is_held_and_its_loss_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("data/progress.lock", "");
    let lock = std::fs::File::open(sandbox.path().join("data/progress.lock")).unwrap();
    lock.lock().unwrap();
    let run = sandbox.feed("play --plain", "2\n3\n");
    assert!(run.code == 0 && run.out.contains("A crown"), "{run:?}");
    assert_eq!(run.err.matches("holds the file").count(), 1);
}

#[test]
fn plain_says_that_its_last_save_failed_though_it_told_of_the_trouble_before() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file in the way");
    let run = sandbox.feed("play --plain", "2\n3\n");
    let last = run.err.lines().last().unwrap();
    assert!(last.contains("The last save failed"), "{run:?}");
}

#[test]
fn resuming_passes_over_a_game_that_cannot_be_played() {
    let sandbox = Sandbox::new();
    let saved = include_str!("fixtures/progress-v4.json");
    let spoilt = saved.replace(
        r#""moves":[],"undone":[],"pins":[6"#,
        r#""moves":[0],"undone":[],"pins":[6"#,
    );
    sandbox.write(
        "data/progress.json",
        spoilt.replace(r#""turn":21"#, r#""turn":999"#),
    );
    let run = sandbox.run("play --plain --resume");
    assert!(
        run.err.contains("dropped") && run.out.contains("2026-11-01"),
        "{run:?}"
    );
    assert_eq!(sandbox.run("play --plain --resume").err, "");
}

/// A limit of no bytes on the size of files stands in for the full disk.
#[cfg(target_os = "linux")]
#[test]
fn a_crown_won_on_a_full_disk_is_written_at_the_end_however_that_comes() {
    use rustix::process::{Pid, Resource, Signal, getrlimit, prlimit};

    for (flag, win, quit) in [
        ("--plain", "2\n3\n", Some("quit\n")),
        ("--no-animation", "l\rl\r", Some("q")),
        ("--no-animation", "l\rl\r", None),
    ] {
        let sandbox = Sandbox::new();
        let line = format!("trap '' XFSZ; ulimit -S -f 0; exec lastwall play {flag}");
        let mut game = sandbox.on_terminal(&line);
        game.sees("Year 1").send(win).sees("Game over");
        assert!(!has_crown(&sandbox));
        prlimit(
            Pid::from_raw(game.pid() as i32),
            Resource::Fsize,
            getrlimit(Resource::Fsize),
        )
        .unwrap();
        match quit {
            Some(keys) => game.send(keys),
            None => game.signal(Signal::TERM),
        };
        game.exit_status();
        assert!(has_crown(&sandbox), "{flag} {quit:?}");
    }
}

#[cfg(unix)]
#[test]
fn progress_that_is_lost_at_the_end_is_told_of_after_the_screen_has_gone() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file in the way");
    let mut game = sandbox.on_terminal("exec lastwall play --no-animation");
    assert!(
        game.sees("Year 1")
            .send("l\rl\r")
            .sees("A crown")
            .send("q")
            .exit_status()
            .success()
    );
    game.until_restored().sees("note: Progress cannot be saved");
}

#[cfg(unix)]
#[test]
fn the_tutorial_of_a_realm_counts_as_help_there_and_the_lessons_do_not() {
    for (source, result) in [
        ("first-wall", "you saw the answer in the tutorial"),
        ("", "A crown"),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .on_terminal(&format!("exec lastwall tutorial {source}"))
            .sees("Step 1/")
            .send("sq")
            .exit_status();
        let run = sandbox.feed("play --plain first-wall", "2\n3\n");
        assert!(run.out.contains(result), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_game_left_in_plain_resumes_on_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --plain", "2\n");
    let mut game = sandbox.on_terminal("exec lastwall play --resume");
    game.sees("Year 2")
        .send("\r")
        .sees("A crown")
        .enter()
        .sees("River Towns");
}
