use super::{NOON, Player, STILL, play};
use crate::tui::Look;

#[test]
fn looking_at_another_level_costs_nothing_and_both_games_are_kept() {
    let mut player = Player::menu();
    player
        .click("Campaign")
        .click("The First Wall  ")
        .build(&[2])
        .press("Esc");
    player
        .click("River Towns")
        .build(&[2])
        .sees(&["Year 2"])
        .press("Esc");
    player.sees(&["The First Wall …", "River Towns …", "Unfinished, in year 2"]);
    let mut player = player.relaunch();
    player
        .sees(&["▸ Continue River Towns, year 2", "→ all 2"])
        .click("→ all");
    player
        .click("The First Wall")
        .sees(&["Year 2"])
        .press("Enter")
        .sees(&["A crown"]);
    player.press("n").sees(&["River Towns", "Year 2"]);
    player
        .press("Esc Esc")
        .sees(&["1 of 38 levels solved, 1 with a crown"])
        .lacks(&["→ all"]);
}

#[test]
fn starting_afresh_says_so_and_the_same_walls_keep_the_crown() {
    for (wall, result) in [(2, "A crown"), (3, "You lost 2 in year 1")] {
        let mut player = Player::playing("first-wall");
        player.build(&[2]);
        let mut player = player.relaunch_at(NOON, play("first-wall"));
        player.sees(&[
            "Year 1",
            "Starting afresh",
            "`--resume`",
            "For a crown, build 2|3 again",
        ]);
        player
            .build(&[wall])
            .lacks(&["first try", "afresh"])
            .lose()
            .sees(&[result]);
    }
}

#[test]
fn par_without_a_crown_says_why() {
    let reasons = [
        ("Tab Tab Tab", "No crown: you took a hint."),
        (
            "Right Enter u",
            "No crown: you used undo, restart or retry.",
        ),
        (
            "Home Enter v t Esc Enter",
            "No crown: you opened the table explorer and used undo, restart or retry.",
        ),
    ];
    for (keys, reason) in reasons {
        Player::playing("first-wall")
            .press(keys)
            .build(&[2, 3])
            .sees(&["You reached par", reason]);
    }
    let mut player = Player::playing("first-wall");
    player
        .build(&[2, 3])
        .press("u U")
        .sees(&["You keep your crown"]);
    let mut player = Player::playing("first-wall");
    player.build(&[3]);
    player
        .relaunch_at(NOON, play("first-wall"))
        .build(&[2, 3])
        .sees(&["you changed a wall"]);
}

#[test]
fn a_panel_that_opened_by_itself_counts_only_once_a_wall_is_built_with_it() {
    let mut player = Player::playing("8,6,2,4,2");
    player
        .sees(&["Best wall", "For a crown, close this with Tab"])
        .press("Left m Esc");
    player
        .click("Campaign")
        .click("The First Wall  ")
        .lacks(&["Best wall"]);
    player.build(&[2, 3]).sees(&["A crown"]);

    Player::playing("8,6,2,4,2")
        .press("Tab")
        .lacks(&["For a crown"])
        .build(&[2, 3])
        .sees(&["A crown"]);
    Player::playing("8,6,2,4,2")
        .build(&[2])
        .press("Tab")
        .build(&[3])
        .sees(&["built with the hint panel open"]);
}

#[test]
fn the_lessons_cost_no_crown() {
    let mut player = Player::menu();
    player
        .press("Enter s n s n s Esc")
        .click("Campaign")
        .press("Enter");
    player.build(&[2, 3]).sees(&["A crown"]);
}

#[test]
fn what_the_review_reveals_the_result_shows_too() {
    let mut player = Player::playing("second-winter");
    player.build(&[2, 3]).lacks(&["Every year is a new puzzle"]);
    player
        .press("v Tab Esc")
        .sees(&["Every year is a new puzzle"])
        .press("v")
        .sees(&["3|4 4|5"]);
}

#[test]
fn enter_on_a_result_reviews_goes_on_or_goes_back() {
    Player::playing("second-winter")
        .build(&[2, 3])
        .press("Enter")
        .sees(&["Review of", "In year 2"]);
    Player::playing("first-wall")
        .build(&[2, 3])
        .press("Enter")
        .sees(&["River Towns", "Year 1"]);
    Player::playing("8,6,2,4,2")
        .build(&[2, 3])
        .press("Enter")
        .sees(&["▸ Campaign"]);
    Player::playing("7")
        .sees(&["no room for a wall"])
        .press("Enter")
        .sees(&["0 of 38 levels solved"]);
}

#[test]
fn a_double_or_held_enter_on_a_result_builds_nothing_in_the_next_level() {
    let mut player = Player::open(
        Look {
            animated: true,
            ..STILL
        },
        play("first-wall"),
    );
    player
        .press("Right Enter Enter Enter Enter Enter")
        .sees(&["River Towns"]);
    for _ in 0..20 {
        player.wait(100).hammer("Enter").sees(&["Year 1"]);
    }
    player
        .wait(300)
        .hammer("Enter")
        .wait(1_000)
        .sees(&["Gold 7"]);
}

#[test]
fn a_lone_city_holds_out_no_crown() {
    Player::playing("5")
        .sees(&["no room for a wall"])
        .lacks(&["crown"]);
}

#[test]
fn the_smallest_screen_still_says_why_and_has_the_line_to_share() {
    let mut player = Player::playing("daily-2026-12-25");
    player
        .press("Tab Tab Tab Right Enter u")
        .build(&[9, 3, 5, 6, 8, 7])
        .resize(60, 18);
    player.sees(&[
        "No crown: you took a hint and used undo, restart or retry.",
        "Last Wall 2026-12-25 par",
    ]);
}

#[test]
fn unfinished_games_of_one_name_are_told_apart_by_their_taxes() {
    let mut player = Player::playing("4,4,2,9,37");
    player.build(&[2]);
    let mut player = player.relaunch_at(NOON, play("4,4,2,9,38"));
    player.build(&[2]);
    let mut player = player.relaunch();
    player.click("→ all").sees(&["4 4 2 9 38"]);
    player.press("Down").sees(&["4 4 2 9 37"]);
}
