//! Starts builds and runs, each in a sandbox of its own.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;

use super::access::{self, Access};
use super::{BuildError, quoted};
use crate::process::{Clock, End, Files, Folder, Limits, Process, Run, RunOptions, Sandbox, Setup};

pub(super) const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    clock: Clock::Cpu,
    megabytes: Some(2_000.0),
};
/// The words in which the C library and Java report a refused access. They are the only sign that
/// confinement refused something. They never cost a point: they only ask the teacher to look.
const DENIALS: [&str; 2] = ["Permission denied", "AccessDeniedException"];

pub(super) struct Executor {
    /// What programs may read. With `None` they run with the user's own rights.
    pub access: Option<Access>,
}

/// A program of our own that does nothing, and the commands that build and run it.
pub(super) struct Probe {
    pub file: PathBuf,
    pub text: &'static str,
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

/// A refused access after which a build or a run failed. It might have worked unconfined.
#[derive(Clone, Debug)]
pub(crate) struct Denial {
    /// The line of the program's errors that tells of it.
    pub line: String,
    /// The path whose `--allow` would open what was refused.
    pub to_allow: Option<PathBuf>,
}

impl Executor {
    /// Prepares to run `command`, each time in a fresh copy of `folder`.
    pub(super) fn process(
        &self,
        command: Vec<OsString>,
        folder: &Folder,
        wanted: &str,
        limits: Limits,
    ) -> Process {
        Process::new(Setup {
            command,
            wanted: wanted.to_owned(),
            limits,
            sandbox: Some(self.sandbox(Files::CopiedFrom(folder.path().into()))),
        })
    }

    /// Runs a command that builds in `folder`. An empty command builds nothing.
    pub(super) fn compile(&self, command: &[OsString], folder: &Folder) -> Result<(), BuildError> {
        if command.is_empty() {
            return Ok(());
        }
        let run = run_once(command, self.sandbox(Files::In(folder.path().into())))?;
        match (&run.end, run.fault_of_the_machine(), self.denial(&run)) {
            (End::Success, ..) => Ok(()),
            (_, Some(fault), _) => Err(BuildError::Machine(fault.to_owned())),
            (.., Some(denial)) => Err(BuildError::Denied(denial)),
            (End::Failure(_), ..) => Err(BuildError::DoesNotCompile(Box::new(run))),
            (End::TimedOut(_), ..) => Err(BuildError::CompilerStopped("time")),
            (End::OutOfMemory, ..) => Err(BuildError::CompilerStopped("memory")),
            (End::OutOfSpace, ..) => Err(BuildError::CompilerStopped("room for files")),
        }
    }

    pub(super) fn denial(&self, failed: &Run) -> Option<Denial> {
        let access = self.access.as_ref()?;
        let mut lines = failed.errors.first_error.iter().chain(&failed.errors.lines);
        let line = lines.find(|line| DENIALS.iter().any(|words| line.contains(words)))?;
        Some(Denial {
            line: quoted(line),
            to_allow: access.to_allow(line),
        })
    }

    /// Tries the commands on the probe, and returns the run in which they failed, if any did. A
    /// probe need not suit the teacher's commands, so it is an error only if they do better
    /// unconfined.
    pub(super) fn try_probe(&self, probe: &Probe) -> anyhow::Result<Option<Run>> {
        let Some((command, inside)) = first_failure(probe, |files| self.sandbox(files))? else {
            return Ok(None);
        };
        let as_the_user = |files: Files| Sandbox {
            files,
            environment: std::env::vars_os().collect(),
            readable: None,
        };
        // The errors may name temporary files, so they are only counted.
        let shape = |run: &io::Result<Run>| {
            let run = run.as_ref().ok()?;
            Some((run.end.clone(), run.errors.lines.len()))
        };
        let outside = first_failure(probe, as_the_user)?;
        if outside.is_some_and(|(failed, run)| failed == command && shape(&run) == shape(&inside)) {
            return Ok(inside.ok());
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
        let words = lines.first().map(|line| format!(" ({})", quoted(line)));
        bail!(
            "`{program}` works for you, but not where students' programs run{}. {remedy}",
            words.unwrap_or_default()
        )
    }

    fn sandbox(&self, files: Files) -> Sandbox {
        Sandbox {
            files,
            environment: access::environment(),
            readable: self.access.as_ref().map(Access::readable),
        }
    }
}

fn run_once(command: &[OsString], sandbox: Sandbox) -> io::Result<Run> {
    let setup = Setup {
        command: command.to_vec(),
        wanted: String::new(),
        limits: BUILD_LIMITS,
        sandbox: Some(sandbox),
    };
    Process::new(setup).run_on("", RunOptions::default(), BUILD_LIMITS.time)
}

/// One of a probe's commands, with the result of running it.
type Attempt<'a> = (&'a [OsString], io::Result<Run>);

fn first_failure(
    probe: &Probe,
    sandbox: impl Fn(Files) -> Sandbox,
) -> anyhow::Result<Option<Attempt<'_>>> {
    let folder = Folder::new()?;
    std::fs::write(folder.path().join(&probe.file), probe.text)?;
    let commands = [&probe.build, &probe.run].into_iter();
    let mut attempts = commands.filter(|words| !words.is_empty()).map(|command| {
        let run = run_once(command, sandbox(Files::In(folder.path().into())));
        (&command[..], run)
    });
    Ok(attempts.find(|(_, run)| !run.as_ref().is_ok_and(|run| run.end == End::Success)))
}
