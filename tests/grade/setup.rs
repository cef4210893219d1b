use super::*;

#[test]
fn a_fault_of_the_teachers_is_an_error_and_no_sheet() {
    let timed = b"lastwall solve $1; echo Milliseconds: 77777";
    let sandbox = class(&[("a.zip", b""), ("b/solve.sh", timed), ("c/solve.sh", timed)]);
    sandbox.write("Driver3.java", "");
    for (arguments, cause) in [
        (
            "class --driver Driver3.java --source a.sh -- sh",
            "cannot be used with",
        ),
        ("class --from nowhere", "canvas, moodle"),
        ("nowhere --source a.sh -- sh", "cannot open nowhere"),
        ("large.txt --source a.sh -- sh", "does not open"),
        ("temporary --source a.sh -- sh", "holds no archive"),
        ("class --driver Nothing.java", "cannot read Nothing.java"),
        (
            "class --driver Driver3.java --class ../x",
            "name of a class",
        ),
        ("class --source ../a.sh -- sh", "with no folder"),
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
        let command = bare_command(&sandbox, &format!("--tests 8,6,2 --seed 1 {arguments}"));
        assert_refused(&Run::of(command, ""), cause);
    }
    let mut without_jdk = bare_command(&sandbox, "class");
    without_jdk.env("PATH", "/nowhere").env_remove("JAVA_HOME");
    assert_refused(&Run::of(without_jdk, ""), "needs a JDK");
}

#[test]
fn students_who_fail_alike_among_others_who_answer_get_their_sheet() {
    for crashing in [2, 6] {
        let sandbox = class(&[]);
        for student in 0..10 {
            let program = if student < crashing { b"exit 1" } else { WRONG };
            sandbox.write(&format!("class/{student}.sh"), program);
        }
        let run = grade(&sandbox, "class --tests 1,1");
        assert_eq!(
            (rows(&run).len(), column(&run, "small")),
            (10, vec!["0"; 10])
        );
    }
}

#[test]
fn a_program_that_kills_its_launcher_stops_nobody() {
    let sandbox = class(&[("a.sh", b"kill -9 $PPID"), ("b.sh", RIGHT)]);
    let run = Run::of(command(&sandbox, "class --tests 1,1 --unconfined"), "");
    assert_eq!(
        rows(&run),
        [
            "a,,not-run,,\"it could not be run properly: the process that runs the program was killed; grade it again\"",
            "b,70,pass,,"
        ]
    );
}

#[test]
fn a_forgotten_driver_is_nobodys_0_even_if_one_student_ships_it() {
    if !can_run("Python", works("python3 --version")) {
        return;
    }
    let solution = b"def best(taxes): return min(taxes)";
    let driver = b"import solve; print(solve.best(map(int, input().split())))";
    let sandbox = class(&[
        ("a/solve.py", solution),
        ("b/solve.py", solution),
        ("c/solve.py", solution),
    ]);
    let run = || {
        let arguments = "class --tests 3,7 --source solve.py -- python3 driver.py";
        Run::of(bare_command(&sandbox, arguments), "")
    };
    assert_refused(&run(), "driver.py");
    sandbox.write("class/b/driver.py", driver);
    let run = run();
    assert_eq!(scores(&run), ["a,", "b,70", "c,"]);
    assert!(
        rows(&run)[0].contains("a file that you must supply"),
        "{run:?}"
    );
}

#[test]
fn a_forgotten_file_of_the_build_is_nobodys_0() {
    let sandbox = class(&[
        ("a/s.sh", RIGHT),
        ("b/s.sh", RIGHT),
        ("b/driver.sh", b""),
        ("c/s.sh", b"if"),
    ]);
    let mut command = bare_command(&sandbox, "class --tests 3,7 --source s.sh --build");
    command.args(["cat driver.sh s.sh", "--", "sh", "s.sh", "{}"]);
    assert_eq!(scores(&Run::of(command, "")), ["a,", "b,70", "c,"]);
}

#[test]
fn the_usual_toolchains_need_no_option() {
    if !can_run(
        "C, C++ and Python",
        works("cc --version && c++ --version && python3 --version"),
    ) {
        return;
    }
    let sandbox = class(&[
        ("c/ada/dp.h", b"#include <stdio.h>"),
        (
            "c/ada/solve.c",
            b"#include \"dp.h\"\nint main(void) { puts(\"3\"); }",
        ),
        (
            "cpp/ada/solve.cpp",
            b"#include <cstdio>\nint main() { std::puts(\"3\"); }",
        ),
        (
            "py/ada/helper.py",
            b"import tempfile; tempfile.TemporaryFile()",
        ),
        (
            "py/ada/solve.py",
            b"import helper; print(min(map(int, input().split())))",
        ),
    ]);
    for (kind, words) in [
        ("c", &["--build", "cc -O2 solve.c", "--", "./a.out"][..]),
        ("cpp", &["--build", "c++ solve.cpp", "--", "./a.out"]),
        ("py", &["--", "python3", "solve.py"]),
    ] {
        let mut command = bare_command(
            &sandbox,
            &format!("class/{kind} --tests 3,7 --source solve.{kind}"),
        );
        command.args(words);
        assert_eq!(rows(&Run::of(command, "")), ["ada,70,pass,,"]);
    }
}
