//! Reads lists of numbers and sheets. The text is split into a `grid` of cells, with a separator
//! chosen from a `sample`. Its `top` and `shape` decide whether one pass goes down a `table` or
//! along a `run` of numbers. The result is a `reading`, which says what was read.
//!
//! Add no new forms: refuse what is misread. `level/tests/corpus.rs` shows any change.

mod brackets;
mod column;
mod comments;
mod fit;
mod grid;
mod number;
mod reading;
mod row;
mod run;
mod sample;
mod shape;
mod table;
mod taxes;
mod top;
mod words;

pub(super) use number::{has_digit, lone_number, looks_numeric};
pub(super) use reading::Reading;

use self::column::Column;
use self::sample::Sample;
use self::top::Top;
use super::fault::ReadError;

/// Reads the taxes from the text of a list or a sheet, whatever its layout.
pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    if let Some(reading) = brackets::read(text, 1)? {
        return Ok(reading);
    }
    let sample = Sample::of(text, 1);
    let mut top = Top::of(&sample, |row| row.numbers > 0 && !row.is_caption())?;
    // What would be a row of a table is a title above a list.
    if !shape::is_table(&top) && !shape::has_label(&top) {
        top = Top::of(&sample, |row| !row.is_title())?;
    }
    if shape::is_table(&top) {
        table::read(&top, &Column::chosen(&top)?)
    } else if shape::is_lone_column(&top) {
        table::read(&top, &Column::alone(&top))
    } else {
        run::read(&top)
    }
}

/// Reads text that holds nothing but taxes, and starts on `first_line` of its file.
pub(super) fn read_numbers(text: &str, first_line: usize) -> Result<Reading, ReadError> {
    let inside = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    match inside.filter(|inside| !inside.contains('[')) {
        Some(inside) => run::read_bare(inside, first_line),
        None => {
            brackets::read(text, first_line)?.map_or_else(|| run::read_bare(text, first_line), Ok)
        }
    }
}
