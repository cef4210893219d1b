//! `lastwall levels`

use std::path::Path;

use super::Console;
use crate::level::{Campaign, Entry, LevelError};
use crate::progress::{Key, Progress, Store};
use crate::referee::{Medal, Walls};
use crate::solver::Search;
use crate::text;

#[derive(serde::Serialize)]
struct Listing<'a> {
    id: &'a str,
    title: &'a str,
    chapter: &'a str,
    taxes: &'a [u32],
    par: u64,
    medal: Option<&'static str>,
}

pub(super) fn run(
    folder: Option<&Path>,
    json: bool,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let campaign = Campaign::open(folder)?;
    let mut store = Store::open_default();
    console.notes(store.take_notices());
    let id_width = campaign
        .entries
        .iter()
        .map(|entry| entry.id.chars().count())
        .max()
        .unwrap_or(0);
    for chapter in campaign
        .entries
        .chunk_by(|one, next| one.chapter == next.chapter)
    {
        if !json {
            writeln!(console.out, "{}", chapter[0].chapter)?;
        }
        for entry in chapter {
            match listing(entry, store.progress()) {
                Ok(listing) if json => {
                    writeln!(console.out, "{}", serde_json::to_string(&listing)?)?
                }
                Ok(Listing {
                    id,
                    title,
                    taxes,
                    par,
                    medal,
                    ..
                }) => {
                    let (medal, cities) = (medal.unwrap_or("-"), text::cities(taxes.len()));
                    writeln!(
                        console.out,
                        "  {id:id_width$}  {medal:8}  {cities:>9}  par {par:<4}  {title}"
                    )?;
                }
                Err(error) => {
                    if !json {
                        writeln!(
                            console.out,
                            "  {:id_width$}  {:8}  {}",
                            entry.id,
                            "error",
                            error.detail()
                        )?;
                    }
                    console.fail(error);
                }
            }
        }
    }
    Ok(())
}

fn listing<'a>(entry: &'a Entry, progress: &Progress) -> Result<Listing<'a>, LevelError> {
    let level = entry.level.as_ref().map_err(LevelError::clone)?;
    Ok(Listing {
        id: &entry.id,
        title: &level.story.title,
        chapter: &entry.chapter,
        taxes: level.realm.taxes(),
        par: Search::new(&level.realm)
            .par()
            .map_err(|error| entry.source.blame(error))?,
        medal: progress
            .medal(&Key::of::<Walls>(&level.realm))
            .map(Medal::name),
    })
}
