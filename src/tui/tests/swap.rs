use super::{NOON, Player, STILL, play, swap, wide_swap};
use crate::Realm;
use crate::level::{Campaign, Kind, Level, Source};
use crate::puzzle::{Difficulty, SwapPuzzle, swap_puzzle};
use crate::referee::Playlist;
use crate::tui::{Look, Route};

const EXAMPLE: &str = "4,14,11,1,18";
const MOVING: Look = Look {
    animated: true,
    ..STILL
};

fn example() -> Player {
    Player::open(STILL, swap(EXAMPLE))
}

impl Player {
    pub(super) fn taxes(&mut self) -> String {
        let text = self.text();
        let row = text
            .lines()
            .find(|row| row.trim_start_matches([' ', '│']).starts_with("tax "))
            .unwrap();
        let numbers = row.split(|c: char| !c.is_ascii_digit());
        crate::text::joined(numbers.filter(|number| !number.is_empty()), " ")
    }

    fn solve(&mut self, puzzle: &SwapPuzzle) -> &mut Self {
        let [west, east] = puzzle.answer().cities();
        self.press(&format!("{west} {east} Enter"))
    }
}

#[test]
fn arrows_digits_and_clicks_pick_the_same_pair() {
    let by_arrows = example().press("Enter Right Right Space").text();
    assert_eq!(example().press("3 1").text(), by_arrows);
    let mut player = example();
    let eleven = player.find("11  ");
    let four = player.find("4  ");
    assert_eq!(player.click_at(eleven).click_at(four).text(), by_arrows);
    assert_eq!(player.taxes(), "11 14 4 1 18");
}

#[test]
fn there_is_one_swap_at_a_time_and_it_can_be_put_back() {
    let mut player = example();
    assert_eq!(player.press("1 3 4 5").taxes(), "4 14 11 18 1");
    assert_eq!(player.press("u").taxes(), "4 14 11 1 18");
    player.press("2").sees(&["swap with the 14"]);
    player.press("2").sees(&["Pick two"]);
    player.press("2 Esc").sees(&["Pick two"]);
    assert_eq!(player.press("1 3 Esc").taxes(), "4 14 11 1 18");
    player.press("Esc").sees(&["Tutorial"]);
}

#[test]
fn up_puts_the_cities_back_so_that_the_one_in_view_is_picked() {
    let mut player = example();
    assert_eq!(player.press("1 3").taxes(), "11 14 4 1 18");
    player.sees(&["↑ other swap"]).press("Up");
    assert_eq!(player.sees(&["Pick two"]).taxes(), "4 14 11 1 18");
    player.press("Home Enter").sees(&["swap with the 4"]);
}

#[test]
fn trying_shows_what_each_side_needs_and_hides_par_and_costs_nothing() {
    let mut player = example();
    player.sees(&["Target 29"]).lacks(&["short", "enough"]);
    player
        .press("1 4")
        .sees(&["At this wall, 3|4, the west must earn 3 later and the east is 3 short."])
        .lacks(&["Par"]);
    player
        .press("1 3 Left")
        .sees(&["At this wall, 2|3, the west has enough and the east must earn 6 later."]);
    player.press("Down").sees(&[
        "the east has enough",
        "This plan is enough for the target",
        "Both sides have enough: back at the wall, Enter answers",
    ]);
    player.press("Up").sees(&["enough: Enter answers"]);
    player
        .lacks(&["Par"])
        .press("Enter")
        .sees(&["Par 29", "Target 29", "A crown"]);
}

#[test]
fn nothing_but_enter_at_the_wall_commits() {
    let mut player = example();
    player.press("1 4 Space");
    let wall = player.find("▲");
    player.click_at(wall).click_at(wall).lacks(&["Par"]);
    player.press("Down Enter Esc Up Enter").lacks(&["Par"]);
    // The second Enter is a slip.
    player.hammer("Left Enter Enter").lacks(&["Par"]);
    player.wait(300).click("Enter answer").sees(&["Par"]);

    let mut twins = Player::open(STILL, swap("6,1,1,13,17,4"));
    twins
        .press("2 3")
        .sees(&["nothing has changed"])
        .press("Enter")
        .lacks(&["Par"]);
}

#[test]
fn a_miss_names_the_best_wall_and_the_short_side_and_offers_another_try() {
    let mut player = example();
    player.hammer("1 4 Enter Enter").sees(&[
        "✗ Missed. Your swap:",
        "Par 26",
        "Wrong swap: 3 short at its best wall, 3|4",
        "the east rises from 20 to 26",
    ]);
    player.wait(300).press("Enter").lacks(&["Par"]);
    assert_eq!(player.taxes(), "4 14 11 1 18");
    player
        .press("1 3 Enter")
        .sees(&["No crown: you had given an answer before"]);
}

