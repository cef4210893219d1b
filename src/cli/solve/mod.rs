//! `lastwall solve` prints each realm's par and, on request, its best game.

mod progress;

use std::io::{self, Write};

use super::args::{Method, Solve};
use super::{Console, level_files};
use crate::engine::{Year, best_line};
use crate::level::{Level, LevelError, Sheets, Source};
use crate::solver::{Search, Table};
use crate::{Error, Realm, narration, text};

struct Solution {
    par: u64,
    /// The years of the best game. The search leaves this empty unless they will be printed.
    years: Vec<Year>,
}

pub(super) fn run(arguments: &Solve, console: &mut Console<'_>) -> anyhow::Result<()> {
    let sources = Source::from_arguments(&arguments.source);
    let named = sources.len() > 1 || matches!(sources[..], [Source::Folder(_)]);
    for source in sources {
        let (files, mut sheets) = level_files(source, console);
        for source in files {
            match source.and_then(|source| load_and_solve(source, arguments, console.out)) {
                Ok((source, level, solution)) => {
                    print(
                        &source,
                        &level.realm,
                        &solution,
                        arguments,
                        named,
                        console.out,
                    )?;
                    console.pass_on_notes(&source, &level, sheets.as_mut());
                    console.check(&source, &level, solution.par);
                }
                Err(error) => console.fail(error),
            }
        }
        console.notes(sheets.and_then(Sheets::note));
    }
    Ok(())
}

fn load_and_solve(
    source: Source,
    arguments: &Solve,
    out: &mut dyn Write,
) -> Result<(Source, Level, Solution), LevelError> {
    let level = source.load()?;
    let solution = solve(&level.realm, arguments, out).map_err(|error| source.blame(error))?;
    Ok((source, level, solution))
}

fn solve(realm: &Realm, arguments: &Solve, out: &mut dyn Write) -> Result<Solution, Error> {
    Ok(match arguments.method {
        Method::Table => {
            let table = Table::new(realm.clone())?;
            Solution {
                par: table.par(),
                years: table.best_line(),
            }
        }
        Method::Search => progress::shown(out, progress::SILENCE, |watch| {
            let mut search = Search::new(realm);
            Solution {
                par: search.watched_par(watch),
                years: if arguments.json || arguments.explain {
                    best_line(&mut search)
                } else {
                    Vec::new()
                },
            }
        }),
    })
}

fn print(
    source: &Source,
    realm: &Realm,
    solution: &Solution,
    arguments: &Solve,
    named: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    if arguments.json {
        return json(source, realm, solution, out);
    }
    if named {
        writeln!(out, "{}: {}", source.name(), solution.par)?;
    }
    if arguments.explain {
        explain(realm, solution, out)
    } else if named {
        Ok(())
    } else {
        writeln!(out, "{}", solution.par)
    }
}

fn explain(realm: &Realm, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "A realm of {}. A side is worth its tax now plus its gold later.",
        text::cities(realm.cities())
    )?;
    for (number, year) in (1..).zip(&solution.years) {
        writeln!(
            out,
            "\nYear {number}: you hold {}, and build wall {}.",
            year.before(),
            year.wall()
        )?;
        for line in narration::reason(year)
            .lines()
            .chain([narration::outcome(year).as_str()])
        {
            writeln!(out, "  {line}")?;
        }
    }
    let payments = text::joined(solution.years.iter().map(Year::tax), " + ");
    let sum = if solution.years.len() > 1 {
        format!(" = {payments}")
    } else {
        String::new()
    };
    writeln!(out, "\nPar {}{sum}", solution.par)
}

fn json(
    source: &Source,
    realm: &Realm,
    solution: &Solution,
    out: &mut dyn Write,
) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Line {
        source: String,
        cities: usize,
        par: u64,
        years: Vec<JsonYear>,
    }
    #[derive(serde::Serialize)]
    struct JsonYear {
        wall: usize,
        attack: String,
        held: [usize; 2],
        tax: u64,
    }
    let year = |year: &Year| JsonYear {
        wall: year.wall().number(),
        attack: year.attack().to_string(),
        held: [year.held().first(), year.held().last()],
        tax: year.tax(),
    };
    let line = Line {
        source: source.name(),
        cities: realm.cities(),
        par: solution.par,
        years: solution.years.iter().map(year).collect(),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}
