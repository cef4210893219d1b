//! Pictures in half blocks: two square pixels to a cell.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// A picture that covers an area. `y` counts up from the ground, and pixels outside are dropped.
pub(in crate::tui) struct Pixels {
    area: Rect,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub(in crate::tui) fn new(area: Rect) -> Self {
        Self {
            area,
            colours: vec![None; 2 * area.area() as usize],
        }
    }

    pub(super) fn height(&self) -> usize {
        2 * usize::from(self.area.height)
    }

    pub(super) fn set(&mut self, x: usize, y: usize, colour: Color) {
        let width = usize::from(self.area.width);
        if x < width && y < self.height() {
            self.colours[y * width + x] = Some(colour);
        }
    }

    /// Stands a picture on the ground. Its rows go from the top: `#` is `colour`, `o` is gold,
    /// and `+` is grey.
    pub(in crate::tui) fn stamp(&mut self, x: isize, rows: &[&str], colour: Color, mirrored: bool) {
        for (y, row) in rows.iter().rev().enumerate() {
            for (column, mark) in row.bytes().enumerate().filter(|&(_, mark)| mark != b'.') {
                let column = if mirrored {
                    row.len() - 1 - column
                } else {
                    column
                };
                if let Some(x) = column.checked_add_signed(x) {
                    let colour = match mark {
                        b'o' => theme::GOLD,
                        b'+' => theme::RUBBLE,
                        _ => colour,
                    };
                    self.set(x, y, colour);
                }
            }
        }
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>) {
        let width = usize::from(self.area.width);
        let rows = usize::from(self.area.height);
        for (row, x) in (0..rows).flat_map(|row| (0..width).map(move |x| (row, x))) {
            let lower = 2 * (rows - 1 - row) * width + x;
            // Gold goes behind the glyph, so that without colour a window is a hole.
            let (glyph, style) = match (self.colours[lower + width], self.colours[lower]) {
                (None, None) => continue,
                (Some(top), None) => ("▀", theme::ink(top)),
                (None, Some(bottom)) => ("▄", theme::ink(bottom)),
                (Some(top), Some(bottom)) if top == bottom => ("█", theme::ink(top)),
                (Some(theme::GOLD), Some(bottom)) => ("▄", theme::ink(bottom).bg(theme::GOLD)),
                (Some(top), Some(bottom)) => ("▀", theme::ink(top).bg(bottom)),
            };
            canvas.text(self.area, x, row, glyph, style);
        }
    }
}
