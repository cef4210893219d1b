//! `lastwall generate` prints a new realm, or writes the cases of `check` to a folder.

use std::path::Path;

use super::args::Generate;
use super::{Console, test_file};
use crate::check::{DEFAULT_SUITE_SEED, suite};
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
    test_file::write_all(folder, &cases)?;
    let folder = printable(&folder.display().to_string());
    Ok(writeln!(
        console.out,
        "Wrote {} cases to {folder}.",
        cases.len()
    )?)
}
