//! What only a wall game asks of a session.

use std::rc::Rc;

use super::Session;
use crate::engine::Year;
use crate::level::Campaign;
use crate::progress::RealmKey;
use crate::realm::Wall;
use crate::referee::{Command, Event, Move, Playlist, Referee, Refusal, Standing, Walls};

impl Session {
    /// Builds `first`, and then each year's pin. A plan that is enough for par has one for every
    /// stretch of three or more that the enemy leaves, since its figure there is the true worth.
    pub(crate) fn play_out(
        &mut self,
        referee: &mut Referee<Walls>,
        first: Wall,
    ) -> Result<Vec<Year>, Refusal> {
        let mut years = Vec::new();
        let mut next = Some(first);
        while let Some(wall) = next {
            if let [Event::Played(year), ..] =
                self.obey(referee, Command::Play(Move::Wall(wall)))?[..]
            {
                years.push(year);
            }
            let held = referee.game().held();
            next = referee
                .planned_wall()
                .or(held.middle_wall().filter(|_| held.cities() == 2));
        }
        Ok(years)
    }

    /// The built-in campaign, once all its chapters are closed: after the game that closes the last
    /// of them, and after any later win on its last level.
    pub(crate) fn campaign_ended<'a>(
        &self,
        referee: &'a Referee<Walls>,
    ) -> Option<&'a Rc<Campaign>> {
        let Playlist::Campaign { campaign, .. } = referee.playlist() else {
            return None;
        };
        self.closing(referee)?;
        let is_news = self.progress().games_won(&RealmKey::of_game(referee)) <= 1;
        let are_closed = self
            .progress()
            .standings(campaign)
            .iter()
            .all(Standing::is_closed);
        (are_closed && (is_news || !referee.playlist().has_next())).then_some(campaign)
    }
}
