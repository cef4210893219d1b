//! Medals, and the first try that decides between a crown and par.

use std::collections::BTreeSet;

use super::{Move, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Finished,
    Par,
    /// The player reached par with no help and no move taken back.
    Crown,
}

impl Medal {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Par => "par",
            Self::Crown => "crown",
        }
    }
}

/// Something that rules a realm's crown out, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blemish {
    Hint,
    Explorer,
    Tutorial,
    /// A move was made with a hint panel open that the player had not asked for.
    OpenPanel,
    TakenBack,
    /// A different move was made in the place of an earlier one.
    Replaced,
    /// The realm's first wall was missed in a streak, which then showed the best one.
    Streak,
    /// There was an earlier try whose moves are unknown, because the save is old or was damaged.
    EarlierTry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub medal: Medal,
    /// The reasons why par earned no crown. The set is empty for the other medals.
    pub withheld_for: BTreeSet<Blemish>,
}

/// The player's first try at a realm, on which its crown depends. The try outlasts a game, so
/// leaving one costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FirstTry {
    /// The try's moves, as far as it has ever gone. They are cleared once there is a blemish.
    moves: Vec<Move>,
    blemishes: BTreeSet<Blemish>,
}

impl FirstTry {
    pub(crate) fn new(moves: Vec<Move>, blemishes: impl IntoIterator<Item = Blemish>) -> Self {
        let blemishes = BTreeSet::from_iter(blemishes);
        let moves = if blemishes.is_empty() {
            moves
        } else {
            Vec::new()
        };
        Self { moves, blemishes }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn blemishes(&self) -> &BTreeSet<Blemish> {
        &self.blemishes
    }

    pub(crate) fn is_clean(&self) -> bool {
        self.blemishes.is_empty()
    }

    /// Merges another record of the same try, such as one from another copy of the game.
    pub(crate) fn merge(&mut self, other: &Self) {
        for &blemish in &other.blemishes {
            self.mark(blemish);
        }
        self.follow(&other.moves);
    }

    pub(super) fn mark(&mut self, blemish: Blemish) {
        self.moves.clear();
        self.blemishes.insert(blemish);
    }

    /// Records a game's moves. Unless they retrace or extend the first try, that is a blemish.
    pub(super) fn follow(&mut self, moves: &[Move]) {
        if !self.is_clean() || self.moves.starts_with(moves) {
            return;
        }
        if moves.starts_with(&self.moves) {
            self.moves = moves.to_vec();
        } else {
            self.mark(Blemish::Replaced);
        }
    }

    pub(super) fn award(&self, score: Score) -> Award {
        let (medal, withheld_for) = match score {
            Score::Short => (Medal::Finished, BTreeSet::new()),
            Score::OnTarget if self.is_clean() => (Medal::Crown, BTreeSet::new()),
            Score::OnTarget => (Medal::Par, self.blemishes.clone()),
        };
        Award {
            medal,
            withheld_for,
        }
    }
}
