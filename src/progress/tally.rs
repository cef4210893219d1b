//! Medals counted over a campaign. A lone city can earn none, so it is passed over.

use super::{Key, Progress};
use crate::level::Campaign;
use crate::referee::{Medal, Mode};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub levels: usize,
    /// Crowns included.
    pub at_par: usize,
    pub crowns: usize,
}

impl Progress {
    pub(crate) fn tally<M: Mode>(&self, campaign: &Campaign) -> Tally {
        self.medals::<M>(campaign)
            .fold(Tally::default(), |tally, (_, medal)| Tally {
                levels: tally.levels + 1,
                at_par: tally.at_par + usize::from(medal >= Some(Medal::Par)),
                crowns: tally.crowns + usize::from(medal == Some(Medal::Crown)),
            })
    }

    /// The position of the first level, `from` on, on which par has not been reached.
    pub(crate) fn next_unsolved<M: Mode>(&self, campaign: &Campaign, from: usize) -> Option<usize> {
        self.medals::<M>(campaign)
            .find(|&(position, medal)| position >= from && medal < Some(Medal::Par))
            .map(|(position, _)| position)
    }

    fn medals<M: Mode>(&self, campaign: &Campaign) -> impl Iterator<Item = (usize, Option<Medal>)> {
        campaign
            .levels()
            .filter(|(_, level)| level.realm.cities() > 1)
            .map(|(position, level)| (position, self.medal(&Key::of::<M>(&level.realm))))
    }
}
