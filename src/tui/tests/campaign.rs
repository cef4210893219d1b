//! The close of each chapter, and the ending.

use super::{NOON, Player, STILL, play};
use crate::level::{Campaign, Kind};
use crate::referee::{Command, Move, Playlist, Walls};
use crate::session::{Session, Start};
use crate::tui::Look;

impl Player {
    /// At the result of the last level, having won all the others before it.
    pub(super) fn before_the_ending(look: Look) -> Self {
        Self::after_all_but("last-wall", look)
    }

    fn after_all_but(id: &str, look: Look) -> Self {
        let mut player = Self::open(look, |session| {
            let others = Campaign::built_in(Kind::Walls).entries.into_iter();
            others
                .filter(|entry| entry.id != id)
                .for_each(|entry| win(entry.level.unwrap(), session));
            play(id)(session)
        });
        player.win(id);
        player
    }
}

fn win(level: crate::level::Level, session: &mut Session) {
    let mut referee = session
        .start::<Walls>(level, Playlist::Free, Start::RESUME)
        .unwrap();
    while let Some(wall) = referee.game().best_wall() {
        session
            .obey(&mut referee, Command::Play(Move::Wall(wall)))
            .unwrap();
    }
}

#[test]
fn each_chapter_closes_with_its_idea_and_crowns_and_the_last_leads_to_the_ending() {
    let campaign = Campaign::built_in(Kind::Walls);
    let mut player = Player::playing("first-wall");
    for (number, chapter) in (1..).zip(&campaign.chapters) {
        for position in chapter.clone() {
            let entry = &campaign.entries[position];
            player.win(&entry.id).lacks(&["shows the rest", "left out"]);
            if position + 1 == chapter.end {
                let crowns = format!(
                    "Chapter {number} closes with {0} of {0} crowns",
                    chapter.len()
                );
                assert!(entry.idea.ends_with('.'));
                player.sees(&[&crowns, &entry.idea]);
            } else {
                player.lacks(&["closes", &entry.idea]);
            }
            player.press("n");
        }
    }
    player.sees(&["38 of 38 crowns", "No realm is left in danger"]);
    player.sees(&Vec::from_iter(
        campaign.entries.iter().map(|entry| &*entry.idea),
    ));
    player.press("Enter").sees(&["Daily puzzle"]);
}

#[test]
fn the_last_level_alone_closes_nothing_and_leads_to_no_ending() {
    let mut player = Player::playing("last-wall");
    player
        .lose()
        .lacks(&["closes"])
        .press("n")
        .sees(&["That was the last level"]);
    let mut player = player.relaunch_at(NOON, play("last-wall"));
    player.win("last-wall").lacks(&["closes", "ending"]);
    player
        .press("Enter")
        .sees(&["1 of 38 levels solved"])
        .lacks(&["The last wall is built"]);
}

#[test]
fn the_ending_follows_whichever_level_closes_the_last_chapter_and_no_replay_of_it() {
    let mut player = Player::after_all_but("dead-heat", STILL);
    player.press("Enter").sees(&["The last wall is built"]);
    let mut player = player.relaunch_at(NOON, play("dead-heat"));
    player.press("Tab").win("dead-heat").lacks(&["ending"]);
}

#[test]
fn a_chapter_closes_with_the_level_that_was_left_unplayed() {
    let mut player = Player::menu();
    for id in ["dead-heat", "first-wall", "river-towns", "hill-farms"] {
        player = player.relaunch_at(NOON, play(id));
        player.win(id).lacks(&["closes"]);
    }
    let mut player = player.relaunch_at(NOON, play("salt-road"));
    player.win("salt-road").sees(&["closes with 5 of 5 crowns"]);
    let mut player = player.relaunch_at(NOON, play("first-wall"));
    player.press("Tab").win("first-wall").lacks(&["closes"]);
}
