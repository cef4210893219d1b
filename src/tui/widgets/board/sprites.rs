//! Cities, ruins and walls, in pixels.

use ratatui::style::Color;

use crate::realm::Side;
use crate::tui::theme;
use crate::tui::widgets::Pixels;

/// The sky height in pixels up to which cities are plain blocks, with no room for detail.
const PLAIN_SKY: usize = 4;
/// The least width at which a city can be a house or have windows.
const NARROW: usize = 3;
/// The least width at which a city has a gate and may have a tower.
pub(super) const WIDE: usize = 5;
/// The least width at which a city's windows are tall and further apart.
const GRAND: usize = 11;
/// A gate grows by a pixel on each side for every so many pixels of the city's width.
const WIDTH_PER_GATE: usize = 9;
/// The height of a storey in pixels, which is the distance between rows of windows.
const STOREY: usize = 3;
/// The solid rows between a city's highest window and its roof.
const LINTEL: usize = 2;
const LOWEST_WITH_TOWER: usize = 3 * STOREY;

/// The shape of a city: a house if it is low, else a keep, with a tower on top if it is tall. The
/// west builds battlements and the east spires, so that they differ without colour.
struct Building {
    has_spire: bool,
    width: usize,
    height: usize,
    is_house: bool,
    /// The height at which the keep ends and any tower begins.
    shoulder: usize,
}

impl Building {
    fn new(city: &City, sky: usize) -> Self {
        let City { width, height, .. } = *city;
        let is_house = width >= NARROW && height <= (width / 2 + STOREY).min(sky / 2);
        let has_tower = width >= WIDE && height >= (width + STOREY).max(LOWEST_WITH_TOWER);
        let tower = if has_tower { height * 2 / 5 } else { 0 };
        Self {
            has_spire: city.side == Side::East,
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
        (self.width - 1) / 2 - self.to_edge(x)
    }

    fn tower_inset(&self) -> usize {
        (self.width + 1) / 4
    }

    /// Returns the height of the keep or its tower in column `x`.
    fn top(&self, x: usize) -> usize {
        if self.to_edge(x) >= self.tower_inset() {
            self.height
        } else {
            self.shoulder
        }
    }

    /// Whether column `x` has a battlement. They alternate from the corners of keep and tower.
    fn has_battlement(&self, x: usize) -> bool {
        let corner = if self.top(x) > self.shoulder {
            self.tower_inset()
        } else {
            0
        };
        (self.to_edge(x) - corner).is_multiple_of(2)
    }

    fn is_stone(&self, x: usize, y: usize) -> bool {
        if self.has_spire {
            let steepness = if self.is_house { 1 } else { 2 };
            let roof = self.height.saturating_sub(steepness * self.to_middle(x));
            return y < roof.max(self.shoulder / 2).max(LINTEL.min(self.height - 1));
        }
        let is_notched = !self.has_battlement(x) && self.height > STOREY;
        y + usize::from(is_notched) < self.top(x)
    }

    fn is_gate(&self, x: usize, y: usize) -> bool {
        let is_high = self.height > STOREY + 1;
        let arch = if self.width >= GRAND {
            LINTEL.saturating_sub(self.to_middle(x))
        } else {
            0
        };
        self.width >= WIDE
            && self.to_middle(x) <= self.width / WIDTH_PER_GATE
            && y <= usize::from(is_high) + arch
    }

    /// Whether a pixel is a window. A wide keep has several columns of them, and the rest have one.
    fn is_window(&self, x: usize, y: usize) -> bool {
        let in_column = match self.width {
            ..NARROW => return false,
            _ if self.width < WIDE || self.is_house || y + LINTEL >= self.shoulder => {
                self.to_middle(x) == 0
            }
            GRAND.. => self.to_middle(x).is_multiple_of(STOREY) && self.to_edge(x) > 1,
            _ => self.to_edge(x) % 2 == 1 && self.to_middle(x) > 0,
        };
        let is_walled_in =
            self.to_edge(x) > 0 && self.is_stone(x - 1, y) && self.is_stone(x + 1, y);
        let has_lintel = self.is_stone(x, y + LINTEL - 1) && y + LINTEL < self.height;
        let in_row = match self.width {
            GRAND.. => y >= 2 * STOREY && y % (2 * STOREY) < 2,
            WIDE.. => y > 0 && y.is_multiple_of(STOREY),
            _ => y % STOREY == 1,
        };
        in_column && in_row && has_lintel && is_walled_in
    }
}

pub(super) struct City {
    pub left: usize,
    pub width: usize,
    pub height: usize,
    pub side: Side,
}

impl City {
    pub(super) fn draw(&self, pixels: &mut Pixels, colour: Color, lit: bool) {
        let building = Building::new(self, pixels.height());
        let light = if colour == theme::GOLD {
            theme::WEST
        } else {
            theme::GOLD
        };
        for (x, y) in (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))) {
            if pixels.height() <= PLAIN_SKY || (building.is_stone(x, y) && !building.is_gate(x, y))
            {
                let shines = lit && building.is_window(x, y);
                pixels.set(self.left + x, y, if shines { light } else { colour });
            }
        }
    }
}

/// Draws a fallen city as stumps, which read as a ruin without colour. `variety` shifts them.
pub(super) fn ruin(pixels: &mut Pixels, left: usize, width: usize, variety: usize) {
    const STUMPS: [usize; 7] = [3, 1, 0, 2, 1, 0, 1];
    let scale = 1 + width / (2 * WIDE);
    for x in 0..width {
        for y in 0..(scale * STUMPS[(x / scale + 3 * variety) % STUMPS.len()]).min(width - 1) {
            pixels.set(left + x, y, theme::RUBBLE);
        }
    }
}

pub(super) fn wall(pixels: &mut Pixels, middle: usize, thick: bool, height: usize) {
    for x in middle.saturating_sub(usize::from(thick))..=middle + usize::from(thick) {
        for y in 0..height.saturating_sub(usize::from(thick && x == middle)) {
            pixels.set(x, y, theme::MASONRY);
        }
    }
}
