//! A program together with the processes that it starts.

use std::io;
use std::process::{Child, Command};

pub(super) struct Group {
    leader: u32,
}

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process, kill_process_group, setsid};

    pub(super) fn leave_the_terminal() {
        let _ = setsid();
    }

    pub(super) fn lead(command: &mut Command) {
        command.process_group(0);
    }

    pub(super) fn kill(leader: u32, has_ended: bool) {
        if let Some(leader) = Pid::from_raw(leader as i32) {
            let _ = kill_process_group(leader, Signal::KILL);
            if !has_ended {
                // It may have joined another group.
                let _ = kill_process(leader, Signal::KILL);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::process::Command;

    pub(super) fn leave_the_terminal() {}

    pub(super) fn lead(_command: &mut Command) {}

    /// Windows finds a process's children only while it lives.
    pub(super) fn kill(leader: u32, has_ended: bool) {
        if !has_ended {
            let tree = ["/T", "/F", "/PID", &leader.to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
    }
}

/// No program can then draw on it, and neither Ctrl-Z nor a hangup stops the launcher's clock.
pub(super) fn leave_the_terminal() {
    platform::leave_the_terminal();
}

impl Group {
    pub(super) fn spawn(mut command: Command) -> io::Result<(Child, Self)> {
        platform::lead(&mut command);
        let child = command.spawn()?;
        let leader = child.id();
        Ok((child, Self { leader }))
    }

    pub(super) fn end(self, leader_has_ended: bool) {
        platform::kill(self.leader, leader_has_ended);
    }
}
