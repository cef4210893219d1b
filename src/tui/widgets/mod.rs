//! Pictures and controls that several screens share.

mod bars;
mod board;
mod cell_view;
mod cursor;
mod field;
mod geometry;
mod grid;
mod list;
mod map;
mod medal;
mod pixels;
mod plot;
mod scene;
mod sprites;

pub(super) use bars::{footer, gold_and_par, gold_label, header};
pub(super) use board::Board;
pub(super) use cell_view::CellView;
pub(super) use cursor::{Scroll, WallCursor};
pub(super) use field::Field;
pub(super) use grid::{Grid, GridScroll};
pub(super) use list::{Row, list, move_selection};
pub(super) use map::skyline;
pub(super) use medal::{medal_art, medal_mark};
pub(super) use pixels::Pixels;
pub(super) use plot::Plot;
pub(super) use scene::Scene;

/// A block `share` of a cell high, and never empty.
fn block(share: f64) -> &'static str {
    ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][((share * 8.0) as usize).clamp(1, 8) - 1]
}

fn digits(number: impl TryInto<u64>) -> usize {
    number
        .try_into()
        .ok()
        .and_then(u64::checked_ilog10)
        .map_or(1, |log| log as usize + 1)
}

/// How many of `count` items to skip so that `shown` of them have item `index` in their middle.
pub(super) fn centred_start(index: usize, count: usize, shown: usize) -> usize {
    index
        .saturating_sub(shown / 2)
        .min(count.saturating_sub(shown))
}
