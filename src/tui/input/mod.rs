//! Reads keys, clicks and pastes on threads of their own.
//!
//! On Unix crossterm's readers will not do, and none of their options helps: both take an `ESC`
//! that ends a read for the Esc key, and drop keypad Enter; one falls behind on a burst of keys,
//! and the other misses resizes after a key that it does not know.

#[cfg(unix)]
mod sequences;

use std::{io, thread};

use crossterm::event::Event;

/// In bytes. A paste is never cut to fit: a longer one is refused.
pub(super) const LONGEST_PASTE: usize = 1 << 20;

/// Tells each event, and `None` once the terminal is gone.
#[cfg(unix)]
pub(super) fn watch(tell: impl Fn(Option<Event>) + Send + 'static) -> io::Result<()> {
    use std::sync::mpsc::{self, RecvTimeoutError};

    let keyboard = super::terminal::keyboard()?;
    // An earlier program may have left it set not to wait.
    rustix::io::ioctl_fionbio(&keyboard, false)?;
    // macOS cannot poll a terminal, so one thread reads it and another keeps the time.
    let (sender, chunks) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) =
            rustix::io::retry_on_intr(|| rustix::io::read(&keyboard, &mut chunk))
            && sender.send(chunk[..length].to_vec()).is_ok()
        {}
    })?;
    let decode = move || {
        let mut sequences = sequences::Sequences::default();
        loop {
            let events = match chunks.recv_timeout(sequences.patience()) {
                Ok(chunk) => sequences.take(&chunk),
                Err(RecvTimeoutError::Timeout) => sequences.give_up(),
                Err(RecvTimeoutError::Disconnected) => return tell(None),
            };
            events.into_iter().map(Some).for_each(&tell);
        }
    };
    thread::Builder::new().spawn(decode).map(drop)
}

/// Tells each event, and `None` once the terminal is gone.
#[cfg(not(unix))]
pub(super) fn watch(tell: impl Fn(Option<Event>) + Send + 'static) -> io::Result<()> {
    let read = move || {
        while let Ok(event) = crossterm::event::read() {
            tell(Some(event));
        }
        tell(None);
    };
    thread::Builder::new().spawn(read).map(drop)
}
