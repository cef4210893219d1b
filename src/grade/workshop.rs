//! Builds and runs students' programs, each in a room of its own.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::bail;

use super::access::{self, Access};
use super::not_run::{Denial, NotRun};
use super::wording::quoted;
use crate::process::{Clock, End, Files, Folder, Limits, Manner, Process, Room, Run, Setup};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    clock: Clock::Cpu,
    megabytes: Some(2_000.0),
};
/// As the C library and Java say it.
const DENIALS: [&str; 2] = ["Permission denied", "AccessDeniedException"];

pub(crate) struct Workshop {
    /// `None` runs programs with the teacher's rights.
    pub access: Option<Access>,
}

/// Files of our own, and the commands that build and run them.
pub(super) struct Probe {
    pub file: String,
    pub text: &'static str,
    pub commands: [Vec<OsString>; 2],
}

impl Workshop {
    /// Each of its runs gets a fresh copy of `folder`.
    pub(super) fn program(
        &self,
        command: &[OsString],
        folder: &Path,
        wanted: &str,
        limits: Limits,
    ) -> io::Result<Process> {
        Process::new(&Setup {
            command: command.to_vec(),
            wanted: wanted.to_owned(),
            limits,
            room: Some(self.room(Files::CopiedFrom(folder.into()))),
        })
    }

    pub(super) fn compile(&self, command: &[OsString], folder: &Path) -> Result<(), NotRun> {
        if command.is_empty() {
            return Ok(());
        }
        let run = run_once(command, self.room(Files::In(folder.into())))?;
        let error = match &run.end {
            End::Success => return Ok(()),
            End::Failure(how) => first_error(&run).unwrap_or_else(|| how.clone()),
            End::TimedOut => "the compiler ran out of time".to_owned(),
            End::OutOfMemory => "the compiler ran out of memory".to_owned(),
            End::OutOfSpace => "the compiler ran out of room for files".to_owned(),
        };
        Err(match self.denial(&run) {
            Some(denial) => NotRun::Denied(denial),
            None => NotRun::DoesNotCompile {
                error,
                log: vec![run.errors, run.output],
            },
        })
    }

    pub(super) fn denial(&self, failed: &Run) -> Option<Denial> {
        let access = self.access.as_ref()?;
        let mut lines = failed.errors.first_error.iter().chain(&failed.errors.lines);
        let line = lines.find(|line| DENIALS.iter().any(|it| line.contains(it)))?;
        Some(Denial {
            line: quoted(line),
            to_allow: access.to_allow(line),
        })
    }

    /// Fails if the toolchain does worse in a room than outside one. No student's code is run.
    pub(super) fn try_toolchain(&self, probe: &Probe) -> anyhow::Result<()> {
        let Some((command, inside)) = first_failure(probe, |files| self.room(files))? else {
            return Ok(());
        };
        let as_the_teacher = |files: Files| Room {
            files,
            environment: std::env::vars_os().collect(),
            readable: None,
        };
        let outside = first_failure(probe, as_the_teacher)?;
        if outside.is_some_and(|it| it.0 == command && fail_alike(&it.1, &inside)) {
            return Ok(());
        }
        let program = command[0].to_string_lossy();
        let lines = match &inside {
            Ok(run) => [&run.errors.lines[..], &run.output.lines].concat(),
            Err(error) => vec![error.to_string()],
        };
        let to_allow = |line: &String| self.access.as_ref()?.to_allow(line);
        let remedy = match lines.iter().find_map(to_allow) {
            Some(path) => format!("Add --allow {}", path.display()),
            None => "Add --allow with the folder that it needs. If it needs a variable, begin its \
                     command with `env NAME=VALUE`"
                .to_owned(),
        };
        let words = lines.first().map(|it| format!(" ({})", quoted(it)));
        bail!(
            "`{program}` works for you, but not where students' programs run{}. {remedy}",
            words.unwrap_or_default()
        )
    }

    fn room(&self, files: Files) -> Room {
        Room {
            files,
            environment: access::environment(),
            readable: self.access.as_ref().map(Access::readable),
        }
    }
}

fn run_once(command: &[OsString], room: Room) -> io::Result<Run> {
    let setup = Setup {
        command: command.to_vec(),
        wanted: String::new(),
        limits: BUILD_LIMITS,
        room: Some(room),
    };
    Process::new(&setup)?.run_on("", Manner::default(), BUILD_LIMITS.time)
}

type Attempt<'a> = (&'a [OsString], io::Result<Run>);

fn first_failure(
    probe: &Probe,
    room: impl Fn(Files) -> Room,
) -> anyhow::Result<Option<Attempt<'_>>> {
    let folder = Folder::new()?;
    std::fs::write(folder.path().join(&probe.file), probe.text)?;
    let commands = probe.commands.iter().filter(|it| !it.is_empty());
    let mut attempts = commands.map(|command| {
        let run = run_once(command, room(Files::In(folder.path().into())));
        (&command[..], run)
    });
    Ok(attempts.find(|(_, run)| !run.as_ref().is_ok_and(|it| it.end == End::Success)))
}

/// A probe need not suit the teacher's commands. The errors may name temporary files, so they are only counted.
fn fail_alike(one: &io::Result<Run>, other: &io::Result<Run>) -> bool {
    let shape = |run: &Run| (run.end.clone(), run.errors.lines.len());
    one.as_ref().map(shape).ok() == other.as_ref().map(shape).ok()
}

fn first_error(run: &Run) -> Option<String> {
    let streams = [&run.errors, &run.output];
    let mut lines = streams.iter().flat_map(|it| &it.lines);
    let named = streams.iter().find_map(|it| it.first_error.as_ref());
    let error = quoted(named.or(lines.clone().next())?);
    // Java tells what it cannot find on a line of its own.
    Some(
        match lines.find_map(|it| it.trim().strip_prefix("symbol:")) {
            Some(symbol) if error.ends_with("symbol") => {
                format!("{error}: {}", quoted(symbol.trim()))
            }
            _ => error,
        },
    )
}
