//! The language of a program: which files are its sources, and which commands build and run them.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::executor::Probe;
use super::java::{self, Java};
use super::{BuildError, Executable, Executor, Sources};
use crate::process::Folder;

pub(crate) enum Language {
    Java(Box<Java>),
    /// Any language, by the commands that the teacher gives.
    Other {
        /// The name of the students' source file.
        source: String,
        /// The command that builds it, which is empty if there is nothing to build.
        build: Vec<OsString>,
        run: Vec<OsString>,
    },
}

impl Language {
    /// Returns the name that the program's source file should have.
    pub(crate) fn source(&self) -> String {
        match self {
            Self::Java(java) => format!("{}.java", java.class),
            Self::Other { source, .. } => source.clone(),
        }
    }

    pub(crate) fn is_java(&self) -> bool {
        matches!(self, Self::Java(_))
    }

    /// Whether the driver can call a program twice in one process, as only the built-in one does.
    pub(crate) fn can_call_twice(&self) -> bool {
        matches!(self, Self::Java(java) if java.driver_file.is_none())
    }

    /// Returns the words of the build and run commands, which name the toolchain's programs.
    pub(crate) fn command_words(&self) -> Vec<OsString> {
        let probe = self.probe();
        [probe.build, probe.run].concat()
    }

    /// Returns the limit on a process's resident memory, if its program may use `megabytes`.
    pub(crate) fn resident_megabytes(&self, megabytes: f64) -> f64 {
        match self {
            Self::Java(_) => megabytes + java::MEGABYTES_BESIDE_THE_HEAP,
            Self::Other { .. } => megabytes,
        }
    }

    /// Whether a source file's text is the program, or `None` where the text cannot tell.
    pub(crate) fn is_the_program(&self, text: &str) -> Option<bool> {
        match self {
            Self::Java(java) if !text.trim().is_empty() => Some(java.is_the_program(text)),
            _ => None,
        }
    }

    /// Counts the folders at the end of `folder` that spell the Java package which `text` declares.
    pub(crate) fn package_depth(&self, folder: &[String], text: &str) -> usize {
        let package = self.is_java().then(|| Java::package_of(text));
        let package = package.filter(|package| folder.ends_with(package));
        package.map_or(0, |package| package.len())
    }

    pub(super) fn build(
        &self,
        sources: &Sources,
        executor: &Executor,
    ) -> Result<Executable, BuildError> {
        match self {
            _ if sources.text.trim().is_empty() => Err(BuildError::Empty),
            Self::Java(java) => java.build(sources, executor),
            Self::Other { source, build, run } => {
                let folder = Folder::new()?;
                for (path, text) in &sources.helpers {
                    super::unless_misnamed(write_helper(folder.path(), path, text))?;
                }
                fs::write(folder.path().join(source), &sources.text)?;
                executor.compile(build, &folder)?;
                Ok(Executable {
                    folder,
                    command: run.clone(),
                    package: Vec::new(),
                    compiled_files: Vec::new(),
                })
            }
        }
    }

    pub(super) fn probe(&self) -> Probe {
        match self {
            Self::Java(java) => java.probe(),
            Self::Other { source, build, run } => Probe {
                file: source.into(),
                text: least_program(source.as_ref()),
                build: build.clone(),
                run: run.clone(),
            },
        }
    }
}

fn write_helper(folder: &Path, path: &[String], text: &str) -> io::Result<()> {
    let path = PathBuf::from_iter(path);
    let mut parts = path.components();
    if !parts.all(|part| matches!(part, Component::Normal(_))) {
        return Err(io::ErrorKind::InvalidFilename.into());
    }
    let file = folder.join(path);
    fs::create_dir_all(file.parent().unwrap_or(folder))?;
    fs::write(file, text)
}

/// Returns the smallest program that builds and runs. In most languages that is an empty file.
fn least_program(source: &Path) -> &'static str {
    match source.extension().and_then(OsStr::to_str) {
        Some("c" | "cc" | "cpp" | "cxx") => "int main(void) { return 0; }\n",
        Some("rs") => "fn main() {}\n",
        _ => "",
    }
}
