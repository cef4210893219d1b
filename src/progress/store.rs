//! Keeps progress in step with its file. An error becomes a notice, and play goes on in memory.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::Progress;
use super::file::{Contents, SaveFile};
use super::saver::{Report, Saver};
use super::wire::Loss;
use crate::text::{counted, printable};

/// The longest that a move waits for its save. If saves take longer, moves do not wait at all.
const QUICK_SAVE: Duration = Duration::from_millis(6);

const LAST_SAVE_FAILED: &str = "The last save failed too, so what was not saved before is lost.";

#[derive(Default)]
pub(crate) struct Store {
    progress: Progress,
    file: Option<SaveFile>,
    /// The saving thread, which the first save starts.
    saver: Option<Saver>,
    /// The number of updates that the saver has not reported on.
    in_flight: usize,
    has_unsaved: bool,
    last_save_took: Duration,
    notices: Vec<String>,
    /// Whether a failure has been reported, so that it is not repeated after every move.
    in_trouble: bool,
    is_closed: bool,
}

impl Store {
    pub(crate) fn open_default() -> Self {
        let chosen = std::env::var_os("LASTWALL_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let platform = || {
            let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(folders.data_dir().join("lastwall"))
        };
        Self::open(chosen.or_else(platform))
    }

    pub(crate) fn open(folder: Option<PathBuf>) -> Self {
        let mut store = Self::default();
        store.file = folder.map(|folder| SaveFile { folder, seen: None });
        store.catch_up();
        store.flush();
        store
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Merges in what other copies of the game have saved.
    pub(crate) fn catch_up(&mut self) {
        self.receive_reports(Duration::ZERO);
        match self.file.as_mut().map(SaveFile::read) {
            Some(Ok(Contents::Progress(theirs))) => self.progress.merge(theirs),
            // The next save sets the damaged file aside.
            Some(Ok(Contents::Damaged(rest, _))) => {
                self.progress.merge(rest);
                self.has_unsaved = true;
            }
            Some(Err(error)) => self.tell_trouble("read, and so cannot be saved", &error),
            Some(Ok(Contents::NothingNew)) | None => {}
        }
    }

    pub(crate) fn record(&mut self, update: Progress) {
        if update == Progress::default() {
            return;
        }
        let is_keeping_up = self.in_flight == 0 && self.last_save_took <= QUICK_SAVE;
        self.progress.merge(update.clone());
        self.send(update);
        self.receive_reports(if is_keeping_up {
            QUICK_SAVE
        } else {
            Duration::ZERO
        });
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.in_flight > 0
    }

    /// Blocks until everything is saved, or a last try has failed.
    pub(crate) fn flush(&mut self) {
        if self.has_unsaved {
            self.send(Progress::default());
        }
        self.receive_reports(Duration::MAX);
    }

    /// Saves for the last time, and returns the notices that the player has not seen.
    pub(crate) fn close(&mut self) -> Vec<String> {
        if !std::mem::replace(&mut self.is_closed, true) {
            let was_told = self.in_trouble;
            self.flush();
            if was_told && self.has_unsaved {
                self.notices.push(LAST_SAVE_FAILED.to_owned());
            }
        }
        self.take_notices()
    }

    pub(crate) fn tell_trouble_again(&mut self) {
        self.in_trouble = false;
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        self.receive_reports(Duration::ZERO);
        std::mem::take(&mut self.notices)
    }

    fn send(&mut self, update: Progress) {
        self.has_unsaved = true;
        match self
            .saver()
            .and_then(|saver| saver.updates.send(update).map_err(io::Error::other))
        {
            Ok(()) => self.in_flight += 1,
            Err(error) => self.tell_trouble("saved", &error),
        }
    }

    fn saver(&mut self) -> io::Result<&mut Saver> {
        let saver = match (self.saver.take(), &self.file) {
            (Some(saver), _) => saver,
            (None, Some(file)) => Saver::start(file.clone(), self.progress.clone())?,
            (None, None) => return Err(io::Error::other("no data folder; set LASTWALL_DATA_DIR")),
        };
        Ok(self.saver.insert(saver))
    }

    /// Handles the saver's reports, waiting up to `timeout` for each one that is due.
    fn receive_reports(&mut self, timeout: Duration) {
        while let Some(saver) = &self.saver
            && let Ok(report) = saver.reports.recv_timeout(if self.in_flight > 0 {
                timeout
            } else {
                Duration::ZERO
            })
        {
            self.handle_report(report);
        }
    }

    fn handle_report(&mut self, report: Report) {
        self.in_flight -= report.covered;
        self.last_save_took = report.took;
        if let Some(theirs) = report.theirs {
            self.progress.merge(theirs);
        }
        if let Some((name, loss)) = report.set_aside {
            self.notices.push(format!(
                "Your progress file was damaged. {} The old file has been set aside as {name}.",
                lost(loss)
            ));
        }
        match report.written {
            Ok(bytes) => {
                self.has_unsaved = self.in_flight > 0;
                self.in_trouble = false;
                if let Some(file) = &mut self.file {
                    file.seen = Some(bytes);
                }
            }
            Err(error) => self.tell_trouble("saved", &error),
        }
    }

    fn tell_trouble(&mut self, failed_to_be: &str, error: &io::Error) {
        if std::mem::replace(&mut self.in_trouble, true) {
            return;
        }
        let folder = self
            .file
            .as_ref()
            .map(|file| format!(" ({})", file.folder.display()));
        let comfort = if self.is_closed {
            ""
        } else {
            " You can play on."
        };
        let notice = format!(
            "Progress cannot be {failed_to_be}: {error}{}.{comfort}",
            folder.unwrap_or_default()
        );
        self.notices.push(printable(&notice));
    }
}

fn lost(
    Loss {
        entries,
        is_lower_bound,
    }: Loss,
) -> String {
    let count = counted(entries, "entry was", "entries were");
    match (entries, is_lower_bound) {
        (0, false) => "No entry was lost.".to_owned(),
        (0, true) => "Every entry that could be read is kept; others may be lost.".to_owned(),
        (_, false) => format!("{count} lost, and the rest is kept."),
        (_, true) => format!("At least {count} lost, and the rest is kept."),
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
