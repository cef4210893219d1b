//! The size of a program's stack, which it inherits from the launcher.

#[cfg(unix)]
pub(super) fn with_large<T>(start: impl FnOnce() -> T) -> T {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// Ten tables of 2,500 by 2,500 ints. An endless recursion takes all of it, so it is no larger.
    const BYTES: u64 = 256 << 20;
    let usual = getrlimit(Resource::Stack);
    let most = usual.maximum.map_or(BYTES, |it| it.min(BYTES));
    let current = usual.current.map(|it| it.max(most));
    let _ = setrlimit(Resource::Stack, Rlimit { current, ..usual });
    let outcome = start();
    let _ = setrlimit(Resource::Stack, usual);
    outcome
}

/// On Windows the size is written into the program.
#[cfg(not(unix))]
pub(super) fn with_large<T>(start: impl FnOnce() -> T) -> T {
    start()
}
