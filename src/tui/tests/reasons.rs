//! Why a swap works: its cause, its argument, and how often each city pays.

use super::{Player, STILL, swap};
use crate::Realm;
use crate::level::Level;
use crate::referee::Playlist;
use crate::tui::Route;

fn example() -> Player {
    Player::open(STILL, swap("7,1,30,9,7,25,8"))
}

impl Player {
    pub(super) fn pays(&mut self) -> String {
        let text = self.text().replace('│', " ");
        let row = text
            .lines()
            .find_map(|row| row.trim().strip_prefix("pays "));
        crate::text::joined(row.unwrap_or_default().split_whitespace(), " ")
    }
}

#[test]
fn a_win_opens_on_the_winning_board_with_its_idea_and_then_its_cause() {
    let mut player = example();
    player
        .press("2 7 Enter")
        .sees(&[
            "No twist this time: the west was 18 short, and the 8 made that up.",
            "→ why",
        ])
        .lacks(&["gains"])
        .press("Right")
        .sees(&["the west gains 20, to 67", "The east loses 7, to 65"])
        .lacks(&["✗"]);
    assert_eq!(player.taxes(), "7 8 30 9 7 25 1");
    assert_eq!(player.pays(), "×3↑ ×2 ×1 ×2 ×3 ×1 ×1");
}

#[test]
fn an_arrow_is_true_of_the_place_as_well_as_of_the_city() {
    let mut player = Player::open(STILL, swap("4,4,1,20,28,6,1,22"));
    player.press("4 6 Enter");
    assert_eq!(player.pays().split(' ').nth(5), Some("×2"));
}

#[test]
fn each_step_of_the_argument_stands_under_the_board_that_it_speaks_of() {
    for (width, height) in [(80, 24), (60, 18)] {
        let mut player = example();
        player.resize(width, height).press("2 7 Enter Right");
        for (taxes, crosses, text) in [
            (
                "7 30 1 9 7 25 8",
                2,
                "▸ No swap makes cities 1-2 worth more than 44",
            ),
            (
                "7 1 8 9 7 25 30",
                3,
                "▸ No swap makes city 7 worth more than 30",
            ),
            (
                "7 1 8 9 7 25 30",
                4,
                "▸ At 4|5 only 2 swaps give the east 65",
            ),
            (
                "7 1 8 9 7 25 30",
                5,
                "leaves the west worth 55 (swapping cities 3 and 7)",
            ),
            ("7 1 30 9 7 25 8", 5, "▸ That leaves only 3|4"),
            ("7 7 30 9 1 25 8", 5, "▸ Only 4 other swaps"),
        ] {
            assert_eq!(player.press("Right").sees(&[text]).taxes(), taxes);
            assert_eq!(player.text().matches('✗').count(), crosses);
        }
        assert_eq!(player.press("Left").pays(), "×2 ×3 ×1 ×2 ×3 ×1 ×1");
        player.press("i").sees(&["the west gains 20"]);
        player.press("End").sees(&["35 (cities 2 and 6)"]);
    }
}

#[test]
fn a_level_is_explained_for_the_swap_that_won_and_then_names_the_other() {
    for (keys, taxes, other) in [("1 2", "8 3 4", "2 and 3"), ("2 3", "3 4 8", "1 and 2")] {
        let mut player = Player::open(STILL, swap("changing-places"));
        player
            .press(keys)
            .press("Enter")
            .sees(&["stands alone", "A lone city"]);
        assert_eq!(player.taxes(), taxes);
        assert_eq!(player.press("Right").taxes(), taxes);
        let text = format!("One other swap wins too: cities {other}.");
        assert_ne!(player.press("Right").sees(&[&text]).taxes(), taxes);
    }
}

#[test]
fn a_lesson_that_names_swaps_has_the_board_of_each() {
    let mut level = Level::titled("Own", Realm::new([8, 6, 11, 3, 4]).unwrap());
    let lesson =
        "At 2|3 the west is short. Swapping cities 2 and 3 fails. Exchange cities 1 and 3.";
    level.story.lesson = Some(lesson.to_owned());
    let mut player = Player::open(STILL, |session| {
        Route::swap((level, Playlist::Free), session).unwrap()
    });
    player.press("1 3 Enter");
    for (taxes, texts) in [
        ("8 6 11 3 4", ["▸ At 2|3 the west is short", "14 + 6 = 20"]),
        ("8 11 6 3 4", ["▸ Swapping", "13 + 6 = 19"]),
        ("11 6 8 3 4", ["▸ Exchange", "17 + 6 = 23"]),
    ] {
        assert_eq!(player.press("Right").sees(&texts).taxes(), taxes);
    }
}

#[test]
fn each_hint_gives_its_step_and_no_later_one() {
    let mut player = example();
    player
        .press("Tab")
        .sees(&["There is no twist"])
        .lacks(&["18 more", "the 8", "(cities", "✗"]);
    player
        .press("Tab")
        .sees(&["needs 18 more", "✗"])
        .lacks(&["67"]);
    player.press("Tab").sees(&["the west is worth 67"]);
}

#[test]
fn a_miss_tells_what_it_did_and_nothing_of_the_answer() {
    let mut player = example();
    player
        .press("2 5 Enter Right")
        .sees(&["the west gains 18, to 65", "The east loses 18, to 54"])
        .lacks(&["No swap makes", "✗"]);
    assert_eq!(player.pays(), "×2 ×3 ×1 ×2 ×3 ×1 ×1");
}

#[test]
fn a_wall_game_adds_up_to_its_gold_and_a_plan_shows_only_its_own_times() {
    let mut player = Player::playing("first-wall");
    assert_eq!(player.press("Left").pays(), "×1 ×2 ×1 ×1 ×1");
    assert_eq!(player.press("Down Up").pays(), "×1 ×2 ×2 ×1 ×1");
    assert_eq!(player.press("Enter Enter").pays(), "2×2 + 4×1 + 2×1 = 10");
}
