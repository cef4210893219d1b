//! What must be plain at a glance.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::{Player, STILL, play};
use crate::text::joined;
use crate::tui::{Look, theme};

const NO_COLOUR: Look = Look {
    colour: false,
    ..STILL
};

fn count(player: &mut Player, test: impl Fn(&Cell) -> bool) -> usize {
    player
        .buffer()
        .content
        .iter()
        .filter(|cell| test(cell))
        .count()
}

#[test]
fn a_win_has_a_banner_and_no_enemy_and_a_loss_has_neither() {
    let lit = |cell: &Cell| cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED);
    for look in [STILL, NO_COLOUR] {
        let [mut won, mut lost] = [(); 2].map(|()| Player::open(look, play("first-wall")));
        assert!(
            count(
                won.win("first-wall").sees(&["Game over"]).lacks(&["♟"]),
                lit
            ) >= 4 * 80
        );
        assert!(count(lost.lose().sees(&["Game over", "♟"]), lit) < 80);
    }
}

#[test]
fn the_sides_differ_in_shape_in_hue_and_without_colour_in_shade() {
    let mut player = Player::open(NO_COLOUR, play("5,5"));
    let wall = usize::from(player.find("▲").0);
    let text = player.text();
    let halves = text
        .lines()
        .take(8)
        .map(|line| Vec::from_iter(line.chars()));
    let (west, east): (String, String) = halves
        .map(|line| {
            (
                String::from_iter(&line[..wall]),
                String::from_iter(&line[wall..]),
            )
        })
        .unzip();
    assert!(
        west.contains("█▄█") && !west.contains('▒') && east.contains("▄▒▒▒▄"),
        "{text}"
    );
    // Solarized has greys in the place of most bright colours.
    assert_eq!([theme::WEST, theme::EAST], [Color::Blue, Color::Green]);
}

#[test]
fn both_armies_are_in_view_whatever_the_size_of_the_realm_and_the_window() {
    for cities in (2..=40).chain([300]) {
        let mut player = Player::playing(&joined(vec![12; cities], ","));
        for (width, height) in [(60, 18), (80, 24), (100, 30), (160, 45)] {
            let buffer = player.resize(width, height).buffer();
            let is_soldier =
                |cell: &Cell| cell.fg == theme::ENEMY && matches!(cell.symbol(), "♟" | "█");
            let soldiers = |columns: std::ops::Range<u16>| {
                let cells = columns.flat_map(|x| (0..height).map(move |y| (x, y)));
                cells.filter(|&place| is_soldier(&buffer[place])).count()
            };
            let armies = [soldiers(0..width / 2), soldiers(width / 2..width)];
            assert!(armies[0].min(armies[1]) >= 3, "{}", player.text());
        }
    }
}

#[test]
fn the_best_walls_star_stands_in_its_gap_among_the_numbers() {
    let mut player = Player::playing("8,6,2,4,2");
    let (column, row) = player.resize(160, 45).press("b").find("▲");
    assert_eq!(player.find("★"), (column, row + 1));
}

#[test]
fn a_late_game_in_a_large_window_is_scaled_to_what_is_held() {
    let stone = |cell: &Cell| [theme::WEST, theme::EAST].contains(&cell.fg);
    let mut player = Player::playing("last-wall");
    let at_first = count(player.resize(160, 45), stone);
    assert!(count(player.build(&[11, 4, 6]).sees(&["Year 4"]), stone) > at_first);
}

#[test]
fn the_map_has_no_grey_city_and_the_list_no_stripe() {
    let mut player = Player::playing(&joined(1..300, ","));
    player.press("g 150 Enter");
    let row = player.find("map 1").1;
    let buffer = player.buffer();
    let blocks = (0..80)
        .map(|x| &buffer[(x, row)])
        .filter(|cell| "▁▂▃▄▅▆▇".contains(cell.symbol()));
    let mut colours = Vec::from_iter(blocks.map(|cell| cell.fg));
    colours.dedup();
    assert_eq!(colours, [theme::WEST, theme::EAST]);

    let mut player = Player::playing("first-wall");
    player
        .win("first-wall")
        .press("n")
        .win("river-towns")
        .press("Esc")
        .click("Campaign");
    let (column, row) = player.sees(&["2 of 5 crowns"]).find("The First Wall  ");
    let buffer = player.buffer();
    let crown = (column..80)
        .map(|x| &buffer[(x, row)])
        .find(|cell| cell.symbol() == "♛");
    assert_eq!(crown.unwrap().bg, Color::Reset);
}
