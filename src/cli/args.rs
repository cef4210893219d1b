//! Defines the command line for clap, with the text of `--help` and the man page.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::check::Check;
use super::grade::Grade;
use crate::puzzle::{Difficulty, Shape, fresh_seed};
use crate::realm::MAX_CITIES;

/// The limit on a random seed. It is low because the seed shows in a title and may be passed on.
const SHORT_SEEDS: u64 = 1_000_000;

const SOURCE: &str = "Taxes (8 6 2 4 2 or 8,6,2,4,2), a file, a folder, a level's id, daily, \
     daily-2026-12-25, daily-swap, daily-swap-2026-12-25, or - for standard input";

/// A puzzle of walls and a perfect enemy, and a way to learn dynamic programming
///
/// Each year you build one wall in a line of cities. The enemy takes the side that hurts most, and
/// what is left pays its tax. Without a command, the menu opens.
#[derive(Parser)]
#[command(
    name = "lastwall",
    version,
    max_term_width = 100,
    // An alias may hold an option that is then typed again.
    args_override_self = true,
    after_help = "\
Examples:
  lastwall                      open the menu
  lastwall tutorial             learn the game, then its algorithm
  lastwall play daily           play today's puzzle
  lastwall streak               one wall a realm, until the third miss
  lastwall swap                 exchange two cities to reach a target
  lastwall solve 8 6 2 4 2      print par: 10
  lastwall check -- ./a.out     test your own solver

Environment:
  LASTWALL_DATA_DIR             the folder in which progress is kept
  NO_COLOR                      draw without colour

Exit status: 0, or 1 for bad input, a wrong stated answer or a failed check, or 2 for bad usage."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Display", about = None, long_about = None)]
pub(super) struct Display {
    /// Draw with ASCII only, if the board is garbled; the default unless the locale is UTF-8
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Show each year's result at once, without its scene
    #[arg(long, global = true)]
    pub no_animation: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a realm, or the next unsolved level of the campaign
    #[command(after_help = "\
Examples:
  lastwall play
  lastwall play --resume
  lastwall play --no-hints 4,4,2,9
  lastwall play --plain first-wall")]
    Play(Play),
    /// Find the best first wall of one realm after another, until the third miss
    #[command(after_help = "\
A streak that was left goes on where it stopped.

Examples:
  lastwall streak
  lastwall streak --seed 7
  lastwall streak --plain")]
    Streak {
        /// Start that streak afresh; it sets no record
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// Play line by line, for screen readers and scripts
        #[arg(long)]
        plain: bool,
    },
    /// Exchange two cities so that par reaches a target
    #[command(after_help = "\
It takes a realm of up to 24 cities. Without one, it opens the next unsolved puzzle.

Examples:
  lastwall swap
  lastwall swap 4 14 11 1 18
  lastwall swap --difficulty hard --seed 7104
  lastwall swap --plain")]
    Swap {
        #[arg(help = SOURCE, allow_negative_numbers = true, value_hint = ValueHint::AnyPath)]
        source: Vec<OsString>,
        #[command(flatten)]
        new: PuzzleChoice,
        /// Play line by line, for screen readers and scripts
        #[arg(long)]
        plain: bool,
    },
    /// Learn the game and its algorithm, or step through a realm of your own
    #[command(after_help = "\
Stepping through a realm shows its answer, and so gives up its crown.

Examples:
  lastwall tutorial
  lastwall tutorial 9 8 2 4 6 3 5 1 7")]
    Tutorial {
        #[arg(help = SOURCE, allow_negative_numbers = true, value_hint = ValueHint::AnyPath)]
        source: Vec<OsString>,
    },
    /// Print par, the most gold that a realm can yield
    #[command(after_help = "\
Examples:
  lastwall solve 8 6 2 4 2
  lastwall solve --explain 4,4,2,9
  lastwall solve --json first-wall daily")]
    Solve(Solve),
    /// Test a program that should print par, shrink a failure, and name the mistake
    #[command(after_help = "\
The input is one line of taxes. The answer is read from the last line of output that ends in a whole
number. This is no sandbox: the program can do all that you can.

Exit status: 0 for a pass, 1 for any other verdict, 2 if the check could not be run.

Examples:
  lastwall check Program3.java
  lastwall check -- ./a.out
  lastwall check --max-cities 500 -- python3 cubic.py")]
    Check(Check),
    /// Give every program of a class the same exam, and print a sheet of scores
    #[command(after_help = "\
Each program is confined to a folder of its own. An empty score needs a person's look.

Exit status: 0 once the sheet is whole, or 2 for a fault on your side.

Examples:
  lastwall grade submissions.zip --feedback feedback > scores.csv
  lastwall grade class.zip --source solve.c --build \"cc -O2 solve.c\" -- ./a.out > scores.csv")]
    Grade(Grade),
    /// Print the gold still to gain from every territory, as CSV
    #[command(after_help = "\
