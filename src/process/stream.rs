//! Captures a program's standard output or standard error.

use std::io::{self, BufReader, ErrorKind, PipeWriter, Write};
use std::thread::{self, JoinHandle};

use anyhow::anyhow;

use super::output::Printed;
use crate::puzzle::fresh_seed;

/// A pipe that is read while the program writes. A process that has left the group can keep it
/// open for ever, so the reader stops at a mark that is written once the group has ended.
pub(super) struct Stream {
    pub pipe: PipeWriter,
    end_mark: String,
    reader: JoinHandle<io::Result<Printed>>,
}

impl Stream {
    pub(super) fn new(wanted: &str) -> io::Result<Self> {
        let (outlet, pipe) = io::pipe()?;
        let end_mark = format!("end of {}", fresh_seed());
        let wanted = wanted.to_owned();
        let mark = end_mark.clone();
        let read = move || Printed::read(BufReader::new(outlet), &wanted, &mark);
        Ok(Self {
            pipe,
            end_mark,
            reader: thread::Builder::new().spawn(read)?,
        })
    }

    pub(super) fn finish(mut self) -> anyhow::Result<Printed> {
        let mark = format!("\n{}\n", self.end_mark);
        // The program shared this end of the pipe, and may have made it non-blocking.
        let is_full = |error: io::Error| error.kind() == ErrorKind::WouldBlock;
        while self.pipe.write_all(mark.as_bytes()).is_err_and(is_full) {
            thread::yield_now();
        }
        Ok(self
            .reader
            .join()
            .map_err(|_| anyhow!("a thread has panicked"))??)
    }
}
