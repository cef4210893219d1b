//! `play --plain`

mod support;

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
        "No crown",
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
fn play_starts_afresh_and_says_so_and_resume_resumes() {
    let sandbox = Sandbox::new();
    sandbox.write("set/a.txt", "3 4");
    sandbox.write("set/b.txt", "1 1 1 1");
    let nothing = sandbox.feed("play --plain --resume", "2\n");
    assert!(
        nothing.err.contains("no unfinished game") && nothing.out.starts_with("The First Wall")
    );
    sandbox.feed("play --plain set", "next\n2\n");
    sandbox.feed("play --plain second-winter", "2\n");

    let afresh = sandbox.run("play --plain first-wall");
    says_in_order(
        &afresh.err,
        &["note: Starting afresh", "year 2", "`--resume`", "build 2|3"],
    );
    assert!(afresh.out.contains("Year 1. Gold 0."));
    for (source, parts) in [
        ("", ["The Second Winter", "Year 2. Gold 17."]),
        ("set", ["b.txt", "Year 2. Gold 2."]),
        ("8 6 2 4 2", ["Your realm", "Year 2. Gold 8."]),
    ] {
        let run = sandbox.run(&format!("play --plain --resume {source}"));
        says_in_order(&run.out, &parts);
        assert!(
            run.err.is_empty() && !run.out.contains("Best wall"),
            "{run:?}"
        );
    }
    let won = sandbox.feed("play --plain --resume first-wall", "3\nnext\n");
    says_in_order(&won.out, &["Year 2", "A crown", "River Towns"]);
}

