//! Builds and runs a program in its language, in the same way for `check` and for `grade`.

mod access;
mod executor;
mod java;
mod language;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use anyhow::{anyhow, bail};

pub(crate) use self::access::{Access, Private};
pub(crate) use self::executor::Denial;
use self::executor::{BUILD_LIMITS, Executor};
pub(crate) use self::java::{BusyLine, CountingCopy, Java, Steps};
pub(crate) use self::language::Language;
use crate::process::{Folder, Limits, Process, Run, lacking_limit};
use crate::text::{decode, excerpt};

/// The address space that a compiler or a runtime reserves, beyond what a program may use.
const RESERVED_MEGABYTES: u64 = 500;
const RESERVED_BY_JAVA: u64 = 3_500;

/// A program's source, and the other files that come with it.
#[derive(Clone)]
pub(crate) struct Sources {
    pub text: String,
    /// The helpers' texts, by their paths from the folder in which the program is built.
    pub helpers: BTreeMap<Vec<String>, String>,
}

/// A program that has been built, in a folder that lasts as long as this does.
pub(crate) struct Executable {
    folder: Folder,
    command: Vec<OsString>,
    /// The parts of a Java program's package. It is empty if there is none.
    pub package: Vec<String>,
    /// The files that were named to javac, the driver first.
    compiled_files: Vec<PathBuf>,
}

/// Why there is no program to run.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    #[error("the file is empty")]
    Empty,
    #[error("the file has no class {0}")]
    NoClass(String),
    #[error("it does not compile: {}", first_error(.0))]
    DoesNotCompile(Box<Run>),
    #[error("it refers to the course's {0}, and does not compile without it")]
    NeedsDriver(&'static str),
    #[error("the compiler ran out of {0}")]
    CompilerStopped(&'static str),
    #[error("it was refused something outside its own folder: {}", .0.line)]
    Denied(Denial),
    /// The fault is not in the program: a command could not be started, or a disk is full.
    #[error("{0}")]
    Machine(String),
}

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> Self {
        Self::Machine(format!("{error:#}"))
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

/// A language whose tools have been found to work on this machine.
pub(crate) struct Toolchain {
    pub language: Language,
    executor: Executor,
    /// The folder with the compiled step counter, which only Java has.
    counter: Option<Folder>,
    /// The failed run, if the commands fail even on a program of ours that does nothing.
    failure_without_code: Option<Run>,
}

impl Toolchain {
    /// Tries the tools on a program that does nothing, to find faults of the machine or the
    /// commands early. With no `access`, programs run with the user's own rights.
    pub(crate) fn new(
        language: Language,
        access: Option<Access>,
        limits: Limits,
    ) -> anyhow::Result<Self> {
        let reserved = match language {
            Language::Java(_) => RESERVED_BY_JAVA,
            Language::Other { .. } => RESERVED_MEGABYTES,
        };
        let megabytes = reserved.saturating_add(limits.megabytes.unwrap_or_default() as u64);
        let cpu_seconds = limits.time.max(BUILD_LIMITS.time).as_secs();
        if let Some(option) = lacking_limit(megabytes, cpu_seconds) {
            bail!(
                "`ulimit {option}` is set too low here, and a right program could fail by it; use a \
                 shell without that limit"
            );
        }
        let executor = Executor { access };
        let (counter, failure_without_code) = match &language {
            Language::Java(java) => (Some(prepare_java(java, &executor)?), None),
            Language::Other { .. } => (None, executor.try_probe(&language.probe())?),
        };
        Ok(Self {
            language,
            executor,
            counter,
            failure_without_code,
        })
    }

    pub(crate) fn build(&self, sources: &Sources) -> Result<Executable, BuildError> {
        self.language.build(sources, &self.executor)
    }

    /// Prepares a program for its runs. Only a line that holds `wanted` can be its answer.
    pub(crate) fn process(&self, program: &Executable, wanted: &str, limits: Limits) -> Process {
        let command = program.command.clone();
        self.executor
            .process(command, &program.folder, wanted, limits)
    }

    /// Builds a copy of a program that counts its steps. Only Java has one.
    pub(crate) fn counting_copy<'a>(
        &'a self,
        program: &'a Executable,
    ) -> Result<CountingCopy<'a>, BuildError> {
        let (Language::Java(java), Some(counter)) = (&self.language, &self.counter) else {
            return Err(BuildError::Machine("only Java is counted".to_owned()));
        };
        CountingCopy::build(java, &self.executor, counter, program)
    }

    pub(crate) fn denial(&self, failed: &Run) -> Option<Denial> {
        self.executor.denial(failed)
    }

    /// Returns the import at which javac stopped. Another JDK, such as one with JavaFX, may have it.
    pub(crate) fn failed_import(&self, failed: &Run) -> Option<String> {
        let mut lines = failed.errors.lines.iter().map(|line| line.trim());
        let import = lines.find(|line| line.starts_with("import "));
        import.filter(|_| self.language.is_java()).map(quoted)
    }

    /// Whether a build or a run failed just as the commands do with no student's code at all.
    pub(crate) fn fails_without_code(&self, failed: &Run) -> bool {
        self.failure_without_code.as_ref().is_some_and(|ours| {
            let [our_lines, lines] = [&ours.errors.lines, &failed.errors.lines];
            ours.end == failed.end
                && our_lines.is_empty() == lines.is_empty()
                && our_lines.iter().all(|line| lines.contains(line))
        })
    }
}

