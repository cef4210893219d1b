//! Cities, ruins, walls and the enemy, in pixels.

use ratatui::style::Color;

use super::Pixels;
use crate::tui::theme;

// Both face east.
pub(super) const BANNER: [&str; 6] = ["o...", "####", "###.", "#...", "#...", "#..."];
pub(super) const TENT: [&str; 7] = [
    "...#oo.", "...#...", "...#...", "..###..", ".#####.", "###.###", "###.###",
];

/// A house if it is low, else a keep, with a tower on top if it is tall.
pub(super) fn city(
    pixels: &mut Pixels,
    left: usize,
    width: usize,
    height: usize,
    colour: Color,
    lit: bool,
) {
    let is_house = height <= (width / 2 + 3).min(pixels.height() / 2) && width >= 3;
    let tower_height = if width >= 5 && height >= (width + 3).max(9) {
        height * 2 / 5
    } else {
        0
    };
    let shoulder = height - tower_height;
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let from_edge = x.min(width - 1 - x);
        let from_middle = width / 2 - from_edge;
        let in_tower = from_edge >= if width >= 7 { 2 } else { 1 };
        let top = if tower_height > 0 && in_tower {
            height
        } else {
            shoulder
        };
        let solid = if is_house {
            y + from_middle < height || y < 2
        } else {
            let battlement = if width == 2 {
                x == 0
            } else {
                (x + usize::from(top > shoulder && width == 5)).is_multiple_of(2)
            };
            y + 1 < top || (y + 1 == top && battlement)
        };
        let is_gate = width >= 3
            && from_middle <= width / 9
            && y < if height > 4 && width >= 5 { 2 } else { 1 };
        let window_column = match width {
            2 => x == 1,
            3 => from_middle == 0,
            _ if is_house || y + 2 >= shoulder => from_middle == 0,
            _ => from_edge % 2 == 1 && from_middle > 0,
        };
        let is_window =
            window_column && y >= 3 && y % 3 == 0 && y + 2 < top + usize::from(is_house);
        // Under a low sky there is no room for detail, and a plain block reads better.
        if (solid && !is_gate) || pixels.height() <= 4 {
            pixels.set(
                left + x,
                y,
                Some(if is_window && lit {
                    theme::GOLD
                } else {
                    colour
                }),
            );
        }
    }
}

/// Low, broken and gappy, so that it reads as a ruin without colour. `variety` shifts the pattern.
pub(super) fn ruin(pixels: &mut Pixels, left: usize, width: usize, variety: usize) {
    const STUMPS: [usize; 7] = [3, 1, 0, 2, 1, 0, 1];
    for x in 0..width {
        for y in 0..STUMPS[(x + 3 * variety) % STUMPS.len()].min(width - 1) {
            pixels.set(left + x, y, Some(theme::RUBBLE));
        }
    }
}

pub(super) fn wall(pixels: &mut Pixels, middle: usize, thick: bool, height: usize) {
    for x in middle.saturating_sub(usize::from(thick))..=middle + usize::from(thick) {
        for y in 0..height.saturating_sub(usize::from(thick && x == middle)) {
            pixels.set(x, y, Some(theme::MASONRY));
        }
    }
}
