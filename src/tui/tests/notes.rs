//! The player's notes: crosses, and the swaps that were tried.

use super::{NOON, Player, STILL, play, streak, swap};

const EXAMPLE: &str = "4,14,11,1,18";

impl Player {
    /// The columns of the crosses on the board.
    fn crosses(&mut self) -> Vec<usize> {
        let text = self.text();
        let board = text.lines().take_while(|row| !row.contains(" tax "));
        let marks = board.flat_map(|row| row.chars().enumerate());
        let crosses = marks.filter(|&(_, mark)| mark == '✗');
        crosses.map(|(column, _)| column).collect()
    }
}

#[test]
fn x_crosses_a_wall_out_in_every_mode_and_the_cross_is_saved() {
    for (mut player, way_back) in [
        (Player::playing("twice-bitten"), "Continue"),
        (Player::open(STILL, swap(EXAMPLE)), "Continue"),
        (Player::open(STILL, streak), "Streak"),
    ] {
        let wall = usize::from(player.find("▲").0);
        assert_eq!(player.press("x").crosses(), [wall]);
        assert!(player.press("x").crosses().is_empty());
        player.press("x m c");
        assert_eq!(player.relaunch().click(way_back).crosses(), [wall]);
    }
}

#[test]
fn a_cross_forbids_nothing_costs_nothing_and_holds_for_its_own_year() {
    let mut player = Player::playing("first-wall");
    assert_eq!(player.press("x Right x").crosses().len(), 2);
    assert!(player.press("Enter").sees(&["Year 2"]).crosses().is_empty());
    player.press("Enter").sees(&["A crown"]);
    assert_eq!(player.press("r").crosses().len(), 2);
}

#[test]
fn each_swap_that_was_tried_is_listed_and_keeps_the_figures_of_its_own_pins() {
    let mut player = Player::open(STILL, swap(EXAMPLE));
    player.press("1 4").lacks(&["Tried"]);
    player.press("1 3 Left Down Up c Down Up 2 5 c");
    let listed = ["Tried before: 1↔4 1↔3"];
    player.sees(&listed).lacks(&["2↔5", "Par"]);
    let mut player = player.relaunch();
    player.sees(&["Your realm, 3 swaps tried"]).press("Enter");
    player.sees(&listed).sees(&["Trying cities 2 and 5"]);
    player
        .press("1 2 1 5 2 3 2 4 3 4 3 5")
        .sees(&["3↔4"])
        .lacks(&["i lists all"])
        .resize(60, 18)
        .sees(&["3↔4 … i lists all"])
        .resize(80, 24);
    player
        .press("i")
        .sees(&["at 2|3 the west is worth exactly 36, and the east at least 29"]);
}

#[test]
fn a_trial_without_pins_is_kept_even_if_the_game_is_killed() {
    let mut player = Player::open(STILL, swap(EXAMPLE));
    player.press("1 3");
    drop(player.app);
    Player::open_in(player.data, STILL, swap(EXAMPLE)).sees(&["Trying cities 1 and 3"]);
}

#[test]
fn notes_outlast_a_miss_but_not_a_win() {
    let mut player = Player::open(STILL, swap(EXAMPLE));
    player.press("x 1 2 1 4 Enter").sees(&["Par 26"]);
    let mut player = player.relaunch_at(NOON, swap(EXAMPLE));
    assert_eq!(player.sees(&["1↔2", "1↔4"]).crosses().len(), 1);
    player.press("1 3 Enter").sees(&["No crown"]);
    player.relaunch().lacks(&["Continue"]);
}

#[test]
fn a_cross_in_a_fresh_start_does_not_set_a_further_game_back() {
    let mut player = Player::playing("first-wall");
    player.build(&[2]);
    let mut player = player.relaunch_at(NOON, play("first-wall"));
    player.press("x");
    player.relaunch().press("Enter").sees(&["Year 2"]);
}