#[test]
fn leaving_after_a_miss_wins_no_crown_back() {
    let mut player = example();
    player.press("1 4 Enter");
    let mut player = player.relaunch_at(NOON, swap(EXAMPLE));
    player.press("1 3 Enter").sees(&["No crown"]);
}

#[test]
fn hints_name_the_idea_then_the_wall_and_a_city_then_both_and_the_menu_resumes_them() {
    let mut player = example();
    player
        .press("Tab")
        .sees(&["Hint 1/3", "No trick here"])
        .lacks(&["the 11", "best wall"]);
    player
        .press("4 5 Tab")
        .sees(&[
            "Move the 11, which starts as city 3",
            "2|3 is the best wall",
            "Wall 2|3",
            "★3",
        ])
        .lacks(&["★1"]);
    assert_eq!(player.taxes(), "4 14 11 1 18");
    let mut player = player.relaunch();
    player
        .sees(&["Your realm, 1 swap tried"])
        .press("Enter")
        .sees(&["Hint 2/3"]);
    player
        .press("Tab")
        .sees(&["Swap cities 1 and 3", "★1", "★3"]);
    player
        .press("1 3 Enter")
        .sees(&["No crown: you took a hint"]);
}

#[test]
fn the_cities_are_seen_to_change_places() {
    let mut player = Player::open(MOVING, swap(EXAMPLE));
    let start = player.find("18  ").0;
    player.press("1 5");
    let columns = [0, 150, 100, 200].map(|time| player.wait(time).find("18  ").0);
    assert_eq!(columns[0], start);
    assert!(columns.is_sorted_by(|one, next| one > next), "{columns:?}");
    assert_eq!(player.taxes(), "18 14 11 1 4");
}

#[test]
fn the_best_game_plays_out_year_by_year_and_any_key_only_skips_it() {
    let committed = || {
        let mut player = Player::open(MOVING, swap("hungry-hills"));
        player
            .press("3 4")
            .wait(500)
            .press("Enter")
            .sees(&["Gold 0", "Par 14"]);
        player
    };
    let mut player = committed();
    for gold in ["Gold 11", "Gold 13"] {
        player.wait(800).sees(&[gold]).lacks(&["A crown"]);
    }
    player.wait(800).sees(&["A crown"]);
    for key in ["x", "n", "r", "Esc", "Space", "Enter", "Left"] {
        committed()
            .wait(300)
            .press(key)
            .sees(&["A crown", "The Hungry Hills"]);
    }
    assert!(committed().press("q").app.finished);
}

#[test]
fn a_swap_medal_and_a_wall_medal_are_separate() {
    let mut player = Player::open(STILL, play("hungry-hills"));
    player.press("Tab Tab").lose();
    let mut player = player.relaunch_at(NOON, swap("hungry-hills"));
    player.press("3 4 Enter").sees(&["A crown"]);
    player.relaunch().sees(&[
        "0 of 38 levels solved",
        "1 of 18 levels solved, 1 with a crown",
    ]);
}

#[test]
fn the_levels_lead_to_new_puzzles_which_go_on_where_they_stopped() {
    let mut player = Player::menu();
    player.press("End Up Up Up Enter Enter");
    for (position, level) in Campaign::built_in(Kind::Swaps).levels() {
        let intro = level.story.intro.as_ref();
        let lesson = level.story.lesson.as_ref();
        player
            .sees(&[&level.story.title, intro.unwrap()])
            .lacks(&[lesson.unwrap()]);
        player.solve(&SwapPuzzle::new(level.realm.clone()).unwrap());
        player
            .sees(&["A crown", lesson.unwrap()])
            .lacks(&["shows the rest"]);
        assert_eq!(
            player.text().contains("closes with 3 of 3"),
            position % 3 == 2
        );
        player.press("Right").sees(&["rises"]).press("n");
    }
    player
        .sees(&["Easy swap 1"])
        .solve(&swap_puzzle(Difficulty::Easy, 1))
        .press("n n");
    let mut player = player.relaunch();
    player
        .sees(&["18 of 18 levels solved, 18 with a crown"])
        .press("Enter")
        .sees(&["New puzzles 1 crown", "▸ Easy", "You are at number 3."]);
    player.press("Down Down").sees(&["You are at number 1."]);
    player.press("Up Up Enter").sees(&["Easy swap 3"]);
}

#[test]
fn a_realm_too_wide_for_the_screen_scrolls_with_the_hand() {
    let mut player = Player::open(STILL, wide_swap());
    player
        .sees(&["29963"])
        .lacks(&["8688"])
        .press("1")
        .sees(&["Pick two"]);
    player.press("Space End").sees(&["8688"]);
    player.press("Space").sees(&["cities 1 and 24"]);
    let hinted = player.press("Tab Tab").text();
    assert!(
        regex_lite::Regex::new(r"★\d").unwrap().is_match(&hinted),
        "{hinted}"
    );
}

