//! The close of each chapter, and the ending.

use super::{NOON, Player, play};
use crate::level::{Campaign, Kind};

#[test]
fn each_chapter_closes_with_its_idea_and_crowns_and_the_last_leads_to_the_ending() {
    let (campaign, mut player) = (
        Campaign::built_in(Kind::Walls),
        Player::playing("first-wall"),
    );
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
fn a_miss_closes_nothing_and_an_early_ending_tells_what_is_left() {
    let mut player = Player::playing("last-wall");
    player
        .lose()
        .lacks(&["closes"])
        .press("n")
        .sees(&["That was the last level"]);
    let mut player = player.relaunch_at(NOON, play("last-wall"));
    player.win("last-wall").lacks(&["closes"]);
    player
        .press("Enter")
        .sees(&["0 of 38 crowns", "Par still waits in 37 realms"]);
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
