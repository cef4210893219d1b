//! The plan under the cities.

use crossterm::event::{MouseButton, MouseEventKind};

use super::{Player, STILL, play_level};
use crate::Table;
use crate::level::{Campaign, Kind, Level};
use crate::puzzle::{Shape, random_realm};
use crate::referee::Playlist;

/// Opens nine cities with the hint closed, the plan shown, and the cursor at 4|5.
fn nine() -> Player {
    let mut player = Player::playing("9,8,2,4,6,3,5,1,7");
    player.press("Tab l l l m m");
    player
}

fn right_click(player: &mut Player, place: (u16, u16)) {
    player.mouse(MouseEventKind::Down(MouseButton::Right), place);
}

#[test]
fn pins_draw_tiers_and_the_side_left_is_heavy() {
    let mut player = nine();
    player.sees(&[
        "╌ 23 now + ? later ╌",
        "╍ 22 now + ? later ╍",
        "The east has the lower sum so far",
    ]);
    player.press("h h m l l l l m h h").sees(&[
        "━ 23 + 8 = 31+ ━",
        "─ 22 now + 12 later = 34+ ─",
        "17+8=25",
        "╌ 13 + ? ╌",
        "The west is weaker: 23 now + 8 later = 31 or more",
    ]);
    player
        .press("c")
        .sees(&["23 now + ?", "22 now + ?"])
        .lacks(&["△", "year 2", "clear"]);
}

#[test]
fn the_pencil_tries_pins_while_the_wall_stays_and_never_builds() {
    let mut player = nine();
    player
        .press("Down")
        .sees(&["Wall 4|5", "22 now + 12 later = 34", "Enter pin"]);
    player.press("Esc").sees(&["22 now + ?", "Year 1"]);
    player
        .press("Down Down")
        .sees(&["22 now + 12 later = 34", "23 + 9 = 32"]);
    player.press("Right").sees(&["23 + 8 = 31"]);
    player
        .press("Enter Space")
        .sees(&["Year 1", "Wall 4|5", "23 + 8 = 31", "build"]);
}

#[test]
fn the_pencil_steps_over_the_wall_and_stops_at_one_on_the_end() {
    let pencil = |player: &mut Player| player.find("✎").0;
    let mut player = nine();
    let wall = player.find("▲").0;
    assert!(pencil(player.press("Down Left")) > wall && pencil(player.press("Left")) < wall);
    let last = pencil(player.press("Esc End Down End"));
    assert!(last < player.find("▲").0 && pencil(player.press("Right")) == last);
    Player::playing("3,4")
        .press("Down")
        .lacks(&["✎"])
        .sees(&["build"]);
}

#[test]
fn in_a_finished_plan_the_pencil_goes_round_the_pins_that_decide_it() {
    let mut player = Player::playing("plain-dealing");
    player
        .press("g 4 Enter Down Down Down Down Down")
        .sees(&["29 + 14 = 43", "enough for par"])
        .lacks(&["other p"]);
    let rows = [(); 3].map(|()| player.press("Down").find("✎").1);
    assert!(
        rows[0] == rows[2] && rows[0].abs_diff(rows[1]) == 1,
        "{rows:?}"
    );
}

#[test]
fn the_pencil_moves_a_pin_that_it_holds_within_its_stretch_and_tier() {
    let mut player = Player::playing("iron-winter");
    player
        .press("g 5 Enter Down Down Down Down")
        .sees(&["115 now + 59 later = 174", "move pin"]);
    player.press("Right").sees(&["115 now + 67 later = 182"]);
    player.press("Right").sees(&["Wall 5|6", "44 + 22 = 66"]);
    player
        .press("Left Left Left Left")
        .sees(&["115 now + 59 later = 174"]);
}

#[test]
fn enter_keeps_hold_of_the_pin_that_it_places() {
    let mut player = nine();
    player
        .press("Down Down")
        .sees(&["23 + 9 = 32", "Enter pin"])
        .lacks(&["move pin"]);
    player.press("Enter").sees(&["23 + 9 = 32", "move pin"]);
    // Esc drops a pin that is only being tried, and keeps one that was moved.
    player.press("Right Esc").sees(&["23 + 8 = 31"]);
}

