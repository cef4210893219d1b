//! One run of the program, from its start to the end of its process group.

use std::io::{self, BufReader, ErrorKind, PipeWriter, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use wait4::Wait4;

use super::command::cannot_start;
use super::usage::Usage;
use super::{Clock, Request, group};
use crate::check::output::Printed;
use crate::check::run::{End, MEGABYTE, Run};
use crate::puzzle::fresh_seed;

/// If a program outlives its kill by this long, `check` ends with an error.
const TIME_TO_DIE: Duration = Duration::from_secs(5);

pub(super) enum Event {
    Asked(Request),
    Ended,
    Closed(io::Result<()>),
}

/// `None` if `check` went away meanwhile.
pub(super) fn run(
    mut command: Command,
    wanted: &str,
    Request {
        time_limit, clock, ..
    }: Request,
    (sender, events): (&Sender<Event>, &Receiver<Event>),
) -> anyhow::Result<Option<Run>> {
    let (output, errors) = (Stream::new(wanted)?, Stream::new("")?);
    command.stdout(output.pipe.try_clone()?);
    command.stderr(errors.pipe.try_clone()?);
    group::lead(&mut command);
    let start = Instant::now();
    let mut child = command.spawn().map_err(|it| cannot_start(&command, &it))?;
    let (leader, sender) = (child.id(), sender.clone());
    let (tell_end, ended) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let end = (child.wait4(), start.elapsed());
        let _ = sender.send(Event::Ended);
        let _ = tell_end.send(end);
    })?;
    let (event, so_far) = loop {
        let event = events.recv_timeout(clock.between_looks(time_limit));
        // Once they are killed, nobody waits for the program's own children, and their time is lost.
        let so_far = event.is_err().then(|| Usage::of_group(leader)).flatten();
        if event.is_ok() || clock.is_spent(time_limit, start.elapsed(), so_far) {
            break (event, so_far);
        }
    };
    group::kill(leader, matches!(event, Ok(Event::Ended)));
    let (usage, time) = ended.recv_timeout(TIME_TO_DIE).map_err(|_| {
        anyhow!("the program cannot be stopped; it may still run, as process {leader}")
    })?;
    let usage = usage?;
    let own_time = usage.rusage.utime + usage.rusage.stime;
    // Windows counts the first process alone, which for Java or Python may be a mere starter.
    let peak = cfg!(unix).then_some(usage.rusage.maxrss as f64 / MEGABYTE);
    let end = match event {
        Ok(Event::Ended) if clock == Clock::Cpu && own_time > time_limit => End::TimedOut,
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
        cpu_time: match so_far {
            Some(usage) => Some(usage.cpu_time.max(own_time)),
            None => Some(own_time).filter(|_| cfg!(unix) || did_the_work(own_time, time)),
        },
        queued: so_far.map(|it| it.queued),
        peak_megabytes: peak.filter(|&it| it > 0.0),
        output: output.finish()?,
        errors: errors.finish()?,
    }))
}

/// Whether a process was busy for so much of the `time` that it can be no mere starter.
fn did_the_work(cpu_time: Duration, time: Duration) -> bool {
    cpu_time >= time / 2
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
        Ok(self
            .reader
            .join()
            .map_err(|_| anyhow!("a thread has panicked"))??)
    }
}
