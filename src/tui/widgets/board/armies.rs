//! The enemy: as many soldiers as there is room for, in camp or on the march.

use ratatui::layout::Rect;
use ratatui::widgets::Clear;

use crate::realm::Side;
use crate::tui::canvas::{Canvas, part};
use crate::tui::theme;
use crate::tui::widgets::Pixels;

/// The picture of a knight who faces east.
const KNIGHT: [&str; 14] = [
    ".......o", ".......o", "..##...+", ".####..+", ".#ooo..+", ".#oo...+", "..##...+", "#######+",
    "#o###..+", "#o###..+", "#####..+", ".#..#..+", ".#..#..+", ".##.##.+",
];
const PITCH: usize = KNIGHT[0].len() + 1;
/// The fewest knights that look like an army. With less room, soldiers are single glyphs.
const FEWEST_FIGURES: usize = 2;
const MOST_FIGURES: usize = 4;
const MOST_FILES: usize = 7;
const MOST_RANKS: usize = 3;

/// An army from `side`, with its front at column `front` and `depth` columns to stand in.
pub(super) struct Army {
    pub side: Side,
    pub front: usize,
    pub depth: usize,
}

impl Army {
    /// Draws the army on a cleared background, so that it does not blur into the cities.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, sky: Rect) {
        let count = ((self.depth + 1) / PITCH).min(MOST_FIGURES);
        // A knight would tower over the cities of a low sky.
        if count < FEWEST_FIGURES || usize::from(sky.height) < KNIGHT.len() {
            return self.draw_ranks(canvas, sky);
        }
        self.clear(canvas, sky, count * PITCH - 1, KNIGHT.len() / 2);
        let mut pixels = Pixels::new(sky);
        for place in 0..count {
            let x = self.left_of(place * PITCH, PITCH - 1);
            pixels.stamp(x, &KNIGHT, theme::ENEMY, self.side == Side::East);
        }
        pixels.draw(canvas);
    }

    fn draw_ranks(&self, canvas: &mut Canvas<'_>, sky: Rect) {
        let files = self.depth.min(MOST_FILES);
        let height = usize::from(sky.height);
        let ranks = height.saturating_sub(1).min(MOST_RANKS);
        self.clear(canvas, sky, files, ranks + 1);
        for (row, glyph) in (0..height)
            .rev()
            .zip(vec!["♟"; ranks].into_iter().chain(["↑"]))
        {
            let columns = (0..files).filter_map(|file| self.left_of(file, 1).try_into().ok());
            columns.for_each(|column| canvas.text(sky, column, row, glyph, theme::SOLDIER));
        }
    }

    /// Returns the first column of a figure `width` wide that is `behind` columns from the front.
    fn left_of(&self, behind: usize, width: usize) -> isize {
        match self.side {
            Side::West => self.front as isize - (behind + width) as isize,
            Side::East => (self.front + behind) as isize,
        }
    }

    fn clear(&self, canvas: &mut Canvas<'_>, sky: Rect, width: usize, rows: usize) {
        let left = self.left_of(0, width);
        let width = width.saturating_add_signed(left.min(0));
        let top = usize::from(sky.height).saturating_sub(rows);
        canvas.render(Clear, part(sky, left.max(0) as usize, top, width, rows));
    }
}
