//! Joins a streak to progress.

use super::Session;
use crate::pencil::Stroke;
use crate::progress::RealmKey;
use crate::puzzle::fresh_seed;
use crate::realm::Wall;
use crate::referee::{Answered, Blemish, Scorecard, Streak, Walls};

/// A seed is passed on by hand, so a new one is short.
const NEW_SEEDS: u64 = 100_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unanswered {
    #[error(transparent)]
    Refused(#[from] crate::Error),
    #[error("another copy of the game has played this streak on, so that answer was not taken")]
    MovedOn,
}

impl Session {
    /// On a chosen seed it starts afresh. Otherwise it resumes one, or starts a new one.
    pub(crate) fn open_streak(&mut self, chosen: Option<u64>) -> Streak {
        self.store.catch_up();
        let resumed = self
            .progress()
            .streak_to_resume()
            .filter(|_| chosen.is_none());
        let card = resumed.cloned().unwrap_or_else(|| Scorecard {
            seed: chosen.unwrap_or_else(|| fresh_seed() % NEW_SEEDS),
            begun: self.progress().next_turn(),
            is_chosen: chosen.is_some(),
            ..Scorecard::default()
        });
        // Saved at once, or leaving would trade a hard first position for another.
        self.save_streak(&card);
        Streak::open(card)
    }

    pub(crate) fn pencil_in_streak(&mut self, streak: &mut Streak, stroke: Stroke) {
        if streak.pencil(stroke) {
            self.save_streak(streak.card());
        }
    }

    pub(crate) fn put_streak_away(&mut self, streak: &Streak) {
        self.store.catch_up();
        let card = streak.card();
        let saved = self.progress().streak(streak.card());
        if saved.is_some_and(|saved| saved.answers == card.answers && saved.wall != card.wall) {
            self.save_streak(card);
        }
    }

    /// A miss is on the disk before its best wall is shown.
    pub(crate) fn answer(
        &mut self,
        streak: &mut Streak,
        wall: Wall,
    ) -> Result<Answered, Unanswered> {
        self.store.catch_up();
        if self
            .progress()
            .streak(streak.card())
            .is_some_and(|saved| !streak.recall(saved))
        {
            return Err(Unanswered::MovedOn);
        }
        let answered = streak.answer(wall)?;
        self.save_streak(streak.card());
        if !answered.is_right() {
            self.count_help(
                &RealmKey::of::<Walls>(answered.game.realm()),
                Blemish::Streak,
            );
            self.flush();
        }
        Ok(answered)
    }

    fn save_streak(&mut self, card: &Scorecard) {
        self.store.record(self.progress().update_for_streak(card));
    }
}
