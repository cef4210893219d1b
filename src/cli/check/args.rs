//! The options of `lastwall check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint, value_parser};

use crate::assignment;
use crate::toolchain::{Java, Language};

/// The options that `check` and `grade` share.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub(in crate::cli) struct Rules {
    /// Read the answer only from lines that hold TEXT
    #[arg(long = "match", value_name = "TEXT")]
    pub wanted: Option<String>,
    #[command(flatten)]
    pub tests: Tests,
    /// Leave out larger cases
    #[arg(long, value_name = "N")]
    pub max_cities: Option<usize>,
    /// For one run, in CPU time for a .java file; a fraction is allowed [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// A .java file's heap [default: 128], or the peak at which a COMMAND is stopped
    #[arg(long, value_name = "MB", value_parser = above_zero)]
    pub memory_limit: Option<f64>,
    /// Other random cases
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// For Java: a class with a main, in place of the built-in one that calls maxCoinValue
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "command")]
    driver: Option<PathBuf>,
    /// For Java: the class that has maxCoinValue
    #[arg(long, value_name = "NAME", default_value = assignment::CLASS, conflicts_with = "command")]
    class: String,
    /// For Java: steps that grow faster than n^E are too slow for the large cases
    #[arg(
        long,
        value_name = "E",
        default_value_t = assignment::MAX_GROWTH,
        value_parser = above_zero,
        conflicts_with = "command"
    )]
    pub max_growth: f64,
}

impl Rules {
    pub(in crate::cli) fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(assignment::TIME_LIMIT)
    }

    /// Returns the memory that `grade` allows a program.
    pub(in crate::cli) fn megabytes(&self) -> f64 {
        self.memory_limit.unwrap_or(assignment::MEGABYTES)
    }

    pub(in crate::cli) fn java(&self) -> anyhow::Result<Language> {
        let java = Java::new(self.driver.as_deref(), &self.class, self.megabytes())?;
        Ok(Language::Java(Box::new(java)))
    }
}

#[derive(Args)]
pub(in crate::cli) struct Check {
    /// A Java file to build and check, with the other .java files beside it
    #[arg(
        value_name = "FILE.java",
        value_hint = ValueHint::FilePath,
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: Rules,
    /// Write the failing realm to this new file, with its par as line 2
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Write a CSV row for each case to this file; only earlier results are overwritten
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub results: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments. {} becomes the input file's path; without one, the input
    /// comes on standard input
    #[arg(last = true, value_hint = ValueHint::AnyPath)]
    pub command: Vec<OsString>,
}

/// The words after each `--tests`. A derived parser would join them into one list, and so take the
/// bare taxes of two realms for one realm.
pub(in crate::cli) struct Tests(pub Vec<Vec<OsString>>);

const TESTS: &str = "tests";

impl Args for Tests {
    fn augment_args(command: Command) -> Command {
        command.arg(
            Arg::new(TESTS)
                .long(TESTS)
                .help("These realms in place of the built-in cases; may be repeated")
                .value_name("SOURCE")
                .value_parser(value_parser!(OsString))
                .value_hint(ValueHint::AnyPath)
                .allow_negative_numbers(true)
                .num_args(1..)
                .action(ArgAction::Append),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Tests {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let groups = matches.get_occurrences(TESTS).into_iter().flatten();
        Ok(Self(groups.map(|words| words.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|tests| *self = tests)
    }
}

fn above_zero(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().parse().ok();
    number
        .filter(|number: &f64| number.is_finite() && *number > 0.0)
        .ok_or("write a number above 0, such as 2 or 0.5, with no unit")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    Ok(Duration::try_from_secs_f64(above_zero(text)?).unwrap_or(Duration::MAX))
}
