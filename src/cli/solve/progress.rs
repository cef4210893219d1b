//! Shows the progress of a slow search on the terminal.

use std::io::Write;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::status::StatusLine;
use crate::interrupt::InterruptGuard;
use crate::text::grouped;

pub(super) const SILENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(50);

/// Runs `search`, which reports the gap between its bounds on par to the callback it is given. If
/// it takes longer than `silence`, a status line shows that gap.
pub(super) fn shown<T>(
    out: &mut dyn Write,
    silence: Duration,
    search: impl FnOnce(&dyn Fn(u64)) -> T,
) -> T {
    let Some(status) = StatusLine::new() else {
        return search(&drop);
    };
    // Earlier results belong above the line. If they cannot be written, a later write says so.
    let _ = out.flush();
    let gap = &AtomicU64::new(0);
    thread::scope(|scope| {
        let (_running, end) = mpsc::channel();
        // One step of the search can take many seconds, so another thread keeps time.
        let _ =
            thread::Builder::new().spawn_scoped(scope, move || tick(status, silence, gap, &end));
        search(&|apart| gap.store(apart, Relaxed))
    })
}

fn tick(
    mut status: StatusLine,
    silence: Duration,
    gap: &AtomicU64,
    end: &Receiver<()>,
) -> Option<()> {
    let start = Instant::now();
    let runs_for = |time: Duration| end.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let guard = runs_for(silence).then(InterruptGuard::new)?.ok()?;
    while !guard.is_interrupted() && runs_for(TICK) {
        let standing = match gap.load(Relaxed) {
            0 => "par is known, and the best game is next".to_owned(),
            gap => format!("the bounds on par are {} apart", grouped(gap)),
        };
        status.show(&format!("{} s: {standing}", start.elapsed().as_secs()));
    }
    // Wipe the line first, since dropping the guard after Ctrl-C ends the program.
    drop(status);
    Some(())
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::CommandBuilder;

    use super::*;
    use crate::pty::Pty;

    /// The test runs itself on a terminal, where its search lasts until a line is typed.
    #[test]
    fn a_slow_search_shows_its_bounds_on_a_terminal_alone_and_ctrl_c_wipes_them() {
        if std::env::var_os("IS_SEARCHING").is_some() {
            return shown(&mut Vec::new(), Duration::ZERO, |watch| {
                watch(1_234);
                thread::sleep(4 * TICK);
                println!("searching");
                std::io::stdin().lines().next();
            });
        }
        let start = |redirection: &str| {
            let mut shell = CommandBuilder::new("sh");
            let line = format!("exec \"$0\" --nocapture a_slow_search_shows {redirection}");
            shell.args(["-c", &line]);
            shell.arg(std::env::current_exe().unwrap());
            shell.env("IS_SEARCHING", "1");
            Pty::spawn(shell)
        };
        let mut pty = start(">/dev/null");
        pty.sees("s: the bounds on par are 1,234 apart");
        assert!(!pty.send("\x03").exit_status().success());
        pty.until("a wiped line", |pty| pty.text().trim().is_empty());

        let errors = tempfile::NamedTempFile::new().unwrap();
        let mut pty = start(&format!("2>'{}'", errors.path().display()));
        assert!(pty.sees("searching").send("\n").exit_status().success());
        assert_eq!(std::fs::read_to_string(errors).unwrap(), "");
    }
}
