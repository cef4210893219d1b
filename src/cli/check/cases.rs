//! The cases that the options ask for.

use anyhow::ensure;

use super::Rules;
use crate::check::Exam;
use crate::cli::{Console, level_files};
use crate::level::{Sheets, Source};
use crate::puzzle::{Case, further_cases, suite};

/// Also returns how many cases are over `--max-cities`.
pub(in crate::cli) fn exam(
    rules: &Rules,
    console: &mut Console<'_>,
) -> anyhow::Result<(Exam, usize)> {
    let most = rules.max_cities.unwrap_or(usize::MAX);
    let built_in = suite(rules.seed);
    let (mut cases, further) = match rules.tests.0.is_empty() {
        true => (
            built_in.clone(),
            further_cases(rules.seed, rules.max_cities),
        ),
        false => (own_cases(rules, most, console)?, Vec::new()),
    };
    let left_out = cases.extract_if(.., |it| it.realm.cities() > most).count();
    ensure!(!cases.is_empty(), "--max-cities {most} leaves no case");
    let exam = Exam {
        cases,
        further,
        goes_on_below_failures: false,
        witnesses: built_in,
    };
    Ok((exam, left_out))
}

fn own_cases(
    rules: &Rules,
    most_cities: usize,
    console: &mut Console<'_>,
) -> anyhow::Result<Vec<Case>> {
    let groups = rules.tests.0.iter();
    let sources = groups.flat_map(|words| Source::from_arguments(words));
    let mut cases = Vec::new();
    for source in sources {
        let (files, mut sheets) = level_files(source, console);
        for source in files {
            let source = source?;
            let level = source.load()?;
            console.pass_on_notes(&source, &level, sheets.as_mut());
            if level.realm.cities() <= most_cities
                && let Some(complaint) = level.complaint()
            {
                let name = source.short_name();
                console.note(format_args!("{name}: {complaint}, and par counts"));
            }
            cases.push(Case {
                name: source.short_name(),
                realm: level.realm,
            });
        }
        console.notes(sheets.and_then(Sheets::note));
    }
    Ok(cases)
}
