//! Unix signals, hangup and job control, with stubs for other platforms.

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(super) enum Signal {
    /// Restore the terminal, and then end as this signal would have by default.
    End(i32),
    Suspend,
    Resumed,
    Resized,
}

pub(super) use platform::{HANGUP, can_be_resumed, end, stop, watch};

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use rustix::process::{self, getpgrp, getppid, getsid};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH,
    };
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;
    use crate::tui::terminal::RESTORED;

    pub(in crate::tui) const HANGUP: Signal = Signal::End(SIGHUP);

    pub(in crate::tui) fn watch(send: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP];
        // With no terminal to restore these act at once, or a suspended game could not be killed.
        for signal in ENDING {
            signal_hook::flag::register_conditional_default(signal, RESTORED.clone())?;
        }
        let mut signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
        let listen = move || {
            for number in &mut signals {
                send(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Resumed,
                    SIGWINCH => Signal::Resized,
                    _ => Signal::End(number),
                });
            }
        };
        thread::Builder::new().spawn(listen).map(drop)
    }

    /// Whether a shell with job control started the game, and so could resume it. Without one the
    /// kernel discards SIGTSTP, but not the SIGSTOP that a handler must stop with.
    pub(in crate::tui) fn can_be_resumed() -> bool {
        getsid(None).is_ok_and(|session| {
            session != getpgrp()
                && getppid().is_some_and(|parent| getsid(Some(parent)) == Ok(session))
        })
    }

    pub(in crate::tui) fn end(signal: i32) -> io::Result<()> {
        emulate_default_handler(signal)
    }

    /// Stops the process, and returns once it is resumed. With `whole_job` it stops the whole
    /// process group, as Ctrl-Z would, so that a wrapper script stops too.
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

    pub(in crate::tui) const HANGUP: Signal = Signal::End(0);

    pub(in crate::tui) fn watch(_send: impl Fn(Signal)) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::tui) fn can_be_resumed() -> bool {
        false
    }

    pub(in crate::tui) fn end(_signal: i32) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::tui) fn stop(_whole_job: bool) -> io::Result<()> {
        Ok(())
    }
}
