//! The limits that a program inherits from the launcher. Only Unix has them.

pub(crate) use platform::lacking_limit;
pub(super) use platform::{fix, with_stack};

/// What the user's own `ulimit` settings must allow a program, so that none of them decides a run.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has such limits"))]
pub(crate) struct Needs {
    pub address_megabytes: u64,
    pub cpu_seconds: u64,
}

#[cfg(unix)]
mod platform {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    use super::Needs;
    use crate::assignment::STACK_MEGABYTES;
    use crate::process::sandbox::MOST_FILE_MEGABYTES;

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

    /// Names the `ulimit` option that is set below what a program needs, if any is.
    pub(crate) fn lacking_limit(needs: &Needs) -> Option<&'static str> {
        let address_bytes = needs.address_megabytes.saturating_mul(1 << 20);
        let limits = [
            ("-v", getrlimit(Resource::As).current, address_bytes),
            ("-d", getrlimit(Resource::Data).current, address_bytes),
            ("-t", getrlimit(Resource::Cpu).current, needs.cpu_seconds),
            (
                "-s",
                getrlimit(Resource::Stack).maximum,
                STACK_MEGABYTES << 20,
            ),
            (
                "-f",
                getrlimit(Resource::Fsize).maximum,
                MOST_FILE_MEGABYTES * 1_000_000,
            ),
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

    pub(in crate::process) fn fix(_stack_bytes: u64, _file_bytes: u64) {}

    pub(crate) fn lacking_limit(_needs: &super::Needs) -> Option<&'static str> {
        None
    }
}
