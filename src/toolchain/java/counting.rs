//! Counts the steps of a Java program, in a copy that has a call added to each loop and method.

use std::fs;
use std::io;
use std::path::PathBuf;

use super::{Java, MEGABYTES_BESIDE_THE_HEAP};
use crate::assignment::STACK_MEGABYTES;
use crate::process::{Clock, Folder, Limits, Run, RunOptions};
use crate::toolchain::{BuildError, Executable, Executor};

const TOOL_SOURCES: [(&str, &str); 2] = [
    ("StepCounter.java", include_str!("counter/StepCounter.java")),
    ("Steps.java", include_str!("counter/Steps.java")),
];
/// The copy gets this many times the heap and the stack, since counting takes a little of both.
const ROOM_FOR_COUNTING: u64 = 2;

/// The steps (loop passes and calls) that a counted run reports.
#[derive(Clone, Debug)]
pub(crate) struct Steps {
    pub total: u64,
    /// The line with the most steps and, if that line is a method's, also the busiest loop.
    pub busiest: Vec<BusyLine>,
}

#[derive(Clone, Debug)]
pub(crate) struct BusyLine {
    pub steps: u64,
    pub file: String,
    /// The line's number, counted from 1.
    pub number: usize,
    pub code: String,
}

/// A program's copy that counts its steps.
pub(crate) struct CountingCopy<'a> {
    java: &'a Java,
    executor: &'a Executor,
    original: &'a Executable,
    folder: Folder,
}

impl Java {
    /// Compiles the counter into a new folder. That also shows whether the JDK works.
    pub(in crate::toolchain) fn build_counter(
        &self,
        executor: &Executor,
    ) -> Result<Folder, BuildError> {
        let folder = Folder::new()?;
        for (name, text) in TOOL_SOURCES {
            fs::write(folder.path().join(name), text)?;
        }
        let files = TOOL_SOURCES.map(|(name, _)| PathBuf::from(name));
        let mut command = self.jdk.compile("", &files);
        command.extend(["-cp".into(), self.jdk.class_path_with_tools()]);
        executor.compile(&command, &folder)?;
        for file in files {
            fs::remove_file(folder.path().join(file))?;
        }
        Ok(folder)
    }
}

impl<'a> CountingCopy<'a> {
    /// Builds the counting copy of `original`. `counter` is the folder that `build_counter` made.
    pub(in crate::toolchain) fn build(
        java: &'a Java,
        executor: &'a Executor,
        counter: &Folder,
        original: &'a Executable,
    ) -> Result<Self, BuildError> {
        let folder = Folder::new()?;
        // Without the class files, no class can escape being compiled again.
        let is_source = |file: &std::path::Path| file.extension().is_some_and(|end| end == "java");
        folder.copy_from(original.folder.path(), is_source)?;
        folder.copy_from(counter.path(), |_| true)?;
        let mut command = java
            .jdk
            .java("-XX:TieredStopAtLevel=1 -XX:NewRatio=2 -Xmx1g -Xss16m -cp");
        command.extend([
            java.jdk.class_path_with_tools(),
            "lastwall.StepCounter".into(),
        ]);
        command.extend(original.compiled_files.iter().map(Into::into));
        executor.compile(&command, &folder)?;
        Ok(Self {
            java,
            executor,
            original,
            folder,
        })
    }

    /// Runs the copy, which stops itself soon after it has taken `budget` steps.
    pub(crate) fn run(
        &self,
        input: &str,
        wanted: &str,
        budget: u64,
        time: std::time::Duration,
    ) -> io::Result<(Run, Option<Steps>)> {
        let heap = self.java.heap_megabytes.ceil() * ROOM_FOR_COUNTING as f64;
        let stack = STACK_MEGABYTES * ROOM_FOR_COUNTING;
        let budget = budget.min(i64::MAX as u64);
        let main = self.java.main_class(&self.original.package);
        let command = self.java.jdk.java(&format!(
            "-Xmx{heap}m -Xss{stack}m -Dlastwall.budget={budget} -cp . {main} {{}}"
        ));
        let limits = Limits {
            time,
            clock: Clock::Cpu,
            megabytes: Some(heap + stack as f64 + MEGABYTES_BESIDE_THE_HEAP),
        };
        let mut process = self.executor.process(command, &self.folder, wanted, limits);
        let run = process.run_on(input, RunOptions::default(), time)?;
        let steps = self.steps_in(&run.errors.lines);
        Ok((run, steps))
    }

    fn steps_in(&self, report: &[String]) -> Option<Steps> {
        let with = |mark: &'static str| {
            report
                .iter()
                .filter_map(move |line| line.strip_prefix(mark))
        };
        Some(Steps {
            total: with("lastwall-steps ").next_back()?.parse().ok()?,
            busiest: with("lastwall-line ")
                .filter_map(|line| self.busy_line(line))
                .collect(),
        })
    }

    /// Reads `STEPS LINE FILE`. A program can forge such a line, so only its own files are opened.
    fn busy_line(&self, report: &str) -> Option<BusyLine> {
        let mut fields = report.splitn(3, ' ');
        let steps = fields.next()?.parse().ok()?;
        let number: usize = fields.next()?.parse().ok()?;
        let file = fields.next()?;
        let mut parts = file.strip_suffix(".java")?.split('/');
        parts.all(super::source::is_name).then_some(())?;
        let text = fs::read_to_string(self.original.folder.path().join(file)).ok()?;
        Some(BusyLine {
            steps,
            file: file.to_owned(),
            number,
            code: crate::text::printable(text.lines().nth(number.checked_sub(1)?)?.trim()),
        })
    }
}
