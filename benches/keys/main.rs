//! `cargo bench --bench keys`: the time from a key to its frame, on a pseudo-terminal, with ten
//! years of progress beside none.

#[cfg(unix)]
mod regular;
#[cfg(unix)]
#[path = "../../tests/support/mod.rs"]
mod support;
#[cfg(unix)]
mod timing;

fn main() -> anyhow::Result<()> {
    #[cfg(unix)]
    timing::report()?;
    Ok(())
}
