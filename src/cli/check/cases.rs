//! The cases that the options ask for.

use anyhow::ensure;

use super::Rules;
use crate::check::{Case, Cases, DEFAULT_SUITE_SEED, further_cases, suite};
use crate::cli::{Console, level_files};
use crate::level::{Sheets, Source};

/// Builds the cases for `check`, and counts those that `--max-cities` leaves out.
pub(super) fn for_check(
    rules: &Rules,
    console: &mut Console<'_>,
) -> anyhow::Result<(Cases, usize)> {
    let seed = rules.seed.unwrap_or(DEFAULT_SUITE_SEED);
    let built_in = suite(seed);
    let (main, left_out) = chosen(rules, || built_in.clone(), console)?;
    let further = if rules.tests.0.is_empty() {
        further_cases(seed, rules.max_cities)
    } else {
        Vec::new()
    };
    let cases = Cases {
        main,
        further,
        witnesses: built_in,
    };
    Ok((cases, left_out))
}

/// Returns the cases of `--tests` or else `built_in`, and how many `--max-cities` leaves out.
pub(in crate::cli) fn chosen(
    rules: &Rules,
    built_in: impl FnOnce() -> Vec<Case>,
    console: &mut Console<'_>,
) -> anyhow::Result<(Vec<Case>, usize)> {
    let most = rules.max_cities.unwrap_or(usize::MAX);
    let mut cases = if rules.tests.0.is_empty() {
        built_in()
    } else {
        own_cases(rules, most, console)?
    };
    let left_out = cases
        .extract_if(.., |case| case.realm.cities() > most)
        .count();
    ensure!(!cases.is_empty(), "--max-cities {most} leaves no case");
    Ok((cases, left_out))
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
