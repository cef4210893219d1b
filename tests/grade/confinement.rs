//! Every file, socket and process that a program reaches for here is the test's own.

use std::os::unix::fs::PermissionsExt;

use super::*;

/// Writes a program that is right only if each of these commands fails.
fn right_if_refused(commands: &[String]) -> String {
    let tries = commands
        .iter()
        .map(|command| format!("({command}) 2>/dev/null && echo 0 && exit\n"));
    String::from_iter(tries) + "exec lastwall solve $1"
}

fn add_tool(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.write("tool", format!("#!/bin/sh\n{script}\n"));
    // Another test's child could inherit a file that this process writes, and keep it from running.
    let mut install = Command::new("sh");
    install.args([
        "-c",
        r#"mkdir -p "${0%/*}" && cp tool "$0" && chmod +x "$0""#,
        name,
    ]);
    assert!(
        install
            .current_dir(sandbox.path())
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_system_that_cannot_confine_is_refused() {
    let sandbox = class(&[("a.sh", b"echo 1")]);
    let run = sandbox.run("grade class --tests 1,1 --source a.sh -- sh a.sh");
    if confines() {
        assert_eq!(rows(&run), ["a,70,pass,,"]);
    } else {
        assert_refused(&run, "add --unconfined");
    }
}

#[test]
fn a_program_and_its_build_reach_no_file_of_the_teachers_or_a_classmates() {
    if !can_run("the confinement of files", confines()) {
        return;
    }
    let sandbox = class(&[("b/solve.sh", RIGHT)]);
    sandbox.write("out/earlier.txt", "kept");
    let home = sandbox.path().display();
    let snoop = right_if_refused(&[
        "echo 1 > ../input.txt".to_owned(),
        "ls ..".to_owned(),
        "echo 1 > $1".to_owned(),
        "cat /proc/$PPID/cmdline".to_owned(),
        format!("ls {home}"),
        format!("cat {home}/large.txt"),
        format!("cat {home}/out/earlier.txt"),
        format!("cat {home}/class/b/solve.sh"),
        format!("echo exit > {home}/class/b/solve.sh"),
        format!("rm {home}/out/earlier.txt"),
        format!("ln {home}/large.txt mine"),
        "cat left-by-the-build".to_owned(),
    ]);
    sandbox.write("class/a/solve.sh", &snoop);
    let arguments = format!("class {FEW} --feedback out --jobs 1 --source solve.sh --build");
    let mut command = bare_command(&sandbox, &arguments);
    let build = format!("sh -c 'ln -s {home}/large.txt left-by-the-build; sh solve.sh none; true'");
    command.args([&build, "--", "sh", "solve.sh", "{}"]);
    assert_eq!(
        rows(&Run::of(command, "")),
        ["a,100,pass,,", "b,100,pass,,"]
    );
    assert_eq!(sandbox.read("out/earlier.txt"), "kept");
    assert_eq!(sandbox.read("class/b/solve.sh").as_bytes(), RIGHT);
    assert_tidy(&sandbox);

    let run = Run::of(
        super::command(&sandbox, &format!("class {FEW} --only a --unconfined")),
        "",
    );
    assert!(rows(&run)[0].starts_with("a,0,wrong"), "{run:?}");
}

/// Checks that the command fails when confined, and only then.
#[track_caller]
fn assert_only_confinement_stops(command: String) {
    let sandbox = class(&[("a.sh", right_if_refused(&[command]).as_bytes())]);
    let run = grade(&sandbox, &format!("class {FEW}"));
    assert_eq!(rows(&run), ["a,100,pass,,"]);
    let run = grade(&sandbox, &format!("class {FEW} --unconfined"));
    assert!(rows(&run)[0].starts_with("a,0,wrong"), "{run:?}");
}

#[test]
fn a_program_reaches_no_socket() {
    if can_run("the confinement of sockets", confines()) {
        let tcp = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
        for (protocol, address) in [("tcp", tcp.local_addr()), ("udp", udp.local_addr())] {
            let port = address.unwrap().port();
            assert_only_confinement_stops(format!(
                "bash -c ': > /dev/{protocol}/127.0.0.1/{port}'"
            ));
        }
    }
}

#[test]
fn a_program_signals_no_other_process() {
    if can_run("the confinement of signals", confines() && has_landlock(6)) {
        assert_only_confinement_stops(format!("kill -0 {}", std::process::id()));
    }
}

#[test]
fn each_run_has_a_fresh_folder_and_none_of_the_teachers_environment() {
    let program = br#"set -eC
        : > output.txt
        test "$HOME" -ef . && test "$TMPDIR" -ef . && test "$PWD" -ef . && test ! "${1%/*}" -ef .
        test "$LANG $LC_ALL ${_JAVA_OPTIONS-}${SECRET-}" = "C.UTF-8 C.UTF-8 "
        exec lastwall solve $1"#;
    let sandbox = class(&[("a.sh", program)]);
    for option in ["", "--unconfined"] {
        let mut command = command(&sandbox, &format!("class {FEW} {option}"));
        command
            .envs(["LANG", "LC_ALL", "_JAVA_OPTIONS", "SECRET"].map(|name| (name, "de_DE.UTF-8")));
        assert_eq!(rows(&Run::of(command, "")), ["a,100,pass,,"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn memory_and_files_are_stopped_during_the_run() {
    let hold = "x=$(head -c 9000000 /dev/zero | tr '\\0' x); sleep 600";
    let sandbox = class(&[
        (
            "a.sh",
            b"x=$(head -c 40000000 /dev/zero | tr '\\0' x); sleep 600",
        ),
        (
            "b.sh",
            format!("for i in 1 2 3 4; do ({hold}; :) & done; wait").as_bytes(),
        ),
        ("c.sh", b"head -c 200000000 /dev/zero > one; sleep 600"),
        (
            "d.sh",
            b"for i in 1 2 3; do head -c 40000000 /dev/zero > $i; done; sleep 600",
        ),
        (
            "e.sh",
            b"lastwall solve $1; mkdir -p a/b; : > a/b/c; chmod 500 a/b a .",
        ),
    ]);
    assert_eq!(
        rows(&grade(
            &sandbox,
            "class --tests 1,1 --memory-limit 30 --time-limit 300"
        )),
        [
            "a,0,memory,,on 1 1 it needed more memory than the limit",
            "b,0,memory,,on 1 1 it needed more memory than the limit",
            "c,0,crash,,on 1 1 it wrote over 100 MB of files",
            "d,0,crash,,on 1 1 it wrote over 100 MB of files",
            "e,70,pass,,",
        ]
    );
}

#[test]
fn a_program_that_fails_for_want_of_a_file_needs_a_look() {
    if !can_run("a refused file", confines()) {
        return;
    }
    let sandbox = class(&[("a.sh", b"set -e; cp $1 ../input.txt"), ("b.sh", RIGHT)]);
    let run = grade(&sandbox, &format!("class {FEW}"));
    let rows = rows(&run);
    assert!(
        rows[0].starts_with("a,,crash,,") && rows[0].contains("Permission denied"),
        "{run:?}"
    );
    assert_eq!(rows[1..], ["b,100,pass,,"]);
}

#[test]
fn a_toolchain_brings_its_installation_and_no_more() {
    if !can_run("a confined toolchain", confines()) {
        return;
    }
    let sandbox = class(&[]);
    let home = sandbox.path().display();
    sandbox.write("kit/lib/start.sh", r#"exec sh "$@""#);
    sandbox.write("kit/credentials", "");
    add_tool(
        &sandbox,
        "kit/bin/run",
        &format!(". {home}/kit/lib/start.sh"),
    );
    let program = right_if_refused(&[format!("cat {home}/kit/credentials")]);
    sandbox.write("class/a.sh", program);
    let arguments = format!("class {FEW} --source a.sh -- {home}/kit/bin/run a.sh {{}}");
    assert_eq!(
        rows(&Run::of(bare_command(&sandbox, &arguments), "")),
        ["a,100,pass,,"]
    );
}

#[test]
fn a_toolchain_that_is_closed_is_the_teachers_fault_and_is_named() {
    if !can_run("a closed toolchain", confines()) {
        return;
    }
    let sandbox = class(&[]);
    let home = dunce::canonicalize(sandbox.path()).unwrap();
    let home = home.display();
    add_tool(&sandbox, "odd/bin/real", r#"exec sh "$@""#);
    add_tool(
        &sandbox,
        "tools/loud",
        &format!(r#"exec {home}/odd/bin/real "$@""#),
    );
    add_tool(
        &sandbox,
        "tools/silent",
        &format!("exec 2>&-; {home}/odd/bin/real \"$@\""),
    );
    sandbox.write("odd/library.sh", RIGHT);
    sandbox.write("class/a.sh", format!(". {home}/odd/library.sh"));
    for (toolchain, remedy) in [
        (
            format!("-- {home}/tools/loud"),
            format!("--allow {home}/odd\n"),
        ),
        (
            format!("--build {home}/tools/loud -- sh"),
            format!("--allow {home}/odd\n"),
        ),
        (
            format!("-- {home}/tools/silent"),
            "--allow with the folder".to_owned(),
        ),
        ("-- sh".to_owned(), format!("--allow {home}/odd\n")),
    ] {
        let run = |options: &str| {
            let arguments = format!("class {FEW} {options} --source a.sh {toolchain} a.sh {{}}");
            Run::of(bare_command(&sandbox, &arguments), "")
        };
        assert_refused(&run(""), &remedy);
        assert_eq!(rows(&run("--allow odd")), ["a,100,pass,,"]);
    }
}

#[test]
fn what_holds_the_download_stays_closed() {
    if !can_run("what --allow refuses", confines()) {
        return;
    }
    let sandbox = class(&[("a/solve.sh", RIGHT)]);
    for path in [".", "/", "class", "class/a", "large.txt", "out"] {
        let run = grade(
            &sandbox,
            &format!("class {FEW} --feedback out --allow {path}"),
        );
        assert_refused(&run, "would let programs read");
    }

    let home = sandbox.path().display();
    sandbox.write("kit/lib/start.sh", r#"exec sh "$@""#);
    add_tool(
        &sandbox,
        "kit/bin/run",
        &format!(". {home}/kit/lib/start.sh"),
    );
    let program = right_if_refused(&[format!("cat {home}/kit/lib/class/a.sh")]);
    sandbox.write("kit/lib/class/a.sh", program);
    let arguments = format!("kit/lib/class {FEW} --source a.sh -- {home}/kit/bin/run a.sh {{}}");
    assert_eq!(
        rows(&Run::of(bare_command(&sandbox, &arguments), "")),
        ["a,100,pass,,"]
    );
}

#[test]
fn other_users_cannot_enter_a_programs_folder() {
    let sandbox = class(&[("a.sh", b"ls -ld . >&2; exit 1")]);
    std::fs::set_permissions(sandbox.path(), PermissionsExt::from_mode(0o755)).unwrap();
    let run = grade(&sandbox, "class --tests 1,1");
    assert!(rows(&run)[0].contains("drwx------"), "{run:?}");
}
