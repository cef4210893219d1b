//! The textbook solver, as a program of its own: what the benchmarks compare `lastwall solve` with.
//!
//! It reads the taxes from line 1 of a file.

mod textbook;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("usage: baseline FILE")?)?;
    let line = text.lines().next().ok_or("no cities")?;
    let taxes: Vec<u32> = line
        .split_ascii_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    println!("{}", textbook::par(&taxes));
    Ok(())
}
