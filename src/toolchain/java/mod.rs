//! Builds a student's Java class with the helpers that it needs, under a driver that calls it.

mod counting;
mod jdk;
mod source;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

pub(crate) use self::counting::{BusyLine, CountingCopy, Steps};
use self::jdk::Jdk;
use self::source::{declares, is_name, making_way_for, mentions, package_of, public_type};
use super::executor::Probe;
use super::{BuildError, Executable, Executor, Sources, source_text};
use crate::assignment;
use crate::process::Folder;
use crate::text::decode;

const BUILT_IN_DRIVER: (&str, &str) = ("LastWallDriver", include_str!("LastWallDriver.java"));
/// The name of the course's own driver, which a student's code may refer to.
const COURSE_DRIVER: &str = "Driver3";
/// The memory that a run may use beyond its heap, for its stack and for Java itself.
pub(super) const MEGABYTES_BESIDE_THE_HEAP: f64 = 400.0;
/// If the helpers do not compile all together, up to this many are tried one at a time.
const MOST_TRIED_ALONE: usize = 5;

pub(crate) struct Java {
    pub(super) class: String,
    jdk: Jdk,
    driver: String,
    /// Where the driver came from, or `None` for the built-in one.
    pub(super) driver_file: Option<PathBuf>,
    /// The driver's source without its package, since it joins each student's.
    driver_text: String,
    heap_megabytes: f64,
}

impl Java {
    pub(crate) fn new(
        driver_file: Option<&Path>,
        class: &str,
        heap_megabytes: f64,
    ) -> anyhow::Result<Self> {
        ensure!(
            is_name(class),
            "--class takes the name of a class, such as {}",
            assignment::CLASS
        );
        let (driver, driver_text) = match driver_file {
            Some(file) => read_driver(file, class)?,
            None => (
                BUILT_IN_DRIVER.0.to_owned(),
                BUILT_IN_DRIVER.1.replace(assignment::CLASS, class),
            ),
        };
        Ok(Self {
            class: class.to_owned(),
            jdk: Jdk::find()?,
            driver,
            driver_file: driver_file.map(Path::to_owned),
            driver_text,
            heap_megabytes,
        })
    }

    pub(super) fn is_the_program(&self, text: &str) -> bool {
        declares(text, &self.class)
    }

    pub(super) fn package_of(text: &str) -> Vec<String> {
        package_of(text).0
    }

    pub(super) fn probe(&self) -> Probe {
        let file = PathBuf::from("Probe.java");
        Probe {
            text: "class Probe { public static void main(String[] arguments) {} }",
            build: self.jdk.compile("", std::slice::from_ref(&file)),
            run: self.jdk.run("Probe", self.heap_megabytes),
            file,
        }
    }

    /// Compiles the teacher's driver, as far as that can be done without a student's class.
    pub(super) fn try_driver(&self, executor: &Executor) -> anyhow::Result<()> {
        let Some(name) = self.driver_file.as_deref().map(Path::display) else {
            return Ok(());
        };
        let scratch = Folder::new()?;
        let file = self.write_driver(scratch.path(), &[])?;
        // The driver cannot compile without that class, so its log is searched for other errors.
        let _ = executor.compile(&self.jdk.compile("-cp . -Xstdout log", &[file]), &scratch);
        let log = fs::read(scratch.path().join("log")).context("javac wrote no log")?;
        let class = &self.class;
        let excuses = [
            format!("package {class} does not"),
            format!("class {class}\n"),
            format!("variable {class}\n"),
        ];
        let is_own = |error: &&str| !excuses.iter().any(|excuse| error.contains(excuse));
        let log = decode(&log);
        let start = format!("{}.java:", self.driver);
        if let Some(error) = log.split(&start).skip(1).find(is_own) {
            let error = Vec::from_iter(error.split_whitespace()).join(" ");
            bail!("{name} does not compile beside a class {class}: line {error}");
        }
        Ok(())
    }

