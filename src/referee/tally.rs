//! Counts of medals, for a campaign or a chapter.

use std::ops::Range;

use super::Medal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub levels: usize,
    /// The number of levels on which par was reached, crowns included.
    pub at_par: usize,
    pub crowns: usize,
}

impl FromIterator<Option<Medal>> for Tally {
    fn from_iter<I: IntoIterator<Item = Option<Medal>>>(medals: I) -> Self {
        medals
            .into_iter()
            .fold(Self::default(), |tally, medal| Self {
                levels: tally.levels + 1,
                at_par: tally.at_par + usize::from(medal >= Some(Medal::Par)),
                crowns: tally.crowns + usize::from(medal == Some(Medal::Crown)),
            })
    }
}

/// A chapter of a campaign, with the player's medal on each of its levels.
#[derive(Clone, Debug)]
pub(crate) struct Standing {
    /// The chapter's number, counted from 1.
    pub number: usize,
    pub name: String,
    /// The idea that the chapter teaches. It is empty in a campaign read from a folder.
    pub idea: String,
    /// The positions of the chapter's levels in the campaign.
    pub positions: Range<usize>,
    pub medals: Vec<Option<Medal>>,
}

impl Standing {
    pub(crate) fn tally(&self) -> Tally {
        self.medals.iter().copied().collect()
    }

    /// Whether the chapter has an idea to reveal, every level is finished, and the last is at par.
    pub(crate) fn is_closed(&self) -> bool {
        let last = self.medals.last().copied().flatten();
        !self.idea.is_empty() && !self.medals.contains(&None) && last >= Some(Medal::Par)
    }
}
