//! `lastwall check` on real processes, and the test files for a class.

#![cfg(unix)]

mod support;

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};
use support::{Run, Sandbox, can_run};
use wait4::Wait4;

/// It starts a process of its own, tells both numbers and its input's path, and hangs.
const HANGS: &str =
    ": ${1:?}; sleep 600 & echo $$ $! $1 > started.new; mv started.new started; wait";

/// Checks a shell script, which gets the input's path as `$1`.
fn command(sandbox: &Sandbox, options: &str, script: &str) -> Command {
    sandbox.write("program.sh", script);
    sandbox.command(&format!("check {options} -- sh program.sh {{}}"))
}

fn check(options: &str, script: &str) -> Run {
    Run::of(command(&Sandbox::new(), options, script), "")
}

fn verdict(options: &str, script: &str) -> Value {
    let run = check(&format!("--json {options}"), script);
    let verdict: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(run.code, i32::from(verdict["verdict"] != "pass"), "{run:?}");
    verdict
}

#[track_caller]
fn soon(what: &str, happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(30), "{what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn nothing_stays(sandbox: &Sandbox) {
    let started = sandbox.read("started");
    let [shell, sleep, input] = started.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{started}")
    };
    let folder = std::path::Path::new(input).parent().unwrap();
    soon("the folder stays", || !folder.exists());
    for pid in [shell, sleep] {
        // In a container, nothing may be there to wait for an orphan.
        let state = || std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
        soon("a process stays", || {
            test_kill_process(pid).is_err() || state().contains(") Z")
        });
    }
}

#[test]
fn a_right_program_passes_by_file_or_by_standard_input() {
    let sandbox = Sandbox::new();
    for input in ["{}", "-"] {
        let run = sandbox.run(&format!("check --json -- lastwall solve {input}"));
        let line = r#"{"verdict":"pass","passed":50,"cases":50,"taxes":null,"par":null,"answer":null,"mistake":null,"counts":null,"growth":null}"#;
        assert_eq!((run.code, run.out.trim_end(), &*run.err), (0, line, ""));
    }
    let run = sandbox.run("check -- lastwall solve {}");
    for part in [
        "Pass. 50 of 50",
        "10 further cases",
        "has 2,500 cities",
        "On 2,500 cities",
        " MB",
        "2,500 cities  quick enough",
    ] {
        assert!(run.out.contains(part), "{run:?}");
    }
    assert!(!run.out.contains("grow"), "{run:?}");
}

#[test]
fn a_command_gets_the_stack_of_the_exam() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "table.c",
        "int puts(const char *);
        int main(void) { volatile int table[2500][2500]; table[0][0] = 1; puts(\"1\"); }",
    );
    let mut compiler = Command::new("cc");
    let built = compiler.arg("table.c").current_dir(sandbox.path()).status();
    if can_run("a C program", built.is_ok_and(|status| status.success())) {
        assert_eq!(sandbox.run("check --tests 1,1 -- ./a.out").code, 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_no_verdict() {
    for options in ["", "--json"] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, &format!("--tests 1,1 {options}"), "echo 5");
        let full = std::fs::File::create("/dev/full").unwrap();
        assert_eq!(
            command.stdout(full).output().unwrap().status.code(),
            Some(2)
        );
    }
}

#[test]
fn the_input_is_one_line_and_no_argument_meets_a_shell() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "show.sh",
        r#"cat "${1#in=}" - > seen; echo "$2" >> seen; echo 10"#,
    );
    let run = sandbox.run("check --json --tests 8 6 2 4 2 -- sh show.sh in={} $HOME;*");
    assert_eq!(
        (run.code, &*sandbox.read("seen")),
        (0, "8 6 2 4 2\n$HOME;*\n")
    );
}

