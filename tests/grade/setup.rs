use super::*;

#[test]
fn a_fault_of_the_teachers_is_an_error_and_no_sheet() {
    let timed = b"lastwall solve $1; echo Milliseconds: 77777";
    let sandbox = class(&[("a.zip", b""), ("b/solve.sh", timed), ("c/solve.sh", timed)]);
    sandbox.write("Driver3.java", "");
    for (arguments, cause) in [
        ("class", "--driver"),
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
    let mut without_jdk = bare_command(&sandbox, "class --driver Driver3.java");
    without_jdk.env("PATH", "/nowhere");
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
            "a,,not-run,,\"it could not be run: the process that runs the program was killed; grade it again\"",
            "b,70,pass,,"
        ]
    );
}
