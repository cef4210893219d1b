//! The options of `lastwall check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint, value_parser};

use crate::check::DEFAULT_SUITE_SEED;

/// What `grade` takes too.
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
    /// For one run; a fraction is allowed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
    /// Stop a run above this peak; without it, a peak over 128 MB is only a note
    #[arg(long, value_name = "MB", value_parser = above_zero)]
    pub memory_limit: Option<f64>,
    /// Other random cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SUITE_SEED)]
    pub seed: u64,
}

#[derive(Args)]
pub(in crate::cli) struct Check {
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
    #[arg(last = true, required = true, value_hint = ValueHint::AnyPath)]
    pub command: Vec<OsString>,
}

/// The words after each `--tests`. Derived, they would be one list, and the bare taxes of two
/// realms one realm.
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
