//! `lastwall grade`, on classes of shell scripts. `tests/grade-java/run` has those that need a JDK.

#![cfg(unix)]

mod support;

use std::io::{Cursor, Write};
use std::process::Command;

use support::{Run, Sandbox};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const RIGHT: &[u8] = b"exec lastwall solve $1\n";
const WRONG: &[u8] = b"echo 0\n";
/// One case for each group, which keeps a class quick.
const FEW: &str = "--tests 8,6,2,4,2 --tests large.txt";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zipped(files: Files<'_>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn class(files: Files<'_>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("large.txt", "7 ".repeat(2_000));
    std::fs::create_dir(sandbox.path().join("temporary")).unwrap();
    for (name, bytes) in files {
        sandbox.write(&format!("class/{name}"), bytes);
    }
    sandbox
}

fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = sandbox.command(&format!("grade {arguments} --source solve.sh --build"));
    command.args(["sh -n solve.sh", "--", "sh", "solve.sh", "{}"]);
    command.env("TMPDIR", sandbox.path().join("temporary"));
    command
}

fn grade(sandbox: &Sandbox, arguments: &str) -> Run {
    let run = Run::of(command(sandbox, arguments), "");
    assert_eq!(
        sandbox.path().join("temporary").read_dir().unwrap().count(),
        0
    );
    run
}

/// Without the header and the last column.
#[track_caller]
fn rows(run: &Run) -> Vec<&str> {
    let mut lines = run.out.lines();
    assert_eq!(
        (run.code, lines.next()),
        (0, Some("student,score,verdict,mistake,note,cpu_seconds")),
        "{run:?}"
    );
    lines.map(|it| it.rsplit_once(',').unwrap().0).collect()
}

