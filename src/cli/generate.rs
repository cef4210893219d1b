//! `lastwall generate`

use std::fs;
use std::path::Path;

use anyhow::Context;

use super::args::Generate;
use super::{Console, test_file};
use crate::check::{Case, DEFAULT_SUITE_SEED, suite};
use crate::puzzle::{Difficulty, fresh_seed, generate, random_realm, swap_puzzle};
use crate::text::printable;

pub(super) fn run(arguments: &Generate, console: &mut Console<'_>) -> anyhow::Result<()> {
    if let Some(folder) = &arguments.suite {
        let seed = arguments.seed.unwrap_or(DEFAULT_SUITE_SEED);
        return write_suite(folder, seed, console);
    }
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let difficulty = arguments.difficulty.unwrap_or(Difficulty::Medium);
    let realm = match arguments.random {
        Some(cities) => random_realm(cities as usize, arguments.shape, seed)?,
        None if arguments.swap => swap_puzzle(difficulty, seed).realm().clone(),
        None => generate(difficulty, seed),
    };
    let lines = test_file::lines(&realm, arguments.answer);
    Ok(console.out.write_all(lines.as_bytes())?)
}

fn write_suite(folder: &Path, seed: u64, console: &mut Console<'_>) -> anyhow::Result<()> {
    let cases = suite(seed);
    let path = |case: &Case| folder.join(&case.name).with_extension("txt");
    test_file::refuse_to_overwrite(cases.iter().map(path))?;
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for case in &cases {
        test_file::write(&path(case), &case.realm)?;
    }
    let folder = printable(&folder.display().to_string());
    Ok(writeln!(
        console.out,
        "Wrote {} cases to {folder}.",
        cases.len()
    )?)
}
