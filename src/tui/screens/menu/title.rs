//! The picture over the menu: the name, the motto and a skyline.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;

use crate::realm::Realm;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::{Board, Pixels};

const LAST: [&str; 7] = [
    "##.....####...#####.######",
    "##....##..##.##.......##..",
    "##....##..##.##.......##..",
    "##....######..####....##..",
    "##....##..##.....##...##..",
    "##....##..##.....##...##..",
    "#####.##..##.#####....##..",
];
const WALL: [&str; 7] = [
    "##...##..####..##....##...",
    "##...##.##..##.##....##...",
    "##...##.##..##.##....##...",
    "##.#.##.######.##....##...",
    "#######.##..##.##....##...",
    "###.###.##..##.##....##...",
    "##...##.##..##.#####.#####",
];
const TITLE_GAP: usize = 5;
const SKYLINE: [u32; 8] = [2, 6, 3, 9, 7, 1, 5, 3];
const MOTTO: &str = "Last Wall: one wall a year, against a perfect enemy";
const NAME_ROWS: u16 = 4;
const MARGIN_ROWS: u16 = 2;
/// The name, the motto with a blank row on each side, and a margin.
const FIXED_ROWS: u16 = NAME_ROWS + 3 + MARGIN_ROWS;
const SKYLINE_ROWS: std::ops::RangeInclusive<u16> = 4..=14;

/// Returns the `menu_rows` that it leaves below itself.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, menu_rows: u16) -> Rect {
    let room = area
        .height
        .saturating_sub(menu_rows + FIXED_ROWS)
        .min(*SKYLINE_ROWS.end());
    let skyline_rows = if SKYLINE_ROWS.contains(&room) {
        room
    } else {
        0
    };
    // On the smallest screen, the longest menu takes the blank row over the motto.
    let gap = u16::from(menu_rows + FIXED_ROWS - MARGIN_ROWS <= area.height);
    let heights = [NAME_ROWS, gap, 2, skyline_rows, menu_rows].map(Constraint::Length);
    let [name, _, motto, skyline, menu] = Layout::vertical(heights).flex(Flex::Center).areas(area);

    let word = LAST[0].len();
    let mut pixels =
        Pixels::new(name.centered_horizontally(Constraint::Length((2 * word + TITLE_GAP) as u16)));
    pixels.stamp(0, &LAST, theme::WEST, false);
    pixels.stamp((word + TITLE_GAP) as isize, &WALL, theme::MASONRY, false);
    pixels.draw(canvas);
    canvas.line(motto, 0, Line::from(MOTTO).centered());

    if let Ok(realm) = Realm::new(SKYLINE) {
        let cursor = realm.whole().middle_wall();
        Board {
            cursor,
            ..Board::scenery(&realm)
        }
        .draw(canvas, skyline);
    }
    menu
}
