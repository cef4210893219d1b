//! Medals, counted.

use std::ops::Range;

use super::Medal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub levels: usize,
    /// Crowns included.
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

/// How the player stands in a chapter.
#[derive(Clone, Debug)]
pub(crate) struct Standing {
    /// From 1.
    pub number: usize,
    pub name: String,
    /// Empty in a folder's campaign.
    pub idea: String,
    /// Those of its levels in the campaign.
    pub positions: Range<usize>,
    pub medals: Vec<Option<Medal>>,
}

impl Standing {
    pub(crate) fn tally(&self) -> Tally {
        self.medals.iter().copied().collect()
    }

    /// Its idea is told once every level has been finished, and the last one at par.
    pub(crate) fn is_closed(&self) -> bool {
        let last = self.medals.last().copied().flatten();
        !self.idea.is_empty() && !self.medals.contains(&None) && last >= Some(Medal::Par)
    }
}
