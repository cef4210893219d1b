//! Tells from the first rows whether the taxes run down a column or along the rows.

use super::grid::Line;
use super::number;
use super::row::{Row, is_index};
use super::top::Top;
use super::words::{self, Tax};
use crate::level::fault::{Defect, ReadError};

/// Whether the data is a table, whose columns hold different things, such as names and taxes.
pub(super) fn is_table(top: &Top) -> bool {
    let data = &top.data[..];
    let first = top.data[0];
    let wide_rows = data.iter().filter(|row| row.cells.len() > 1).count();
    let is_headed = top.header.as_ref().is_some_and(|header| {
        // A few narrow rows may be a list's count and its answer.
        let is_long = wide_rows > 1 || (!first.is_spaced() && data.len() > 3);
        is_long || (is_one_city(header, first) && (data.len() == 1 || !first.is_spaced()))
    });
    let column = |row: &Row| row.number_cells().next().map(|cell| cell.column);
    let is_in_line = |row: &&Row| !row.has_several_numbers() && column(row) == column(first);
    let has_one_column = !first.is_spaced() && data.iter().all(is_in_line);
    is_headed || has_one_column || has_names(top) || (wide_rows > 2 && has_index(data))
}

/// Whether most rows have text, and no row of numbers alone is longer than those.
fn has_names(top: &Top) -> bool {
    let (named, bare): (Vec<&Row>, Vec<_>) = top.data.iter().partition(|row| row.label.is_some());
    let length = |row: &&Row| (row.has_several_numbers(), row.numbers);
    let is_one_of_several = top.has_footer && !top.data[0].has_several_numbers();
    named.len() + usize::from(is_one_of_several) > bare.len().max(1)
        && bare.iter().map(length).max() <= named.iter().map(length).max()
}

fn has_index(data: &[&Row]) -> bool {
    let is_numbered = |column: usize| is_index(data.iter().filter_map(|row| row.get(column)));
    let end = data[0].end();
    data.iter().all(|row| row.end() == end) && (is_numbered(0) || (end == 2 && is_numbered(1)))
}

/// Whether a single row under a header can only be one city, and so is no table on its side.
fn is_one_city(header: &Row, row: &Row) -> bool {
    let marked = header.tax_headers(Tax::FirstWord);
    let is_named = row.label.is_some();
    let taxes = row.numbers - usize::from(is_index(&row.cells[..1]));
    (1..row.numbers).contains(&marked) || (is_named && taxes <= marked.max(1))
}

/// Whether the data is a column of one tax a line. `7↵0` is not: it is one city and its answer.
pub(super) fn is_lone_column(top: &Top) -> bool {
    let values = Vec::from_iter(top.data.iter().map(|row| row.cells[0].value().ok()));
    let is_one_city = matches!(values[..], [_, Some(0)] | [Some(1), _, Some(0)]);
    !is_one_city && !top.data.iter().any(|row| row.has_several_numbers())
}

pub(super) fn has_count(top: &Top) -> bool {
    let is_one_city = top.data.len() == 2 && !top.data[1].has_several_numbers();
    top.data[0].cells.len() == 1 && !top.data[0].has_several_numbers() && !is_one_city
}

/// Finds a line of names with more words than there are taxes, as happens with two-word names.
/// Such a line is refused if it ends in a total, which would pass for a tax.
pub(super) fn misfit_header<'a>(top: &Top<'a>) -> Result<Option<Line<'a>>, ReadError> {
    let is_wider = |row: &&Row| row.is_spaced() && row.width > top.data[0].width.max(2);
    let title = top.titles.last().filter(is_wider);
    match title.filter(|row| row.numbers == 0 && !row.is_phrase()) {
        Some(row) if words::summary(row.cells[row.cells.len() - 1].text).is_some() => {
            Err(Defect::UnevenRow(row.line.quote()).at(row.line.number))
        }
        row => Ok(row.map(|row| row.line)),
    }
}

/// Finds a sum just past the last name of a row, such as the 16 of `Avon,Bree,Ely↵8,6,2,16`.
/// The names may be the words of a title, so it is refused only under an empty last cell of theirs.
pub(super) fn unnamed_total(top: &Top) -> Result<Option<u64>, ReadError> {
    let is_names = |row: &&Row| row.numbers == 0 && row.cells.len() > 1 && !row.is_phrase();
    let names = top.titles.last().filter(is_names);
    let (Some(names), None, row) = (names, &top.header, top.data[0]) else {
        return Ok(None);
    };
    let named = row.number_cells().filter(|cell| cell.column < names.end());
    let sum = named
        .filter_map(|cell| cell.value().ok())
        .reduce(u64::saturating_add);
    let next = row.get(names.end()).and_then(|cell| cell.value().ok());
    match sum.filter(|_| next == sum) {
        Some(sum) if names.width == names.end() + 1 && names.width == row.end() => {
            Err(Defect::UnnamedTotal(sum).at(row.line.number))
        }
        sum => Ok(sum),
    }
}

/// Whether the first cell of the one row is no tax, but names the row.
pub(super) fn has_label(top: &Top) -> bool {
    let row = top.data[0];
    let lead = &top.data[0].cells[0];
    let is_only_row = (row.has_several_numbers() || (row.cells.len() > 1 && !row.is_spaced()))
        && top.data[1..].iter().all(|row| row.cells.len() == 1);
    match &top.header {
        Some(_) if lead.is_text() => is_only_row,
        Some(header) => is_only_row && is_index([lead]) && header.get(lead.column).is_none(),
        None => row.is_labelled() && (top.data.len() == 1 || !row.is_title()),
    }
}

/// Refuses rows such as `12,500` where they are likelier one grouped number than two taxes.
///
/// Alone, it is two taxes. Among lines of one number it is one, unless those are its count and its
/// answer. Nor does anyone write a tax of 50 as `050`, or one currency sign for two taxes.
///
/// So `800↵12,500↵900` and `12,050` are refused, while `2↵12,500↵12` is a count, a row and its par.
pub(super) fn refuse_thousands(rows: &[&Row]) -> Result<(), ReadError> {
    let wide = Vec::from_iter((0..rows.len()).filter(|&at| rows[at].has_several_numbers()));
    let is_grouped = |&at: &usize| rows[at].numbers == 2 && number::is_grouped(rows[at].line.text);
    let Some(&at) = wide.first().filter(|_| wide.iter().all(is_grouped)) else {
        return Ok(());
    };
    let row = rows[at];
    let has_count = rows[0].cells[0].text == "2";
    let is_framed = wide.len() == 1 && at <= usize::from(has_count) && rows.len() <= at + 2;
    let lead = row.cells[0].text;
    let answer = rows[rows.len() - 1].cells[0].text;
    let is_one_tax = !row.is_spaced() && lead.len() < 3 && lead != answer;
    let is_padded = row.cells[1].text.starts_with('0');
    if !is_framed || is_one_tax || is_padded || row.line.text.contains(number::is_sign) {
        return Err(Defect::Thousands(row.line.quote()).at(row.line.number));
    }
    Ok(())
}
