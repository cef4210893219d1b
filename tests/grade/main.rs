//! `lastwall grade`, on classes of shell scripts. Only the module `java` needs a JDK.

#![cfg(unix)]

#[path = "../support/mod.rs"]
mod support;

mod confinement;
mod downloads;
mod feedback;
mod java;
mod jobs;
mod machine;
mod scores;
mod setup;

use std::process::Command;

use support::{BINARY, Run, Sandbox, can_run};

const HEADER: &str =
    "student,score,verdict,mistake,note,cpu_seconds,small,large,growth,name,id,late";
const RIGHT: &[u8] = b"exec lastwall solve $1\n";
const WRONG: &[u8] = b"echo 0\n";
/// One small case and one large, which keeps a class quick.
const FEW: &str = "--tests 8,6,2,4,2 --tests large.txt";

type Files<'a> = &'a [(&'a str, &'a [u8])];

/// Whether this system has that version of Landlock.
#[cfg(target_os = "linux")]
fn has_landlock(version: i32) -> bool {
    use landlock::{ABI, Access, AccessFs, AccessNet, Compatible, RulesetAttr, Scope};

    let abi = ABI::from(version);
    let rules =
        landlock::Ruleset::default().set_compatibility(landlock::CompatLevel::HardRequirement);
    let rules = rules.handle_access(AccessFs::from_all(abi));
    let rules = match version {
        ..4 => rules,
        4..6 => rules.and_then(|rules| rules.handle_access(AccessNet::from_all(abi))),
        _ => rules.and_then(|rules| rules.scope(Scope::from_all(abi))),
    };
    rules.and_then(landlock::Ruleset::create).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_landlock(_version: i32) -> bool {
    false
}

fn confines() -> bool {
    has_landlock(1) && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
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

/// Its programs may call `lastwall`.
fn bare_command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = sandbox.command("grade --allow");
    command.arg(BINARY);
    command.args((!confines()).then_some("--unconfined"));
    command.args(arguments.split_whitespace());
    command.env("TMPDIR", sandbox.path().join("temporary"));
    command
}

fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = bare_command(sandbox, &format!("{arguments} --source solve.sh --build"));
    command.args(["sh -n solve.sh", "--", "sh", "solve.sh", "{}"]);
    command
}

/// Makes a shell run `script`, in which `"$@"` is the command.
fn in_shell(script: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh"]).arg(command.get_program());
    shell.args(command.get_args());
    shell.envs(
        command
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    shell.current_dir(command.get_current_dir().unwrap());
    shell
}

/// Whether a shell line succeeds here.
fn works(line: &str) -> bool {
    let output = Command::new("sh").args(["-c", line]).output();
    output.unwrap().status.success()
}

#[track_caller]
fn assert_tidy(sandbox: &Sandbox) {
    let left = sandbox.path().join("temporary").read_dir().unwrap();
    assert_eq!(left.count(), 0);
}

fn grade(sandbox: &Sandbox, arguments: &str) -> Run {
    let run = Run::of(command(sandbox, arguments), "");
    assert_tidy(sandbox);
    run
}

/// The first five columns of each row.
#[track_caller]
fn rows(run: &Run) -> Vec<&str> {
    let mut lines = run.out.lines();
    assert_eq!((run.code, lines.next()), (0, Some(HEADER)), "{run:?}");
    let columns = HEADER.split(',').count();
    lines
        .map(|row| row.rsplitn(columns - 4, ',').last().unwrap())
        .collect()
}

/// Returns each row's student and score, if no student's name holds a comma.
#[track_caller]
fn scores(run: &Run) -> Vec<String> {
    let first_two = |row: &str| Vec::from_iter(row.split(',').take(2)).join(",");
    rows(run).into_iter().map(first_two).collect()
}

/// Returns each row's cell in one of the columns after the note.
fn column<'a>(run: &'a Run, name: &str) -> Vec<&'a str> {
    let from_the_end = HEADER
        .rsplit(',')
        .position(|column| column == name)
        .unwrap();
    let lines = run.out.lines().skip(1);
    lines
        .map(|row| row.rsplit(',').nth(from_the_end).unwrap())
        .collect()
}

#[track_caller]
fn assert_refused(run: &Run, cause: &str) {
    assert!(
        run.code == 2 && run.out.is_empty() && run.err.contains(cause),
        "{cause}: {run:?}"
    );
}
