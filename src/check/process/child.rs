//! One run of the program, from its start to the end of its process group.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, PipeWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use wait4::Wait4;

use super::group;
use crate::check::output::Printed;
use crate::check::run::{End, MEGABYTE, Run};
use crate::puzzle::fresh_seed;

const PATH_MARK: &str = "{}";

pub(super) enum Event {
    /// For a run with this time limit.
    Asked(Duration),
    Ended,
    Closed(io::Result<()>),
}

/// Otherwise the input comes on standard input.
pub(crate) fn takes_a_path(command: &[OsString]) -> bool {
    let has_mark = |word: &OsString| word.to_string_lossy().contains(PATH_MARK);
    command.iter().skip(1).any(has_mark)
}

/// `None` if `check` went away meanwhile.
pub(super) fn run(
    words: &[OsString],
    input: &Path,
    wanted: &str,
    time_limit: Duration,
    (sender, events): (&Sender<Event>, &Receiver<Event>),
) -> anyhow::Result<Option<Run>> {
    let (output, errors) = (Stream::new(wanted)?, Stream::new("")?);
    let mut command = command(words, input)?;
    command.stdout(output.pipe.try_clone()?);
    command.stderr(errors.pipe.try_clone()?);
    group::lead(&mut command);
    let start = Instant::now();
    let mut child = command.spawn().map_err(|it| cannot_start(words, &it))?;
    let (leader, sender) = (child.id(), sender.clone());
    let waiter = thread::Builder::new().spawn(move || {
        let ended = (child.wait4(), start.elapsed());
        let _ = sender.send(Event::Ended);
        ended
    })?;
    let event = events.recv_timeout(time_limit);
    group::kill(leader, matches!(event, Ok(Event::Ended)));
    let (usage, time) = result(waiter)?;
    let usage = usage?;
    let end = match event {
        Ok(Event::Ended) if usage.status.success() => End::Success,
        Ok(Event::Ended) => End::Failure(usage.status.to_string().replacen(": ", " ", 1)),
        Ok(_) => return Ok(None),
        // The waiter has sent its event since. It must not end the next run.
        Err(_) if events.try_iter().any(|it| matches!(it, Event::Closed(_))) => return Ok(None),
        Err(_) => End::TimedOut,
    };
    Ok(Some(Run {
        end,
        time,
        peak_megabytes: usage.rusage.maxrss as f64 / MEGABYTE,
        output: output.finish()?,
        errors: errors.finish()?,
    }))
}

/// Standard input is the file itself, so a program that never reads it holds nobody up.
fn command(words: &[OsString], input: &Path) -> anyhow::Result<Command> {
    let (program, arguments) = words.split_first().context("there is no command")?;
    let mut command = Command::new(program);
    for argument in arguments {
        command.arg(match argument.to_str() {
            Some(text) => {
                Vec::from_iter(text.split(PATH_MARK).map(OsString::from)).join(input.as_os_str())
            }
            None => argument.clone(),
        });
    }
    command.stdin(match takes_a_path(words) {
        true => Stdio::null(),
        false => File::open(input)?.into(),
    });
    Ok(command)
}

fn cannot_start(words: &[OsString], error: &io::Error) -> anyhow::Error {
    let program = words[0].to_string_lossy();
    let is_file = Path::new(&words[0]).is_file();
    let advice = match error.kind() {
        ErrorKind::NotFound if is_file && !program.contains(std::path::is_separator) => {
            format!("; for the file in this folder, write ./{program}")
        }
        _ if is_file => "; if it is a script, name its interpreter first".to_owned(),
        ErrorKind::NotFound if program.contains(' ') => {
            "; no shell is involved, so do not put the whole command in quotes".to_owned()
        }
        _ => String::new(),
    };
    anyhow!("cannot start `{program}`: {error}{advice}")
}

/// A pipe that is read while the program writes. A process that has left the group can keep it
/// open for ever, so the reader stops at a mark that is written once the group has ended.
struct Stream {
    pipe: PipeWriter,
    end_mark: String,
    reader: JoinHandle<io::Result<Printed>>,
}

impl Stream {
    fn new(wanted: &str) -> io::Result<Self> {
        let (outlet, pipe) = io::pipe()?;
        let end_mark = format!("end of {}", fresh_seed());
        let (wanted, mark) = (wanted.to_owned(), end_mark.clone());
        let read = move || Printed::read(BufReader::new(outlet), &wanted, &mark);
        Ok(Self {
            pipe,
            end_mark,
            reader: thread::Builder::new().spawn(read)?,
        })
    }

    fn finish(mut self) -> anyhow::Result<Printed> {
        let mark = format!("\n{}\n", self.end_mark);
        // The program shared this end, and may have set it not to wait.
        let is_full = |error: io::Error| error.kind() == ErrorKind::WouldBlock;
        while self.pipe.write_all(mark.as_bytes()).is_err_and(is_full) {
            thread::yield_now();
        }
        Ok(result(self.reader)??)
    }
}

fn result<T>(thread: JoinHandle<T>) -> anyhow::Result<T> {
    thread.join().map_err(|_| anyhow!("a thread has panicked"))
}
