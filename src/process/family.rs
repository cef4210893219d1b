//! The processes that descend from the launcher, even those that have left the program's group.
//! Only Linux shows them.

use std::time::Duration;

pub(super) use platform::Family;

/// What a running program has used so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Consumption {
    pub cpu_time: Duration,
    /// How long the program was ready to run but had no processor. Some kernels do not keep this.
    pub queued: Option<Duration>,
    /// The memory that is resident now, without the files that its processes share.
    pub megabytes: f64,
}

#[cfg(target_os = "linux")]
mod platform {
    use std::collections::HashSet;
    use std::os::unix::fs::DirEntryExt;
    use std::time::{Duration, Instant};

    use procfs::process::Process;
    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::Consumption;
    use crate::process::MEGABYTE;

    pub(in crate::process) struct Family {
        /// The unrelated processes, which need no second look, by id and inode. An id can be used
        /// again, but its folder in `/proc` then has another inode.
        strangers: HashSet<(i32, u64)>,
    }

    impl Family {
        pub(in crate::process) fn new() -> Self {
            // An orphan then becomes the launcher's child, and so stays in the family.
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Self {
                strangers: HashSet::new(),
            }
        }

        pub(in crate::process) fn usage(&mut self) -> Option<Consumption> {
            let members = self.members();
            let usages = members.into_iter().filter_map(usage_of);
            usages.reduce(|sum, one| Consumption {
                cpu_time: sum.cpu_time + one.cpu_time,
                queued: sum
                    .queued
                    .into_iter()
                    .chain(one.queued)
                    .reduce(Duration::saturating_add),
                megabytes: sum.megabytes + one.megabytes,
            })
        }

        /// Kills what is left once the program itself has ended. Tells whether all of it has gone.
        pub(in crate::process) fn end(&mut self, patience: Duration) -> bool {
            let start = Instant::now();
            while start.elapsed() < patience {
                match process::wait(WaitOptions::NOHANG) {
                    Ok(Some(_)) => {}
                    Ok(None) => {
                        for member in self.members().into_iter().filter_map(Pid::from_raw) {
                            let _ = process::kill_process(member, Signal::KILL);
                        }
                    }
                    Err(_no_child) => return true,
                }
            }
            false
        }

        fn members(&mut self) -> Vec<i32> {
            let known = std::mem::take(&mut self.strangers);
            let mut members = Vec::new();
            for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
                let Ok(number) = entry.file_name().to_string_lossy().parse() else {
                    continue;
                };
                let identity = (number, entry.ino());
                if known.contains(&identity) {
                    self.strangers.insert(identity);
                    continue;
                }
                match is_descendant(number) {
                    Some(true) => members.push(number),
                    Some(false) => _ = self.strangers.insert(identity),
                    None => {}
                }
            }
            members
        }
    }

    /// Whether a process descends from the launcher, or `None` if it or an ancestor has just ended.
    fn is_descendant(mut number: i32) -> Option<bool> {
        let launcher = std::process::id() as i32;
        while number != 0 {
            number = Process::new(number).ok()?.stat().ok()?.ppid;
            if number == launcher {
                return Some(true);
            }
        }
        Some(false)
    }

    fn usage_of(number: i32) -> Option<Consumption> {
        let process = Process::new(number).ok()?;
        let stat = process.stat().ok()?;
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
        let threads = process.tasks().ok()?.flatten();
        let delays = threads.filter_map(|thread| Some(thread.schedstat().ok()?.run_delay));
        let memory = process.statm().ok()?;
        let own_pages = memory.resident.saturating_sub(memory.shared);
        Some(Consumption {
            cpu_time: Duration::from_secs(ticks) / procfs::ticks_per_second() as u32,
            queued: delays.reduce(u64::saturating_add).map(Duration::from_nanos),
            megabytes: (own_pages * procfs::page_size()) as f64 / MEGABYTE,
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{Consumption, Duration};

    pub(in crate::process) struct Family;

    impl Family {
        pub(in crate::process) fn new() -> Self {
            Self
        }

        pub(in crate::process) fn usage(&mut self) -> Option<Consumption> {
            None
        }

        pub(in crate::process) fn end(&mut self, _patience: Duration) -> bool {
            true
        }
    }
}