#[test]
fn help_counts_where_it_is_asked_for_and_the_result_says_so() {
    for (before, lines, result) in [
        ("first-wall", "2\n", "A crown"),
        ("8 6 2 4 2", "look 2\n", "A crown"),
        (
            "8 6 2 4 2",
            "2\n",
            "collects more.\nNo crown: you built with the hint panel open.\n",
        ),
        (
            "--hints first-wall",
            "",
            "collects more.\nNo crown: you took a hint.\n",
        ),
        ("first-wall", "nudge\n", "No crown: you took a hint.\n"),
        (
            "first-wall",
            "2\nrestart\n",
            "No crown: you used undo, restart or retry.\n",
        ),
        (
            "first-wall",
            "3\n",
            "No crown: you changed a wall of your first try.\n",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.feed(&format!("play --plain {before}"), lines);
        let run = sandbox.feed("play --plain first-wall", "2\n3\n");
        says_in_order(&run.out, &[result, "Game over. Gold 10. Par 10.\n"]);
    }
}

#[test]
fn a_daily_result_has_a_line_to_share_before_its_last() {
    let sandbox = Sandbox::new();
    for (flag, walls, line) in [
        ("", "3\n5\n6\n", "\nLast Wall 2026-12-24 crown ✓✓✓\n"),
        ("--ascii", "3\n6\n", "\nLast Wall 2026-12-24 finished +x"),
    ] {
        let run = sandbox.feed(&format!("play --plain {flag} daily-2026-12-24"), walls);
        says_in_order(&run.out, &[line, "Game over."]);
    }
}

#[test]
fn a_folder_is_played_past_a_lone_city_and_a_second_copy() {
    let sandbox = Sandbox::new();
    let twin = "title = 'Twin'\ncities = [3, 4]";
    for (name, text) in [
        ("a.txt", "7"),
        ("b.toml", twin),
        ("c.toml", twin),
        ("d.txt", "5 6"),
    ] {
        sandbox.write(&format!("set/{name}"), text);
    }
    let lone = sandbox.run("play --plain set/a.txt").out;
    assert!(
        lone.contains("so there is no tax.\n") && !lone.contains("crown"),
        "{lone}"
    );
    let run = sandbox.feed("play --plain set", "1\nnext\nnext\nnext\n");
    says_in_order(
        &run.out,
        &["Twin", "A crown", "Twin", "d.txt", "No level follows"],
    );
    assert!(
        sandbox
            .run("levels --json set")
            .out
            .lines()
            .next()
            .unwrap()
            .ends_with(r#""medal":null}"#)
    );
}

#[cfg(unix)]
#[test]
fn a_person_is_warned_of_hints_that_were_not_asked_for_while_a_crown_is_at_stake() {
    let sandbox = Sandbox::new();
    let warns = |arguments: &str| {
        let mut pty =
            sandbox.on_terminal(&format!("lastwall play --plain {arguments}; echo ended"));
        pty.send("quit\n")
            .sees("ended")
            .text()
            .contains("note: Building")
    };
    assert_eq!(sandbox.run("play --plain 8 6 2 4 2").err, "");
    assert!(warns("8 6 2 4 2"));
    assert!(!warns("first-wall") && !warns("--no-hints 8 6 2 4 2") && !warns("7"));
    assert!(!warns("--hints 8 6 2 4 2") && !warns("8 6 2 4 2"));
}

#[test]
fn resuming_the_wrong_day_names_the_game_that_is_unfinished() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --plain daily-2026-12-24", "3\n");
    let run = sandbox.run("play --plain --resume daily-2026-12-25");
    says_in_order(&run.err, &["starts afresh", "Daily puzzle, 2026-12-24"]);
}

#[test]
fn pins_nest_as_they_were_made_outlast_a_wall_and_a_quit_and_cost_no_crown() {
    let sandbox = Sandbox::new();
    let realm = "--no-hints 9 8 2 4 6 3 5 1 7";
    let input = "pin 2\npin 6\nlook 4\npin 2\npin 1\nlook 4\npin 9\npin\npin 2\nclear\nlook 4\n\
                 pin 6\npin 2\npin 1\n";
    let parts = [
        "Pins, oldest first: 2|3, 6|7.\n",
        "\nPencil: west 31, east 34.\nBy this plan the enemy leaves you the west.\n",
        "The west is worth at least 31, and the east at least 34.\n",
        "\nPencil: west 32, east 34.\nThis plan is enough for par.\n",
        "choose from 1 to 8",
        "`pin` is not a wall",
        "There are no pins.",
        "\nPencil: west 23, east 22.\nSo far the enemy leaves you the east, but cities 5-9",
    ];
    says_in_order(
        &sandbox.feed(&format!("play --plain {realm}"), input).out,
        &parts,
    );
    let resumed = sandbox.feed("play --plain --resume", "look 4\n4\npin 3\npin 6\n1\n");
    let parts = [
        "Pencil: west 31, east 34.",
        "Pins, oldest first: 2|3, 1|2, 3|4.",
        "choose from 1 to 3",
        "A crown",
    ];
    says_in_order(&resumed.out, &parts);
}

#[test]
fn a_streak_ends_on_its_score_and_its_positions_ignore_the_answers() {
    let realms = |out: &str| {
        let lines = out.lines().filter(|line| line.starts_with("Realm "));
        Vec::from_iter(lines.map(str::to_owned))
    };
    let input = "x\n0\n6\nhint\npin 4\nlook 2\n2|3\n3\n1\n1\n1\nhelp\n";
    let run = Sandbox::new().feed("streak --plain --seed 7", input);
    let parts = [
        "sets no record",
        "\nRealm 1: 11 16 7 2 25 2\n",
        "`x` is not a wall",
        "choose from 1 to 5",
        "no hints",
        "\nPencil: west 38, east 47.\n",
        "Right: 2|3 yields 38.\nScore 1. Misses 0 of 3.\nRealm 2: 16 12 4 2\n",
        "A miss: 3|4 yields 2, but 1|2 yields 16.",
        "Balance:",
        "Play realm 2 as a whole game: lastwall play --no-hints 16,12,4,2",
        "Share it: lastwall streak --seed 7",
    ];
    says_in_order(&run.out, &parts);
    assert!(
        run.code == 0 && run.out.ends_with("\nStreak over. Score 1.\n"),
        "{run:?}"
    );
    let other = Sandbox::new().feed("streak --plain --seed 7", "1\n1\n1\n");
    assert_eq!(realms(&other.out), realms(&run.out));
}

#[test]
fn a_streak_that_is_left_goes_on_with_its_misses() {
    let sandbox = Sandbox::new();
    sandbox.feed("streak --plain --seed 7", "2\n3\nquit\n");
    let resumed = sandbox.run("streak --plain").out;
    says_in_order(
        &resumed,
        &["goes on. Score 1. Misses 1 of 3.", "Realm 3: 33 70 26"],
    );
    assert_eq!(sandbox.run("streak").code, 1);
    assert_eq!(sandbox.run("streak --seed x").code, 2);
}

#[test]
fn finish_plays_out_a_plan_only_if_it_is_enough() {
    let input = "finish 2\nfinish 9\ncross 3\npin 3\nfinish 2\n";
    let out = Sandbox::new().feed("play --plain first-wall", input).out;
    for said in [
        "not enough for par",
        "Crossed out: 3|4.",
        "You built wall 3|4",
        "A crown",
    ] {
        assert_eq!(out.matches(said).count(), 1, "{said} in {out}");
    }
    assert!(out.ends_with("Game over. Gold 10. Par 10.\n"), "{out}");
}
