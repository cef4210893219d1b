//! Supervises one run of the program, from its start to the end of all that it has started.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait4::{ResUse, Wait4};

use super::clock::{Activity, Clock};
use super::family::{Consumption, Family};
use super::protocol::{Request, Setup};
use super::run::{End, Run};
use super::sandbox::SandboxGuard;
use super::stream::Stream;
use super::{MEGABYTE, command, group};

/// A program that outlives its kill by this long is an error.
const TIME_TO_DIE: Duration = Duration::from_secs(5);
/// How often a running program is measured. It can overshoot by tens of megabytes in this time.
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub(super) enum Event {
    Asked(Request),
    Ended,
    Closed(io::Result<()>),
}

pub(super) struct Supervisor<'a> {
    pub setup: &'a Setup,
    pub input: &'a Path,
    pub family: Family,
    pub sender: Sender<Event>,
    pub events: &'a Receiver<Event>,
}

/// Why the watch on a program is over.
enum Watched {
    Ended,
    /// The program went over a limit, with this usage. Nobody waits for a killed program's
    /// children, so their time is in no later figure.
    Over(End, Option<Consumption>),
    CallerLeft,
}

impl Supervisor<'_> {
    /// Runs the program once. Returns `None` if the caller went away meanwhile.
    pub(super) fn run(
        &mut self,
        request: Request,
        sandbox: Option<&SandboxGuard<'_>>,
    ) -> anyhow::Result<Option<Run>> {
        let mut command =
            command::build(&self.setup.command, self.input, request.options.is_rerouted)?;
        let output = Stream::new(&self.setup.wanted)?;
        let errors = Stream::new("")?;
        command.stdout(output.pipe.try_clone()?);
        command.stderr(errors.pipe.try_clone()?);
        group::lead(&mut command);
        let start = Instant::now();
        let started = match sandbox {
            Some(sandbox) => sandbox.start(&mut command, self.input)?,
            None => command.spawn(),
        };
        let mut child = started.map_err(|error| command::cannot_start(&command, &error))?;
        let leader = child.id();
        let sender = self.sender.clone();
        let (tell_end, ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let end = (child.wait4(), start.elapsed());
            let _ = sender.send(Event::Ended);
            let _ = tell_end.send(end);
        })?;

        let watched = self.watch(start, request.time_limit, sandbox);
        group::kill(leader, matches!(watched, Watched::Ended));
        let (exit, time) = ended.recv_timeout(TIME_TO_DIE).with_context(|| {
            format!("the program cannot be stopped; it may still run, as process {leader}")
        })?;
        ensure!(
            self.family.end(TIME_TO_DIE),
            "a process that the program started cannot be stopped"
        );

        let exit = exit?;
        let (end, at_stop) = match watched {
            Watched::Ended => (self.end_of(&exit, request.time_limit, sandbox), None),
            Watched::CallerLeft => return Ok(None),
            Watched::Over(..) if self.has_caller_left() => return Ok(None),
            Watched::Over(end, usage) => (end, usage),
        };
        let peak_megabytes = peak_of(&exit, at_stop);
        let mut run = Run {
            // A lack of memory makes a program slow or crash, so it is named first.
            end: if self.is_too_much(peak_megabytes) {
                End::OutOfMemory
            } else {
                end
            },
            time,
            cpu_time: cpu_time_of(&exit, time, at_stop),
            had_full_disk: sandbox.is_some_and(SandboxGuard::has_had_full_disk),
            peak_megabytes,
            output: output.finish()?,
            errors: errors.finish()?,
        };
        if let Some(sandbox) = sandbox {
            run.errors.remove(&sandbox.prefix());
        }
        Ok(Some(run))
    }

    fn watch(
        &mut self,
        start: Instant,
        time_limit: Duration,
        sandbox: Option<&SandboxGuard<'_>>,
    ) -> Watched {
        loop {
            match self.events.recv_timeout(BETWEEN_LOOKS.min(time_limit)) {
                Ok(Event::Ended) => return Watched::Ended,
                Ok(Event::Asked(_) | Event::Closed(_)) => return Watched::CallerLeft,
                Err(_still_running) => {}
            }
            let usage = self.family.usage();
            let clock = self.setup.limits.clock;
            if self.is_too_much(usage.map(|usage| usage.megabytes)) {
                return Watched::Over(End::OutOfMemory, usage);
            } else if sandbox.is_some_and(SandboxGuard::is_full) {
                return Watched::Over(End::OutOfSpace, usage);
            } else if let Some(why) = clock.reason_to_stop(time_limit, start.elapsed(), usage) {
                return Watched::Over(End::TimedOut(why), usage);
            }
        }
    }

    /// Classifies a program's own exit. It may have gone over a limit since it was last measured.
    fn end_of(
        &self,
        exit: &ResUse,
        time_limit: Duration,
        sandbox: Option<&SandboxGuard<'_>>,
    ) -> End {
        if sandbox.is_some_and(SandboxGuard::is_full) {
            End::OutOfSpace
        } else if self.setup.limits.clock == Clock::Cpu && own_time(exit) > time_limit {
            End::TimedOut(Activity::Computing)
        } else if exit.status.success() {
            End::Success
        } else {
            End::Failure(exit.status.into())
        }
    }

    fn is_too_much(&self, megabytes: Option<f64>) -> bool {
        let most = self.setup.limits.megabytes;
        most.is_some() && megabytes > most
    }

    /// Whether the caller has gone. This also drains the `Ended` event, lest it end the next run.
    fn has_caller_left(&self) -> bool {
        let mut events = self.events.try_iter();
        events.any(|event| matches!(event, Event::Closed(_)))
    }
}

fn own_time(exit: &ResUse) -> Duration {
    exit.rusage.utime + exit.rusage.stime
}

/// Returns the run's CPU time, if known. Windows counts only the first process, which may merely
/// start Java or Python, so there the figure counts only if it is at least half of `time`.
fn cpu_time_of(exit: &ResUse, time: Duration, at_stop: Option<Consumption>) -> Option<Duration> {
    let seen = at_stop.unwrap_or_default().cpu_time.max(own_time(exit));
    (cfg!(unix) || seen >= time / 2).then_some(seen)
}

fn peak_of(exit: &ResUse, at_stop: Option<Consumption>) -> Option<f64> {
    let of_one_process = exit.rusage.maxrss as f64 / MEGABYTE;
    let peak = of_one_process.max(at_stop.unwrap_or_default().megabytes);
    (cfg!(unix) && peak > 0.0).then_some(peak)
}
