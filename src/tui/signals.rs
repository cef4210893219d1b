//! Signals, hangup and job control. Other platforms have none of them.

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(super) enum Signal {
    /// End as this signal would have, once the terminal is given back.
    End(i32),
    Suspend,
    Resumed,
}

pub(super) use platform::{CAN_SUSPEND, end, stop, watch};

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{self, getpgrp};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;
    use crate::tui::terminal::GIVEN_BACK;

    pub(in crate::tui) const CAN_SUSPEND: bool = true;

    pub(in crate::tui) fn watch(tell: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP];
        // With nothing to restore they act at once, or a suspended game could not be killed.
        for signal in ENDING {
            signal_hook::flag::register_conditional_default(signal, GIVEN_BACK.clone())?;
        }
        let mut signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT]))?;
        let tell_hangup = tell.clone();
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                tell(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Resumed,
                    _ => Signal::End(number),
                });
            }
        })?;
        // SIGHUP does not reach every process of a closed terminal, and crossterm's reader would
        // spin for ever.
        thread::Builder::new().spawn(move || {
            if wait_for_hangup() {
                tell_hangup(Signal::End(SIGHUP));
            }
        })?;
        Ok(())
    }

    /// False where a terminal cannot be polled.
    fn wait_for_hangup() -> bool {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
    }

    pub(in crate::tui) fn end(signal: i32) -> io::Result<()> {
        emulate_default_handler(signal)
    }

    /// Returns once resumed.
    /// Ctrl-Z stops the whole job, as the terminal would, so that a wrapper script stops too.
    pub(in crate::tui) fn stop(whole_job: bool) -> io::Result<()> {
        if whole_job && rustix::termios::tcgetpgrp(io::stdout()) == Ok(getpgrp()) {
            Ok(process::kill_current_process_group(process::Signal::STOP)?)
        } else {
            raise(SIGSTOP)
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use super::Signal;

    pub(in crate::tui) const CAN_SUSPEND: bool = false;

    pub(in crate::tui) fn watch(_tell: impl Fn(Signal)) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::tui) fn end(_signal: i32) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::tui) fn stop(_whole_job: bool) -> io::Result<()> {
        Ok(())
    }
}
