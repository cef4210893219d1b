//! The limits that a program inherits from the launcher. Only Unix has them.

pub(super) use platform::{fix, with_large_stack};

#[cfg(unix)]
mod platform {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    pub(in crate::process) fn with_large_stack<T>(start: impl FnOnce() -> T) -> T {
        /// Ten tables of 2,500 by 2,500 ints. An endless recursion takes all of it, so it is no
        /// larger.
        const BYTES: u64 = 256 << 20;
        let usual = getrlimit(Resource::Stack);
        let most = usual.maximum.map_or(BYTES, |it| it.min(BYTES));
        let current = usual.current.map(|it| it.max(most));
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..usual });
        let outcome = start();
        let _ = setrlimit(Resource::Stack, usual);
        outcome
    }

    /// For good, so that no program can raise them.
    pub(in crate::process) fn fix(stack_bytes: u64, file_bytes: u64) {
        for (resource, wanted) in [
            (Resource::Stack, stack_bytes),
            (Resource::Fsize, file_bytes),
            (Resource::Core, 0),
        ] {
            let allowed = getrlimit(resource).maximum.unwrap_or(u64::MAX);
            let limit = Some(wanted.min(allowed));
            let both = Rlimit {
                current: limit,
                maximum: limit,
            };
            let _ = setrlimit(resource, both);
        }
    }
}

#[cfg(not(unix))]
mod platform {
    pub(in crate::process) fn with_large_stack<T>(start: impl FnOnce() -> T) -> T {
        start()
    }

    pub(in crate::process) fn fix(_stack_bytes: u64, _file_bytes: u64) {}
}
