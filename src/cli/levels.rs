//! `lastwall levels` lists the levels of a campaign or a folder, with the player's medals.

use super::Console;
use super::args::Levels;
use crate::level::{Campaign, Entry, Kind, LevelError};
use crate::narration::twists;
use crate::progress::{Progress, RealmKey, Store};
use crate::puzzle::{SwapPuzzle, Twist};
use crate::referee::Medal;
use crate::solver::Search;
use crate::text;

#[derive(serde::Serialize)]
struct Listing<'a> {
    id: &'a str,
    title: &'a str,
    chapter: &'a str,
    taxes: &'a [u32],
    par: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u64>,
    medal: Option<&'static str>,
}

pub(super) fn run(arguments: &Levels, console: &mut Console<'_>) -> anyhow::Result<()> {
    let kind = if arguments.swap {
        Kind::Swaps
    } else {
        Kind::Walls
    };
    let campaign = Campaign::open(kind, arguments.folder.as_deref())?;
    let json = arguments.json;
    let mut store = Store::open_default();
    console.notes(store.take_notices());
    console.notes(campaign.notes.clone());
    let id_width = campaign
        .entries
        .iter()
        .map(|entry| entry.id.chars().count())
        .max()
        .unwrap_or(0);
    for positions in campaign.chapters.iter().cloned() {
        let chapter = &campaign.entries[positions];
        if !json {
            writeln!(console.out, "{}", chapter[0].chapter)?;
        }
        for entry in chapter {
            match listing(kind, entry, store.progress()) {
                Ok(listing) if json => {
                    writeln!(console.out, "{}", serde_json::to_string(&listing)?)?
                }
                Ok(Listing {
                    id,
                    title,
                    taxes,
                    par,
                    target,
                    medal,
                    ..
                }) => {
                    let medal = medal.unwrap_or("-");
                    let cities = text::cities(taxes.len());
                    let target =
                        target.map_or_else(String::new, |gold| format!("target {gold:<4}  "));
                    writeln!(
                        console.out,
                        "  {id:id_width$}  {medal:8}  {cities:>9}  par {par:<4}  {target}{title}"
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
    if arguments.swap && !json {
        let found = store.progress().twists_found();
        let names = text::joined(found.iter().map(|&twist| twists::name(twist)), ", ");
        if !found.is_empty() {
            writeln!(
                console.out,
                "Twists found, {} of {}: {names}",
                found.len(),
                Twist::ALL.len()
            )?;
        }
    }
    Ok(())
}

fn listing<'a>(
    kind: Kind,
    entry: &'a Entry,
    progress: &Progress,
) -> Result<Listing<'a>, LevelError> {
    let level = entry.level.as_ref().map_err(LevelError::clone)?;
    Ok(Listing {
        id: &entry.id,
        title: &level.story.title,
        chapter: &entry.chapter,
        taxes: level.realm.taxes(),
        par: Search::new(&level.realm).par(),
        target: (kind == Kind::Swaps)
            .then(|| SwapPuzzle::new(level.realm.clone()).ok())
            .flatten()
            .map(|puzzle| puzzle.target()),
        medal: progress
            .medal(&RealmKey::of_kind(kind, &level.realm))
            .map(Medal::name),
    })
}
