//! Lists of numbers, read in the stages that `docs/level-files.md` sets out.
//! One rule stands above them: no cell that could be a tax is dropped without a note or an error.

mod cells;
mod comments;
mod layout;
mod named;
mod notes;
mod number;
mod separators;
mod sheet;
mod table;
mod titles;
mod total;
mod words;

pub(super) use number::looks_numeric;
pub(super) use separators::lone_number;

use self::notes::Notes;
use self::sheet::Sheet;
use self::titles::Titles;
use super::fault::Fault;
use crate::realm::Realm;

/// What a list holds.
pub(super) struct Reading {
    pub realm: Realm,
    pub stated_answer: Option<u64>,
    pub notes: Vec<String>,
    /// The first tax also counts those between it and the last, which could then be their answer.
    pub may_be_framed: bool,
}

/// Reads a whole file.
pub(super) fn read(text: &str) -> Result<Reading, Fault> {
    let mut notes = Notes::default();
    let uncommented = comments::strip(text);
    let unnamed = named::without_name(&uncommented, &mut notes)?;
    if unnamed.is_none()
        && let Some(top) = table::find(text)
    {
        return table::read(text, &top);
    }
    let (titles, body) = Titles::split(unnamed.as_deref().unwrap_or(&uncommented));
    let sheet = Sheet::read(body, titles.next_line(), &mut notes)?;
    titles.check(&sheet, &mut notes)?;
    layout::reading(&sheet, titles.heads_taxes(), notes)
}

/// Reads text that holds nothing but numbers, and starts on `first_line` of its file.
pub(super) fn read_numbers(text: &str, first_line: usize) -> Result<Reading, Fault> {
    let (text, mut notes) = (comments::strip(text), Notes::default());
    let sheet = Sheet::read(&text, first_line, &mut notes)?;
    layout::reading(&sheet, false, notes)
}