#[test]
fn a_long_hint_is_never_cut_to_the_height_of_a_short_intro() {
    let taxes = Vec::from_iter((1..=24).map(|city| 30_000 - 37 * city * city));
    let mut level = Level::titled("Short", Realm::new(taxes).unwrap());
    level.story.intro = Some("One line.".to_owned());
    let mut player = Player::open(STILL, |session| {
        Route::swap((level, Playlist::Free), session).unwrap()
    });
    player.resize(60, 18).press("Tab Tab Tab");
    player.sees(&["Swap cities"]).lacks(&["shows the rest"]);
}

#[test]
fn the_list_shows_the_twists_of_the_swaps_that_have_won() {
    let mut player = Player::open(STILL, swap("8,1,1,25,2,1"));
    player.press("1 2 Enter");
    let mut player = player.relaunch_at(NOON, swap("4,6,12,4,2,14,18"));
    player.press("2 3 Enter");
    let mut player = player.relaunch();
    player
        .click("Swap puzzles")
        .sees(&["Twists found quiet ? ? ? ? ?"]);
    player
        .press("End")
        .sees(&["Quiet: both cities"])
        .lacks(&["Alone"]);
}

#[test]
fn the_idea_comes_first_and_is_whole_on_the_smallest_screen() {
    let levels = Campaign::built_in(Kind::Swaps);
    let levels = levels.levels().map(|(_, level)| level.clone());
    for level in levels.chain((0..21).map(|seed| Level::swap_puzzle(Difficulty::Expert, seed))) {
        let puzzle = SwapPuzzle::new(level.realm.clone()).unwrap();
        let won = crate::puzzle::Cause::new(puzzle.realm(), puzzle.answer(), None).unwrap();
        let mut player = Player::open(STILL, |session| {
            Route::swap((level, Playlist::Free), session).unwrap()
        });
        player.solve(&puzzle);
        for (width, height) in [(60, 18), (80, 24), (160, 45)] {
            player
                .resize(width, height)
                .sees(&[&crate::narration::twists::idea(&won), "pays "]);
        }
    }
}

#[test]
fn a_day_that_was_opened_keeps_its_realm() {
    let christmas = NOON.date();
    let player = Player::open(STILL, |session| {
        let level = Level::titled(
            "Of another release",
            Realm::new([4, 14, 11, 1, 18]).unwrap(),
        );
        Route::swap((level, Playlist::Daily(christmas)), session).unwrap()
    });
    let mut player = player.relaunch_at(NOON, swap("daily-swap-2026-12-25"));
    assert_eq!(player.taxes(), "4 14 11 1 18");
    player
        .press("1 3 Enter")
        .sees(&["Last Wall swap 2026-12-25 hard crown, 1 try"]);
}

#[test]
fn a_right_swap_at_a_wrong_wall_names_that_wall_and_leads_on_to_the_others() {
    for id in [
        "changing-places",
        "fair-share",
        "house-in-order",
        "shifting-sands",
    ] {
        let level = Source::BuiltIn(id.to_owned()).load_as(Kind::Swaps).unwrap();
        let puzzle = SwapPuzzle::new(level.realm).unwrap();
        let answer = puzzle.answers().next().unwrap();
        let table = puzzle.table_after(answer).unwrap();
        let whole = puzzle.realm().whole();
        let [west, east] = answer.cities();
        let mut player = Player::open(STILL, swap(id));
        player.press(&format!("{west} {east} Home"));
        for wall in whole.walls() {
            player.sees(&[&format!("At this wall, {wall}, the west")]);
            if table.cost(whole, wall) > 0 {
                let text = player.text();
                let leads = ["Short here: another wall may do", "plan, or try others"];
                assert!(leads.iter().any(|lead| text.contains(lead)), "{text}");
            }
            player.press("Right");
        }
        player.press("Enter").sees(&["A crown"]);
    }
}

#[test]
fn the_list_gives_the_number_of_the_next_new_puzzle_after_a_solve() {
    let mut player = Player::menu();
    player.click("Swap puzzles").press("End Up Up Up");
    player
        .sees(&["▸ Easy", "You are at number 1."])
        .press("Enter");
    player.solve(&swap_puzzle(Difficulty::Easy, 1)).press("Esc");
    player
        .sees(&["▸ Easy", "You are at number 2."])
        .press("Enter");
    player.sees(&["Easy swap 2"]);
}

#[test]
fn the_first_chapter_ends_with_the_offer_of_todays_swap() {
    let mut player = Player::menu();
    player.click("Swap puzzles").press("Enter");
    for (position, level) in Campaign::built_in(Kind::Swaps).levels().take(3) {
        player.solve(&SwapPuzzle::new(level.realm.clone()).unwrap());
        assert_eq!(player.text().contains("d daily swap"), position == 2);
        player.press(if position == 2 { "d" } else { "n" });
    }
    player.sees(&["Daily swap, 2026-12-25"]);
}