Examples:
  lastwall table 8 6 2 4 2 > table.csv")]
    Table {
        #[arg(help = SOURCE, required = true, allow_negative_numbers = true, value_hint = ValueHint::FilePath)]
        source: Vec<OsString>,
    },
    /// Print the taxes of a new puzzle, or of random test data
    #[command(after_help = "\
Examples:
  lastwall generate --difficulty hard
  lastwall generate --swap --seed 1
  lastwall generate --random 500 --shape skewed --seed 1 --answer > test-1.txt
  lastwall generate --suite cases")]
    Generate(Generate),
    /// List the levels of the campaign or of a folder, with your medals
    Levels(Levels),
    /// Print a shell's completion script
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub(super) struct Play {
    #[arg(help = SOURCE, allow_negative_numbers = true, value_hint = ValueHint::AnyPath)]
    pub source: Vec<OsString>,
    #[command(flatten)]
    pub new: PuzzleChoice,
    /// Start with the hint panel open
    #[arg(long, overrides_with = "no_hints")]
    hints: bool,
    /// Start with the hint panel closed
    #[arg(long)]
    no_hints: bool,
    /// Go on with the unfinished game of SOURCE, or without it the most recent one
    #[arg(long)]
    pub resume: bool,
    /// Play line by line, for screen readers and scripts
    #[arg(long)]
    pub plain: bool,
}

#[derive(Args)]
pub(super) struct PuzzleChoice {
    /// Open the puzzle that `generate` prints for this difficulty [default with --seed: medium]
    #[arg(long, value_enum, value_name = "GRADE", conflicts_with = "source")]
    difficulty: Option<Difficulty>,
    /// The seed of that puzzle
    #[arg(long, value_name = "S", conflicts_with = "source")]
    seed: Option<u64>,
}

impl PuzzleChoice {
    /// Returns the difficulty and seed of the new puzzle, if either option asked for one.
    pub(super) fn chosen(&self) -> Option<(Difficulty, u64)> {
        let difficulty = self.difficulty.or(self.seed.map(|_| Difficulty::Medium))?;
        Some((
            difficulty,
            self.seed.unwrap_or_else(|| fresh_seed() % SHORT_SEEDS),
        ))
    }
}

impl Play {
    pub(super) fn hints(&self) -> Option<bool> {
        (self.hints || self.no_hints).then_some(self.hints)
    }
}

#[derive(Args)]
pub(super) struct Solve {
    #[arg(help = SOURCE, required = true, allow_negative_numbers = true, value_hint = ValueHint::AnyPath)]
    pub source: Vec<OsString>,
    /// Tell the best game year by year
    #[arg(long, conflicts_with = "json")]
    pub explain: bool,
    /// Print one JSON object a realm, with its best game
    #[arg(long)]
    pub json: bool,
    /// How to find par; both give the same result
    #[arg(long, value_enum, default_value_t = Method::Search)]
    pub method: Method,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Method {
    /// Visit only the territories that matter; up to 1,000,000 cities
    Search,
    /// Fill the whole table; up to 5,000 cities
    Table,
}

#[derive(Args)]
pub(super) struct Generate {
    /// The puzzle's difficulty [default: medium]
    #[arg(long, value_enum, conflicts_with_all = ["random", "shape"])]
    pub difficulty: Option<Difficulty>,
    /// Make a swap puzzle instead
    #[arg(long, conflicts_with_all = ["random", "shape"])]
    pub swap: bool,
    /// Write the cases of `check` into FOLDER instead, each with its par as line 2
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, conflicts_with_all = ["difficulty", "swap", "random", "shape"])]
    pub suite: Option<PathBuf>,
    /// Draw N taxes from 1 to 30,000 instead of a puzzle
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_CITIES as i64))]
    pub random: Option<u32>,
    /// How random taxes are spread
    #[arg(long, value_enum, default_value_t, requires = "random")]
    pub shape: Shape,
    /// The same seed gives the same taxes everywhere
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Add par as line 2
    #[arg(long)]
    pub answer: bool,
}

#[derive(Args)]
pub(super) struct Levels {
    /// A folder of level files
    #[arg(value_hint = ValueHint::DirPath)]
    pub folder: Option<PathBuf>,
    /// List swap puzzles instead, with their targets
    #[arg(long)]
    pub swap: bool,
    /// Print one JSON object a level
    #[arg(long)]
    pub json: bool,
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl ValueEnum for Shape {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Uniform, Self::Skewed]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Uniform => PossibleValue::new("uniform").help("Every tax is equally likely"),
            Self::Skewed => PossibleValue::new("skewed").help(
                "Log-uniform: many small cities and a few giants. Catches more wrong programs",
            ),
        })
    }
}
