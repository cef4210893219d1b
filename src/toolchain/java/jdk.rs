//! Finds the JDK, and makes the commands that use it.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;

use crate::assignment::STACK_MEGABYTES;

/// The options that make javac start quickly, speak English, and keep out of the shared `/tmp`.
const JAVAC: &str = "-J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
    -J-Duser.language=en -encoding UTF-8 -proc:none -nowarn -d .";
/// The options of every run: one collector on every machine, with nearly all of the heap open to a
/// table that lasts.
const JAVA: &str = "-XX:-UsePerfData -XX:+UseSerialGC -XX:NewRatio=7 \
    -XX:+ExitOnOutOfMemoryError -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 \
    -Duser.home=. -Djava.io.tmpdir=.";

pub(super) struct Jdk {
    javac: PathBuf,
    java: PathBuf,
}

impl Jdk {
    /// Takes the JDK of `JAVA_HOME`, or else the one on the path.
    pub(super) fn find() -> anyhow::Result<Self> {
        let named = env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin/javac"));
        let javac = named.and_then(|javac| which::which_global(javac).ok());
        let javac = javac.or_else(|| which::which_global("javac").ok()).context(
            "Java needs a JDK, and there is no javac on the path or in JAVA_HOME. Install one with \
             `sudo apt install default-jdk`, `brew install openjdk`, or from https://adoptium.net",
        )?;
        // A `java` from elsewhere may be too old for what this compiler makes.
        let java = which::which_global(javac.with_file_name("java"))
            .or_else(|_| which::which_global("java"))
            .context("there is a javac, but no java to run what it makes")?;
        Ok(Self { javac, java })
    }

    /// Makes the command that compiles `files`, and any class that they need from their folder.
    pub(super) fn compile(&self, options: &str, files: &[PathBuf]) -> Vec<OsString> {
        let options = words(&format!("{JAVAC} {options}"));
        let files = files.iter().map(Into::into).collect();
        [vec![self.javac.clone().into()], options, files].concat()
    }

    /// Makes the command that runs a `main` class on the input file.
    pub(super) fn run(&self, main: &str, heap_megabytes: f64) -> Vec<OsString> {
        let heap = heap_megabytes.ceil();
        self.java(&format!(
            "-Xmx{heap}m -Xss{STACK_MEGABYTES}m -cp . {main} {{}}"
        ))
    }

    pub(super) fn java(&self, arguments: &str) -> Vec<OsString> {
        let arguments = words(&format!("{JAVA} {arguments}"));
        [vec![self.java.clone().into()], arguments].concat()
    }

    /// Makes a class path with the compiler's API on it, which JDK 8 keeps in a jar of its own.
    pub(super) fn class_path_with_tools(&self) -> OsString {
        let javac = dunce::canonicalize(&self.javac).unwrap_or_default();
        let tools = javac
            .ancestors()
            .nth(2)
            .map(|jdk| jdk.join("lib/tools.jar"));
        let paths = [Some(".".into()), tools.filter(|jar| jar.is_file())];
        env::join_paths(paths.into_iter().flatten()).unwrap_or_else(|_| ".".into())
    }
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(Into::into).collect()
}
