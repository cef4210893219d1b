//! Grades several submissions at once.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// The memory that a compiler is likely to need.
const MEGABYTES_TO_BUILD: f64 = 500.0;

pub(super) enum Event<T> {
    /// What one job is doing, in words.
    Progress(String),
    /// The index of a finished task, and its result.
    Done(usize, T),
}

/// Returns one job for each core, or fewer if free memory cannot give each job `megabytes`.
pub(crate) fn default_jobs(megabytes: f64) -> usize {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let room = free_megabytes().map(|free| free / megabytes.max(MEGABYTES_TO_BUILD));
    room.map_or(cores, |jobs| (jobs as usize).clamp(1, cores))
}

#[cfg(target_os = "linux")]
fn free_megabytes() -> Option<f64> {
    use procfs::{Current, Meminfo};

    Some(Meminfo::current().ok()?.mem_available? as f64 / crate::process::MEGABYTE)
}

#[cfg(not(target_os = "linux"))]
fn free_megabytes() -> Option<f64> {
    None
}

/// Runs `work` on the tasks, in order, on up to `jobs` threads, and `on_event` on this thread. A
/// job ends when `work` returns `None`, or after its current task if `on_event` has failed.
pub(super) fn in_parallel<Task: Sync, T: Send>(
    jobs: usize,
    tasks: &[Task],
    work: impl Fn(&Task, &dyn Fn(String)) -> Option<T> + Sync,
    on_event: impl FnMut(Event<T>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let next = AtomicUsize::new(0);
    let job = |sender: mpsc::Sender<Event<T>>| -> Option<()> {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let tell = |words: String| drop(sender.send(Event::Progress(words)));
            let done = work(tasks.get(index)?, &tell)?;
            sender.send(Event::Done(index, done)).ok()?;
        }
    };
    thread::scope(|scope| {
        let (sender, events) = mpsc::channel();
        for _ in 0..jobs.min(tasks.len()) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, || job(sender))?;
        }
        drop(sender);
        events.into_iter().try_for_each(on_event)
    })
}
