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
            "At 3|4 the west was worth 47 before the swap. With the 8 in place of the 1, it is worth 67.",
            "→ why",
        ])
        .lacks(&["rises"])
        .press("Right")
        .sees(&["the west rises from 47 to 67", "The east falls from 72 to 65"])
        .lacks(&["✗"]);
    assert_eq!(player.taxes(), "7 8 30 9 7 25 1");
    assert_eq!(player.pays(), "3 times twice once twice 3 times once once");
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
            ("7 7 30 9 1 25 8", 5, "▸ At 3|4 only 4 other swaps"),
        ] {
            assert_eq!(player.press("Right").sees(&[text]).taxes(), taxes);
            assert_eq!(player.text().matches('✗').count(), crosses);
        }
        let pays = player.press("Left").resize(80, 24).pays();
        assert_eq!(pays, "twice 3 times once twice 3 times once once");
        player.resize(width, height);
        player.press("i").sees(&["the west rises from 47"]);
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
        .sees(&["No trick here"])
        .lacks(&["18 more", "the 8", "(cities", "✗"]);
    player
        .press("Tab")
        .sees(&["At 3|4 the west is worth 47 before the swap, and needs 18 more"])
        .lacks(&["67"]);
    player.press("Tab").sees(&["the west is worth 67"]);
}

#[test]
fn a_miss_tells_what_it_did_and_nothing_of_the_answer() {
    let mut player = example();
    player
        .press("2 5 Enter Right")
        .sees(&[
            "the west rises from 47 to 65",
            "The east falls from 72 to 54",
        ])
        .lacks(&["No swap makes"]);
    assert_eq!(player.sees(&["✗ Missed"]).text().matches('✗').count(), 1);
    assert_eq!(player.pays(), "twice 3 times once twice 3 times once once");
}

#[test]
fn only_the_result_of_a_swap_tells_how_often_each_city_pays() {
    let mut player = Player::playing("first-wall");
    assert_eq!(player.press("Right Down Up").pays(), "");
    assert_eq!(player.press("Enter Enter").sees(&["Game over"]).pays(), "");
    assert_eq!(example().press("2 7").pays(), "");
}
