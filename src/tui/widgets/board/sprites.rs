//! Cities, ruins, walls and the enemy, in pixels.

use ratatui::style::Color;

use crate::tui::theme;
use crate::tui::widgets::Pixels;

// Both face east.
pub(super) const BANNER: [&str; 6] = ["o...", "####", "###.", "#...", "#...", "#..."];
pub(super) const TENT: [&str; 7] = [
    "...#oo.", "...#...", "...#...", "..###..", ".#####.", "###.###", "###.###",
];

/// Under a sky this low there is no room for detail, and a plain block reads better.
const PLAIN_SKY: usize = 4;
/// Narrower than this, a city has neither roof nor gate.
const NARROW: usize = 3;
/// From this width it may have a tower and a high gate.
const WIDE: usize = 5;
/// From this width a tower stands two pixels in from the walls, not one.
const GRAND: usize = 7;
/// A gate grows by a pixel on each side for so many of width.
const WIDTH_PER_GATE: usize = 9;
/// Windows are this far apart, and the lowest this far above the ground.
const STOREY: usize = 3;
/// The solid rows over the highest window, and under a roof.
const LINTEL: usize = 2;
const LOWEST_WITH_TOWER: usize = 3 * STOREY;

/// A house if it is low, else a keep, with a tower on top if it is tall.
struct Building {
    width: usize,
    height: usize,
    is_house: bool,
    /// Where the keep ends, and any tower begins.
    shoulder: usize,
}

impl Building {
    fn new(width: usize, height: usize, sky: usize) -> Self {
        let is_house = width >= NARROW && height <= (width / 2 + STOREY).min(sky / 2);
        let has_tower = width >= WIDE && height >= (width + STOREY).max(LOWEST_WITH_TOWER);
        let tower = if has_tower { height * 2 / 5 } else { 0 };
        Self {
            width,
            height,
            is_house,
            shoulder: height - tower,
        }
    }

    fn to_edge(&self, x: usize) -> usize {
        x.min(self.width - 1 - x)
    }

    fn to_middle(&self, x: usize) -> usize {
        self.width / 2 - self.to_edge(x)
    }

    /// How high the keep or its tower is in this column.
    fn top(&self, x: usize) -> usize {
        let tower_inset = if self.width >= GRAND { 2 } else { 1 };
        if self.to_edge(x) >= tower_inset {
            self.height
        } else {
            self.shoulder
        }
    }

    /// Battlements stand on both corners, also on those of a narrow tower.
    fn has_battlement(&self, x: usize) -> bool {
        let on_narrow_tower = self.width == WIDE && self.top(x) > self.shoulder;
        x.is_multiple_of(2) != on_narrow_tower
    }

    fn is_stone(&self, x: usize, y: usize) -> bool {
        if self.is_house {
            return y < LINTEL || y + self.to_middle(x) < self.height;
        }
        y + usize::from(!self.has_battlement(x)) < self.top(x)
    }

    fn is_gate(&self, x: usize, y: usize) -> bool {
        let is_high = self.width >= WIDE && self.height > STOREY + 1;
        self.width >= NARROW
            && self.to_middle(x) <= self.width / WIDTH_PER_GATE
            && y <= usize::from(is_high)
    }

    /// One column of them in a house, a tower or a narrow keep; every other column in a wide one.
    fn is_window(&self, x: usize, y: usize) -> bool {
        let in_column = match self.width {
            ..NARROW => x == 1,
            _ if self.width == NARROW || self.is_house || y + LINTEL >= self.shoulder => {
                self.to_middle(x) == 0
            }
            _ => self.to_edge(x) % 2 == 1 && self.to_middle(x) > 0,
        };
        let has_lintel = y + LINTEL < self.top(x) + usize::from(self.is_house);
        in_column && y > 0 && y.is_multiple_of(STOREY) && has_lintel
    }
}

pub(super) fn city(
    pixels: &mut Pixels,
    left: usize,
    width: usize,
    height: usize,
    colour: Color,
    lit: bool,
) {
    let building = Building::new(width, height, pixels.height());
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        if pixels.height() <= PLAIN_SKY || (building.is_stone(x, y) && !building.is_gate(x, y)) {
            let shines = lit && building.is_window(x, y);
            pixels.set(left + x, y, Some(if shines { theme::GOLD } else { colour }));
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
