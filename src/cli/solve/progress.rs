//! How far a slow search has come.

use std::io::Write;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::status::StatusLine;
use crate::interrupt::Reprieve;
use crate::text::grouped;

const SILENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(50);

/// Runs `search`, which keeps telling how far apart its bounds on par are.
pub(super) fn shown<T>(out: &mut dyn Write, search: impl FnOnce(&dyn Fn(u64)) -> T) -> T {
    let Some(status) = StatusLine::new() else {
        return search(&drop);
    };
    // Earlier results belong above the line. If they cannot be written, a later write says so.
    let _ = out.flush();
    let gap = &AtomicU64::new(0);
    thread::scope(|scope| {
        let (_running, end) = mpsc::channel();
        // One question can take many seconds, so the search cannot keep time itself.
        let _ = thread::Builder::new().spawn_scoped(scope, move || tick(status, gap, &end));
        search(&|apart| gap.store(apart, Relaxed))
    })
}

fn tick(mut status: StatusLine, gap: &AtomicU64, end: &Receiver<()>) -> Option<()> {
    let start = Instant::now();
    let runs_for = |time: Duration| end.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let reprieve = runs_for(SILENCE).then(Reprieve::new)?.ok()?;
    while !reprieve.is_interrupted() && runs_for(TICK) {
        let standing = match gap.load(Relaxed) {
            0 => "par is known, and the best game is next".to_owned(),
            gap => format!("the bounds on par are {} apart", grouped(gap)),
        };
        status.show(&format!("{} s: {standing}", start.elapsed().as_secs()));
    }
    // The line goes first, for the end of the reprieve may be that of the program.
    drop(status);
    Some(())
}
