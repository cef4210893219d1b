//! Lists of numbers, read in stages: a line into `cells`, each cell into a `number`, a check for
//! marks inside numbers (`separators`), all lines into a `sheet`, and from its `layout` which
//! numbers are taxes.

mod cells;
mod layout;
mod number;
mod separators;
mod sheet;

pub(super) use layout::Reading;
pub(super) use number::looks_numeric;

use self::sheet::Sheet;
use super::fault::Fault;

/// Reads a whole file, which may start with a title.
pub(super) fn read(text: &str) -> Result<Reading, Fault> {
    layout::reading(&Sheet::read(text, 1, true)?)
}

/// Reads text that holds nothing but numbers, and starts on `first_line` of its file.
pub(super) fn read_numbers(text: &str, first_line: usize) -> Result<Reading, Fault> {
    layout::reading(&Sheet::read(text, first_line, false)?)
}
