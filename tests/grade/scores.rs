use super::*;

/// Right, unless the shell's test `when` holds of the number of cities `$n`.
fn right_but(when: &str, then: &str) -> Vec<u8> {
    format!("n=$(wc -w < $1); if {when}; then {then}; fi; exec lastwall solve $1").into()
}

const SPIN: &str = "while :; do :; done";

#[test]
fn everyone_gets_the_same_exam_and_a_second_bug_never_helps() {
    let sandbox = class(&[
        ("a-right.sh", RIGHT),
        ("b-one-bug.sh", &right_but("[ $n -ge 500 ]", "exit 1")),
        (
            "c-two-bugs.sh",
            &right_but("[ $n -ge 500 -o $n = 2 ]", "exit 1"),
        ),
        ("d-slow.sh", &right_but("[ $n -gt 500 ]", SPIN)),
        ("e-slower.sh", &right_but("[ $n -ge 499 ]", SPIN)),
        ("f-no-memo.sh", &right_but("[ $n -ge 22 ]", SPIN)),
    ]);
    let run = grade(&sandbox, "class --time-limit 0.5");
    assert_eq!(
        rows(&run),
        [
            "a-right,100,pass,,",
            "b-one-bug,61.67,crash,,on 500 cities it crashed with exit status 1",
            "c-two-bugs,60.98,crash,,on 1 1 it crashed with exit status 1",
            "d-slow,70,timeout,,",
            "e-slower,57.5,timeout,,on 499 cities it ran out of time",
            "f-no-memo,10,timeout,,on 22 cities it ran out of time",
        ]
    );
    assert_eq!(
        column(&run, "small"),
        ["70", "61.67", "60.98", "70", "57.5", "10"]
    );
    assert_eq!(column(&run, "large"), ["30", "0", "0", "0", "0", "0"]);
    let is_timed = column(&run, "cpu_seconds")
        .into_iter()
        .map(|it| !it.is_empty());
    assert_eq!(
        Vec::from_iter(is_timed),
        [true, false, false, false, false, false]
    );
}

#[test]
fn every_failure_has_a_note_and_one_that_never_ends_has_no_score() {
    let sandbox = class(&[
        ("a.sh", WRONG),
        ("b.sh", b"echo Error: oops >&2; exit 3"),
        ("c.sh", b"lastwall solve $1; sleep 600"),
        ("d.sh", b"lastwall solve $1; while :; do :; done"),
        ("e.sh", SPIN.as_bytes()),
        ("f.sh", b"yes 1"),
        ("g.sh", b"echo one"),
        ("h.sh", b"lastwall solve $1; echo 777"),
        ("z.sh", RIGHT),
    ]);
    let run = grade(&sandbox, "class --tests 1,1 --time-limit 0.6");
    let never_ended = "timeout,,\"on 1 1 it printed the expected answer, but never ended, so a \
                       thread may be left running: decide its score\"";
    let mut rows = rows(&run);
    assert!(rows.remove(5).starts_with("f,0,timeout,,"), "{run:?}");
    assert_eq!(
        rows,
        [
            "a,0,wrong,,\"on 1 1 it answered 0, where par is 1\"",
            "b,0,crash,,on 1 1 it crashed with exit status 3: Error: oops",
            &format!("c,,{never_ended}"),
            &format!("d,,{never_ended}"),
            "e,0,timeout,,on 1 1 it ran out of time",
            "g,0,no-answer,,on 1 1 it printed no line that ends in a whole number",
            "h,0,wrong,,\"on 1 1 it answered 777, though an earlier line ends in the expected \
             number: see --match\"",
            "z,70,pass,,",
        ]
    );
    assert_eq!(
        column(&run, "small"),
        ["0", "0", "", "", "0", "0", "0", "0", "70"]
    );
    assert!(run.err.contains("no case has over 500 cities"), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_waits_is_told_from_one_that_computes() {
    let run = grade(
        &class(&[("a.sh", b"sleep 600")]),
        "class --tests 1,1 --time-limit 0.4",
    );
    assert_eq!(
        rows(&run),
        ["a,0,timeout,,\"on 1 1 it waited, without computing, until it was stopped\""]
    );
}

#[test]
fn a_compiled_program_gets_its_mistake_its_compilers_words_and_its_memory_limit() {
    let source = include_str!("../programs/student.rs");
    let sandbox = class(&[
        ("a/main.rs", source.as_bytes()),
        ("b/main.rs", source.replace("Ok(0)", "Ok(140)").as_bytes()),
        ("c/main.rs", source.replace("let n =", "let m =").as_bytes()),
    ]);
    let arguments = "class --tests 3,2,6 --tests 3,7 --feedback out --source main.rs --build";
    let mut command = bare_command(&sandbox, arguments);
    command.args(["rustc --edition 2024 main.rs -o 'a b'", "--", "./a b"]);
    assert_eq!(
        rows(&Run::of(command, "")),
        [
            "a,35,wrong,short-sighted-enemy,\"on 1 1 2 it answered 3, where par is 2\"",
            "b,0,memory,,on 3 7 it needed more memory than the limit",
            "c,0,not-run,,it does not compile: error[E0425]: cannot find value `n` in this scope",
        ]
    );
    assert!(
        sandbox
            .read("out/a.txt")
            .contains("always left with the side that")
    );
    assert!(
        sandbox
            .read("out/c.txt")
            .contains("| error[E0425]: cannot find value `n`")
    );
}

#[test]
fn the_values_of_only_add_up() {
    let sandbox = class(&[("ada.sh", RIGHT), ("ben.sh", RIGHT), ("cy.sh", RIGHT)]);
    let run = grade(&sandbox, &format!("class {FEW} --only cy --only ad"));
    assert_eq!(rows(&run), ["ada,100,pass,,", "cy,100,pass,,"]);
    assert_refused(
        &grade(&sandbox, "class --only cy --only zed"),
        "holds `zed`",
    );
}
