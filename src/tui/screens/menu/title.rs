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
/// The rows of the name, and of the motto with a blank row on each side.
const FIXED_ROWS: u16 = NAME_ROWS + 3;
const FEWEST_SKYLINE_ROWS: u16 = 4;
const MOST_SKYLINE_ROWS: u16 = 14;

/// Draws the title picture, and returns the area of `menu_rows` rows that it leaves below.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, menu_rows: u16) -> Rect {
    let spare = area.height.saturating_sub(menu_rows + FIXED_ROWS);
    // A long menu takes the margin, then the skyline, and last the blank row over the motto.
    let skyline_rows = match spare {
        ..FEWEST_SKYLINE_ROWS => 0,
        _ => (spare - MARGIN_ROWS).clamp(FEWEST_SKYLINE_ROWS, MOST_SKYLINE_ROWS),
    };
    let gap = u16::from(menu_rows + FIXED_ROWS <= area.height);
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
