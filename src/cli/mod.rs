//! Runs the commands. Each writes to a `Console`, so a closed pipe is an error and never a panic.

mod args;
mod check;
mod csv;
mod generate;
mod grade;
mod levels;
mod manual;
mod plain;
mod play;
mod solve;
mod status;
mod table;
mod test_file;

use std::borrow::Cow;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Arguments, Command};
use crate::level::{Level, LevelError, Sheets, Source, outline};
use crate::mistakes::Mistake;
use crate::process::serve_as_launcher;
use crate::text::{joined, printable};

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

/// An error for arguments that clap accepts but that make no sense together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(Cow<'static, str>);

struct Console<'a> {
    out: &'a mut dyn Write,
    err: &'a mut dyn Write,
    failed: bool,
}

impl Console<'_> {
    fn note(&mut self, note: impl Display) {
        self.tell("note", note);
    }

    fn notes(&mut self, notes: impl IntoIterator<Item = String>) {
        notes.into_iter().for_each(|note| self.note(note));
    }

    fn warn(&mut self, warning: impl Display) {
        self.tell("warning", warning);
    }

    /// Reports an error and goes on; the exit status will be 1.
    fn fail(&mut self, error: impl Display) {
        self.failed = true;
        self.tell("error", error);
    }

    /// Writes `kind: message` to standard error. A failed write has nowhere to be reported.
    fn tell(&mut self, kind: &str, message: impl Display) {
        let _ = self.out.flush();
        let _ = writeln!(self.err, "{kind}: {}", printable(&message.to_string()));
    }

    /// Prints the notes from reading a level, unless it is a spreadsheet that `sheets` will sum up.
    fn pass_on_notes(&mut self, source: &Source, level: &Level, sheets: Option<&mut Sheets>) {
        if sheets.is_some_and(|sheets| sheets.add(source, level)) {
            return;
        }
        for note in &level.notes {
            self.note(format_args!("{}: {note}", source.short_name()));
        }
    }

    /// Reports an error if the level states an answer other than `par`, with any likely mistakes.
    fn check(&mut self, source: &Source, level: &Level, par: u64) {
        let (Some(complaint), Some(stated)) = (level.wrong_answer(par), level.stated_answer) else {
            return;
        };
        let name = source.short_name();
        self.fail(format_args!("{name}: {complaint}"));
        for mistake in Mistake::giving(&[(&level.realm, stated)]) {
            self.note(format_args!(
                "{name}: {stated} is the answer of a program that {} ({})",
                mistake.does, mistake.name
            ));
        }
    }
}

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    if let Some(status) = serve_as_launcher() {
        return status;
    }
    let mut out = BufWriter::new(io::stdout());
    let mut err = io::stderr();
    let mut console = Console {
        out: &mut out,
        err: &mut err,
        failed: false,
    };
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments, &mut console),
        Err(error) if error.use_stderr() => return bad_usage(&error),
        Err(help) => help.print().map_err(anyhow::Error::from),
    };
    if let Err(error) = outcome.and_then(|()| Ok(console.out.flush()?)) {
        let reader_left = error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe);
        if !reader_left {
            console.fail(format_args!("{error:#}"));
        }
        if error.is::<Usage>() {
            return ExitCode::from(BAD_USAGE);
        }
    }
    if console.failed {
        ExitCode::from(BAD_INPUT)
    } else {
        ExitCode::SUCCESS
    }
}

fn dispatch(arguments: Arguments, console: &mut Console<'_>) -> anyhow::Result<()> {
    let display = arguments.display;
    match arguments.command {
        None => play::menu(display, console),
        Some(Command::Play(play)) => play::play(&play, display, console),
        Some(Command::Streak { seed, plain }) => play::streak(seed, plain, display, console),
        Some(Command::Swap { source, new, plain }) => {
            play::swap(&source, &new, plain, display, console)
        }
        Some(Command::Tutorial { source }) => play::tutorial(&source, display, console),
        Some(Command::Solve(solve)) => solve::run(&solve, console),
        Some(Command::Check(check)) => check::run(&check, console),
        Some(Command::Grade(grade)) => grade::run(&grade, console),
        Some(Command::Table { source }) => table::run(&source, console),
        Some(Command::Generate(generate)) => generate::run(&generate, console),
        Some(Command::Levels(levels)) => levels::run(&levels, console),
        Some(Command::Completions { shell }) => Ok(manual::completions(shell, console.out)?),
        Some(Command::Man) => Ok(manual::man(console.out)?),
    }
}

fn bad_usage(error: &clap::Error) -> ExitCode {
    // The message quotes arguments, which may be the names of files.
    let message = joined(error.to_string().lines().map(printable), "\n");
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(BAD_USAGE)
}

/// Parses the arguments of a command that takes at most one realm.
fn one_source(arguments: &[OsString]) -> Result<Option<Source>, Usage> {
    let mut sources = Source::from_arguments(arguments);
    if sources.len() > 1 {
        return Err(Usage(
            "this command takes one realm: a file, a level's id, or taxes such as 8 6 2 4 2".into(),
        ));
    }
    Ok(sources.pop())
}

/// Expands a folder to its level files, with an empty tally of sheets. Other sources pass through.
fn level_files(
    source: Source,
    console: &mut Console<'_>,
) -> (Vec<Result<Source, LevelError>>, Option<Sheets>) {
    let Source::Folder(folder) = source else {
        return (vec![Ok(source)], None);
    };
    let files = match outline(&folder) {
        Ok(outline) => {
            console.notes(outline.note.clone());
            outline.files().map(|file| Ok(Source::File(file))).collect()
        }
        Err(error) => vec![Err(error)],
    };
    (files, Some(Sheets::default()))
}
