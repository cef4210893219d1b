//! Reads the campaign that a realm is part of, which a referee cannot do for itself.

use std::path::Path;
use std::rc::Rc;

use crate::level::{Campaign, Level, Source};
use crate::progress::Origin;
use crate::referee::Playlist;

/// The playlist of a level that was loaded from `source`.
pub(crate) fn playlist_of(source: &Source, level: &Level) -> Playlist {
    match source {
        Source::BuiltIn(_) => in_campaign(Campaign::built_in(), 0, level),
        _ => level.date.map_or(Playlist::Free, Playlist::Daily),
    }
}

pub(super) fn restored(origin: &Origin, level: &Level) -> Playlist {
    match *origin {
        Origin::Free => Playlist::Free,
        Origin::Daily(date) => Playlist::Daily(date),
        Origin::Puzzles { difficulty, seed } => Playlist::Puzzles { difficulty, seed },
        Origin::Campaign {
            ref folder,
            position,
        } => Campaign::open(folder.as_deref().map(Path::new)).map_or(Playlist::Free, |campaign| {
            in_campaign(campaign, position, level)
        }),
    }
}

/// A folder may have changed, so of the levels with these taxes it takes the likeliest.
fn in_campaign(campaign: Campaign, expected: usize, level: &Level) -> Playlist {
    let found = campaign
        .levels()
        .filter(|(_, other)| other.realm == level.realm)
        .min_by_key(|&(position, other)| {
            (
                other.story.title != level.story.title,
                position.abs_diff(expected),
            )
        })
        .map(|(position, _)| position);
    found.map_or(Playlist::Free, |position| Playlist::Campaign {
        campaign: Rc::new(campaign),
        position,
    })
}