#[test]
fn a_right_click_pins_and_so_does_a_click_in_the_plan() {
    let mut player = nine();
    let (column, row) = player.press("Home").find("▲");
    player.press("l l l");
    right_click(&mut player, (column, row));
    player.sees(&["Wall 4|5", "23 + 9 = 32"]);
    right_click(&mut player, (column, row));
    player
        .sees(&["23 now + ?"])
        .click_at((column, row + 3))
        .sees(&["23 + 9 = 32"]);
    let quit = player.find("quit");
    right_click(&mut player, quit);
    assert!(!player.app.finished);
}

#[test]
fn pins_outlast_a_wall_an_undo_and_a_quit_and_cost_no_crown() {
    let mut player = nine();
    player.press("Home m l l m End m g 4 Enter Enter");
    player.sees(&["Year 2", "Wall 1|2", "14 now + 4 later = 18"]);
    let mut player = player.relaunch();
    player
        .press("Enter")
        .sees(&["14 now + 4 later = 18"])
        .press("Enter")
        .sees(&["A crown"]);
    player
        .press("r")
        .sees(&["23 + 9 = 32", "22 now + 7 later = 29"]);
}

#[test]
fn three_tiers_of_sixteen_cities_fit_beside_the_hint_and_deeper_ones_are_told_of() {
    let mut player = Player::playing("14,18,12,16,19,4,6,2,1,2,6,18,1,1,30,86");
    player.press("g 4 Enter m g 2 Enter m g 6 Enter m g 15 Enter m g 13 Enter m g 11 Enter");
    let figures = ["100+57=157", "136+70=206", "60+40=100", "40+17=57", "17+?"];
    for size in [(80, 24), (160, 45)] {
        let text = player
            .resize(size.0, size.1)
            .lacks(&["left out"])
            .text()
            .replace(" now", "")
            .replace(" later", "")
            .replace(' ', "");
        assert!(
            figures
                .iter()
                .all(|figure| text.contains(&figure.replace(' ', ""))),
            "{}",
            player.text()
        );
    }
    player.resize(80, 24).press("c Home m l m l m l m l m End");
    player
        .sees(&["yr 3", "3 more years are left out"])
        .lacks(&["yr 4"]);
}

#[test]
fn five_thousand_cities_show_the_part_of_the_plan_that_is_in_view() {
    let realm = random_realm(5_000, Shape::Uniform, 1).unwrap();
    let west: u32 = realm.taxes()[..2_500].iter().sum();
    let mut player = Player::open(STILL, play_level(Level::titled("", realm), Playlist::Free));
    player
        .press("g 2500 Enter m m")
        .sees(&[&format!(" {west} now + ? later "), "…"]);
    player
        .press(&"Down ".repeat(16))
        .sees(&["Wall 2500|2501", "✎", "left out"]);
}

#[test]
fn the_result_draws_each_year_with_what_it_paid() {
    let mut player = Player::playing("first-wall");
    player
        .win("first-wall")
        .sees(&["year 1", "─ fell ─", "━ +8 gold ━", "year 2", "+2"]);
    Player::playing("last-wall")
        .win("last-wall")
        .sees(&["+100 gold", "yr 5"])
        .lacks(&["left out"]);
}

#[test]
fn a_plan_is_enough_only_where_the_screen_shows_what_it_must_reach() {
    let mut player = nine();
    player
        .press("Down Down Right")
        .sees(&["31 or more", "other places"])
        .lacks(&["enough"]);
    player
        .press("Left Up")
        .sees(&["This plan is enough for par"]);
    player.lacks(&["other p"]);
    // The best wall of the streak's first realm, with its best pins.
    Player::open(STILL, super::streak)
        .press("Home Right Down Down Down")
        .sees(&["27 now + 11 later = 38"])
        .lacks(&["enough"]);
}

#[test]
fn the_last_wall_is_asked_for_and_tab_tells_its_price_while_it_has_one() {
    let mut player = Player::playing("1,2,30");
    player.lacks(&["costs crown"]);
    player.press("Tab").sees(&["Tab hint (costs crown)"]);
    player
        .press("End Enter")
        .sees(&["Year 2", "One wall is left: press Enter"]);
    player.press("Tab").lacks(&["costs crown"]);
}

