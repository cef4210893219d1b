//! Classes of Java programs. Each build takes seconds, so the cases are few. On fewer than eight
//! cities no steps are counted, which saves a second build.

use std::io::{Cursor, Write};

use zip::unstable::write::FileOptionsExt;
use zip::write::SimpleFileOptions;

use super::downloads::zipped;
use super::*;

const SOLUTION: &str = include_str!("../grade-java/Program3.java");
const DRIVER: &str = include_str!("../grade-java/Driver3.java");
const CUBIC: &str = include_str!("../../benches/grading/class/cubic.java");
const TINY: &str = "class --tests 8,6,2,4,2 --feedback out";

fn has_jdk() -> bool {
    can_run("Java", works("javac -version"))
}

/// Returns the right solution with one piece of its text replaced.
fn with(old: &str, new: &str) -> Vec<u8> {
    assert!(SOLUTION.contains(old), "{old}");
    SOLUTION.replace(old, new).into()
}

fn starting_with(code: &str) -> Vec<u8> {
    with("// START", code)
}

fn grade_java(sandbox: &Sandbox, arguments: &str) -> Run {
    let run = Run::of(bare_command(sandbox, arguments), "");
    assert_tidy(sandbox);
    run
}

/// Returns a student's feedback as one line.
fn feedback(sandbox: &Sandbox, student: &str) -> String {
    let text = sandbox.read(&format!("out/{student}.txt"));
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn zipped_with(options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("Program3.java", options).unwrap();
    zip.write_all(SOLUTION.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_cubic_program_gets_70_and_is_not_run_on_the_large_cases() {
    if !has_jdk() {
        return;
    }
    let sandbox = class(&[
        ("cubic.java", CUBIC.as_bytes()),
        ("quadratic.java", SOLUTION.as_bytes()),
    ]);
    // The JDK is found through `JAVA_HOME` alone.
    let javac = dunce::canonicalize(which::which("javac").unwrap()).unwrap();
    let mut command = bare_command(&sandbox, &format!("class {FEW} --feedback out"));
    command
        .env("PATH", "/nowhere")
        .env("JAVA_HOME", javac.ancestors().nth(2).unwrap());
    let run = Run::of(command, "");
    assert_eq!(
        rows(&run),
        [
            "cubic,70,timeout,,\"its steps grow like n^3.00, which is O(n^3), so it was not run on the large cases, which need O(n^2 log n) or O(n^2)\"",
            "quadratic,100,pass,,"
        ]
    );
    assert_eq!(column(&run, "growth"), ["3.00", "2.00"]);
    let text = feedback(&sandbox, "cubic");
    for words in [
        "70 of 100 points",
        "need O(n^2 log n) or O(n^2)",
        "Case 2, 2,000 cities: expected 13958; it was not run",
    ] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn with_a_large_max_growth_only_seconds_count() {
    if !has_jdk() {
        return;
    }
    let sandbox = class(&[("cubic.java", CUBIC.as_bytes())]);
    sandbox.write("large.txt", "7 ".repeat(501));
    let run = grade_java(&sandbox, &format!("class {FEW} --max-growth 99"));
    assert_eq!(rows(&run), ["cubic,100,pass,,"]);
    assert_eq!(column(&run, "growth"), ["3.00"]);
}

#[test]
fn a_right_program_scores_in_full_however_it_is_wrapped() {
    if !has_jdk() {
        return;
    }
    let two = "class Two { public static int max(int a, int b) { return a > b ? a : b; } }";
    let windows = SOLUTION
        .replace("Math.max", "util.Two.max")
        .replace('\n', "\r\n");
    let windows = [
        b"\xef\xbb\xbfpackage edu.hw3 /* mine */; // caf\xe9\r\n",
        windows.as_bytes(),
    ]
    .concat();
    let project = zipped(&[
        ("My Projéct [1]/src/edu/hw3/Program3.java", &windows),
        ("My Projéct [1]/src/edu/hw3/._Program3.java", b"broken"),
        ("My Projéct [1]/src/edu/hw3/Driver3.java", b"broken"),
        ("My Projéct [1]/src/edu/hw3/Program3Test.java", b"broken"),
        (
            "My Projéct [1]/src/util/Two.java",
            format!("package util; public {two}").as_bytes(),
        ),
        ("__MACOSX/Program3.java", b"broken"),
        ("video.mp4", &vec![0; 20_000_000]),
    ]);
    let utf16 = format!(
        "\u{feff}package main; // 注释\n{}",
        SOLUTION.replace("Math.max", "Two.max")
    );
    let inner = zipped(&[
        (
            "Program3.java",
            &Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
        ),
        ("Helpers.java", format!("package main; {two}").as_bytes()),
    ]);
    let sandbox = class(&[
        ("a [1] \"Zoë\", $(exit) *.zip", &project),
        ("b.zip", &zipped(&[("inner.zip", &inner)])),
        (
            "c-tutorial.java",
            include_bytes!("../../src/tutorial/listings/java.txt"),
        ),
        ("d-lzma.zip", include_bytes!("../grade-java/lzma.zip")),
    ]);
    let forbidden = "which the assignment forbids; no points were taken";
    assert_eq!(
        rows(&grade_java(&sandbox, TINY)),
        [
            &format!(
                r#""a [1] ""Zoë"", $(exit) *",70,pass,,"it is in the package edu.hw3, {forbidden}""#
            ),
            &format!(r#"b,70,pass,,"it is in the package main, {forbidden}""#),
            "c-tutorial,70,pass,,",
            "d-lzma,70,pass,,",
        ]
    );
    assert!(!feedback(&sandbox, "b").contains("package"));
}

#[test]
fn each_failure_has_its_note_and_only_a_certain_one_has_a_score() {
    if !has_jdk() {
        return;
    }
    let typo = with("; // END", "");
    let locked = SimpleFileOptions::default().with_deprecated_encryption(b"secret");
    let helper = |sign: char| {
        format!("class Two {{ static int max(int a, int b) {{ return a {sign} b ? a : b; }} }}")
    };
    let sandbox = class(&[
        (
            "a-244-mb.java",
            &starting_with(
                "worthless = new long[122][250000]; return 0; } long[][] worthless; int f(int[] taxes, int n) {",
            ),
        ),
        ("b-two/Program3.java", &typo),
        ("b-two/old/Program3.java", SOLUTION.as_bytes()),
        ("c-typo.zip", &zipped(&[("lab\\src\\Program3.java", &typo)])),
        ("d-other-name.java", &with("maxCoinValue", "solve")),
        ("e-other-class/Other.java", &with("Program3", "Other")),
        ("f-locked.zip", &zipped_with(locked.unwrap())),
        ("g-empty/Program3.java", b""),
        ("h-helpers/Program3.java", &with("Math.max", "Two.max")),
        ("h-helpers/Two (1).java", helper('<').as_bytes()),
        ("h-helpers/Two.java", helper('>').as_bytes()),
        ("i-whole-realm.java", &with(" - total; // END", ";")),
        ("j-lower-case/Program3.java", &with("Program3", "program3")),
        (
            "k-library.java",
            format!("import javafx.absent.Pair;\n{SOLUTION}").as_bytes(),
        ),
        ("z.java", SOLUTION.as_bytes()),
    ]);
    let run = grade_java(&sandbox, TINY);
    let starts = [
        "a-244-mb,0,memory,,on 8 6 2 4 2 it needed more memory than the limit",
        "b-two,,not-run,,\"it holds different programs: Program3.java gets 0, old/Program3.java gets 70;",
        "c-typo,0,not-run,,\"it does not compile: Program3.java:20: error: ';' expected",
        "d-other-name,0,not-run,,\"it does not compile: LastWallDriver.java:15: error: cannot find symbol: method maxCoinValue(int[])",
        "e-other-class,,not-run,,\"it holds no Program3.java, only Other.java;",
        "f-locked,,not-run,,\"Program3.java: the archive is locked with a password;",
        "g-empty,0,not-run,,the file is empty",
        "h-helpers,,pass,,\"it holds different programs: one with Two (1).java, and one with Two.java;",
        "i-whole-realm,0,wrong,whole-realm-pays,\"on 1 1 it answered 3, where par is 1",
        "j-lower-case,,not-run,,\"the file has no class that is spelled Program3;",
        "k-library,,not-run,,\"it does not compile with this JDK, which stops at `import javafx.absent.Pair;`;",
        "z,70,pass,,",
    ];
    assert_starts(&run, &starts);
    assert!(feedback(&sandbox, "a-244-mb").contains("128 MB of heap"));
    assert!(feedback(&sandbox, "c-typo").contains("';' expected"));
}

#[track_caller]
fn assert_starts(run: &Run, starts: &[&str]) {
    let rows = rows(run);
    assert_eq!(rows.len(), starts.len(), "{}", run.out);
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{start}\n{}", run.out);
    }
}

#[test]
fn the_teachers_driver_runs_each_program_with_room_and_none_of_the_teachers_environment() {
    if !has_jdk() {
        return;
    }
    let needs_room = "for (int i = 0; i < 10; i++) junk = new int[5000000]; \
        try { java.io.File.createTempFile(\"own\", null); } catch (java.io.IOException e) { return 0; } \
        return deep(300000) + solve(taxes, n); } int[] junk; \
        int deep(int calls) { return calls == 0 ? 0 : deep(calls - 1); } \
        int solve(int[] taxes, int n) {";
    let own_driver = "class Driver3 { public static void main(String[] a) { new Driver3(); } }";
    let sandbox = class(&[
        (
            "crash.java",
            &starting_with("if (n > 0) throw new IllegalStateException(\"mine\");"),
        ),
        (
            "own-driver/Program3 (1).java",
            format!("{SOLUTION}{own_driver}").as_bytes(),
        ),
        ("room.java", &starting_with(needs_room)),
        ("thread.java", &starting_with("new java.util.Timer();")),
    ]);
    // In German, this would print 3.000.
    sandbox.write(
        "Driver3.java",
        DRIVER.replace("println(\"Gold: \" + ", "printf(\"Gold: %,d%n\", "),
    );
    let mut command = bare_command(
        &sandbox,
        "class --tests 3000,7000 --time-limit 3 --driver Driver3.java",
    );
    command.envs([
        ("LC_ALL", "de_DE.UTF-8"),
        ("_JAVA_OPTIONS", "-Xmx8m"),
        ("JAVA_TOOL_OPTIONS", "-Duser.language=de"),
    ]);
    let starts = [
        r#"crash,0,crash,,"on 1 1 it crashed with exit status 1: Exception in thread ""main"" java.lang.IllegalStateException: mine"#,
        "own-driver,70,pass,,",
        "room,70,pass,,",
        "thread,,timeout,,\"it printed the expected answer, but never ended;",
    ];
    assert_starts(&Run::of(command, ""), &starts);
}

#[test]
fn a_fault_in_the_driver_is_an_error_and_no_sheet() {
    if !has_jdk() {
        return;
    }
    let sandbox = class(&[
        ("a.java", SOLUTION.as_bytes()),
        ("b.java", SOLUTION.as_bytes()),
    ]);
    for (driver, options, cause) in [
        (
            DRIVER.replace("Files.read", "Fils.read"),
            "",
            "variable Fils",
        ),
        (
            DRIVER.to_owned(),
            "--class Program4",
            "beside a class Program4",
        ),
        (
            DRIVER.replace(" throws IOException", ""),
            "",
            "unreported exception",
        ),
    ] {
        sandbox.write("Driver3.java", driver);
        let arguments = format!("class --tests 3,7 --driver Driver3.java {options}");
        assert_refused(&grade_java(&sandbox, &arguments), cause);
    }
}

#[test]
fn the_fixtures_and_the_benchmarks_class_compile_without_a_warning() {
    if !has_jdk() {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("fixtures/Driver3.java", DRIVER);
    sandbox.write("fixtures/Program3.java", SOLUTION);
    let class = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/grading/class");
    // A package for each lets one run of the compiler take them all.
    for (number, file) in std::fs::read_dir(class).unwrap().enumerate() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        sandbox.write(
            &format!("p{number}/Program3.java"),
            format!("package p{number}; {text}"),
        );
    }
    let mut javac = Command::new("sh");
    javac
        .args([
            "-c",
            "javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror */*.java",
        ])
        .current_dir(sandbox.path());
    let run = Run::of(javac, "");
    assert_eq!(run.code, 0, "{run:?}");
}
