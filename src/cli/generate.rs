//! `lastwall generate`

use super::Console;
use super::args::Generate;
use crate::puzzle::{fresh_seed, generate, random_realm, swap_puzzle};
use crate::solver::Search;
use crate::text::joined;

pub(super) fn run(arguments: &Generate, console: &mut Console<'_>) -> anyhow::Result<()> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let realm = match arguments.random {
        Some(cities) => random_realm(cities as usize, arguments.shape, seed)?,
        None if arguments.swap => swap_puzzle(seed).realm().clone(),
        None => generate(arguments.difficulty, seed),
    };
    writeln!(console.out, "{}", joined(realm.taxes(), " "))?;
    if arguments.answer {
        writeln!(console.out, "{}", Search::new(&realm).par()?)?;
    }
    Ok(())
}
