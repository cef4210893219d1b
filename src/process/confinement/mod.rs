//! Starts a program that can reach only the files that it is given, and no socket.

use std::path::Path;

pub(crate) use platform::can_confine;
pub(super) use platform::confined;

/// The files that a confined program may use. A folder stands for all that is in it.
#[allow(dead_code, reason = "some systems cannot confine")]
pub(super) struct Reach<'a> {
    pub readable: Vec<&'a Path>,
    pub writable: &'a Path,
}

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux.rs"]
mod platform;

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod platform {
    use super::Reach;

    pub(crate) fn can_confine() -> bool {
        false
    }

    pub(in crate::process) fn confined<T>(
        _reach: &Reach<'_>,
        _start: impl FnOnce() -> T,
    ) -> anyhow::Result<T> {
        anyhow::bail!("this system cannot confine a program")
    }
}
