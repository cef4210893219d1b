//! Java: a student's class with the helpers that it needs, under the teacher's driver.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::copies::ProgramCopy;
use super::files::source_text;
use super::java_source::{declares, is_name, making_way_for, package_of, public_type};
use super::not_run::NotRun;
use super::workshop::{Probe, Workshop};
use crate::level::decode;
use crate::process::{End, Folder, Run, STACK_MEGABYTES};

/// The errors are in English, and the compiler leaves nothing in the shared temporary folder.
const JAVAC: &str = "javac -J-XX:-UsePerfData -J-Duser.language=en -J-XX:TieredStopAtLevel=1 \
    -encoding UTF-8 -proc:none -nowarn -cp . -d .";
/// One collector on every machine, with nearly all of the heap open to a table that lasts.
const JAVA: &str = "java -XX:-UsePerfData -XX:+UseSerialGC -XX:NewRatio=7 \
    -XX:+ExitOnOutOfMemoryError -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 \
    -Duser.home=. -Djava.io.tmpdir=. -cp .";
/// For the stack, and for Java itself.
pub(super) const MEGABYTES_BESIDE_THE_HEAP: f64 = 400.0;

const MOST_TRIED_ALONE: usize = 5;

pub(crate) struct Java {
    pub(super) class: String,
    driver: String,
    driver_file: PathBuf,
    /// Without its package, since it joins each student's.
    driver_text: String,
    heap_megabytes: f64,
}

impl Java {
    pub(crate) fn new(driver: &Path, class: &str, heap_megabytes: f64) -> anyhow::Result<Self> {
        let name = driver.display();
        let bytes = fs::read(driver).with_context(|| format!("cannot read {name}"))?;
        let stem = driver.file_stem().unwrap_or_default().to_string_lossy();
        let text = source_text(&bytes);
        ensure!(
            is_name(class),
            "--class takes the name of a class, such as Program3"
        );
        ensure!(
            is_name(&stem) && stem != class,
            "{name} is not named as a driver's class would be"
        );
        Ok(Self {
            class: class.to_owned(),
            driver: stem.into_owned(),
            driver_file: driver.to_owned(),
            driver_text: package_of(&text).1,
            heap_megabytes,
        })
    }

    pub(super) fn probe(&self) -> Probe {
        Probe {
            file: "Probe.java".to_owned(),
            text: "class Probe { public static void main(String[] arguments) {} }",
            commands: [words(JAVAC, ["Probe.java".into()]), self.command("Probe")],
        }
    }

    /// Compiles the driver, as far as that can be done without a student's class.
    pub(super) fn try_driver(&self, workshop: &Workshop) -> anyhow::Result<()> {
        let scratch = Folder::new()?;
        let file = self.write_driver(scratch.path(), &[])?;
        let javac = words(&format!("{JAVAC} -Xstdout log"), [file]);
        if let Err(NotRun::Broken(error)) = workshop.compile(&javac, scratch.path()) {
            bail!("grading Java needs a JDK: {error}");
        }
        let log = fs::read(scratch.path().join("log"))
            .context("javac does not run; grading Java needs a JDK")?;
        let class = &self.class;
        let excuses = [
            format!("package {class} does not"),
            format!("class {class}\n"),
            format!("variable {class}\n"),
        ];
        let is_own = |error: &&str| !excuses.iter().any(|it| error.contains(it));
        let log = decode(&log);
        let start = format!("{}.java:", self.driver);
        if let Some(error) = log.split(&start).skip(1).find(is_own) {
            let error = Vec::from_iter(error.split_whitespace()).join(" ");
            let name = self.driver_file.display();
            bail!("{name} does not compile beside a class {class}: line {error}");
        }
        Ok(())
    }

    /// Returns the command that runs it.
    pub(super) fn build(
        &self,
        copy: &ProgramCopy<'_>,
        workshop: &Workshop,
        folder: &Path,
        notes: &mut Vec<String>,
    ) -> Result<Vec<OsString>, NotRun> {
        if !declares(&copy.text, &self.class) {
            return Err(NotRun::DoesNotCompile {
                error: format!("the file has no class {}", self.class),
                log: Vec::new(),
            });
        }
        let text = &making_way_for(&self.driver, &copy.text);
        let package = package_of(text).0;
        if !package.is_empty() {
            notes.push(format!(
                "it is in the package {}, which the course forbids",
                package.join(".")
            ));
        }
        let own = [
            write(folder, &package, &self.class, text)?,
            self.write_driver(folder, &package)?,
        ];
        let neighbours = self.write_helpers(copy, &package, folder);
        // The compiler finds a class by its file's name, and so passes over a broken file that is
        // not needed. A class in a file of another name is found only if that file is named too.
        let javac = |more: &[PathBuf]| {
            let files = own.iter().chain(more).cloned();
            workshop.compile(&words(&format!("{JAVAC} -Xmaxerrs 2"), files), folder)
        };
        let all = neighbours.chunks(neighbours.len().max(1));
        let mut retries = all.chain(neighbours.chunks(1).take(MOST_TRIED_ALONE));
        javac(&[]).or_else(|error| retries.find_map(|it| javac(it).ok()).ok_or(error))?;
        let main = [&package[..], std::slice::from_ref(&self.driver)]
            .concat()
            .join(".");
        Ok(self.command(&main))
    }

    /// Returns those in the program's own `package`.
    fn write_helpers(
        &self,
        copy: &ProgramCopy<'_>,
        package: &[String],
        folder: &Path,
    ) -> Vec<PathBuf> {
        let mut helpers = Vec::from_iter(&copy.helpers);
        // Of two files for one class, the first is kept, and so the program's own neighbour.
        helpers.sort_by_key(|(path, _)| path[..path.len() - 1] != *package);
        let mut neighbours = Vec::new();
        for (path, text) in helpers {
            let stem = path[path.len() - 1].trim_end_matches(".java");
            let class = public_type(text).unwrap_or_else(|| stem.to_owned());
            let its_package = package_of(text).0;
            let written = write(
                folder,
                &its_package,
                &class,
                &making_way_for(&self.driver, text),
            );
            neighbours.extend(written.ok().filter(|_| its_package == package));
        }
        neighbours
    }

    fn command(&self, main: &str) -> Vec<OsString> {
        let heap = self.heap_megabytes.ceil();
        words(
            &format!("{JAVA} -Xmx{heap}m -Xss{STACK_MEGABYTES}m {main} {{}}"),
            [],
        )
    }

    fn write_driver(&self, folder: &Path, package: &[String]) -> io::Result<PathBuf> {
        let line = match package {
            [] => String::new(),
            _ => format!("package {}; ", package.join(".")),
        };
        write(folder, package, &self.driver, &(line + &self.driver_text))
    }
}

pub(super) fn ran_out_of_heap(run: &Run) -> bool {
    let mut lines = run.output.lines.iter().chain(&run.errors.lines);
    matches!(run.end, End::Failure(_)) && lines.any(|it| it.contains("java.lang.OutOfMemoryError"))
}

fn words(line: &str, files: impl IntoIterator<Item = PathBuf>) -> Vec<OsString> {
    line.split(' ')
        .map(Into::into)
        .chain(files.into_iter().map(Into::into))
        .collect()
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