/// Tries the JDK and the driver, and returns the folder of the compiled counter.
fn prepare_java(java: &Java, executor: &Executor) -> anyhow::Result<Folder> {
    // The counter takes the longest, so it is compiled beside the rest.
    std::thread::scope(|scope| {
        let counter = scope.spawn(|| java.build_counter(executor));
        if let Some(run) = executor.try_probe(&java.probe())? {
            let cause = run.fault_of_the_machine().map(str::to_owned);
            let cause = cause.unwrap_or_else(|| first_error(&run));
            bail!("the JDK does not work here: {cause}");
        }
        java.try_driver(executor)?;
        let counter = counter
            .join()
            .map_err(|_| anyhow!("a thread has panicked"))?;
        counter.map_err(|error| anyhow!("the step counter cannot be built with this JDK: {error}"))
    })
}

/// Turns a source file's bytes into text. A byte that is no UTF-8 becomes `_`, which a compiler
/// takes in a comment, a name or a literal.
pub(crate) fn source_text(bytes: &[u8]) -> String {
    decode(bytes).replace(char::REPLACEMENT_CHARACTER, "_")
}

/// Cuts a line of a program's output to a length that suits a note.
pub(crate) fn quoted(line: &str) -> String {
    excerpt(line, 200)
}

/// Skips a helper whose name is taken or does not suit this system. A full disk stays an error.
fn unless_misnamed<T>(written: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{
        AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory,
    };
    let misnamed = [
        AlreadyExists,
        InvalidFilename,
        InvalidInput,
        IsADirectory,
        NotADirectory,
    ];
    match written {
        Err(error) if misnamed.contains(&error.kind()) => Ok(None),
        written => written.map(Some),
    }
}

/// Returns the line of a failed build's output that says most about it.
fn first_error(run: &Run) -> String {
    let streams = [&run.errors, &run.output];
    let mut lines = streams.iter().flat_map(|stream| &stream.lines);
    let named = streams
        .iter()
        .find_map(|stream| stream.first_error.as_ref());
    let Some(error) = named.or(lines.clone().next()).map(|line| quoted(line)) else {
        return "the compiler printed nothing".to_owned();
    };
    // Java tells what it cannot find on a line of its own.
    match lines.find_map(|line| line.trim().strip_prefix("symbol:")) {
        Some(symbol) if error.ends_with("symbol") => format!("{error}: {}", quoted(symbol.trim())),
        _ => error,
    }
}
