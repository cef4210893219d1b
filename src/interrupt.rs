//! Puts off Ctrl-C and its kin until something has been cleaned up.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// The exit status on Windows, where dying of the signal would be an abort.
const INTERRUPTED: i32 = 130;

/// A handler cannot be taken back, so there is one set for the whole process.
static FLAGS: LazyLock<io::Result<Flags>> = LazyLock::new(|| {
    let (signal, acts_at_once) = (Arc::default(), Arc::new(AtomicBool::new(true)));
    for &number in TERM_SIGNALS {
        // A second Ctrl-C does not wait.
        match cfg!(windows) {
            true => {
                flag::register_conditional_shutdown(number, INTERRUPTED, Arc::clone(&acts_at_once))?
            }
            false => flag::register_conditional_default(number, Arc::clone(&acts_at_once))?,
        };
        flag::register(number, Arc::clone(&acts_at_once))?;
        flag::register_usize(number, Arc::clone(&signal), number as usize)?;
    }
    Ok(Flags {
        signal,
        acts_at_once,
    })
});

struct Flags {
    signal: Arc<AtomicUsize>,
    acts_at_once: Arc<AtomicBool>,
}

/// A signal that would end the program does so only when this is dropped.
pub(crate) struct Reprieve(&'static Flags);

impl Reprieve {
    pub(crate) fn new() -> io::Result<Self> {
        let flags = FLAGS.as_ref().map_err(io::Error::kind)?;
        flags.acts_at_once.store(false, SeqCst);
        Ok(Self(flags))
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.0.signal.load(SeqCst) != 0
    }
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        self.0.acts_at_once.store(true, SeqCst);
        if let number @ 1.. = self.0.signal.load(SeqCst) {
            if cfg!(windows) {
                std::process::exit(INTERRUPTED);
            }
            let _ = signal_hook::low_level::emulate_default_handler(number as i32);
        }
    }
}
