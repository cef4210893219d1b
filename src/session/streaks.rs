//! Opens streaks and saves their progress.

use super::Session;
use crate::pencil::Stroke;
use crate::progress::RealmKey;
use crate::puzzle::fresh_seed;
use crate::realm::Wall;
use crate::referee::{Answered, Blemish, Scorecard, Streak, Walls};

/// The bound on a new streak's seed, which is short because players pass it on by hand.
const NEW_SEEDS: u64 = 100_000_000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unanswered {
    #[error(transparent)]
    Refused(#[from] crate::Error),
    #[error("another copy of the game has played this streak on, so that answer was not taken")]
    MovedOn,
}

impl Session {
    /// Starts a streak on the `chosen` seed. Without a seed, it resumes one or starts a random one.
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
        // The streak is saved at once, or leaving would trade a hard first position for another.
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

    /// Answers the streak's open position. A miss is saved before its best wall can be shown.
    pub(crate) fn answer(
        &mut self,
        streak: &mut Streak,
        wall: Wall,
    ) -> Result<Answered, Unanswered> {
        self.store.catch_up();
        if self
            .progress()
            .streak(streak.card())
            .is_some_and(|saved| !streak.merge_saved(saved))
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
