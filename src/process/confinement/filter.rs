//! Refuses the system calls that some or all versions of Landlock let through.
//!
//! It cannot keep signals in. `abort`, `raise` and the JVM name their own process by its number,
//! which a filter cannot tell from any other.

use std::collections::BTreeMap;

use libc::{c_int, c_long};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

/// The refusal that makes a program print "Permission denied", as Landlock's does.
const DENIED: SeccompAction = SeccompAction::Errno(libc::EACCES as u32);
/// The refusal that makes a program fall back on an older call.
const UNKNOWN: SeccompAction = SeccompAction::Errno(libc::ENOSYS as u32);

/// These calls are refused whatever their arguments.
const ALWAYS: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_bind,
    libc::SYS_connect,
    // Landlock sees this only from its third version.
    libc::SYS_truncate,
    // No filter sees what a ring is asked to do.
    libc::SYS_io_uring_setup,
    // The user's keys, and System V's memory, queues and semaphores, have no path to guard.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
    libc::SYS_msgctl,
    libc::SYS_msgget,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
];

/// Puts the filter on this thread and all that it starts. A call of another architecture, such as
/// i386, kills the program.
pub(super) fn apply() -> anyhow::Result<()> {
    let architecture = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refusals()?, SeccompAction::Allow, DENIED, architecture)?;
    let program = [preamble(), filter.try_into()?].concat();
    Ok(seccompiler::apply_filter(&program)?)
}

/// Lists the refused calls, each with the cases in which it is refused. No cases means always.
fn refusals() -> Result<BTreeMap<i64, Vec<SeccompRule>>, BackendError> {
    let opening = |flags| {
        let mode = libc::O_ACCMODE;
        Ok::<_, BackendError>(vec![
            // Landlock before version 3 takes this for reading, though it empties the file.
            when(
                flags,
                MaskedEq((mode | libc::O_TRUNC) as u64),
                libc::O_TRUNC,
            )?,
            // This mode neither reads nor writes, so Landlock lets it open any file.
            when(flags, MaskedEq(mode as u64), mode)?,
        ])
    };
    // Half of a datagram pair can send to any address. A raw pair is a datagram pair too.
    let pairs = vec![
        when(0, Ne, libc::AF_UNIX)?,
        when(1, MaskedEq(0xf), libc::SOCK_DGRAM)?,
        when(1, MaskedEq(0xf), libc::SOCK_RAW)?,
    ];
    let mut calls = BTreeMap::from([
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, opening(1)?),
        (libc::SYS_openat, opening(2)?),
        (libc::SYS_socketpair, pairs),
        // Process 0 is the caller itself.
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?]),
        // Process -1 is all of the user's processes, and also what a failed `fork` returns.
        (libc::SYS_kill, vec![when(0, Eq, -1)?]),
    ]);
    calls.extend(ALWAYS.iter().map(|&call| (call, Vec::new())));
    Ok(calls)
}

/// Makes a rule about one argument. It reads only the low 32 bits, as the kernel does.
fn when(argument: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompRule, BackendError> {
    let value = value.cast_unsigned().into();
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    SeccompRule::new(vec![condition])
}

/// Spells out two refusals that a `SeccompFilter` cannot hold, since it has no ranges and only one
/// answer. The x32 calls pass for x86-64's under numbers of their own, and `openat2` keeps its
/// flags where no filter can read them.
fn preamble() -> BpfProgram {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};

    const FIRST_X32_CALL: u32 = 0x4000_0000;
    let step = |code: u32, k, skipped_if_false| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skipped_if_false,
        k,
    };
    vec![
        // The call's number comes first in what a filter sees.
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE, FIRST_X32_CALL, 1),
        step(BPF_RET, DENIED.into(), 0),
        step(BPF_JMP | BPF_JEQ, libc::SYS_openat2 as u32, 1),
        step(BPF_RET, UNKNOWN.into(), 0),
    ]
}
