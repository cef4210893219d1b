//! Reads the campaign that a realm is part of, which a referee cannot do for itself.

use std::path::Path;
use std::rc::Rc;

use anyhow::Context;

use super::Session;
use crate::level::{Campaign, Kind, Level, Source};
use crate::progress::{Origin, RealmKey};
use crate::referee::Playlist;

impl Session {
    /// What follows a game, in every mode and front end.
    pub(crate) fn level_after(&self, playlist: &Playlist) -> Option<(Level, Playlist)> {
        match *playlist {
            Playlist::Free | Playlist::Daily(_) => None,
            Playlist::Puzzles { difficulty, seed } => {
                Some(Playlist::puzzle(difficulty, seed.wrapping_add(1)))
            }
            Playlist::SwapPuzzles { difficulty, seed } => {
                Some(self.unsolved_from(difficulty, seed.wrapping_add(1)))
            }
            Playlist::Campaign { ref campaign, .. } => playlist
                .next_in_campaign()
                .or_else(|| campaign.is_endless().then(|| self.swap_after_levels())),
        }
    }

    /// The first level that is unsolved, or the very first once all are solved.
    pub(crate) fn unsolved_level(&self, campaign: Campaign) -> anyhow::Result<(Level, Playlist)> {
        let position = self
            .progress()
            .next_unsolved(&campaign, 0)
            .or_else(|| Some(campaign.levels().next()?.0))
            .unwrap_or(0);
        let entry = campaign.entries.get(position);
        let level = entry.context("there are no levels")?.level.clone()?;
        let campaign = Rc::new(campaign);
        Ok((level, Playlist::Campaign { campaign, position }))
    }
}

/// The playlist of a level that was loaded from `source`.
pub(crate) fn playlist_of(kind: Kind, source: &Source, level: &Level) -> Playlist {
    match (source, level.daily) {
        (Source::BuiltIn(_), _) => in_campaign(Campaign::built_in(kind), 0, level),
        (_, Some((own, date))) if own == kind => Playlist::Daily(date),
        _ => Playlist::Free,
    }
}

pub(super) fn restored(key: &RealmKey, origin: &Origin, level: &Level) -> Playlist {
    origin.recast(|folder, position| {
        let campaign = Campaign::open(key.kind, folder.as_deref().map(Path::new));
        campaign.map_or(Playlist::Free, |it| in_campaign(it, position, level))
    })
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
