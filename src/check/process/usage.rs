//! How a process group that is still running has spent its time.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu_time: Duration,
    /// Ready to run, but without a processor.
    pub queued: Duration,
}

impl Usage {
    #[cfg(target_os = "linux")]
    pub(super) fn of_group(leader: u32) -> Option<Self> {
        let mut usage: Option<Self> = None;
        for process in procfs::process::all_processes().ok()?.flatten() {
            let Some(stat) = process.stat().ok().filter(|it| it.pgrp as u32 == leader) else {
                continue;
            };
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            let threads = process.tasks().into_iter().flatten().flatten();
            let delays = threads.filter_map(|thread| Some(thread.schedstat().ok()?.run_delay));
            if let Some(delay) = delays.reduce(u64::saturating_add) {
                let usage = usage.get_or_insert_default();
                usage.cpu_time += Duration::from_secs(ticks) / procfs::ticks_per_second() as u32;
                usage.queued += Duration::from_nanos(delay);
            }
        }
        usage
    }

    /// Here the CPU time of a timeout leaves out children that still ran, so it may be too low.
    #[cfg(not(target_os = "linux"))]
    pub(super) fn of_group(_leader: u32) -> Option<Self> {
        None
    }
}
