//! From a submission to a command that runs it, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::class::{Content, Submission};
use super::java::Java;
use super::sources::Sources;
use crate::check::{Clock, End, Feed, Printed, Process};
use crate::text::excerpt;

const MOST_BUILD_TIME: Duration = Duration::from_secs(60);
const LONGEST_ERROR: usize = 200;

pub(crate) enum Language {
    Java(Java),
    Other {
        source: String,
        /// Empty if there is nothing to build.
        build: Vec<OsString>,
        run: Vec<OsString>,
    },
}

pub(crate) struct Built {
    pub command: Vec<OsString>,
    pub notes: Vec<String>,
}

/// Why a submission has no program to run.
#[derive(Debug, Default, thiserror::Error)]
#[error("{why}")]
pub(crate) struct NotRun {
    pub why: String,
    /// The part of that which a fault of the teacher's would give to everybody alike.
    pub symptom: Option<String>,
    /// The compiler's words.
    pub log: Vec<Printed>,
}

impl Language {
    pub(crate) fn source(&self) -> String {
        match self {
            Self::Java(java) => format!("{}.java", java.class),
            Self::Other { source, .. } => source.clone(),
        }
    }

    pub(crate) fn extension(&self) -> String {
        self.source()
            .rsplit_once('.')
            .map_or("", |it| it.1)
            .to_owned()
    }

    /// A fault of the submission's is a `NotRun`.
    pub(crate) fn build(&self, submission: &Submission, folder: &Path) -> anyhow::Result<Built> {
        let (name, unreadable) = (self.source(), |why: String| NotRun {
            why,
            ..NotRun::default()
        });
        let sources = Sources::of(submission, &name, &self.extension());
        let mut sources = sources.map_err(|it| unreadable(it.to_string()))?;
        let (program, choice) = sources.program(&name).map_err(|why| NotRun {
            symptom: Some(format!("it holds no {name}")).filter(|_| sources.all().next().is_some()),
            ..unreadable(why)
        })?;
        let mut notes = Vec::from_iter(choice);
        let text = sources
            .text(&program)
            .map_err(|it| unreadable(it.to_string()))?;
        let mut command = match self {
            Self::Java(java) => java.build(&mut sources, (&program, &text), folder, &mut notes),
            Self::Other { build, run, .. } => {
                fs::write(folder.join(&name), text)?;
                compile(build, folder).map(|()| run.clone())
            }
        };
        if let Some(not_run) = command
            .as_mut()
            .err()
            .and_then(|it| it.downcast_mut::<NotRun>())
        {
            if matches!(submission.content, Content::Source(_)) {
                notes.push(format!("this file was built alone, as {name}"));
            }
            not_run.why.extend(notes.iter().map(|it| format!("; {it}")));
        }
        Ok(Built {
            command: command?,
            notes,
        })
    }
}

/// A build is held to limits as a program is, and ends with its process group.
pub(super) fn compile(command: &[OsString], folder: &Path) -> anyhow::Result<()> {
    if command.is_empty() {
        return Ok(());
    }
    let mut compiler = Process::new(command, "", Some(folder), Clock::Cpu)?;
    let run = compiler.run_on("", Feed::default(), MOST_BUILD_TIME)?;
    let log = vec![run.errors, run.output];
    let errors = log.iter().filter_map(|it| it.first_error.as_ref());
    let first = errors.chain(log.iter().flat_map(|it| &it.lines)).next();
    let error = match run.end {
        End::Success => return Ok(()),
        End::TimedOut => format!(
            "the compiler was stopped after {} s",
            MOST_BUILD_TIME.as_secs()
        ),
        End::Failure(how) => excerpt(first.unwrap_or(&how), LONGEST_ERROR),
    };
    // Java tells what it cannot find on a line of its own.
    let mut lines = log
        .iter()
        .flat_map(|it| &it.lines)
        .filter(|_| error.ends_with("symbol"));
    let missing = lines.find_map(|it| it.trim().strip_prefix("symbol:"));
    let missing = missing.map(|it| format!(": {}", excerpt(it.trim(), LONGEST_ERROR)));
    let why = format!(
        "it does not compile: {error}{}",
        missing.unwrap_or_default()
    );
    Err(NotRun {
        symptom: Some(why.clone()),
        why,
        log,
    }
    .into())
}
