//! The parts of a session that only the wall game uses.

use std::rc::Rc;

use super::Session;
use crate::engine::Year;
use crate::level::Campaign;
use crate::progress::RealmKey;
use crate::realm::Wall;
use crate::referee::{Command, Event, Move, Playlist, Referee, Refusal, Standing, Walls};

impl Session {
    /// Builds `first`, and then each year's pinned wall, or the only wall between two cities. A
    /// plan that reaches par has a pin in every longer stretch that the enemy leaves.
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

    /// Returns the built-in campaign if this game has ended it: by completing the last open
    /// chapter, or by a later win on the last level.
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
