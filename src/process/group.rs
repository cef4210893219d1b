//! Starts a program in a process group of its own, and kills that group.

pub(super) use platform::{kill, lead, leave_the_terminal};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process, kill_process_group, setsid};

    /// Leaves the terminal, so no program can draw on it and Ctrl-Z cannot stop the launcher.
    pub(in crate::process) fn leave_the_terminal() {
        let _ = setsid();
    }

    pub(in crate::process) fn lead(command: &mut Command) {
        command.process_group(0);
    }

    pub(in crate::process) fn kill(leader: u32, has_ended: bool) {
        if let Some(leader) = Pid::from_raw(leader as i32) {
            let _ = kill_process_group(leader, Signal::KILL);
            if !has_ended {
                // The leader may have joined another group.
                let _ = kill_process(leader, Signal::KILL);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::process::Command;

    pub(in crate::process) fn leave_the_terminal() {}

    pub(in crate::process) fn lead(_command: &mut Command) {}

    /// Kills a running program with its children, which Windows can find only while it lives.
    pub(in crate::process) fn kill(leader: u32, has_ended: bool) {
        let kill = move |options: &[&str]| {
            let mut command = Command::new("taskkill");
            command.args(options).arg(leader.to_string());
            command.output().is_ok_and(|run| run.status.success())
        };
        if !has_ended {
            // The caller waits for the program, with a limit, and not for `taskkill`.
            let tree_or_leader = move || kill(&["/T", "/F", "/PID"]) || kill(&["/F", "/PID"]);
            let _ = std::thread::Builder::new().spawn(tree_or_leader);
        }
    }
}
