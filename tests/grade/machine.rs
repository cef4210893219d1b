//! A fault of the machine never becomes a student's score.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Stdio;
use std::time::{Duration, Instant};

use super::downloads::zipped;
use super::*;

#[test]
fn one_students_log_on_a_small_disk_costs_the_others_nothing() {
    let mount = "mount -t tmpfs -o size=20m none";
    if !can_run("a small disk", works(&format!("unshare -rm {mount} /tmp"))) {
        return;
    }
    let log = b"head -c 30000000 /dev/zero > log; sleep 2; exit 1";
    let right = b"sleep 0.2; lastwall solve $1 > answer; cat answer";
    let packed = zipped(&[("s.sh", right)]);
    let sandbox = class(&[]);
    let files: Files<'_> = &[
        ("a.sh", log),
        ("b.zip", &packed),
        ("c.zip", &packed),
        ("d.zip", &packed),
        ("e.sh", right),
        ("f.zip", &packed),
    ];
    sandbox.write("class.zip", zipped(files));
    let mut command = bare_command(
        &sandbox,
        "class.zip --tests 1,1 --jobs 2 --source s.sh --build",
    );
    command.args(["cp s.sh built", "--", "sh", "built", "{}"]);
    let script = format!(r#"exec unshare -rm sh -c '{mount} temporary && exec "$@"' sh "$@""#);
    let run = Run::of(in_shell(&script, &command), "");
    assert_eq!(scores(&run), ["a,", "b,70", "c,70", "d,70", "e,70", "f,70"]);
    assert!(
        rows(&run)[0].contains("the temporary disk was full"),
        "{run:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_wait_or_a_crash_counts_only_if_it_comes_again() {
    let sandbox = class(&[("a.sh", b"sleep 600"), ("d.sh", b"kill -9 $$")]);
    for (student, failure) in [("b", "sleep 600"), ("c", "exit 1")] {
        let mark = sandbox.path().join(student);
        let once = format!("mkdir '{}' && {failure}; lastwall solve $1", mark.display());
        sandbox.write(&format!("class/{student}.sh"), once);
    }
    let run = grade(
        &sandbox,
        "class --tests 1,1 --time-limit 1.5 --jobs 4 --unconfined",
    );
    assert_eq!(scores(&run), ["a,0", "b,70", "c,70", "d,"]);
    assert!(
        rows(&run)[0].contains("it waited, without computing"),
        "{run:?}"
    );
    assert!(rows(&run)[3].contains("it was killed"), "{run:?}");
}

#[test]
fn a_sheet_that_nobody_reads_to_its_end_is_an_error() {
    let sandbox = class(&[("a.sh", RIGHT), ("b.sh", RIGHT)]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&sandbox, "class --tests 1,1")
        .stdout(writer)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{errors}");
    assert!(errors.contains("the sheet is incomplete"), "{errors}");
    assert_tidy(&sandbox);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_leaves_nothing_and_says_so_unless_it_is_ignored() {
    for (start, signal, lines) in [("env --default-signal=HUP", Some(1), 2), ("nohup", None, 3)] {
        let sandbox = class(&[("a.sh", RIGHT)]);
        let home = sandbox.path().display();
        let program =
            format!(": > {home}/begun; until [ -e {home}/go ]; do sleep 0.1; done; echo 1");
        sandbox.write("class/b.sh", program);
        let command = command(
            &sandbox,
            "class --tests 1,1 --jobs 1 --time-limit 300 --unconfined",
        );
        let mut shell = in_shell(&format!(r#"exec {start} "$@""#), &command);
        shell
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let child = shell.spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(60);
        while !sandbox.path().join("begun").exists() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(20));
        }
        // A terminal that closes signals the whole group.
        assert!(works(&format!("kill -s HUP -- -{}", child.id())));
        if signal.is_none() {
            sandbox.write("go", "");
        }
        let output = child.wait_with_output().unwrap();
        let [sheet, errors] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert_eq!(
            (output.status.signal(), sheet.lines().count()),
            (signal, lines),
            "{output:?}"
        );
        assert_eq!(errors.contains("the sheet is incomplete"), signal.is_some());
        assert_tidy(&sandbox);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_ulimit_is_refused_by_name() {
    let sandbox = class(&[("a.sh", RIGHT)]);
    for (option, limit) in [("-v", 500_000), ("-t", 30), ("-s", 8_192), ("-f", 1_000)] {
        let script = format!(r#"ulimit {option} {limit}; exec "$@""#);
        let shell = in_shell(&script, &command(&sandbox, "class --tests 1,1"));
        assert_refused(
            &Run::of(shell, ""),
            &format!("`ulimit {option}` is set too low"),
        );
    }
}

#[test]
fn java_home_reaches_a_program() {
    let sandbox = class(&[("a.sh", b"test $JAVA_HOME = /jdk && lastwall solve $1")]);
    let mut command = command(&sandbox, "class --tests 1,1");
    command.env("JAVA_HOME", "/jdk");
    assert_eq!(rows(&Run::of(command, "")), ["a,70,pass,,"]);
}
