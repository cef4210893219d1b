//! Tries system calls from C, under old and new versions of Landlock. Every file and process that a
//! call names is the test's own.

#[path = "../../../tests/support/skipping.rs"]
mod skipping;

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};

use super::*;
use skipping::can_run;

const HEADERS: &str = "errno fcntl signal stdio stdlib string unistd sys/ipc sys/resource \
                       sys/socket sys/stat sys/syscall";

/// Builds and runs these C statements, both confined. They may read `../shown`, and not `../hidden`.
/// It checks that both files are left whole.
fn run(abi: ABI, statements: &str) -> Output {
    let home = tempfile::tempdir().unwrap();
    let [own, shown, hidden] = ["own", "shown", "hidden"].map(|name| home.path().join(name));
    std::fs::create_dir(&own).unwrap();
    std::fs::write(&shown, "kept").unwrap();
    std::fs::write(&hidden, "kept").unwrap();
    let include = |name| format!("#include <{name}.h>\n");
    let includes = String::from_iter(HEADERS.split(' ').map(include));
    let source =
        format!("{includes}int main() {{ int pair[2]; long how[3] = {{0}}; {statements} }}");
    std::fs::write(own.join("try.c"), source).unwrap();
    let system = ["/bin", "/etc", "/lib", "/lib64", "/usr"].map(Path::new);
    let reach = Reach {
        readable: [&system[..], &[&shown]].concat(),
        writable: &own,
    };
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "ulimit -c 0; cc -w try.c && exec ./a.out"]);
    command.current_dir(&own).env_clear().env("TMPDIR", &own);
    command.env("PATH", "/usr/bin:/bin");
    let output = confined_by(abi, &reach, || command.output());
    for file in [shown, hidden] {
        assert_eq!(std::fs::read_to_string(file).unwrap(), "kept");
    }
    output.unwrap().unwrap()
}

/// Checks that each call ends with this error number, where 0 is success.
fn assert_answers(abi: ABI, error: i32, calls: &[&str]) {
    let check = |call| format!(r#"if (({call} < 0 ? errno : 0) != {error}) perror({call:?});"#);
    let output = run(abi, &String::from_iter(calls.iter().map(check)));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{abi:?}: {output:?}"
    );
}

#[test]
fn what_leads_outside_is_refused_under_every_version() {
    if !can_run("the refusal of system calls", can_confine()) {
        return;
    }
    let calls = [
        r#"open("../hidden", O_RDONLY)"#,
        r#"open("../hidden", O_ACCMODE)"#,
        r#"open("../hidden", O_ACCMODE | O_TRUNC)"#,
        r#"open("../shown", O_WRONLY)"#,
        r#"open("../shown", O_RDONLY | O_TRUNC)"#,
        r#"creat("../shown", 0600)"#,
        r#"truncate("../hidden", 0)"#,
        r#"unlink("../hidden")"#,
        "socket(AF_UNIX, SOCK_STREAM, 0)",
        "socket(AF_INET, SOCK_DGRAM, 0)",
        "socket(AF_NETLINK, SOCK_RAW, 0)",
        "socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, pair)",
        "socketpair(AF_UNIX, SOCK_RAW, 0, pair)",
        "socketpair(AF_INET, SOCK_STREAM, 0, pair)",
        "syscall(SYS_socketpair, AF_UNIX, 1L << 32 | SOCK_DGRAM, 0, pair)",
        "connect(-1, 0, 0)",
        "syscall(SYS_io_uring_setup, 0, 0)",
        "syscall(SYS_keyctl, -1)",
        "syscall(SYS_shmat, -1, 0, 0)",
        "syscall(SYS_prlimit64, getppid(), RLIMIT_CPU, 0, 0)",
        "syscall(0x40000000 | SYS_getpid)",
        #[cfg(target_arch = "x86_64")]
        r#"syscall(SYS_open, "../shown", O_RDONLY | O_TRUNC)"#,
    ];
    for abi in [ABI::V1, NEWEST] {
        assert_answers(abi, libc::EACCES, &calls);
    }
    let openat2 = r#"syscall(SYS_openat2, AT_FDCWD, "../shown", how, sizeof how)"#;
    assert_answers(ABI::V1, libc::ENOSYS, &[openat2]);
}

#[test]
fn what_stays_inside_works_under_every_version() {
    if !can_run("the system calls that stay open", can_confine()) {
        return;
    }
    let calls = [
        r#"open("../shown", O_RDONLY)"#,
        r#"open("/dev/null", O_WRONLY | O_TRUNC)"#,
        r#"ftruncate(open("mine", O_RDWR | O_CREAT | O_TRUNC, 0600), 9)"#,
        r#"rename("mine", "still mine")"#,
        "socketpair(AF_UNIX, SOCK_STREAM, 0, pair)",
        "socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair)",
        "getrlimit(RLIMIT_STACK, (struct rlimit *) how)",
        "kill(getpid(), 0)",
        "raise(SIGCONT)",
    ];
    for abi in [ABI::V1, NEWEST] {
        assert_answers(abi, 0, &calls);
    }
    assert_eq!(
        run(ABI::V1, "abort();").status.signal(),
        Some(libc::SIGABRT)
    );
}

#[test]
fn the_manual_admits_what_the_first_version_allows() {
    if can_run("the gaps in Landlock's first version", can_confine()) {
        let calls = ["kill(getppid(), 0)", r#"chmod("../hidden", 0600)"#];
        assert_answers(ABI::V1, 0, &calls);
        let moving = r#"(mkdir("in", 0700), rename("try.c", "in/try.c"))"#;
        assert_answers(ABI::V1, libc::EXDEV, &[moving]);
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn a_call_of_i386_kills_the_program() {
    if can_run("the refusal of i386", can_confine()) {
        let getpid = r#"int call = 20; __asm__ volatile("int $0x80" : "+a"(call));"#;
        // A kernel without i386 answers with a segmentation fault.
        let signal = run(ABI::V1, getpid).status.signal();
        assert!(
            matches!(signal, Some(libc::SIGSYS | libc::SIGSEGV)),
            "{signal:?}"
        );
    }
}
