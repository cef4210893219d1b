//! A status line on standard error, which says what a command is waiting for and is then wiped.

use std::io::{self, IsTerminal, Write};

pub(super) struct StatusLine {
    width: usize,
}

impl StatusLine {
    /// Creates a status line, or returns `None` if standard error is not a terminal.
    pub(super) fn new() -> Option<Self> {
        io::stderr().is_terminal().then(|| Self { width: 0 })
    }

    /// Replaces the line with `text`, which must be ASCII and short enough not to wrap.
    pub(super) fn show(&mut self, text: &str) {
        self.width = self.width.max(text.len() + 1);
        write(&format!("\r{text:0$}", self.width));
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            // The terminal may have added `^C`.
            write(&format!("\r{}\r", " ".repeat(self.width + 2)));
        }
    }
}

fn write(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
