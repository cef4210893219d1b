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
    let run = grade(&sandbox, "class --time-limit 2 --seed 0");
    assert_eq!(
        rows(&run),
        [
            "a-right,100,pass,,",
            "b-one-bug,61.67,crash,,on 500 cities it crashed with exit status 1",
            "c-two-bugs,60.98,crash,,on 1 1 it crashed with exit status 1",
            "d-slow,70,timeout,,\"on 2,000 cities it ran out of time\"",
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
        .map(|cell| !cell.is_empty());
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
        ("f.sh", b"yes trying the next wall of this range"),
        ("g.sh", b"echo one"),
        ("h.sh", b"lastwall solve $1; echo 777"),
        ("z.sh", RIGHT),
    ]);
    let run = grade(
        &sandbox,
        "class --tests 1,1 --time-limit 1.5 --jobs 4 --feedback out",
    );
    let never_ended = "timeout,,\"it printed the expected answer, but never ended; a thread may be \
                       left running, so decide its score\"";
    let mut rows = rows(&run);
    let flood = "f,0,timeout,,\"on 1 1 it ran out of time while it printed a flood of output";
    assert!(rows.remove(5).starts_with(flood), "{run:?}");
    assert!(sandbox.read("out/f.txt").contains("debugging output"));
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

#[test]
fn a_time_near_the_limit_needs_a_look() {
    // It computes for 2 s on any machine, which is far from both 1 s and 4 s.
    let program = right_but("[ $n -gt 500 ]", &format!("(ulimit -t 2; {SPIN})"));
    let run = grade(
        &class(&[("a.sh", &program)]),
        &format!("class {FEW} --time-limit 2"),
    );
    let row = rows(&run)[0];
    let remedy = "near the limit of 2 s; give 100 if such cases pass, or 70 if they are too slow\"";
    assert!(
        row.starts_with("a,,pass,,\"on 2,000 cities it took ") && row.ends_with(remedy),
        "{run:?}"
    );
}

#[test]
fn a_legacy_encoding_needs_a_look_unless_it_is_harmless() {
    if !can_run("C", works("cc --version")) {
        return;
    }
    let program =
        |body: &[u8]| [b"#include <stdio.h>\nint main(void) {\n", body, b"\n}\n"].concat();
    // The bytes 0x95 0x5C are one character of Shift-JIS, and the others are cp1251.
    let sandbox = class(&[
        (
            "a-names.c",
            &program(b"int \xe0 = 3, \xe1 = 7; printf(\"%d\", \xe0);"),
        ),
        ("b-comment.c", &program(b"puts(\"3\"); // \xe4\xe0")),
        (
            "c-wrong.c",
            &program(b"/* \xe4\xe0 */\nputs(\"4\"); // \xe4\xe0"),
        ),
        ("d-text.c", &program(b"puts(\"\x95\x5c\"); puts(\"3\");")),
        ("e-joins-lines.c", &program(b"// \x95\x5c\nputs(\"3\");")),
        (
            "g-no-comment.c",
            &program(b"printf(\"%d\", \"// \xe4\"[3] & 15);"),
        ),
        ("f-comment.c", &program(b"/* \x95\x5c */ puts(\"3\");")),
    ]);
    let mut command = bare_command(&sandbox, "class --tests 3,7 --source solve.c --build");
    command.args(["cc solve.c", "--", "./a.out"]);
    let run = Run::of(command, "");
    assert_eq!(
        scores(&run),
        [
            "a-names,",
            "b-comment,70",
            "c-wrong,0",
            "d-text,",
            "e-joins-lines,",
            "f-comment,70",
            "g-no-comment,"
        ]
    );
    assert!(
        rows(&run)[0].contains("line 3 of a-names.c is not saved as UTF-8"),
        "{run:?}"
    );
}

#[test]
fn names_that_a_legacy_encoding_has_merged_need_a_look_even_after_a_timeout() {
    let program = b"x\xe0=1; x\xe1=2; while [ $x\xe0 = $x\xe1 ]; do :; done; lastwall solve $1";
    let run = grade(
        &class(&[("a.sh", program)]),
        "class --tests 1,1 --time-limit 1.5",
    );
    assert!(
        rows(&run)[0].starts_with("a,,timeout,,\"line 1 of a.sh is not saved"),
        "{run:?}"
    );
}

#[test]
fn the_saved_exam_is_the_one_that_was_sat() {
    let sandbox = class(&[("a.sh", &right_but("[ $n = 3 ]", "exit 1"))]);
    let save = |folder: &str| {
        grade(
            &sandbox,
            &format!("class --max-cities 4 --save-exam {folder}"),
        )
    };
    let first = save("exam");
    assert_eq!(rows(&first), rows(&grade(&sandbox, "class --tests exam")));
    assert_eq!(sandbox.run("generate --suite suite").code, 0);
    let texts = |folder: &str| {
        let files = sandbox.path().join(folder).read_dir().unwrap();
        Vec::from_iter(files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()))
    };
    assert!(texts("suite").contains(&sandbox.read("exam/01-2-cities.txt")));

    sandbox.write("kept/02-2-cities.txt", "mine");
    assert_refused(&save("kept"), "02-2-cities.txt");
    assert_eq!(texts("kept"), ["mine"]);
    assert_refused(
        &save("class/exam"),
        "pass for a student; name a folder outside it",
    );
    assert!(!sandbox.path().join("class/exam").exists());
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
fn the_values_of_only_add_up_and_ignore_case() {
    let sandbox = class(&[("Ada.sh", RIGHT), ("ben.sh", RIGHT), ("cy.sh", RIGHT)]);
    let run = grade(&sandbox, &format!("class {FEW} --only CY --only ad"));
    assert_eq!(rows(&run), ["Ada,100,pass,,", "cy,100,pass,,"]);
    assert_refused(
        &grade(&sandbox, "class --only cy --only zed"),
        "holds `zed`",
    );
}
