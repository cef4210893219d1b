//! What a new player meets: no board gives itself away, shows what is untaught, or sets a trap.

use std::fs;

use super::{COURSE, NOON, Player, STILL, lessons, play, play_level, streak, swap};
use crate::level::{Campaign, Kind, Level};
use crate::puzzle::{Difficulty, generate};
use crate::referee::Playlist;
use crate::tui::{Look, Route};

const PLAN: [&str; 6] = ["year 1", "yr 1", "+?", "+ ?", "enough for", "build all"];

fn campaign() -> impl Iterator<Item = Player> {
    let entries = Campaign::built_in(Kind::Walls).entries.into_iter();
    entries.map(|entry| Player::playing(&entry.id))
}

#[test]
fn no_campaign_level_opens_as_enough_or_is_crowned_by_enter_alone() {
    for mut player in campaign() {
        let opening = player.sees(&["Wall 1|2"]).lacks(&PLAN).text();
        assert_eq!(player.press("p").text(), opening);
        while !player.text().contains("Game over") {
            player.press("Enter");
        }
        player.sees(&["short of par"]).lacks(&["A crown"]);
    }
}

#[test]
fn no_new_puzzle_opens_as_solved() {
    for difficulty in Difficulty::ALL {
        for seed in 0..30 {
            let level = Level::titled("New", generate(difficulty, seed));
            let playlist = Playlist::Daily(NOON.date());
            let mut player = Player::open(STILL, play_level(level, playlist));
            player
                .sees(&["Wall 1|2"])
                .lacks(&PLAN)
                .lacks(&["Best wall"]);

            let puzzle = (Level::swap_puzzle(difficulty, seed), Playlist::Free);
            let mut player = Player::open(STILL, |session| Route::swap(puzzle, session).unwrap());
            player
                .sees(&["Swaps tried 0"])
                .lacks(&PLAN)
                .lacks(&["enough"]);
        }
    }
}

#[test]
fn the_plan_comes_when_it_is_asked_for_and_stays_and_the_cities_do_not_jump() {
    let skyline = |player: &mut Player| {
        let rows = player.find("▀▀▀▀").1.into();
        let text = player.text();
        let stone = |row: &str| row.replace(|glyph| !"█▄▒".contains(glyph), " ");
        Vec::from_iter(text.lines().take(rows).skip(2).map(stone))
    };
    for (width, height) in [(60, 18), (80, 24), (160, 45)] {
        for (mut player, keys) in [
            (Player::playing("first-wall"), "Down Esc"),
            (Player::playing("last-wall"), "m c"),
            (Player::open(STILL, streak), "Down Esc"),
            (Player::open(STILL, swap("4,14,11,1,18")), "1 3 u"),
        ] {
            player.resize(width, height).lacks(&PLAN).lacks(&["┗", "└"]);
            let before = skyline(&mut player);
            assert_eq!(skyline(player.press(keys).sees(&["└"])), before);
        }
    }
    let mut player = Player::playing("first-wall");
    player.press("Right Down Esc").sees(&["8 now + ? later"]);
    player.press("Enter").sees(&["Year 2", "year 2 ", "┗"]);
}

#[test]
fn a_toml_level_opens_with_its_hint_closed_and_bare_taxes_with_it_open() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, is_open) in [
        ("a.toml", "title = 'A'\ncities = [4, 4, 2, 9]", false),
        ("b.txt", "4 4 2 9", true),
    ] {
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        let screen = Player::playing(file.to_str().unwrap()).text();
        assert_eq!(screen.contains("Best wall 2|3"), is_open, "{screen}");
    }
    Player::playing("4,4,2,9").sees(&["Best wall 2|3"]);
}

#[test]
fn enter_with_the_pencil_pins_and_then_goes_back_and_only_m_unpins() {
    let mut player = Player::playing("first-wall");
    player.press("Right Down").sees(&["Enter pin"]);
    player
        .press("Enter")
        .sees(&["Enter back to wall", "m unpin"]);
    player
        .press("Enter")
        .sees(&["Year 1", "△", "enough for par"]);
    player.lacks(&["✎"]).press("Down Enter");
    player.sees(&["Year 1", "△", "enough for par"]);
    player.press("Down m Esc").lacks(&["△", "enough for par"]);
}

