use super::Player;

fn lost_in_year_two() -> Player {
    let mut player = Player::playing("second-winter");
    player
        .press("Right Enter Enter")
        .sees(&["Game over", "Gold 24", "You lost 2 in year 2"]);
    player
}

#[test]
fn a_puzzle_keeps_its_best_wall_and_its_lesson_until_asked() {
    let mut player = lost_in_year_two();
    player
        .lacks(&["4|5"])
        .press("v")
        .sees(&["▸ 2 3|4 ? 2", "2 lost in all"])
        .lacks(&["4|5", "★"]);
    player.press("Tab").sees(&[
        "▸ 2 3|4 4|5 2",
        "7 now + 0 later = 7",
        "leaves cities 5-6",
        "6 now + 3 later = 9",
    ]);
    player
        .press("Esc Tab")
        .sees(&["Game over", "Every year is a new puzzle"]);
}

#[test]
fn one_key_retries_from_the_year_and_the_medal_is_then_par() {
    let mut player = lost_in_year_two();
    player
        .press("v Enter")
        .sees(&["Year 2", "Gold 17", "Wall 3|4"])
        .lacks(&["Best wall"]);
    player
        .press("Right Enter Enter")
        .sees(&["Gold 26", "No crown", "Every year is a new puzzle"]);
    player.press("n").sees(&["A Quiet Spring", "Year 1"]);
}

#[test]
fn the_explorer_opens_on_the_year_and_shows_any_cell() {
    let mut player = lost_in_year_two();
    player.press("v t").sees(&[
        "OPT(3,6) = 9",
        "west = tax + OPT(3,4)",
        "= 11 + 4",
        "min(15, 9) = 9",
        "Crossing at 4|5",
    ]);
    player
        .press(",")
        .sees(&["min(7, 14) = 7", "2 below the max"]);
    player
        .press("Up Up Up")
        .sees(&["OPT(1,6) = 26"])
        .press("Home Down")
        .sees(&["OPT(2,2) = 0"]);
    player
        .press("Left Left")
        .sees(&["OPT(1,1) = 0"])
        .press("PgDn PgDn Down Right")
        .sees(&["OPT(6,6) = 0"]);
    player
        .press("g 4,2 Enter")
        .sees(&["western first"])
        .press("Ctrl-u 2-4 Enter")
        .sees(&["OPT(2,4) = 15"]);
    player
        .click("26")
        .sees(&["OPT(1,6) = 26"])
        .press("Esc")
        .sees(&["Review of"]);
}