#[test]
fn a_wrong_program_gets_a_small_realm_and_its_mistake() {
    let sandbox = Sandbox::new();
    sandbox.add_student("a.out");
    let run = sandbox.run("check --json --max-cities 100 --save failure.txt -- ./a.out");
    let line = r#"{"verdict":"wrong","passed":25,"cases":42,"taxes":[640,190,430],"par":640,"answer":810,"mistake":"short-sighted-enemy","counts":[0,2,1],"growth":null}"#;
    assert_eq!((run.code, run.out.trim_end()), (1, line));
    assert_eq!(sandbox.read("failure.txt"), "640 190 430\n640\n");
    assert_eq!(sandbox.run("check --save failure.txt -- ./a.out").code, 2);
}

#[test]
fn a_crash_shows_both_ends_of_standard_error() {
    let script = "echo 1; echo Exception >&2; seq 100 >&2; kill -SEGV $$";
    let run = check("--max-cities 3", script);
    for part in ["Crash. 0 of 5", "SIGSEGV", "| Exception\n", "| 100\n"] {
        assert!(run.out.contains(part), "{run:?}");
    }
    let found = verdict("--max-cities 3", "lastwall solve $1; exit 3");
    let expected = json!({"verdict": "crash", "passed": 0, "cases": 5, "taxes": [1, 1], "par": 1,
        "answer": null, "mistake": null, "counts": null, "growth": null});
    assert_eq!(found, expected);
}

#[test]
fn no_answer_shows_the_output_and_a_match_chooses_the_line() {
    let script = "echo $(lastwall solve $1) coins";
    assert_eq!(verdict("--max-cities 3", script)["verdict"], "no-answer");
    let out = check("--max-cities 3", script).out;
    assert!(
        out.contains("| 1 coins\n") && out.contains("--match"),
        "{out}"
    );

    let script = "echo Gold: $(lastwall solve $1); echo Milliseconds: 999";
    let out = check("--max-cities 3", script).out;
    assert!(
        out.contains("| Milliseconds: 999\n") && out.contains("--match"),
        "{out}"
    );
    assert_eq!(verdict("--max-cities 3 --match Gold", script)["passed"], 5);
}

#[test]
fn advice_fits_what_the_runs_showed() {
    for (script, said, unsaid) in [
        ("echo cities: 2; echo 1 coins", "| cities: 2", "exit status"),
        ("echo 0", "Answer   0", "input"),
        ("echo 1.0", "full stop or .0", "input"),
        ("lastwall solve $1; exit 1", "must also end", "input"),
        ("kill -SEGV $$", "not its own", "stack"),
        (
            "test $(ulimit -s) -gt 200000 || kill -SEGV $$; echo 0",
            "goes on the stack",
            "too small",
        ),
        (
            "grep -q '^7' $1 || kill -SEGV $$; echo 3",
            "SIGSEGV",
            "stack",
        ),
        ("cat $1 >&2; exit 1", "Taxes", "every case"),
        ("echo no; exit 1", "Taxes", "no difference"),
        (
            "echo java.lang.OutOfMemoryError >&2; exit 1",
            "that much on few",
            "too small",
        ),
        ("lastwall solve $1", "left out 48 more", "What to try"),
    ] {
        let out = check("--max-cities 2", script).out.replace("\n  ", " ");
        assert!(
            out.contains(said) && !out.contains(unsaid),
            "{script}: {out}"
        );
    }
}

/// The report on a script that runs into the time limit, on the one realm that it acts on.
fn timed_out(script: &str) -> String {
    let script = format!("grep -qx '1 1' $1 || exit; {script}");
    let run = check("--tests 1,1 --time-limit 2", &script);
    run.out.replace("\n  ", " ")
}

#[test]
fn advice_on_a_timeout_fits_what_the_program_was_doing() {
    for (script, said, unsaid) in [
        ("echo 1; sleep 600", "left running", "a sleep"),
        ("yes 5", "Printing that much", "exit status"),
        ("yes 5 >&2", "CPU time", "waiting"),
        ("yes 5 | tr -d '\\n'", "Printing that much", "waiting"),
    ] {
        let out = timed_out(script);
        assert!(
            out.contains(said) && !out.contains(unsaid),
            "{script}: {out}"
        );
    }
}