    pub(super) fn build(
        &self,
        sources: &Sources,
        executor: &Executor,
    ) -> Result<Executable, BuildError> {
        if !self.is_the_program(&sources.text) {
            return Err(BuildError::NoClass(self.class.clone()));
        }
        let folder = Folder::new()?;
        let text = &making_way_for(&self.driver, &sources.text);
        let package = package_of(text).0;
        let own = [
            self.write_driver(folder.path(), &package)?,
            write(folder.path(), &package, &self.class, text)?,
        ];
        let neighbours = self.write_helpers(sources, &package, folder.path())?;
        // The compiler finds a class by its file's name, and so passes over a broken file that is
        // not needed. A class in a file of another name is found only if that file is named too.
        let compile = |more: &[PathBuf]| {
            let files = [&own, more].concat();
            // Only a few lines of output are kept, and a second error would push out the first.
            let command = self.jdk.compile("-cp . -Xmaxerrs 1", &files);
            executor.compile(&command, &folder).map(|()| files)
        };
        let all = neighbours.chunks(neighbours.len().max(1));
        let mut retries = all.chain(neighbours.chunks(1).take(MOST_TRIED_ALONE));
        let compiled =
            compile(&[]).or_else(|error| retries.find_map(|more| compile(more).ok()).ok_or(error));
        match compiled {
            Err(BuildError::DoesNotCompile(_)) if self.lacks_course_driver(sources) => {
                Err(BuildError::NeedsDriver(COURSE_DRIVER))
            }
            compiled => Ok(Executable {
                compiled_files: compiled?,
                command: self
                    .jdk
                    .run(&self.main_class(&package), self.heap_megabytes),
                folder,
                package,
            }),
        }
    }

    fn lacks_course_driver(&self, sources: &Sources) -> bool {
        let mut texts = sources.helpers.values().chain([&sources.text]);
        self.driver_file.is_none()
            && mentions(&sources.text, COURSE_DRIVER)
            && !texts.any(|text| declares(text, COURSE_DRIVER))
    }

    /// Writes each helper into its package's folder, and returns those in the program's `package`.
    fn write_helpers(
        &self,
        sources: &Sources,
        package: &[String],
        folder: &Path,
    ) -> io::Result<Vec<PathBuf>> {
        let mut helpers = Vec::from_iter(&sources.helpers);
        // Of two files for one class, the first is kept, and so the program's own neighbour.
        helpers.sort_by_key(|(path, _)| path[..path.len() - 1] != *package);
        let mut neighbours = Vec::new();
        for (path, text) in helpers {
            let stem = path[path.len() - 1].trim_end_matches(".java");
            let class = public_type(text).unwrap_or_else(|| stem.to_owned());
            let its_package = package_of(text).0;
            let text = making_way_for(&self.driver, text);
            let written = super::unless_misnamed(write(folder, &its_package, &class, &text))?;
            neighbours.extend(written.filter(|_| its_package == package));
        }
        Ok(neighbours)
    }

    fn main_class(&self, package: &[String]) -> String {
        [package, std::slice::from_ref(&self.driver)]
            .concat()
            .join(".")
    }

    fn write_driver(&self, folder: &Path, package: &[String]) -> io::Result<PathBuf> {
        let line = match package {
            [] => String::new(),
            _ => format!("package {}; ", package.join(".")),
        };
        write(folder, package, &self.driver, &(line + &self.driver_text))
    }
}

/// Returns a driver's class and its source, without any package.
fn read_driver(file: &Path, class: &str) -> anyhow::Result<(String, String)> {
    let name = file.display();
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    ensure!(
        is_name(&stem) && stem != class,
        "{name} is not named as a driver's class would be"
    );
    Ok((stem.into_owned(), package_of(&source_text(&bytes)).1))
}

/// Writes a new file where the compiler looks for that class, and returns its path in `folder`.
fn write(folder: &Path, package: &[String], class: &str, text: &str) -> io::Result<PathBuf> {
    if !is_name(class) {
        return Err(io::ErrorKind::InvalidFilename.into());
    }
    let home = PathBuf::from_iter(package);
    fs::create_dir_all(folder.join(&home))?;
    let path = home.join(format!("{class}.java"));
    File::create_new(folder.join(&path))?.write_all(text.as_bytes())?;
    Ok(path)
}
