//! Pictures and controls that several screens share.

mod banner;
mod bars;
mod board;
mod cell_view;
mod cursor;
mod field;
mod grid;
mod list;
mod map;
mod medal;
mod pixels;
mod planner;
mod plot;
mod result_panel;
mod scene;

use ratatui::layout::Constraint;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row as TableRow, Table};

pub(super) use banner::{banner, proclamation};
pub(super) use bars::{footer, gold_and_par, gold_label, header, par_label};
pub(super) use board::{Board, Era, Hand, Tiers};
pub(super) use cell_view::CellView;
pub(super) use cursor::WallCursor;
pub(super) use field::Field;
pub(super) use grid::{Grid, Pointer};
pub(super) use list::{Row, list, move_selection, rows_in_view};
pub(super) use map::skyline;
pub(super) use medal::{MEDAL_SIZE, medal_art, medal_badge, medal_legend, medal_mark, medal_row};
pub(super) use pixels::Pixels;
pub(super) use planner::{Draft, Planner, Setting, Steered};
pub(super) use plot::Plot;
pub(super) use result_panel::{Afterword, ResultPanel, share_row};
pub(super) use scene::Scene;

/// Returns the block glyph that fills `share` of a cell's height, and at least an eighth.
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

/// Makes a right-aligned table cell, for a number or for the heading over numbers.
pub(super) fn figure<'a>(text: impl Into<Line<'a>>) -> Cell<'a> {
    text.into().right_aligned().into()
}

/// Makes a table whose columns have exactly these widths.
pub(super) fn table<'a>(
    widths: impl IntoIterator<Item = usize>,
    rows: impl IntoIterator<Item = TableRow<'a>>,
) -> Table<'a> {
    Table::new(
        rows,
        widths
            .into_iter()
            .map(|width| Constraint::Length(width as u16)),
    )
}