#[test]
fn a_wrong_answer_is_told_what_its_numbers_show() {
    for (options, script, said) in [
        ("--max-cities 5", "echo 7", "It answered 7 for every realm"),
        (
            "--max-cities 9",
            "echo $(($(lastwall solve $1) % 65536))",
            "wrapped to 16 bits",
        ),
        (
            "--max-cities 9",
            "echo $((($(lastwall solve $1) + 32768) % 65536 - 32768))",
            "wrapped to 16 bits",
        ),
        ("--tests 3,7", "echo 7", "the gold of no game"),
        ("--max-cities 500", "lastwall solve $1", "On 500 cities"),
        (
            "--max-cities 500",
            "lastwall solve $1",
            "2,500 cities  not known",
        ),
        (
            "--max-cities 3",
            "echo java.lang.StackOverflowError >&2; exit 1",
            "missing base case",
        ),
        (
            "--max-cities 300",
            "test $(wc -w < $1) -lt 200 && exec lastwall solve $1; echo StackOverflowError >&2; exit 1",
            "merely deep",
        ),
    ] {
        let out = check(options, script).out.replace("\n  ", " ");
        assert!(out.contains(said), "{script}: {out}");
    }
}

#[test]
fn a_further_case_has_a_row_only_if_it_fails() {
    let rows = |script: &str| {
        let sandbox = Sandbox::new();
        let run = Run::of(
            command(&sandbox, "--json --max-cities 500 --results r.csv", script),
            "",
        );
        let rows = sandbox.read("r.csv");
        (
            run.code,
            Vec::from_iter(
                rows.lines()
                    .skip(45)
                    .map(|row| row[..row.find('.').unwrap()].to_owned()),
            ),
        )
    };
    assert_eq!(rows("lastwall solve $1"), (0, vec![]));
    assert_eq!(
        rows("test $(wc -w < $1) -ne 499 && lastwall solve $1"),
        (1, vec!["further-499-skewed-taxes,499,crash,0".to_owned()])
    );
}

#[test]
fn a_script_with_crlf_in_its_first_line_is_told_so() {
    for first_line in ["#!/bin/sh", "#!/usr/bin/env sh", "#!/bin/sh -e"] {
        let sandbox = Sandbox::new();
        let script = format!("printf '{first_line}\\r\\necho 1\\r\\n' > run; chmod +x run");
        let mut write = Command::new("sh");
        assert!(
            write
                .args(["-c", &script])
                .current_dir(sandbox.path())
                .status()
                .unwrap()
                .success()
        );
        let run = sandbox.run("check --max-cities 3 -- ./run");
        assert!(
            (run.out + &run.err).contains("ends in CRLF"),
            "{first_line}"
        );
    }
}

#[test]
fn the_peak_of_a_java_program_is_said_to_be_garbage() {
    let sandbox = Sandbox::new();
    sandbox.add_student("java");
    let run = sandbox.run("check --tests 3,7 -- ./java 140");
    assert!(
        run.err.contains("garbage") && run.err.contains("-Xmx128m"),
        "{run:?}"
    );
    let run = sandbox.run("check --tests 3,7 --memory-limit 30 -- ./java 40");
    assert!(run.out.contains("-Xmx30m"), "{run:?}");
}

#[test]
fn a_java_command_is_advised_only_the_options_that_it_lacks() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("/bin/sh", sandbox.path().join("java")).unwrap();
    sandbox.write("many.txt", "1 ".repeat(101));
    for (error, advised, status) in [
        ("StackOverflowError", "-Xss64m", 1),
        ("java.lang.OutOfMemoryError", "-Xmx128m", 3),
    ] {
        let script = format!("test $(wc -w) = 101 && echo {error} >&2 && exit {status}; echo 0");
        sandbox.write("program.sh", script);
        for option in ["", advised] {
            let run = sandbox.run(&format!(
                "check --tests many.txt -- ./java program.sh {option}"
            ));
            assert_eq!(run.out.contains(advised), option.is_empty(), "{run:?}");
        }
    }
}

