//! The options of `lastwall grade`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{ArgGroup, Args, ValueHint};

use crate::check::{Clock, Limits, Memory};
use crate::cli::check::{Rules, USUAL_MEGABYTES};
use crate::grade::{Java, Language};

#[derive(Args)]
#[command(
    group = ArgGroup::new("language").args(["driver", "source"]).required(true),
    mut_arg("time_limit", |it| it.help("CPU time for one run; a fraction is allowed")),
    mut_arg("memory_limit", |it| it.help("Java's heap, or another program's peak [default: 128]")),
)]
pub(in crate::cli) struct Grade {
    /// A folder, or a zip of one, in which each zip, folder and source file is one submission
    #[arg(value_hint = ValueHint::AnyPath)]
    pub submissions: PathBuf,
    /// For Java: your class with a main, which reads a file of taxes and prints the answer
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    driver: Option<PathBuf>,
    /// The students' Java class
    #[arg(
        long,
        value_name = "NAME",
        default_value = "Program3",
        conflicts_with = "source"
    )]
    class: String,
    /// For another language: the name of the students' source file
    #[arg(long, value_name = "NAME", requires = "command")]
    source: Option<String>,
    /// What builds that file, in its folder; no shell is involved
    #[arg(long, value_name = "COMMAND", conflicts_with = "driver")]
    build: Option<String>,
    /// Write STUDENT.txt for each row into this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Grade only the submissions whose names hold TEXT
    #[arg(long, value_name = "TEXT")]
    pub only: Option<String>,
    #[command(flatten)]
    pub rules: Rules,
    /// What runs the program of --source, in its folder. {} becomes the input file's path
    #[arg(last = true, conflicts_with = "driver")]
    command: Vec<OsString>,
}

impl Grade {
    fn megabytes(&self) -> f64 {
        self.rules.memory_limit.unwrap_or(USUAL_MEGABYTES)
    }

    pub(super) fn limits(&self) -> Limits {
        let memory = self
            .driver
            .as_ref()
            .map_or(Memory::Peak as fn(f64) -> Memory, |_| Memory::JavaHeap);
        Limits {
            time: self.rules.time_limit,
            clock: Clock::Cpu,
            memory: Some(memory(self.megabytes())),
        }
    }

    pub(super) fn language(&self) -> anyhow::Result<Language> {
        if let Some(driver) = &self.driver {
            let scratch = super::new_folder()?;
            return Ok(Language::Java(Java::new(
                driver,
                &self.class,
                self.megabytes(),
                scratch.path(),
            )?));
        }
        let source = self.source.clone().unwrap_or_default();
        ensure!(
            Path::new(&source)
                .file_name()
                .is_some_and(|it| *it == *source),
            "--source takes a file's name, such as solve.c, with no folder"
        );
        let build = shlex::split(self.build.as_deref().unwrap_or_default());
        let build = build.context("--build has a quote that is not closed")?;
        Ok(Language::Other {
            source,
            build: build.into_iter().map(Into::into).collect(),
            run: self.command.clone(),
        })
    }
}
