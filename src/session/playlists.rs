//! Finds the playlist that a level belongs to, and the level that comes next.

use std::path::Path;
use std::rc::Rc;

use anyhow::Context;

use super::Session;
use crate::level::{Campaign, Kind, Level, Source};
use crate::progress::{Origin, RealmKey};
use crate::referee::Playlist;

impl Session {
    /// Returns the level that follows the playlist's current one, if there is any.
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

    /// Returns the campaign's first unsolved level, or its very first once all are solved.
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

/// Returns the playlist of a level that was loaded from `source`.
pub(crate) fn playlist_of(kind: Kind, source: &Source, level: &Level) -> Playlist {
    match (source, level.daily) {
        (Source::BuiltIn(_), _) => in_campaign(Campaign::built_in(kind), 0, level),
        (_, Some((own, date))) if own == kind => Playlist::Daily(date),
        _ => Playlist::Free,
    }
}

pub(super) fn restored(key: &RealmKey, origin: &Origin, level: &Level) -> Playlist {
    origin.map_campaign(|folder, position| {
        let campaign = Campaign::open(key.kind, folder.as_deref().map(Path::new));
        campaign.map_or(Playlist::Free, |found| in_campaign(found, position, level))
    })
}

/// Locates `level` in a campaign whose folder may have changed. Among levels with the same taxes,
/// it prefers the same title, and then the position nearest to `expected`.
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
