//! Medals, and the first try that decides between a crown and par.

use std::collections::BTreeSet;

use super::{Move, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Finished,
    Par,
    /// Par with no help and no move taken back.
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
    /// A move made with a hint panel open that the player had not asked for.
    OpenPanel,
    TakenBack,
    /// A different move in the place of an earlier one.
    Replaced,
    /// Its first wall was missed in a streak, which showed the best one.
    Streak,
    /// A try from before its moves were kept.
    EarlierTry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub medal: Medal,
    /// Why par earned no crown. Empty for the other medals.
    pub withheld_for: BTreeSet<Blemish>,
}

/// All that a realm's crown depends on. It outlasts a game, so leaving one costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FirstTry {
    /// The furthest that it has gone. Forgotten once there is a blemish.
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

    /// Takes in another account of the same realm, such as another copy of the game has.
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

    /// A game has made these moves. The first try goes on if they retrace or extend its own.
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
