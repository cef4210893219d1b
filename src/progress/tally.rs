//! Counts the medals of a campaign. A level of one city can earn none, so it is skipped.

use std::ops::Range;

use super::{Progress, RealmKey};
use crate::level::Campaign;
use crate::referee::{Medal, Standing, Tally};

impl Progress {
    pub(crate) fn tally(&self, campaign: &Campaign) -> Tally {
        self.medals(campaign).map(|(_, medal)| medal).collect()
    }

    /// Returns the player's medals in each chapter of the campaign.
    pub(crate) fn standings(&self, campaign: &Campaign) -> Vec<Standing> {
        let medals = Vec::from_iter(self.medals(campaign));
        let standing = |(number, chapter): (usize, Range<usize>)| {
            let first = &campaign.entries[chapter.start];
            let within = medals
                .iter()
                .filter(|(position, _)| chapter.contains(position));
            Standing {
                number,
                name: first.chapter.clone(),
                idea: first.idea.to_string(),
                medals: within.map(|&(_, medal)| medal).collect(),
                positions: chapter,
            }
        };
        (1..).zip(campaign.chapters.clone()).map(standing).collect()
    }

    /// Returns the position of the first level, at `from` or later, where par is not yet reached.
    pub(crate) fn next_unsolved(&self, campaign: &Campaign, from: usize) -> Option<usize> {
        self.medals(campaign)
            .find(|&(position, medal)| position >= from && medal < Some(Medal::Par))
            .map(|(position, _)| position)
    }

    fn medals(&self, campaign: &Campaign) -> impl Iterator<Item = (usize, Option<Medal>)> {
        campaign
            .levels()
            .filter(|(_, level)| level.realm.cities() > 1)
            .map(|(position, level)| {
                (
                    position,
                    self.medal(&RealmKey::of_kind(campaign.kind, &level.realm)),
                )
            })
    }
}