#[test]
fn a_second_enter_counts_after_a_pause_or_another_key() {
    let built = || {
        let mut player = Player::playing("first-wall");
        player.hammer("Right Enter");
        player
    };
    built().hammer("Enter Space").sees(&["Year 2"]);
    built().wait(249).hammer("Enter").sees(&["Year 2"]);
    built().wait(250).hammer("Enter").sees(&["Game over"]);
    built().hammer("Right Enter").sees(&["Game over"]);
}

#[test]
fn an_enter_that_is_too_late_to_skip_a_scene_builds_nothing() {
    let moving = Look {
        animated: true,
        ..STILL
    };
    let mut player = Player::open(moving, play("first-wall"));
    player.hammer("Right Enter").sees(&["Enter skip"]);
    player.wait(1_000).sees(&["Enter build"]).hammer("Enter");
    player.wait(1_000).sees(&["Year 2"]);
}

/// Presses the keys, and checks each ↓ that the footer offers on the way.
fn check_down(mut player: Player, keys: &str) {
    for key in keys.split_whitespace() {
        let before = player.text();
        let is_offered = key == "Down" && before.lines().last().unwrap().contains('↓');
        let after = player.press(key).text();
        assert!(!is_offered || after != before, "{keys} on\n{before}");
    }
}

#[test]
fn whenever_the_footer_offers_down_it_changes_the_screen() {
    let reported = "Down Up Right Down Down Down";
    check_down(Player::playing("twelve-banners"), reported);
    check_down(
        Player::playing("twelve-banners"),
        &format!("g 6 Enter {reported}"),
    );
    Player::playing("3,4").lacks(&["↓"]);
    let keys = "Down Down Down Down Down Down Up Right Down Down Left Down Down m Down Down Esc ";
    let others = ["3,4", "3,4,5", "3,4,5,6"].map(Player::playing);
    let swaps = ["changing-places", "great-exchange"].map(|id| Player::open(STILL, swap(id)));
    let streak = Player::open(STILL, streak);
    for player in campaign().chain(others).chain(swaps).chain([streak]) {
        check_down(player, &keys.replace("Esc", "Up").repeat(4));
    }
}

#[test]
fn steps_count_within_their_part_and_a_saved_place_resumes_at_its_lesson() {
    let mut player = Player::open(STILL, lessons);
    for steps in [10, 19, 15] {
        for number in 1..=steps {
            player.sees(&[&format!("Step {number}/{steps}")]).press("n");
        }
    }
    let data = tempfile::tempdir().unwrap();
    let earlier = r#"{"version":6,"turn":1,"places":{"tutorial":{"id":"game-tree","turn":1}},
        "games":[],"days":{},"swap_days":{},"streaks":[],"realms":[]}"#;
    fs::write(data.path().join("progress.json"), earlier).unwrap();
    let mut player = Player::open_in(data, STILL, |_| Route::Menu);
    player
        .click("Tutorial")
        .sees(&["Step 1/19", "Every possible game"]);
}

#[test]
fn a_pin_changes_the_choice_of_wall_and_then_enter_leads_to_the_campaign() {
    let mut player = Player::open(STILL, lessons);
    player.press(&"n".repeat(COURSE.position("pin-a-wall").unwrap()));
    player.press("13 Enter Enter").sees(&["Press ↓ first"]);
    player.press("Down Home Enter").sees(&["△"]);
    player.press("Enter").sees(&["Try again"]);
    player.press("Right Enter").sees(&["Without the pin"]);
    player
        .press("Enter g")
        .sees(&["Step 10/10", "n the algorithm"]);
    player.press("Enter").sees(&["Campaign", "The First Wall"]);
    let mut player = player.relaunch();
    player.click("Tutorial").sees(&["Step 10/10"]);
    player.press("n").sees(&["Step 1/19"]);
}

#[test]
fn c_copies_the_one_line_that_a_result_shows() {
    let mut campaign = Player::playing("first-wall");
    campaign.win("first-wall");
    let mut daily = Player::playing("daily-2026-12-25");
    daily.build(&[9, 3, 5, 6, 8, 7]);
    let mut streak = Player::open(STILL, streak);
    streak.answer(1, "---").press("Enter");
    for (mut player, line) in [
        (campaign, "lastwall play --no-hints 8,6,2,4,2"),
        (daily, "Last Wall 2026-12-25 crown ✓✓✓✓✓✓"),
        (streak, "lastwall streak --seed 7"),
    ] {
        assert_eq!(player.text().matches("Share").count(), 1);
        player.sees(&["c copy"]).press("c").sees(&[line, "Copied"]);
        assert_eq!(player.app.clipboard.as_deref(), Some(line));
    }
}