#[test]
fn the_input_is_blamed_only_by_experiment() {
    let file = "add {} to the end";
    let count = "after a line with the number of cities";
    for (script, argument, said) in [
        ("lastwall solve ${1:?}", "", &[file][..]),
        ("lastwall solve -", "{}", &["leave {} out"]),
        ("test $# = 0 && lastwall solve -", "{}", &["leave {} out"]),
        ("read n; lastwall solve -", "", &[count]),
        ("read n p; lastwall solve $p", "", &["on the same line"]),
        ("tail -n +2 ${1:?} | lastwall solve -", "", &[file, count]),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("program.sh", script);
        let run = sandbox.run(&format!("check --max-cities 4 -- sh program.sh {argument}"));
        let out = run.out.replace("\n  ", " ");
        assert!(
            said.iter().all(|words| out.contains(words)),
            "{script}: {out}"
        );
        assert!(run.code == 1 && !out.contains("never"), "{script}: {out}");
    }
}

#[test]
fn a_program_that_never_starts_is_shown_by_its_own_error() {
    let out = Sandbox::new().run("check -- sh missing.sh").out;
    let lines = Vec::from_iter(out.lines());
    assert!(
        lines[2].starts_with("On every case") && lines[3].contains("missing.sh"),
        "{out}"
    );
    assert!(!out.contains("Taxes") && !out.contains("input"), "{out}");
}

#[test]
fn results_have_a_row_for_each_case_and_replace_only_results() {
    let sandbox = Sandbox::new();
    for (name, taxes) in [
        ("=1+1,\"a\".txt", "3 7"),
        ("own/b.txt", "1 1 1"),
        ("own/c.txt", "1 1 1 1"),
    ] {
        sandbox.write(name, taxes);
    }
    let script = "grep -q 7 $1 && echo 3 || sleep 600";
    let options =
        "--json --tests own/b.txt own/c.txt --tests =1+1,\"a\".txt --time-limit 3 --results";
    sandbox.write(
        "r.csv",
        "case,cities,verdict,seconds,cpu_seconds,megabytes\nold\n",
    );
    let run = Run::of(command(&sandbox, &format!("{options} r.csv"), script), "");
    let figures = regex_lite::Regex::new(r"\d+\.\d{3},\d+\.\d{3},\d+\n").unwrap();
    assert_eq!(
        figures.replace_all(&sandbox.read("r.csv"), "#\n"),
        "case,cities,verdict,seconds,cpu_seconds,megabytes\n\
         \"'=1+1,\"\"a\"\".txt\",2,pass,#\n\
         own/b.txt,3,timeout,#\n\
         own/c.txt,4,not-run,,,\n",
        "{run:?}"
    );
    for file in ["program.sh", "own", "nowhere/r.csv"] {
        let run = Run::of(command(&sandbox, &format!("{options} {file}"), script), "");
        assert!(run.code == 2 && run.err.contains(file), "{run:?}");
    }
    assert_eq!(sandbox.read("program.sh"), script);
}

#[cfg(target_os = "linux")]
#[test]
fn a_timeout_counts_the_cpu_time_of_the_programs_own_children() {
    let waiting = timed_out("sleep 600; :");
    let working = timed_out("(while :; do :; done); :");
    assert!(
        waiting.contains("CPU time") && waiting.contains("mostly waiting"),
        "{waiting}"
    );
    assert!(!working.contains("mostly waiting"), "{working}");
}

