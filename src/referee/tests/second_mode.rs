//! A second mode, to show that one needs nothing but its rules.

use super::{DAILY, obey, open, wall};
use crate::referee::{Ask, Blemish, Command, Hints, Medal, Mode, Move, Opening, Refusal, Score};
use crate::{Realm, Wall};

/// Name the most even wall.
struct Even {
    realm: Realm,
    named: Option<Wall>,
}

impl Mode for Even {
    const NAME: &'static str = "even";
    const HINTS: Hints = Hints::Stages(0);
    type Outcome = ();

    fn set_up(realm: Realm, moves: &[Move]) -> Result<Self, Refusal> {
        let named = moves.last().map(|chosen| chosen.wall()).transpose()?;
        Ok(Self { realm, named })
    }

    fn realm(&self) -> &Realm {
        &self.realm
    }

    fn asks(&self) -> Ask {
        self.named
            .map_or(Ask::Wall(self.realm.whole()), |_| Ask::Nothing)
    }

    fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.named = Some(chosen.wall()?);
        Ok(())
    }

    fn rewind(&mut self, _: usize) {
        self.named = None;
    }

    fn score(&self) -> Option<Score> {
        let is_even = |named| {
            self.realm
                .even_walls(self.realm.whole())
                .any(|wall| wall == named)
        };
        self.named.map(|named| {
            if is_even(named) {
                Score::OnTarget
            } else {
                Score::Short
            }
        })
    }
}

#[test]
fn another_mode_gets_the_same_tries_and_medals() {
    let medal = |commands: &[Command]| {
        obey(
            &mut open::<Even>(&[4, 4, 2, 9], DAILY, Opening::default()),
            commands,
        )
    };
    assert_eq!(medal(&[wall(3)]), Some((Medal::Crown, vec![])));
    assert_eq!(medal(&[wall(2)]), Some((Medal::Finished, vec![])));
    assert_eq!(
        medal(&[wall(2), Command::Undo, wall(3)]),
        Some((Medal::Par, vec![Blemish::TakenBack]))
    );
}
