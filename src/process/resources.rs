//! The limits that a program inherits from the launcher. Only Unix has them.

pub(crate) use platform::lacking_limit;
pub(super) use platform::{fix, with_stack};

/// The limit on all the files in a program's folder together.
pub(crate) const MOST_FILE_MEGABYTES: u64 = 100;
pub(super) const MOST_FILE_BYTES: u64 = MOST_FILE_MEGABYTES * 1_000_000;

#[cfg(unix)]
mod platform {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    use super::MOST_FILE_BYTES;
    use crate::assignment::STACK_MEGABYTES;

    const STACK_BYTES: u64 = STACK_MEGABYTES << 20;

    /// Gives the programs that `start` starts at least this much stack, as far as that is allowed.
    pub(in crate::process) fn with_stack<T>(bytes: u64, start: impl FnOnce() -> T) -> T {
        let usual = getrlimit(Resource::Stack);
        let allowed = usual.maximum.map_or(bytes, |most| most.min(bytes));
        let current = usual.current.map(|current| current.max(allowed));
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..usual });
        let outcome = start();
        let _ = setrlimit(Resource::Stack, usual);
        outcome
    }

    /// Sets a sandbox's limits for good, so that no program can raise them.
    pub(in crate::process) fn fix() {
        for (resource, wanted) in [
            (Resource::Stack, STACK_BYTES),
            (Resource::Fsize, MOST_FILE_BYTES),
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

    /// Names the `ulimit` option that is set below what a program needs, if any is.
    pub(crate) fn lacking_limit(address_megabytes: u64, cpu_seconds: u64) -> Option<&'static str> {
        let address_bytes = address_megabytes.saturating_mul(1 << 20);
        let limits = [
            ("-v", getrlimit(Resource::As).current, address_bytes),
            ("-d", getrlimit(Resource::Data).current, address_bytes),
            ("-t", getrlimit(Resource::Cpu).current, cpu_seconds),
            ("-s", getrlimit(Resource::Stack).maximum, STACK_BYTES),
            ("-f", getrlimit(Resource::Fsize).maximum, MOST_FILE_BYTES),
        ];
        let mut limits = limits.into_iter();
        let lacking = limits.find(|&(_, limit, needed)| limit.is_some_and(|limit| limit < needed));
        lacking.map(|(option, ..)| option)
    }
}

#[cfg(not(unix))]
mod platform {
    pub(in crate::process) fn with_stack<T>(_bytes: u64, start: impl FnOnce() -> T) -> T {
        start()
    }

    pub(in crate::process) fn fix() {}

    pub(crate) fn lacking_limit(_megabytes: u64, _cpu_seconds: u64) -> Option<&'static str> {
        None
    }
}
