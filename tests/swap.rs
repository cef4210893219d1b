//! `swap --plain`, `levels --swap` and `generate --swap`.

mod support;

use serde_json::Value;
use support::Sandbox;

const EXAMPLE: &str = "swap --plain 4 14 11 1 18";

fn results(out: &str) -> Vec<&str> {
    out.lines()
        .filter(|line| line.starts_with("Par "))
        .collect()
}

fn listed(sandbox: &Sandbox, arguments: &str) -> Vec<Value> {
    let out = sandbox.run(arguments).out;
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_swap_starts_from_the_given_realm_and_tells_par_and_the_target() {
    let run = Sandbox::new().feed(EXAMPLE, "1 4\n1 3\n");
    assert_eq!(
        results(&run.out),
        ["Par 26. Target 29.", "Par 29. Target 29."]
    );
    assert!(run.out.contains("The east is worth 26, and falls 3 short."));
    assert!(
        run.out
            .contains("No crown: you had given an answer before.")
    );
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn two_cities_can_be_typed_as_people_type_them() {
    for line in [
        "3 1",
        "1,3",
        " 1,  3\r",
        "1\t3",
        "\u{feff}1 and 3",
        "Swap 1 3",
        "try 1 3\ncommit",
    ] {
        let out = Sandbox::new().feed(EXAMPLE, format!("{line}\n")).out;
        assert!(
            out.contains("A crown") && out.ends_with("Par 29. Target 29.\n"),
            "{line}: {out}"
        );
    }
}

#[test]
fn a_bad_line_gets_an_answer_and_costs_no_try() {
    let bad = [
        ("1", "is not two cities"),
        ("1 2 3", "is not two cities"),
        ("-1 3", "is not two cities"),
        ("1.5 3", "is not two cities"),
        ("1 99999999999999999999", "is not two cities"),
        ("0 3", "There is no city 0; choose two from 1 to 5."),
        ("try 1 6", "There is no city 6"),
        ("2 2", "cannot change places with itself"),
        ("look 5", "is not between two cities"),
        ("commit", "No swap is being tried."),
    ];
    let input = bad.map(|(line, _)| line).join("\n") + "\n1 3\n";
    let out = Sandbox::new().feed(EXAMPLE, input).out;
    let replies = out
        .lines()
        .skip_while(|line| !line.contains("Which two"))
        .skip(1);
    let replies = Vec::from_iter(replies);
    assert!(replies.len() > bad.len());
    for ((line, expected), reply) in bad.into_iter().zip(replies) {
        assert!(reply.contains(expected), "{line}: {reply}");
    }
    assert!(out.contains("A crown"));
}

#[test]
fn two_cities_of_the_same_tax_are_no_try() {
    let out = Sandbox::new()
        .feed("swap --plain 6 1 1 13 17 4", "2 3\n1 6\n")
        .out;
    assert_eq!(results(&out), ["Par 25. Target 28.", "Par 28. Target 28."]);
    assert!(out.contains("nothing has changed") && out.contains("A crown"));
}

#[test]
fn trying_and_hints_show_no_par() {
    let input = "try 1 3\nlook 2\npin 4\nlook 2\nhint\nhint\nhint\nhint\n";
    let out = Sandbox::new().feed(EXAMPLE, input).out;
    let told = |line: &&str| {
        ["Pencil", "At this", "Only one", "Hint"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    assert_eq!(
        Vec::from_iter(out.lines().filter(told)),
        [
            "Pencil: west 36, east 23.",
            "At this wall, 2|3, the west has enough and the east must earn 6 later.",
            "Only one wall must work: try the others.",
            "Pencil: west 36, east 29.",
            "At this wall, 2|3, the west has enough and the east has enough.",
            "Hint 1 of 3: No trick here: the right swap helps the weaker side of its wall.",
            "Hint 2 of 3: Move the 11, which starts as city 3. After the right swap, 2|3 is the best wall.",
            "Hint 3 of 3: Swap cities 1 and 3 (the 4 and the 11).",
            "Hint 3 of 3: Swap cities 1 and 3 (the 4 and the 11).",
        ]
    );
    assert!(!out.contains("Par"));
}

#[test]
fn a_realm_that_is_no_puzzle_is_refused_with_its_reason() {
    let rising = Vec::from_iter((1..=25).map(|tax| tax.to_string())).join(",");
    for (source, reason) in [
        ("5,5,5", "no swap improves this realm"),
        ("7", "no swap improves this realm"),
        (
            &rising,
            "25 cities are too many for a swap puzzle, which takes at most 24",
        ),
    ] {
        for command in ["swap", "swap --plain"] {
            let run = Sandbox::new().run(&format!("{command} {source}"));
            assert!(
                run.code == 1 && run.out.is_empty() && run.err.contains(reason),
                "{run:?}"
            );
        }
    }
    assert_eq!(Sandbox::new().run("swap --plain -").code, 2);
}

#[test]
fn without_a_source_it_opens_the_next_unsolved_level_and_the_list_shows_the_medals() {
    let sandbox = Sandbox::new();
    let walls = sandbox.run("levels --json").out;
    sandbox.feed("swap --plain", "2 3\nnext\n1 5\n");
    assert!(
        sandbox
            .run("swap --plain")
            .out
            .starts_with("The Hungry Hills")
    );
    let levels = listed(&sandbox, "levels --swap --json");
    let medals = Vec::from_iter(levels.iter().take(3).map(|level| level["medal"].as_str()));
    assert_eq!(medals, [Some("crown"), Some("finished"), None]);
    assert_eq!(
        (&levels[0]["par"], &levels[0]["target"]),
        (&4.into(), &8.into())
    );
    assert_eq!(sandbox.run("levels --json").out, walls);
    assert!(!walls.contains("target"));
}

#[test]
fn a_folder_is_a_set_of_swap_puzzles_that_passes_over_what_is_none() {
    let sandbox = Sandbox::new();
    for (name, taxes) in [
        ("1", "4 14 11 1 18"),
        ("2", "5 5 5"),
        ("3", "6 1 1 13 17 4"),
    ] {
        sandbox.write(&format!("set/{name}.txt"), taxes);
    }
    let out = sandbox
        .feed("swap --plain set", "1 3\nnext\n1 6\nnext\n")
        .out;
    assert_eq!(results(&out), ["Par 29. Target 29.", "Par 28. Target 28."]);
    assert!(out.ends_with("No puzzle follows this one.\n"));
    let list = sandbox.run("levels --swap set");
    assert!(
        list.code == 1 && list.out.contains("target 28") && list.err.contains("no swap improves")
    );
}

#[test]
fn a_swap_of_the_daily_realm_is_not_the_daily_puzzle_nor_a_game_to_resume() {
    let sandbox = Sandbox::new();
    let run = sandbox.feed("swap --plain daily-2026-12-25", "1 2\nhint\n");
    assert!(run.out.contains("Hint 1 of 3"), "{run:?}");
    let saved = sandbox.read("data/progress.json");
    assert!(saved.contains(r#""days":{},"swap_days":{}"#), "{saved}");
    let resumed = sandbox.run("play --plain --resume");
    assert!(
        resumed
            .err
            .contains("There is no unfinished game to resume"),
        "{resumed:?}"
    );
}

#[test]
fn generate_prints_the_taxes_of_a_seed_and_takes_no_other_kind() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("generate --swap --seed 1").out,
        sandbox
            .run("generate --swap --difficulty medium --seed 1")
            .out
    );
    for other in ["--random 5", "--shape skewed"] {
        assert_eq!(sandbox.run(&format!("generate --swap {other}")).code, 2);
    }
}

#[test]
fn generate_takes_a_difficulty_and_the_game_deals_the_same_puzzle() {
    let sandbox = Sandbox::new();
    let taxes = sandbox
        .run("generate --swap --difficulty expert --seed 1")
        .out;
    let taxes = Vec::from_iter(taxes.split_whitespace());
    let out = sandbox.feed(EXAMPLE, "next expert\n").out;
    assert!(
        out.contains("Expert swap 1: ") && out.contains(&taxes.join(", ")),
        "{out}"
    );
    for (command, kind) in [("swap", "--swap"), ("play", "")] {
        let taxes = sandbox
            .run(&format!("generate {kind} --difficulty hard --seed 7104"))
            .out;
        let out = sandbox
            .run(&format!("{command} --plain --difficulty hard --seed 7104"))
            .out;
        assert!(out.contains(&taxes.trim().replace(' ', ", ")), "{out}");
        assert_eq!(
            sandbox
                .run(&format!("{command} --plain --seed 1 3,4,5"))
                .code,
            2
        );
    }
    assert!(
        sandbox
            .feed(EXAMPLE, "next hard\n")
            .out
            .contains("Hard swap 1: ")
    );
}

#[test]
fn why_tells_nothing_until_the_puzzle_is_solved() {
    let run = Sandbox::new().feed(
        "swap --plain 22 15 27 25 15 19 19",
        "why\n1 2\nwhy\n2 4\nwhy\n",
    );
    let (before, after) = run.out.split_once("Par 101. Target 101.\n").unwrap();
    assert_eq!(
        before
            .matches("The reason is told once the puzzle is solved.")
            .count(),
        2
    );
    assert!(!before.contains("No swap makes"));
    assert_eq!(
        Vec::from_iter(after.replace('×', "x").lines()),
        [
            "On its side of the wall, the enemy has to spare the richest city: the 27 pays twice.",
            "Each tax times how often it is paid: west 22x1 + 25x1 + 27x2 = 101, east 15x2 + 15x3 + 19x1 + 19x1 = 113.",
            "Twist \"giant\": the richest city pays more than once.",
            "At 3|4 the west rises from 91 to 101: the 25 replaces the 15 in a place that pays only once.",
            "The east falls from 133 to 113: the 15 replaces the 25 in a place that pays twice (2 x a difference of 10).",
            "No swap makes cities 1-2 worth more than 71, and a shorter side has still less. That rules out 1|2 and 2|3.",
            "No swap makes cities 5-7 worth more than 92, and a shorter side has still less. That rules out 4|5, 5|6 and 6|7.",
            "That leaves only 3|4, where the west is worth 91 before the swap, and needs 10 more.",
            "At 3|4 no other swap gives the west 101. Swapping cities 2 and 6 does most for that side there, and leaves it worth 95.",
        ]
    );
}

#[test]
fn a_miss_tells_how_often_each_city_pays_and_what_changed() {
    let out = Sandbox::new().feed(EXAMPLE, "1 4\n").out;
    for said in [
        "west 1×1 + 14×1 + 11×2 = 37, east 4×2 + 18×1 = 26.\n",
        "At 3|4 the east rises from 20 to 26: the 4 replaces the 1 in a place that pays twice (2 × a difference of 3).\n",
    ] {
        assert!(out.replace('x', "×").contains(said), "{out}");
    }
}

#[test]
fn a_daily_swap_gives_a_line_that_names_no_city_and_a_bad_date_is_refused() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .feed("swap --plain daily-swap-2020-12-25", "hint\nhint\nhint\n")
        .out;
    let (_, answer) = out.split_once("Swap cities ").unwrap();
    let (cities, _) = answer.split_once(" (").unwrap();
    let out = sandbox
        .feed("swap --plain daily-swap-2020-12-25", format!("{cities}\n"))
        .out;
    assert!(
        out.contains("\nLast Wall swap 2020-12-25 hard par, 1 try\n") && !out.contains("Share it"),
        "{out}"
    );
    assert!(
        sandbox
            .run("swap --plain daily-swap")
            .out
            .starts_with("Daily swap, ")
    );
    for source in ["daily-swap-2026-02-30", "daily-swap-", "daily-swaps"] {
        let run = sandbox.run(&format!("swap --plain {source}"));
        assert!(run.code == 1 && run.err.contains("date"), "{run:?}");
    }
}

#[test]
fn crosses_and_tried_swaps_are_listed_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.feed(
        EXAMPLE,
        "cross 1\nx 4\nx 3\nx 4\ntry 1 4\nlook 3\ntry 1 3\npin 4\nlook 2\ntry 2 5\n",
    );
    let out = sandbox.feed(EXAMPLE, "tried\n").out;
    assert_eq!(
        Vec::from_iter(out.lines().skip(3)),
        [
            "Crossed out: 1|2, 3|4.",
            "Trying cities 2 and 5: the taxes are 4, 18, 11, 1, 14. Type look and a wall, or commit, or undo.",
            "Cities 1 and 4 (the 4 and the 1): at 3|4 the west is worth at least 26, and the east exactly 26.",
            "Cities 1 and 3 (the 4 and the 11): at 2|3 the west is worth exactly 36, and the east at least 29.",
            "Cities 2 and 5 (the 14 and the 18), at no wall yet.",
        ]
    );
}

#[test]
fn the_daily_line_ends_with_the_different_swaps_that_were_tried() {
    const DAILY: &str = "swap --plain daily-swap-2026-12-25";
    let out = Sandbox::new().feed(DAILY, "1 2\n").out;
    assert!(
        out.contains("\nLast Wall swap 2026-12-25 hard crown, 1 try\n"),
        "{out}"
    );

    let sandbox = Sandbox::new();
    sandbox.feed(DAILY, "try 1 3\ntry 3 1\n");
    let out = sandbox.feed(DAILY, "try 1 4\ntry 1 2\ncommit\n").out;
    assert!(
        out.contains("\nLast Wall swap 2026-12-25 hard crown, 3 tries\n"),
        "{out}"
    );
    let out = sandbox.feed(DAILY, "try 2 3\n1 2\n").out;
    assert!(out.contains(", 3 tries\n"), "{out}");
}
