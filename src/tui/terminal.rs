//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, style};

/// Shared with the panic hook, so that the terminal is given back once, and with the signal
/// handlers.
pub(super) static GIVEN_BACK: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));

#[derive(Debug, thiserror::Error)]
#[error(
    "this needs a terminal; `lastwall play --plain` plays line by line, and `lastwall solve` \
     prints par"
)]
pub(crate) struct NoTerminal;

pub(crate) fn require_terminal() -> Result<(), NoTerminal> {
    // With a realm piped in, the keys come from the controlling terminal.
    let console = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    let has_keys = io::stdin().is_terminal() || std::fs::File::open(console).is_ok();
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if has_keys && io::stdout().is_terminal() && !is_dumb {
        Ok(())
    } else {
        Err(NoTerminal)
    }
}

/// Gives the terminal back when it is dropped, and before a panic's message is printed.
pub(super) struct Guard(());

impl Guard {
    pub(super) fn take() -> io::Result<Self> {
        let previous_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            previous_hook(panic);
        }));
        // Under NO_COLOR crossterm's own resets would cancel bold and reverse too.
        // `Look` removes the colours.
        style::force_color_output(true);
        let guard = Self(());
        guard.retake()?;
        Ok(guard)
    }

    pub(super) fn retake(&self) -> io::Result<()> {
        give_back();
        // In the background this stops the process, until it is in the foreground again.
        enable_raw_mode()?;
        GIVEN_BACK.store(false, Ordering::SeqCst);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            EnableMouseCapture,
            cursor::Hide
        )
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying alone.
pub(super) fn give_back() {
    if !GIVEN_BACK.swap(true, Ordering::SeqCst) {
        // Windows needs the mouse released before raw mode ends.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = disable_raw_mode();
    }
}