#[test]
fn escape_codes_reach_nobody() {
    let script = r"printf '\033[2J\033]0;title\007\233red\033[31m\r\010\n' | tee /dev/stderr";
    let run = check("--max-cities 2", script);
    assert!(run.out.contains("red\n"), "{run:?}");
    assert!(!run.out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn memory_fails_only_over_a_stated_limit() {
    let sandbox = Sandbox::new();
    sandbox.add_student("a.out");
    let run = sandbox.run("check --json --tests 3,7 -- ./a.out 140");
    assert!(
        run.code == 0 && run.err.contains("over the 128 MB"),
        "{run:?}"
    );
    let run = sandbox.run("check --json --tests 3,7 --memory-limit 30 -- ./a.out 40");
    assert!(run.out.starts_with(r#"{"verdict":"memory""#), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_is_stopped_at_the_memory_limit() {
    let script = r"x=$(head -c 40000000 /dev/zero | tr '\0' x); sleep 600";
    let found = verdict("--tests 1,1 --memory-limit 30 --time-limit 1000", script);
    assert_eq!(found["verdict"], "memory");
}

#[test]
fn a_large_realm_in_check_is_not_counted_against_the_program() {
    let sandbox = Sandbox::new();
    sandbox.write("large.txt", "30000 ".repeat(1_000_000));
    let par = sandbox.run("solve large.txt").out;
    let run = sandbox.run(&format!(
        "check --json --tests large.txt --memory-limit 20 -- echo {par}"
    ));
    assert_eq!(run.code, 0, "{}", &run.out[..40]);
}

#[test]
fn a_flood_neither_hangs_nor_swells_check() {
    for flood in ["yes", "yes >&2", r"tr '\0' 7 < /dev/zero"] {
        let sandbox = Sandbox::new();
        let mut command = command(&sandbox, "--json --tests 1,1 --time-limit 2", flood);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let out = std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
        assert!(out.starts_with(r#"{"verdict":"timeout""#), "{flood}: {out}");
        // On Linux this figure starts at the test's own size.
        assert!(child.wait4().unwrap().rusage.maxrss < 64_000_000, "{flood}");
    }
    let chatty = "seq 200000; lastwall solve $1";
    assert_eq!(verdict("--tests 3,7", chatty)["verdict"], "pass");
}

#[test]
fn a_timeout_ends_the_whole_group() {
    let sandbox = Sandbox::new();
    let run = Run::of(command(&sandbox, "--tests 1,1 --time-limit 1.5", HANGS), "");
    assert!(run.out.contains("stopped after 1.5 s"), "{run:?}");
    nothing_stays(&sandbox);
}

#[test]
fn a_process_that_is_left_behind_holds_nobody_up() {
    let sandbox = Sandbox::new();
    let script = HANGS.replace("wait", "echo 1");
    assert_eq!(
        Run::of(command(&sandbox, "--tests 1,1", &script), "").code,
        0
    );
    nothing_stays(&sandbox);
}

#[cfg(target_os = "linux")]
#[test]
fn one_that_has_left_the_group_is_ended_too() {
    let script = "setsid sh -c 'echo $$ > out; exec sleep 600' &
        until [ -s out ]; do sleep 0.01; done; echo 1";
    let sandbox = Sandbox::new();
    assert_eq!(
        Run::of(command(&sandbox, "--tests 1,1", script), "").code,
        0
    );
    let stray = Pid::from_raw(sandbox.read("out").trim().parse().unwrap()).unwrap();
    assert!(test_kill_process(stray).is_err());
}

#[test]
fn any_signal_to_check_ends_the_program_too() {
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let sandbox = Sandbox::new();
        let mut child = command(&sandbox, "", HANGS).spawn().unwrap();
        soon("it starts", || sandbox.path().join("started").exists());
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        nothing_stays(&sandbox);
    }
}

#[test]
fn a_terminal_gets_a_progress_line_that_ctrl_c_wipes() {
    let sandbox = Sandbox::new();
    sandbox.write("program.sh", format!("echo drawn > /dev/tty; {HANGS}"));
    let mut pty = sandbox.on_terminal("exec lastwall check -- sh program.sh {}");
    pty.sees("Case 1 of 50: 2 cities")
        .until("a start", |_| sandbox.path().join("started").exists());
    assert!(!pty.send("\x03").exit_status().success());
    pty.until("an empty screen", |pty| pty.text().trim().is_empty());
    nothing_stays(&sandbox);
}

#[test]
fn own_tests_come_from_any_source() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a.txt", "\u{feff}8;6;2;4;2\r\n11\r\n");
    sandbox.write("class/b.txt", "1 ".repeat(30));
    let tests = "--tests class first-wall --tests 3 7 --tests 7 3 --tests 5 --max-cities 29";
    let run = sandbox.run(&format!("check --json {tests} -- lastwall solve -"));
    assert!(run.out.contains(r#""passed":5,"cases":5"#), "{run:?}");
    assert!(run.code == 0 && run.err.contains("a.txt: the stated answer is 11"));
}

#[test]
fn what_cannot_be_checked_exits_with_2_and_says_why() {
    let sandbox = Sandbox::new();
    sandbox.write("a.out", "");
    for (arguments, cause) in [
        ("", "COMMAND"),
        ("a.out", "goes after `--`"),
        ("--max-growth 3 -- true", "cannot be used with"),
        ("-- nowhere", "cannot start `nowhere`"),
        ("-- a.out", "write ./a.out"),
        ("-- ./a.out", "name its interpreter"),
        ("--tests missing.txt -- true", "missing.txt"),
        ("--tests 8,0 -- true", "8,0"),
        ("--max-cities 1 -- true", "leaves no case"),
        ("--time-limit 0 -- true", "above 0"),
        ("--time-limit NaN -- true", "above 0"),
        ("--time-limit 0,5 -- true", "such as 2 or 0.5"),
        ("--memory-limit 128MB -- true", "no unit"),
    ] {
        let run = sandbox.run(&format!("check --json {arguments}"));
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(cause),
            "{run:?}"
        );
    }
    assert_eq!(
        verdict("--tests 1,1 --time-limit 1e300", "echo 1")["passed"],
        1
    );
}

#[test]
fn the_suite_is_the_cases_of_check_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("generate --suite a/b --seed 5").code, 0);
    let solved = sandbox.run("solve a/b");
    assert_eq!((solved.code, &*solved.err), (0, ""));
    let files = solved.out.lines().map(|line| {
        let (file, par) = line.split_once(": ").unwrap();
        let text = sandbox.read(file);
        text.strip_suffix(&format!("{par}\n")).unwrap().to_owned()
    });
    let script = "tee -a seen < $1 | lastwall solve -";
    Run::of(command(&sandbox, "--json --seed 5", script), "");
    assert!(sandbox.read("seen").starts_with(&files.collect::<String>()));

    sandbox.write("c/02-pair.txt", "mine");
    let refused = sandbox.run("generate --suite c");
    assert!(refused.code == 1 && refused.err.contains("02-pair.txt exists"));
    assert_eq!(sandbox.read("c/02-pair.txt"), "mine");
    assert_eq!(sandbox.path().join("c").read_dir().unwrap().count(), 1);
}

#[test]
fn solve_names_the_mistake_behind_a_stated_answer() {
    for (name, wrong) in [
        ("even-split", 9),
        ("short-sighted-enemy", 7),
        ("near-even-walls", 58),
    ] {
        let sample = format!(
            "{}/levels/samples/mistake-{name}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let text = std::fs::read_to_string(sample).unwrap();
        let taxes = text.lines().next().unwrap();
        assert!(taxes.split(' ').all(|tax| tax.parse::<u32>().is_ok()));
        let run = Sandbox::new().feed("solve -", format!("{taxes}\n{wrong}\n"));
        assert!(
            run.code == 1 && run.err.contains(&format!("({name})")),
            "{run:?}"
        );
    }
    let run = Sandbox::new().feed("solve -", "3 2 6\n100\n");
    assert!(!run.err.contains("note"), "{run:?}");
}

#[test]
fn a_script_block_of_powershell_is_named() {
    let run =
        Sandbox::new().run("check --json --tests 8,6 -- true -encodedCommand -inputFormat xml");
    assert!(
        run.err.contains(r#"write it in quotes, as "{}""#),
        "{run:?}"
    );
}
