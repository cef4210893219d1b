//! Grades several submissions at once.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// What a compiler is likely to take.
const MEGABYTES_TO_BUILD: f64 = 500.0;

pub(super) enum News<T> {
    /// What one job is doing, in words.
    Progress(String),
    /// With the index of its task.
    Done(usize, T),
}

/// One for each core, as far as memory allows, if a program may hold `megabytes`.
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

/// The tasks are begun in their order, and `hear` runs on this thread. A job ends once `work` gives
/// `None`. After an error from `hear`, each ends with the task that it has in hand.
pub(super) fn in_parallel<Task: Sync, T: Send>(
    jobs: usize,
    tasks: &[Task],
    work: impl Fn(&Task, &dyn Fn(String)) -> Option<T> + Sync,
    hear: impl FnMut(News<T>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let next = AtomicUsize::new(0);
    let job = |sender: mpsc::Sender<News<T>>| -> Option<()> {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let tell = |words: String| drop(sender.send(News::Progress(words)));
            let done = work(tasks.get(index)?, &tell)?;
            sender.send(News::Done(index, done)).ok()?;
        }
    };
    thread::scope(|scope| {
        let (sender, news) = mpsc::channel();
        for _ in 0..jobs.min(tasks.len()) {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, || job(sender))?;
        }
        drop(sender);
        news.into_iter().try_for_each(hear)
    })
}
