//! Puts the terminal in raw, full-screen mode, and restores it whatever happens.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, event, execute, style};

use super::display;

/// The device that keys are read from when standard input is a pipe.
const CONSOLE: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

/// How long to wait for mouse reports that were sent just before they were turned off.
const LAST_REPORTS: Duration = Duration::from_millis(100);

/// Whether the terminal is in its normal state. The panic hook and signal handlers share this.
pub(super) static RESTORED: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(AtomicBool::new(true)));

#[derive(Debug, thiserror::Error)]
#[error(
    "this needs a terminal; `lastwall play --plain` plays line by line, and `lastwall solve` \
     prints par"
)]
pub(crate) struct NoTerminal;

pub(crate) fn require_terminal() -> Result<(), NoTerminal> {
    let has_keys = io::stdin().is_terminal() || File::open(CONSOLE).is_ok();
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if has_keys && io::stdout().is_terminal() && !is_dumb {
        Ok(())
    } else {
        Err(NoTerminal)
    }
}

/// Opens the terminal that keys are read from, which is the one that raw mode is set on.
#[cfg(unix)]
pub(super) fn keyboard() -> io::Result<std::os::fd::OwnedFd> {
    if io::stdin().is_terminal() {
        std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()
    } else {
        File::open(CONSOLE).map(Into::into)
    }
}

/// Restores the terminal when it is dropped, and before a panic's message is printed.
pub(super) struct Guard(());

impl Guard {
    pub(super) fn take() -> io::Result<Self> {
        let previous_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            previous_hook(panic);
        }));
        // Under NO_COLOR crossterm's own resets would cancel bold and reverse too.
        // `Look` removes the colours.
        style::force_color_output(true);
        let guard = Self(());
        guard.retake()?;
        Ok(guard)
    }

    /// Sets the terminal up from scratch, since a shell may have left it in any mode.
    pub(super) fn retake(&self) -> io::Result<()> {
        restore();
        // In the background this stops the process, until it is in the foreground again.
        enable_raw_mode()?;
        RESTORED.store(false, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        if cfg!(windows) {
            return execute!(io::stdout(), event::EnableMouseCapture);
        }
        // This asks for buttons and the wheel only. `EnableMouseCapture` adds every movement.
        let report_clicks = style::Print("\x1b[?1000h\x1b[?1015h\x1b[?1006h");
        // An earlier program may have left the keypad sending sequences in place of digits.
        let numeric_keypad = style::Print("\x1b>");
        execute!(
            io::stdout(),
            report_clicks,
            numeric_keypad,
            event::EnableBracketedPaste
        )
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Restores the terminal, once. Errors are ignored, since each step is worth trying alone.
pub(super) fn restore() {
    if !RESTORED.swap(true, Ordering::SeqCst) {
        // Windows needs the mouse released before raw mode ends.
        let _ = execute!(io::stdout(), event::DisableMouseCapture);
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        // With no alternate screen the last frame stays, and the prompt takes the footer's place.
        let footer = cursor::MoveTo(0, display::area().height - 1);
        let _ = execute!(io::stdout(), footer, Clear(ClearType::CurrentLine));
        let _ = execute!(
            io::stdout(),
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        );
        // The input thread consumes late mouse reports meanwhile, so they never reach the shell.
        std::thread::sleep(LAST_REPORTS);
        let _ = disable_raw_mode();
    }
}
