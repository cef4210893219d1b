//! Puts off Ctrl-C and its kin until something has been cleaned up.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

pub(crate) use platform::ignore;

/// The flags that the handlers set. A handler cannot be removed, so the process has one set.
static FLAGS: LazyLock<io::Result<Flags>> = LazyLock::new(|| {
    let flags = Flags {
        signal: Arc::default(),
        acts_at_once: Arc::new(AtomicBool::new(true)),
    };
    platform::listen(flags.clone()).map(|()| flags)
});

#[derive(Clone)]
struct Flags {
    /// The number of the signal that has arrived, or 0.
    signal: Arc<AtomicUsize>,
    /// Whether a signal ends the process at once. The first sets this, so a second does not wait.
    acts_at_once: Arc<AtomicBool>,
}

static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// A guard that defers a fatal signal, such as Ctrl-C, until the last guard is dropped.
pub(crate) struct InterruptGuard(&'static Flags);

impl InterruptGuard {
    pub(crate) fn new() -> io::Result<Self> {
        let flags = FLAGS.as_ref().map_err(io::Error::kind)?;
        if GUARDS.fetch_add(1, SeqCst) == 0 {
            flags.acts_at_once.store(false, SeqCst);
        }
        Ok(Self(flags))
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.0.signal.load(SeqCst) != 0
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) > 1 {
            return;
        }
        self.0.acts_at_once.store(true, SeqCst);
        if let number @ 1.. = self.0.signal.load(SeqCst) {
            platform::die_of(number as i32);
        }
    }
}

#[cfg(unix)]
mod platform {
    use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
    use signal_hook::flag;

    use super::{Arc, Flags, io};

    pub(super) fn listen(flags: Flags) -> io::Result<()> {
        let hangup = (!ignores_hangups()).then_some(SIGHUP);
        for number in TERM_SIGNALS.iter().copied().chain(hangup) {
            flag::register_conditional_default(number, Arc::clone(&flags.acts_at_once))?;
            flag::register(number, Arc::clone(&flags.acts_at_once))?;
            flag::register_usize(number, Arc::clone(&flags.signal), number as usize)?;
        }
        Ok(())
    }

    /// Whether this process runs under `nohup`, which a handler for SIGHUP would undo.
    #[cfg(target_os = "linux")]
    fn ignores_hangups() -> bool {
        let status = procfs::process::Process::myself().and_then(|process| process.status());
        status.is_ok_and(|status| status.sigign & (1 << (SIGHUP - 1)) != 0)
    }

    /// Assumes `nohup`, since other systems do not tell. SIGHUP is then left as it is.
    #[cfg(not(target_os = "linux"))]
    fn ignores_hangups() -> bool {
        true
    }

    /// Makes this process ignore Ctrl-C and its kin from now on. Its children are not affected.
    pub(crate) fn ignore() -> io::Result<()> {
        let ignore = |&number: &i32| flag::register(number, Arc::default()).map(drop);
        TERM_SIGNALS.iter().try_for_each(ignore)
    }

    pub(super) fn die_of(signal: i32) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[cfg(not(unix))]
mod platform {
    use super::{Flags, SeqCst, io};

    const SIGINT: i32 = 2;

    pub(super) fn listen(flags: Flags) -> io::Result<()> {
        let hear = move || {
            if flags.acts_at_once.swap(true, SeqCst) {
                die_of(SIGINT)
            } else {
                flags.signal.store(SIGINT as usize, SeqCst)
            }
        };
        ctrlc::set_handler(hear).map_err(io::Error::other)
    }

    /// Makes this process ignore Ctrl-C and its kin from now on. Its children are not affected.
    pub(crate) fn ignore() -> io::Result<()> {
        ctrlc::set_handler(|| {}).map_err(io::Error::other)
    }

    /// Exits with the status that a Unix shell would report for `signal`.
    pub(super) fn die_of(signal: i32) {
        std::process::exit(128 + signal);
    }
}
