//! Saved streaks, from which the best score and the streak to resume are derived.

use super::Progress;
use crate::referee::Scorecard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SavedStreak {
    pub card: Scorecard,
    pub turn: u64,
}

impl SavedStreak {
    /// Returns the key of a streak: the turn at which it was begun, and its seed.
    pub(super) fn id(card: &Scorecard) -> (u64, u64) {
        (card.begun, card.seed)
    }

    /// Merges another copy of the streak. If both have come equally far, the later one's notes win.
    pub(super) fn merge(&mut self, mut other: Self) {
        if other.turn > self.turn {
            std::mem::swap(self, &mut other);
        }
        self.card.merge(&other.card);
    }
}

impl Progress {
    pub(crate) fn streak(&self, card: &Scorecard) -> Option<&Scorecard> {
        self.streaks
            .get(&SavedStreak::id(card))
            .map(|saved| &saved.card)
    }

    /// Returns the streak played last, if it is unfinished. Failing that, returns the newest
    /// unfinished one that can set a record, which a streak on a chosen seed may have interrupted.
    pub(crate) fn streak_to_resume(&self) -> Option<&Scorecard> {
        let last = self.streaks.values().max_by_key(|saved| saved.turn)?;
        let own = self
            .streaks
            .values()
            .rev()
            .filter(|saved| !saved.card.is_chosen);
        let mut cards = [last].into_iter().chain(own).map(|saved| &saved.card);
        cards.find(|card| !card.is_over())
    }

    pub(crate) fn best_streak(&self) -> usize {
        self.scores(None).max().unwrap_or(0)
    }

    /// Whether this streak beats every other. Streaks on a chosen seed do not count.
    pub(crate) fn is_record(&self, card: &Scorecard) -> bool {
        let to_beat = self.scores(Some(card)).max().unwrap_or(0);
        !card.is_chosen && card.score() > to_beat
    }

    fn scores(&self, except: Option<&Scorecard>) -> impl Iterator<Item = usize> {
        let except = except.map(SavedStreak::id);
        let others = self
            .streaks
            .iter()
            .filter(move |&(&id, _)| Some(id) != except);
        let counted = others.filter(|(_, saved)| !saved.card.is_chosen);
        counted.map(|(_, saved)| saved.card.score())
    }

    pub(crate) fn update_for_streak(&self, card: &Scorecard) -> Self {
        let turn = self.next_turn();
        let saved = SavedStreak {
            card: card.clone(),
            turn,
        };
        Self {
            turn,
            streaks: [(SavedStreak::id(card), saved)].into(),
            ..Self::default()
        }
    }
}
