//! Reads keys, clicks and pastes on threads of their own.
//!
//! On Unix crossterm's readers will not do, and none of their options helps: both take an `ESC`
//! that ends a read for the Esc key, and drop keypad Enter; one falls behind on a burst of keys,
//! and the other misses resizes after a key that it does not know.

#[cfg(unix)]
mod sequences;

use std::{io, thread};

use crossterm::event::Event;

/// The most bytes that a paste may have. A longer one is refused, never cut to fit.
pub(super) const LONGEST_PASTE: usize = 1 << 20;

/// Calls `send` from another thread with each event, and with `None` once the terminal is gone.
#[cfg(unix)]
pub(super) fn watch(send: impl Fn(Option<Event>) + Send + 'static) -> io::Result<()> {
    use std::sync::mpsc::{self, RecvTimeoutError};

    let keyboard = super::terminal::keyboard()?;
    // An earlier program may have left the terminal in non-blocking mode.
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
            let events = match chunks.recv_timeout(sequences.timeout()) {
                Ok(chunk) => sequences.take(&chunk),
                Err(RecvTimeoutError::Timeout) => sequences.give_up(),
                Err(RecvTimeoutError::Disconnected) => return send(None),
            };
            events.into_iter().map(Some).for_each(&send);
        }
    };
    thread::Builder::new().spawn(decode).map(drop)
}

/// Calls `send` from another thread with each event, and with `None` once the terminal is gone.
#[cfg(not(unix))]
pub(super) fn watch(send: impl Fn(Option<Event>) + Send + 'static) -> io::Result<()> {
    let read = move || {
        while let Ok(event) = crossterm::event::read() {
            send(Some(event));
        }
        send(None);
    };
    thread::Builder::new().spawn(read).map(drop)
}
