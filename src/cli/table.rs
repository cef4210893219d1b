//! `lastwall table` prints the gold still to gain from every territory, as CSV.

use std::ffi::OsString;
use std::io::{self, Write};

use super::{Console, Usage, one_source};
use crate::realm::Territory;
use crate::solver::Table;
use crate::text::joined;

pub(super) fn run(arguments: &[OsString], console: &mut Console<'_>) -> anyhow::Result<()> {
    let source = one_source(arguments)?.ok_or(Usage("name a realm".into()))?;
    let level = source.load()?;
    let table = Table::new(level.realm.clone()).map_err(|error| source.blame(error))?;
    write_csv(&table, console.out)?;
    console.pass_on_notes(&source, &level, None);
    console.check(&source, &level, table.par());
    Ok(())
}

fn write_csv(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let cities = table.realm().cities();
    writeln!(out, "first,{}", joined(1..=cities, ","))?;
    for first in 1..=cities {
        write!(out, "{first}{}", ",".repeat(first - 1))?;
        for last in first..=cities {
            write!(out, ",{}", table.opt_of(Territory::span(first, last)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
