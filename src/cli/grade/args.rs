//! The options of `lastwall grade`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{ArgGroup, Args, ValueHint};

use super::feedback::Terms;
use crate::check::suite;
use crate::cli::Console;
use crate::cli::check::{Rules, USUAL_MEGABYTES, chosen_cases};
use crate::grade::{
    Access, Exam, Examiner, Java, Language, Private, Student, Workshop, built_in_cases,
};
use crate::level::Source;
use crate::process::{Clock, Limits, can_confine};

#[derive(Args)]
#[command(
    group = ArgGroup::new("language").args(["driver", "source"]).required(true),
    mut_arg("time_limit", |it| it.help("CPU time for one run; a fraction is allowed")),
    mut_arg("memory_limit", |it| it.help("Java's heap, or another program's peak [default: 128]")),
)]
pub(in crate::cli) struct Grade {
    /// The class's download: a folder, a zip or a tar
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
    /// Write a file for each student into this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Grade only the students whose name, id or entry holds TEXT; may be repeated
    #[arg(long, value_name = "TEXT")]
    pub only: Vec<String>,
    /// Grade N students at once [default: one for each core, as far as memory allows]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Let programs read PATH, for a toolchain in an odd place; may be repeated
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    allow: Vec<PathBuf>,
    /// Run programs with all your rights, as on a system that cannot confine them
    #[arg(long)]
    unconfined: bool,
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

    pub(super) fn chooses(&self, student: &Student) -> bool {
        self.only.is_empty() || self.only.iter().any(|it| student.answers_to(it))
    }

    /// The files and folders of `--tests`, without links.
    pub(super) fn files_of_cases(&self) -> Vec<PathBuf> {
        let groups = self.rules.tests.0.iter();
        let sources = groups.flat_map(|words| Source::from_arguments(words));
        let paths = sources.filter_map(|source| match source {
            Source::File(path) | Source::Folder(path) => dunce::canonicalize(path).ok(),
            _ => None,
        });
        paths.collect()
    }

    /// No program may read the `secrets`.
    pub(super) fn examiner(
        &self,
        language: Language,
        secrets: Vec<PathBuf>,
        console: &mut Console<'_>,
    ) -> anyhow::Result<Examiner> {
        let access = if self.unconfined {
            None
        } else {
            ensure!(
                can_confine(),
                "this system cannot confine programs, which takes Linux 6.2 or later with \
                 Landlock. To run them with all your rights, add --unconfined, best in a container \
                 or a throwaway account"
            );
            let words = language.command_words();
            Some(Access::new(Private::new(secrets), &words, &self.allow)?)
        };
        let seed = self.rules.seed;
        let (cases, _) = chosen_cases(&self.rules, || built_in_cases(seed), console)?;
        Ok(Examiner {
            limits: Limits {
                time: self.rules.time_limit,
                clock: Clock::Cpu,
                megabytes: Some(language.resident_megabytes(self.megabytes())),
            },
            language,
            workshop: Workshop { access },
            exam: Exam::new(cases),
            witnesses: suite(seed),
            wanted: self.rules.wanted.clone().unwrap_or_default(),
        })
    }

    pub(super) fn terms<'a>(&self, examiner: &'a Examiner) -> Terms<'a> {
        Terms {
            exam: &examiner.exam,
            seed: self.rules.tests.0.is_empty().then_some(self.rules.seed),
            seconds: self.rules.time_limit.as_secs_f64(),
            megabytes: self.megabytes(),
            is_heap: self.driver.is_some(),
            wanted: &examiner.wanted,
        }
    }

    pub(super) fn language(&self) -> anyhow::Result<Language> {
        if let Some(driver) = &self.driver {
            return Java::new(driver, &self.class, self.megabytes()).map(Language::Java);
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
