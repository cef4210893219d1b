//! The commands that print, as scripts see them.

mod support;

use std::io::Read;
use std::process::Stdio;

use support::Sandbox;

#[test]
fn solve_prints_par_alone_for_one_source() {
    let sandbox = Sandbox::new();
    sandbox.write("7", "8 6 2 4 2 \n10");
    for source in [
        "8 6 2 4 2",
        "8,6,2,4,2",
        "./7",
        "first-wall",
        "-",
        "--method table ./7",
    ] {
        let run = sandbox.feed(&format!("solve {source}"), "8 6 2 4 2");
        assert_eq!(
            (run.code, run.out.as_str(), run.err.as_str()),
            (0, "10\n", ""),
            "{source}"
        );
    }
    assert_eq!(sandbox.run("solve 7").out, "0\n");
    assert!(!sandbox.path().join("data").exists());
}

#[test]
fn solve_goes_on_past_a_bad_file_and_a_wrong_answer() {
    let sandbox = Sandbox::new();
    for (name, text) in [
        ("a.txt", "8 6\n7"),
        ("b.csv", "8,x,2"),
        ("c.json", "[4, 4, 2, 9]"),
        ("d.md", ""),
    ] {
        sandbox.write(&format!("set/{name}"), text);
    }
    let run = sandbox.run("solve set 2,2,5");
    assert_eq!(
        (run.code, run.out.replace('\\', "/").as_str()),
        (1, "set/a.txt: 6\nset/c.json: 12\n2,2,5: 5\n")
    );
    assert!(
        run.err
            .contains("a.txt: the stated answer is 7, but par is 6")
            && run.err.contains("b.csv: line 1: `x`")
    );
}

#[test]
fn a_sheet_says_what_was_read_and_a_folder_has_one_line_for_all() {
    let sandbox = Sandbox::new();
    sandbox.write("set/a.csv", "City,Tax\nAvon,8\nBree,6\n");
    sandbox.write("set/b.csv", "Avon,8\nBree,6\nPar,6\n");
    sandbox.write("set/c.txt", "8 6");
    let run = sandbox.run("solve set/a.csv");
    let note = "note: set/a.csv: 2 taxes from the column `Tax`, lines 2 to 3 (Avon to Bree)\n";
    assert_eq!(
        (run.code, run.out.as_str(), run.err.as_str()),
        (0, "6\n", note)
    );
    for command in ["solve set", "levels set"] {
        assert_eq!(
            sandbox.run(command).err,
            "note: the folder has 2 sheets, with something left out or in doubt in 1 (b.csv); \
             `lastwall solve FILE` says what was read\n"
        );
    }
}

#[test]
fn levels_lists_two_chapters_of_one_name_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("set/01-basics/a.txt", "8 6");
    sandbox.write("set/02-basics/b.txt", "2 4");
    assert_eq!(sandbox.run("levels set").out.matches("Basics\n").count(), 2);
}

#[test]
fn json_and_explain_tell_the_same_game_by_either_method() {
    let sandbox = Sandbox::new();
    let expected = r#"{"source":"8,6,2,4,2","cities":5,"par":10,"years":[{"wall":2,"attack":"west","held":[3,5],"tax":8},{"wall":3,"attack":"east","held":[3,3],"tax":2}]}"#;
    for method in ["search", "table"] {
        assert_eq!(
            sandbox
                .run(&format!("solve --json --method {method} 8 6 2 4 2"))
                .out
                .trim_end(),
            expected
        );
        let told = sandbox
            .run(&format!("solve --explain --method {method} 8 6 2 4 2"))
            .out;
        assert!(
            told.contains("Year 2: you hold cities 3-5, and build wall 3|4")
                && told.ends_with("Par 10 = 8 + 2\n"),
            "{told}"
        );
    }
}

#[test]
fn table_prints_opt_as_csv() {
    let expected = "first,1,2,3,4,5\n1,0,6,8,8,10\n2,,0,2,6,8\n3,,,0,2,2\n4,,,,0,2\n5,,,,,0\n";
    assert_eq!(Sandbox::new().run("table 8 6 2 4 2").out, expected);
}

#[test]
fn generated_files_check_out_and_repeat_with_their_seed() {
    let sandbox = Sandbox::new();
    let kinds = [
        "--random 1",
        "--random 300 --shape skewed",
        "--difficulty expert",
        "",
    ];
    for (index, kind) in kinds.into_iter().enumerate() {
        let generate = |seed: u32| {
            sandbox
                .run(&format!("generate {kind} --answer --seed {seed}"))
                .out
        };
        assert!(
            generate(1) == generate(1)
                && generate(1) != generate(2)
                && generate(1).lines().count() == 2
        );
        sandbox.write(&format!("set/{index}.txt"), generate(1));
    }
    let run = sandbox.run("solve set");
    assert_eq!(
        (run.code, run.out.lines().count(), run.err.as_str()),
        (0, 4, "")
    );
    assert_ne!(
        sandbox.run("generate --random 20").out,
        sandbox.run("generate --random 20").out
    );
}

#[test]
fn the_table_has_a_limit_that_points_to_solve() {
    let sandbox = Sandbox::new();
    sandbox.write("large.txt", "1 ".repeat(5_001));
    for command in [
        "play",
        "play --plain",
        "tutorial",
        "table",
        "solve --method table",
    ] {
        let run = sandbox.run(&format!("{command} large.txt"));
        assert!(
            run.code == 1
                && ["large.txt", "5001", "5000", "solve"]
                    .iter()
                    .all(|part| run.err.contains(part)),
            "{run:?}"
        );
    }
    assert_eq!(sandbox.run("solve large.txt").out, "4995\n");
}