#[test]
fn at_sixteen_cities_marks_keep_off_the_taxes_and_figures_keep_their_corners() {
    let mut player = Player::playing("14,18,12,16,19,4,6,2,1,2,6,18,1,1,30,86");
    player.press("Tab Home m End Left m g 8 Enter");
    player.sees(&["14  18  12  16  19   4", "┗14┛"]);
    player.press("c End").sees(&["┗86┛"]);
    let mut roof = |city: &str| {
        let (column, ground) = player.find(city);
        let buffer = player.buffer();
        let cells = (2..ground).map(|row| buffer[(column + 1, row)].symbol().to_owned());
        cells.collect::<String>()
    };
    assert_ne!(roof(" 1   2   6"), roof("19   4"));
}

/// Pins the best wall of every stretch, and leaves the cursor on the first.
fn plan_perfectly(player: &mut Player, table: &Table) {
    let whole = table.realm().whole();
    let first = table.best_wall(whole).unwrap();
    let mut stretches = Vec::from(<[_; 2]>::from(whole.split(first)));
    while let Some(cities) = stretches.pop() {
        if let Some(pin) = table.best_wall(cities).filter(|_| cities.cities() > 2) {
            player.press(&format!("g {} Enter m", pin.number()));
            stretches.extend(<[_; 2]>::from(cities.split(pin)));
        }
    }
    // A plan that needs no pin shows once the pencil has been taken.
    player.press(&format!("g {} Enter Down Esc", first.number()));
}

#[test]
fn one_key_plays_out_a_plan_that_is_enough_and_wins_the_crown() {
    for entry in Campaign::built_in(Kind::Walls).entries {
        let mut player = Player::playing(&entry.id);
        plan_perfectly(
            &mut player,
            &Table::new(entry.level.unwrap().realm).unwrap(),
        );
        player.sees(&["p build all"]).lacks(&["left out"]);
        player.press("p").sees(&["Game over", "A crown"]);
    }
}

#[test]
fn playing_out_waits_for_enough_counts_the_pencils_pin_and_shows_each_year() {
    let moving = crate::tui::Look {
        animated: true,
        ..STILL
    };
    let mut player = Player::open(moving, super::play("first-wall"));
    player.press("p").sees(&["Year 1"]).lacks(&["build all"]);
    player
        .press("Right Down")
        .sees(&["p builds all its walls"])
        .press("p");
    for labels in [
        ["Year 1", "Gold 0"],
        ["Year 2", "Gold 8"],
        ["Game over", "A crown"],
    ] {
        player.sees(&labels);
        player.app.advance(std::time::Duration::from_secs(1));
    }
}

#[test]
fn the_chronicle_gives_its_rows_to_a_deep_plan_and_the_cities_stay_still() {
    // This is the top edge of the chronicle, which has no title.
    const CHRONICLE: &str = "╭────";
    let mut player = Player::playing("last-wall");
    let taxes = player.find(" tax ");
    player
        .press("Home m l m l m l m End")
        .sees(&["yr 5", CHRONICLE]);
    player.press("g 5 Enter m l m l m l m End").sees(&["yr 9"]);
    assert_eq!(player.lacks(&[CHRONICLE, "left out"]).find(" tax "), taxes);
    player.press("c").sees(&[CHRONICLE]);
}

#[test]
fn the_row_of_the_pin_in_hand_is_in_view_however_deep_it_lies() {
    for (width, height) in [(80, 24), (60, 18)] {
        let mut player = Player::playing("14,18,12,16,19,4,6,2,1,2,6,18,1,1,30,86");
        player.resize(width, height);
        player.press("Home m l m l m l m l m l m l m l m End Down Home");
        for year in 2..=10 {
            let text = player.text();
            let names = [format!("year {year}"), format!("yr{year:>2}")];
            let row = text
                .lines()
                .find(|row| names.iter().any(|name| row.contains(name)));
            assert!(row.is_some_and(|row| row.contains('✎')), "{text}");
            player.press("Right");
        }
    }
}

#[test]
fn the_name_of_a_row_never_runs_into_its_first_bracket() {
    let joined = regex_lite::Regex::new(r"(yr[ \d]|year )\d\S").unwrap();
    for cities in 3..=16 {
        let taxes = crate::text::joined((0..cities).map(|city| 300 - city), ",");
        let mut player = Player::playing(&taxes);
        player.press("m");
        for width in 60..=100 {
            let text = player.resize(width, 24).text();
            assert!(!joined.is_match(&text), "{text}");
        }
    }
}
