//! Medals counted over a campaign. A lone city can earn none, so it is passed over.

use std::ops::Range;

use super::{Progress, RealmKey};
use crate::level::Campaign;
use crate::referee::{Medal, Standing, Tally};

impl Progress {
    pub(crate) fn tally(&self, campaign: &Campaign) -> Tally {
        self.medals(campaign).map(|(_, medal)| medal).collect()
    }

    /// One for each chapter.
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

    /// The position of the first level, `from` on, on which par has not been reached.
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
