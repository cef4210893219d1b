//! The thread that writes progress, so that a slow write or a held lock does not stop play.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Progress;
use super::file::{Contents, SaveFile};
use super::wire::Loss;

/// The pause before a failed save is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// The outcome of one attempt to save.
pub(super) struct Report {
    /// The number of updates that the attempt covered.
    pub covered: usize,
    pub took: Duration,
    /// What another copy of the game had saved.
    pub theirs: Option<Progress>,
    /// The name under which a damaged file was set aside, and how much of it was lost.
    pub set_aside: Option<(String, Loss)>,
    /// The bytes now in the file.
    pub written: io::Result<Vec<u8>>,
}

pub(super) struct Saver {
    pub updates: Sender<Progress>,
    pub reports: Receiver<Report>,
}

impl Saver {
    /// Starts the saving thread, which ends once the saver is dropped.
    pub(super) fn start(mut file: SaveFile, mut progress: Progress) -> io::Result<Self> {
        let (updates, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let mut timeout = Duration::MAX;
            loop {
                let first = match inbox.recv_timeout(timeout) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    first => first.ok(),
                };
                let report = save(
                    &mut file,
                    &mut progress,
                    first.into_iter().chain(inbox.try_iter()),
                );
                timeout = if report.written.is_ok() {
                    Duration::MAX
                } else {
                    RETRY
                };
                let _ = outbox.send(report);
            }
        })?;
        Ok(Self { updates, reports })
    }
}

/// Merges the updates with the file and writes it. One write covers all that arrive while this
/// waits for the lock.
fn save(
    file: &mut SaveFile,
    progress: &mut Progress,
    updates: impl Iterator<Item = Progress>,
) -> Report {
    let start = Instant::now();
    let lock = file.lock();
    let covered = updates.map(|update| progress.merge(update)).count();
    let mut theirs = None;
    let mut set_aside = None;
    let written = lock.and_then(|_lock| {
        match file.read()? {
            Contents::NothingNew => {}
            Contents::Progress(saved) => progress.merge(theirs.insert(saved).clone()),
            Contents::Damaged(rest, loss) => {
                progress.merge(theirs.insert(rest).clone());
                set_aside = Some((file.set_aside()?, loss));
            }
        }
        file.write(progress)
    });
    Report {
        covered,
        took: start.elapsed(),
        theirs,
        set_aside,
        written,
    }
}
