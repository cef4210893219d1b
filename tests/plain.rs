//! `play --plain`, and the promises of progress that need a real process.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::Sandbox;

#[track_caller]
fn says_in_order(out: &str, parts: &[&str]) {
    parts.iter().fold(out, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no `{part}` in turn in:\n{out}"))
            .1
    });
}

#[test]
fn a_game_answers_bad_lines_and_ends_on_gold_and_par() {
    let mut input = b"x\n9\n-1\n2|9\n\xff\n".to_vec();
    input.extend(
        format!(
            "{}\nlook 1\nnudge\nhint\r\n2|3\nundo\nredo\n3\n",
            "y".repeat(5_000)
        )
        .bytes(),
    );
    let run = Sandbox::new().feed("play --plain --no-hints 8 6 2 4 2", input);
    let parts = [
        "Year 1. Gold 0. You hold cities 1-5, paying 8, 6, 2, 4, 2.",
        "`x` is not a wall",
        "choose from 1 to 4",
        "`2|9` is not a wall",
        "the west pays 8 a year and the east 14",
        "west of 3|4",
        "Best wall 2|3. Still to gain 10.",
        "Year 2. Gold 8.",
        "Year 1.",
        "Year 2.",
        "A medal for par",
    ];
    says_in_order(&run.out, &parts);
    assert!(
        run.code == 0
            && run.out.ends_with("Game over. Gold 10. Par 10.\n")
            && !run.out.contains('\x1b'),
        "{run:?}"
    );
    assert_eq!(run.out.matches("`yyy").count(), 1);
}

#[test]
fn the_review_of_a_puzzle_spoils_nothing_until_asked() {
    let sandbox = Sandbox::new();
    let unasked = sandbox
        .feed("play --plain second-winter", "2\n3\nquit\nhint\n")
        .out;
    assert!(
        unasked.contains("In year 2, 3|4 cost 2 gold") && !unasked.contains("4|5"),
        "{unasked}"
    );
    let asked = sandbox
        .feed(
            "play --plain second-winter",
            "2\n3\nhint\nretry 2\n4\n5\nnext\n",
        )
        .out;
    says_in_order(
        &asked,
        &[
            "Gold 24",
            "4|5 was best",
            "6 now + 3 later",
            "Year 2",
            "Gold 26. Par 26",
            "A Quiet Spring",
        ],
    );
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
        let run = sandbox.run("levels");
        assert!(run.err.is_empty() && run.out.contains("crown"), "{run:?}");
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
