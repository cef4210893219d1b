//! The options of `lastwall grade`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::{Args, ValueHint};

use crate::check::suite;
use crate::cli::Console;
use crate::cli::check::{Rules, chosen_cases};
use crate::grade::{Exam, Examiner, System, built_in_cases};
use crate::level::Source;
use crate::process::{Clock, Limits, can_confine};
use crate::toolchain::{Access, Language, Private, Toolchain};

#[derive(Args)]
#[command(
    mut_arg("time_limit", |arg| arg.help("CPU time for one run; a fraction is allowed [default: 10]")),
    mut_arg("memory_limit", |arg| arg.help("Java's heap, or another program's peak [default: 128]")),
    mut_arg("seed", |arg| arg.help("The seed of the exam [default: from the download's contents]")),
)]
pub(in crate::cli) struct Grade {
    /// The class's download: a folder, a zip or a tar
    #[arg(value_hint = ValueHint::AnyPath)]
    pub submissions: PathBuf,
    /// The system that the download is from [default: worked out from its entries, and never eid]
    #[arg(long, value_enum, value_name = "SYSTEM")]
    pub from: Option<System>,
    /// For another language: the name of the students' source file
    #[arg(long, value_name = "NAME", requires = "command")]
    source: Option<String>,
    /// What builds that file, in its folder; no shell is involved
    #[arg(long, value_name = "COMMAND", requires = "source")]
    build: Option<String>,
    /// Write a file for each student into this folder; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Also write the exam's cases into this folder, for an appeal; no file is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save_exam: Option<PathBuf>,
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
    #[arg(last = true, requires = "source")]
    command: Vec<OsString>,
}

impl Grade {
    /// Returns the files and folders of `--tests`, with links resolved.
    pub(super) fn files_of_cases(&self) -> Vec<PathBuf> {
        let groups = self.rules.tests.0.iter();
        let sources = groups.flat_map(|words| Source::from_arguments(words));
        let paths = sources.filter_map(|source| match source {
            Source::File(path) | Source::Folder(path) => dunce::canonicalize(path).ok(),
            _ => None,
        });
        paths.collect()
    }

    /// Makes the exam. If its cases are drawn from `seed`, it tells the teacher the seed.
    pub(super) fn exam(&self, seed: u64, console: &mut Console<'_>) -> anyhow::Result<Exam> {
        if self.rules.tests.0.is_empty() {
            console.note(format_args!(
                "the exam's seed is {seed}; give latecomers the same exam with --seed {seed}"
            ));
        }
        let (cases, _) = chosen_cases(&self.rules, || built_in_cases(seed), console)?;
        Ok(Exam::new(cases))
    }

    /// Sets up the toolchain and the limits. No program may read the `secrets`.
    pub(super) fn examiner(
        &self,
        language: Language,
        exam: Exam,
        seed: u64,
        secrets: Vec<PathBuf>,
    ) -> anyhow::Result<Examiner> {
        let access = if self.unconfined {
            None
        } else {
            ensure!(
                can_confine(),
                "this system cannot confine programs, which takes Linux 5.13 or later with \
                 Landlock. To run them with all your rights, add --unconfined, best in a container \
                 or a throwaway account"
            );
            let words = language.command_words();
            Some(Access::new(Private::new(secrets), &words, &self.allow)?)
        };
        let limits = Limits {
            time: self.rules.time_limit(),
            clock: Clock::Cpu,
            megabytes: Some(language.resident_megabytes(self.rules.megabytes())),
        };
        Ok(Examiner {
            toolchain: Toolchain::new(language, access, limits)?,
            exam,
            limits,
            max_growth: self.rules.max_growth,
            witnesses: suite(seed),
            wanted: self.rules.wanted.clone().unwrap_or_default(),
        })
    }

    pub(super) fn language(&self) -> anyhow::Result<Language> {
        let Some(source) = self.source.clone() else {
            return self.rules.java();
        };
        ensure!(
            Path::new(&source)
                .file_name()
                .is_some_and(|name| *name == *source),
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