#[test]
fn each_kind_of_download_gives_its_rows_as_a_folder_and_as_a_zip() {
    let lab = zipped(&[("lab/solve.sh", RIGHT)]);
    let layouts: [(Files<'_>, [&str; 2]); 3] = [
        (
            &[
                ("ada_LATE_41_lab3.zip", &lab),
                ("nik_42_solve-1.sh", RIGHT),
                ("nik_42_report.pdf", b""),
            ],
            ["ada_LATE_41_lab3", "nik_42_solve-1"],
        ),
        (
            &[
                ("Ada L_770_file_/lab3.zip", &lab),
                ("Zoë_771_file_/solve.sh", RIGHT),
            ],
            ["Ada L_770_file_", "Zoë_771_file_"],
        ),
        (
            &[
                ("submission_4/solve.sh", RIGHT),
                ("submission_5/a/solve.sh", RIGHT),
                ("metadata.yml", b""),
            ],
            ["submission_4", "submission_5"],
        ),
    ];
    for (files, students) in layouts {
        let sandbox = class(files);
        let names = Vec::from_iter(files.iter().map(|it| format!("export/{}", it.0)));
        let mut wrapped = Vec::from_iter(
            names
                .iter()
                .zip(files)
                .map(|(name, it)| (name.as_str(), it.1)),
        );
        wrapped.push(("__MACOSX/export/._x", b""));
        sandbox.write("flat.zip", zipped(files));
        sandbox.write("wrapped.zip", zipped(&wrapped));
        for download in ["class", "flat.zip", "wrapped.zip"] {
            let run = grade(&sandbox, &format!("{download} {FEW}"));
            assert_eq!(rows(&run), students.map(|it| format!("{it},100,pass,,")));
            assert_eq!(
                run.err.matches("gets no row").count(),
                files.len() - 2,
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_right_program_scores_in_full_however_it_is_wrapped() {
    let utf16 = "\u{feff}# 注释\r\nexec lastwall solve $1\r\n".encode_utf16();
    let utf16 = Vec::from_iter(utf16.flat_map(u16::to_le_bytes));
    let inner = zipped(&[("solve.sh", RIGHT)]);
    let sandbox = class(&[
        (
            "a.ZIP",
            &zipped(&[
                ("é\\src\\solve.sh", &utf16),
                ("__MACOSX/solve.sh", WRONG),
                (".old/solve.sh", WRONG),
            ]),
        ),
        (
            "b.zip",
            &zipped(&[
                ("two.zip", &zipped(&[("three.zip", &inner)])),
                ("cut.zip", &inner[..40]),
            ]),
        ),
        (
            "c.zip",
            &zipped(&[
                ("../../solve.sh", b"# caf\xe9\nexec lastwall solve $1"),
                ("huge.sh", &[b' '; 2_000_000]),
            ]),
        ),
        (
            "d.zip",
            &zipped(&[
                ("x/y/solve.sh", RIGHT),
                ("x/y/z/solve.sh", WRONG),
                ("old.zip", &zipped(&[("solve.sh", WRONG)])),
            ]),
        ),
    ]);
    assert_eq!(
        rows(&grade(&sandbox, &format!("class {FEW}"))),
        [
            "a,100,pass,,",
            "b,100,pass,,",
            "c,100,pass,,",
            r#"d,100,pass,,"of 3 copies, x/y/solve.sh was chosen, and not x/y/z/solve.sh, old.zip/solve.sh""#
        ]
    );
}

#[test]
fn every_zero_has_a_note_and_stops_nobody() {
    let whole = zipped(&[("solve.sh", RIGHT)]);
    let mut damaged = whole.clone();
    damaged[40] ^= 0xff;
    let deep = (0..3).fold(whole.clone(), |inner, _| zipped(&[("in.zip", &inner)]));
    let cases: [(&str, &[u8], &str); 13] = [
        ("a.zip", &whole[..50], "not-run,,\"the zip does not open"),
        ("b.zip", &damaged, "not-run,,\"the zip is damaged"),
        (
            "c.zip",
            &zipped(&[("solve.sh", &[b' '; 9_000_000])]),
            "solve.sh is over 1000000 bytes",
        ),
        (
            "d.zip",
            &zipped(&[("src/Solve.sh", RIGHT)]),
            "it holds no solve.sh, only src/Solve.sh",
        ),
        (
            "e.zip",
            &deep,
            "in.zip/in.zip/in.zip: zips are opened only 2 deep",
        ),
        (
            "f/notes.txt",
            b"",
            "it holds no solve.sh, and no other source file",
        ),
        ("g.sh", b"if", "; this file was built alone, as solve.sh"),
        ("h.sh", b"kill -9 $PPID", "not-run,,it could not be checked"),
        (
            "i.sh",
            WRONG,
            "wrong,,\"on 1 1 it answered 0, where par is 1",
        ),
        (
            "j.sh",
            b"echo Error: oops >&2; exit 3",
            "crash,,on 1 1 it ended with exit status 3: Error: oops",
        ),
        (
            "k.sh",
            b"lastwall solve $1; sleep 600",
            "it printed par and never ended",
        ),
        ("l.sh", b"sleep 600", "timeout,,\"on 1 1 it waited"),
        (
            "m.sh",
            b"while :; do :; done",
            "timeout,,on 1 1 it ran out of time",
        ),
    ];
    let sandbox = class(&cases.map(|it| (it.0, it.1)));
    sandbox.write("class/z.sh", RIGHT);
    std::os::unix::fs::symlink("../z.sh", sandbox.path().join("class/f/solve.sh")).unwrap();
    let run = grade(&sandbox, "class --tests 1,1 --time-limit 0.4");
    let rows = rows(&run);
    for (row, (name, _, note)) in rows.iter().zip(cases) {
        // Only Linux tells a program that waits from one that is kept waiting.
        let is_told = row.contains(note) || (name == "l.sh" && !cfg!(target_os = "linux"));
        assert!(
            row.starts_with(&format!("{},0,", &name[..1])) && is_told,
            "{row}"
        );
    }
    assert_eq!(rows[cases.len()..], ["z,70,pass,,"]);
    assert!(
        run.err
            .contains("warning: no case has 2,000 cities or more"),
        "{run:?}"
    );
}

#[test]
fn the_groups_give_their_points_and_a_further_case_counts_in_its_own() {
    let sandbox = class(&[
        ("right.sh", RIGHT),
        (
            "short.sh",
            b"test $(wc -w < $1) -lt 500 && exec lastwall solve $1",
        ),
        (
            "slow.sh",
            b"while test $(wc -w < $1) -ge 2000; do :; done; exec lastwall solve $1",
        ),
    ]);
    let run = grade(&sandbox, "class --time-limit 1 --feedback out");
    assert_eq!(
        rows(&run),
        [
            "right,100,pass,,",
            "short,66.96,crash,,on 500 cities it ended with exit status 1",
            "slow,70,timeout,,"
        ]
    );
    let seconds = Vec::from_iter(
        run.out
            .lines()
            .map(|it| it.rsplit(',').next().unwrap().parse::<f64>().is_ok()),
    );
    assert_eq!(seconds, [false, true, false, false]);
    let feedback = sandbox.read("out/short.txt");
    for part in [
        "66.96 of 70 points, as 44 of 46 cases passed",
        "0 of 30 points",
        "further-500",
    ] {
        assert!(feedback.contains(part), "{feedback}");
    }
    assert_eq!(
        rows(&grade(&sandbox, &format!("class {FEW} --only ig"))),
        ["right,100,pass,,"]
    );
}

#[test]
fn a_compiled_program_gets_its_mistake_its_compilers_words_and_its_memory_limit() {
    let source = include_str!("programs/student.rs");
    let (greedy, broken) = (
        source.replace("Ok(0)", "Ok(140)"),
        source.replace("let n =", "let m ="),
    );
    let sandbox = class(&[
        ("a.rs", source.as_bytes()),
        ("b.rs", greedy.as_bytes()),
        ("c.rs", broken.as_bytes()),
    ]);
    let mut command =
        sandbox.command("grade class --tests 3,2,6 --tests 3,7 --feedback out --source main.rs");
    command.args([
        "--build",
        "rustc --edition 2024 main.rs -o 'a b'",
        "--",
        "./a b",
    ]);
    let run = Run::of(command, "");
    let expected = [
        "a,35,wrong,short-sighted-enemy,",
        "b,0,memory,,on 1 1 it needed more memory",
        "c,0,not-run,,\"it does not compile: error[E0425]",
    ];
    assert!(
        rows(&run)
            .iter()
            .zip(expected)
            .all(|(row, it)| row.starts_with(it)),
        "{run:?}"
    );
    assert!(sandbox.read("out/a.txt").contains("Taxes    1 1 2"));
    assert!(
        sandbox
            .read("out/c.txt")
            .contains("| error[E0425]: cannot find value `n`")
    );
}

#[test]
fn names_and_notes_stay_text() {
    let long = format!("{}.sh", "é".repeat(126));
    let sandbox = class(&[
        ("=1+1\x1b[2J\n.sh", b"printf '\\033[2Ja;=cmd' >&2; exit 1"),
        ("＝a;@b.sh", RIGHT),
        ("x.sh", RIGHT),
        ("X/solve.sh", RIGHT),
        (&long, RIGHT),
    ]);
    let run = grade(&sandbox, &format!("class {FEW} --feedback out"));
    let rows = rows(&run);
    assert_eq!(
        rows[0],
        r#"'=1+1[2J ,0,crash,,"on 1 1 it ended with exit status 1: a;'=cmd""#
    );
    assert_eq!(rows[4], "\"'＝a;'@b\",100,pass,,");
    let files = sandbox.path().join("out").read_dir().unwrap();
    let mut files = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    files.sort();
    assert_eq!(
        files[..4],
        ["X.txt", "_=1+1[2J .txt", "_＝a;@b.txt", "x (2).txt"]
    );
    assert!(!(sandbox.read("out/_=1+1[2J .txt") + &run.out + &run.err).contains('\x1b'));
}

#[test]
fn a_fault_of_the_teachers_is_an_error_and_no_sheet() {
    let timed = b"lastwall solve $1; echo Milliseconds: 77777";
    let sandbox = class(&[("a.zip", b""), ("b/solve.sh", timed), ("c/solve.sh", timed)]);
    sandbox.write("Driver3.java", "");
    for (arguments, cause) in [
        ("class", "--driver"),
        ("nowhere --source a.sh -- sh", "cannot open nowhere"),
        ("large.txt --source a.sh -- sh", "does not open"),
        ("temporary --source a.sh -- sh", "holds no zip"),
        ("class --driver Nothing.java", "cannot read Nothing.java"),
        (
            "class --driver Driver3.java --class ../x",
            "name of a class",
        ),
        ("class --source ../a.sh -- sh", "with no folder"),
        ("class --source solve.sh --only zed -- sh", "holds `zed`"),
        (
            "class --source solve.sh --feedback large.txt -- sh",
            "cannot make",
        ),
        (
            "class --source solve.sh --build nocc -- sh",
            "cannot start `nocc`",
        ),
        (
            "class --source solve.sh --only b -- ./a.out",
            "cannot start `./a.out`",
        ),
        (
            "class --source solve.sh --build false -- sh",
            "2 failed alike",
        ),
        ("class --source sovle.sh -- sh", "it holds no sovle.sh"),
        ("class --source solve.sh -- sh missing.sh", "missing.sh"),
        ("class --source solve.sh -- sh solve.sh {}", "see --match"),
        (
            "class --source solve.sh --match Gold -- sh solve.sh {}",
            "no line that ends",
        ),
    ] {
        let run = sandbox.run(&format!("grade --tests 8,6,2 --seed 1 {arguments}"));
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {run:?}"
        );
    }
    let mut without_jdk = sandbox.command("grade class --driver Driver3.java");
    without_jdk.env("PATH", "/nowhere");
    let run = Run::of(without_jdk, "");
    assert!(
        run.code == 2 && run.out.is_empty() && run.err.contains("needs a JDK"),
        "{run:?}"
    );
}

#[test]
fn a_terminal_gets_progress_and_each_row_and_ctrl_c_leaves_nothing() {
    let sandbox = class(&[("a.sh", RIGHT), ("b\x1b[2J.sh", b"sleep 600")]);
    let line = format!(
        "TMPDIR=$PWD/temporary exec lastwall grade class {FEW} --source s.sh -- sh s.sh {{}}"
    );
    let mut pty = sandbox.on_terminal(&line);
    pty.sees("2 of 2, b[2J. Case 1 of 2").sees("a,100,pass");
    assert!(!pty.send("\x03").exit_status().success());
    pty.until("a wiped line", |pty| !pty.text().contains("2 of 2"));
    assert_eq!(
        sandbox.path().join("temporary").read_dir().unwrap().count(),
        0
    );
}