#[test]
fn bad_usage_is_status_2_and_bad_input_status_1() {
    let sandbox = Sandbox::new();
    let usage = [
        "solve",
        "solve --json --explain 1",
        "play --plain -",
        "play a b",
        "generate --random 0",
        "generate --shape skewed",
        "x",
    ];
    let input = [
        "solve 8 -6",
        "solve missing.txt",
        "levels missing",
        "table .",
        "solve -",
    ];
    for (code, line) in usage
        .map(|line| (2, line))
        .into_iter()
        .chain(input.map(|line| (1, line)))
    {
        let run = sandbox.run(line);
        assert!(
            run.code == code && run.out.is_empty() && run.err.starts_with("error: "),
            "{line}: {run:?}"
        );
    }
}

#[test]
fn without_a_terminal_the_screens_point_to_plain() {
    let sandbox = Sandbox::new();
    for line in ["", "play 8 6", "tutorial"] {
        let run = sandbox.run(line);
        assert!(
            run.code == 1 && run.out.is_empty() && run.err.contains("--plain"),
            "{run:?}"
        );
    }
    assert!(!sandbox.path().join("data").exists());
}

#[test]
fn levels_lists_the_campaign_or_a_folder() {
    let sandbox = Sandbox::new();
    let first = r#"{"id":"first-wall","title":"The First Wall","chapter":"Balance","taxes":[8,6,2,4,2],"par":10,"medal":null}"#;
    assert_eq!(sandbox.run("levels --json").out.lines().next(), Some(first));
    sandbox.feed("play --plain first-wall", "2\n3\n");
    sandbox.write("class/renamed.txt", "8 6 2 4 2");
    sandbox.write("class/wrong.txt", "8 0");
    let run = sandbox.run("levels class");
    assert!(
        run.code == 1 && run.out.contains("renamed  crown") && run.out.contains("line 1: `0`"),
        "{run:?}"
    );
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "5 ".repeat(900));
    for line in [
        "table long.txt",
        "generate --random 99999",
        "completions zsh",
        "man",
        "levels",
        "--help",
        "play --plain 1 2",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox
            .command(line)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn endless_input_is_refused() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("solve -")
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(
        std::io::copy(
            &mut std::io::repeat(b'1').take(1 << 30),
            &mut child.stdin.take().unwrap()
        )
        .is_err()
    );
    assert!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr).contains("32 MiB"));
}

#[cfg(unix)]
#[test]
fn no_control_character_from_a_file_or_its_name_is_printed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "set/\x1b]0;a\x07.toml",
        "title = \"\\u001b[2J\\u009b\"\nintro = \"\\u0007\"\nlesson = \"\\b\"\ncities = [1, 2]",
    );
    sandbox.write("set/\x1b[1m.txt", "1 2 \x1b[2J");
    sandbox.write("set/key.toml", "\"\\u001b[2J\" = 1");
    for line in [
        "solve set",
        "solve --json set",
        "levels set",
        "levels --json set",
        "play --plain set",
        "swap --plain set",
        "levels --swap set",
        "solve \x1bx",
        "--\x07",
        "\x07",
    ] {
        let run = sandbox.feed(line, "\x1b[A\n1\n");
        let printed = run.out + &run.err;
        assert!(
            !printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n'),
            "{line}: {printed:?}"
        );
    }
}

#[test]
fn the_manual_pages_cover_every_command() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.run("--version").out,
        format!("lastwall {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(sandbox.run("--help").out.contains("Examples:"));
    for page in [
        sandbox.run("man").out.replace("\\-", "-"),
        sandbox.run("completions bash").out,
    ] {
        assert!(
            ["tutorial", "--plain", "--explain", "--shape", "--ascii"]
                .iter()
                .all(|word| page.contains(word)),
            "{page}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    let sandbox = Sandbox::new();
    for arguments in [
        "--help",
        "-h",
        "--version",
        "help solve",
        "solve --help",
        "solve 8 6",
        "man",
    ] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let output = sandbox.command(arguments).stdout(full).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(error.contains("No space left"), "{arguments}: {error}");
    }
}

#[test]
fn a_flag_may_be_repeated_as_an_alias_does() {
    let sandbox = Sandbox::new();
    for (twice, once) in [
        (
            "--ascii solve --ascii --ascii --json --json 8 6",
            "solve --json 8 6",
        ),
        ("generate --seed 1 --seed 2", "generate --seed 2"),
    ] {
        let run = sandbox.run(twice);
        assert_eq!((run.code, run.out), (0, sandbox.run(once).out), "{twice}");
    }
}

#[test]
fn a_folder_of_folders_is_listed_by_chapter_and_solved_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("course/week-10/late.txt", "4 4 2 9");
    sandbox.write(
        "course/week-2/early.csv",
        "name,tax\nAvon,8\nBree,6\nCorfe,2\n",
    );
    sandbox.write("course/README.txt", "Notes for the class");
    let listed = sandbox.run("levels course --json").out;
    let chapters = Vec::from_iter(listed.lines().map(|line| line.split('"').nth(11).unwrap()));
    assert_eq!(chapters, ["Week 2", "Week 10"]);
    let solved = sandbox.run("solve course").out;
    let pars = Vec::from_iter(solved.lines().map(|line| line.rsplit(' ').next().unwrap()));
    assert_eq!(pars, ["8", "12"]);

    sandbox.write("course/warm-up.txt", "8 6");
    for command in ["levels course --json", "solve course"] {
        let run = sandbox.run(command);
        assert!(run.err.contains("left out week-2/, week-10/"), "{run:?}");
    }
}

#[test]
fn levels_says_that_it_takes_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("one.txt", "8 6");
    let run = sandbox.run("levels one.txt");
    assert!(
        run.code == 1 && run.err.contains("one.txt: is a file; this takes a folder"),
        "{run:?}"
    );
}
