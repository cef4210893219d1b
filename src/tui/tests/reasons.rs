//! A swap puzzle's argument, after the win and in the hints.

use super::{Player, STILL, swap};

fn example() -> Player {
    Player::open(STILL, swap("22,15,27,25,15,19,19"))
}

#[test]
fn each_step_of_the_reason_stands_under_the_board_that_it_speaks_of() {
    for (width, height) in [(80, 24), (60, 18)] {
        let mut player = example();
        player
            .resize(width, height)
            .lacks(&["✗"])
            .press("2 4 Enter");
        for (taxes, texts) in [
            (
                "22 15 27 25 15 19 19",
                ["1 of 4", "No swap lifts", "at most 92"],
            ),
            ("22 15 27 25 15 19 19", ["2 of 4", "needs 10 more", "= 91"]),
            (
                "22 19 27 25 15 19 15",
                ["3 of 4", "leaves it 6 short", "= 95"],
            ),
            (
                "22 25 27 15 15 19 19",
                ["4 of 4", "the poorest city", "= 101"],
            ),
        ] {
            assert_eq!(player.sees(&texts).taxes(), taxes);
            assert_eq!(player.text().matches('✗').count(), 5);
            player.press("Right");
        }
    }
}

#[test]
fn each_hint_gives_its_step_and_no_later_one() {
    let mut player = example();
    player
        .press("Tab")
        .sees(&["No swap lifts cities 1-2 above 71", "✗"])
        .lacks(&["to spare", "the 25"]);
    player.press("Tab").sees(&["32 to spare"]).lacks(&["113"]);
    player.press("Tab").sees(&["the east 113"]);
}

#[test]
fn a_miss_tells_no_reason() {
    example()
        .press("1 2 Enter Right")
        .lacks(&["No swap lifts", "✗"]);
}
