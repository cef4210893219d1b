//! Whether a row fits its table, so that its tax is where the others' are.

use std::ops::RangeInclusive;

use super::column::Column;
use super::grid::{Cell, Line};
use super::row::Row;
use super::top::Top;
use super::words::Tax;
use super::{comments, number, words};
use crate::level::fault::{Defect, Quote, ReadError};

const YEARS: RangeInclusive<usize> = 1900..=2100;

/// A first tax that is spoilt looks like a title or a comment. This takes it in, or refuses it.
pub(super) fn first_line(top: &Top, column: &Column) -> Result<usize, ReadError> {
    let first = top.data[0];
    if let Some(title) = top.titles.iter().find(|it| may_hide_a_tax(it, top, column)) {
        return Err(Defect::TitleOrTax(title.line.quote()).at(title.line.number));
    }
    let has_zero = first.get(column.index).is_some_and(|it| it.text == "0");
    if has_zero && top.header.is_none() && first.label.is_some() && top.data.len() > 1 {
        return Err(Defect::NumberedHeader(first.line.quote()).at(first.line.number));
    }
    let is_named = |row: &&Row| row.get(0).is_some_and(Cell::is_text);
    let others_are_named = top.data.len() > 1 && top.data[1..].iter().all(is_named);
    if top.header.is_none() && first.is_bare() && !first.is_spaced() && others_are_named {
        return Err(Defect::HeaderOrTax(first.line.quote()).at(first.line.number));
    }
    let above = || top.grid.above(first.line.number);
    // A second line of `#` ends a banner.
    let is_cell = |line: &Line| match line.error() {
        Some(error) => !error.ends_with('#') || above().filter_map(Line::lone_error).count() == 1,
        None => !line.is_aside() && line.cells().next().is_none(),
    };
    let is_all_data_below =
        |header: &Row| column.mark() == Tax::Alone || has_lone_name_below(header, top);
    Ok(match &top.header {
        Some(header) if !column.is_alone && is_all_data_below(header) => header.line.number + 1,
        _ => above().last().filter(is_cell).unwrap_or(first.line).number,
    })
}

/// `Avon,` under `City,Gold` is a city with no tax, but `City,` under `,Gold` ends the header.
fn has_lone_name_below(header: &Row, top: &Top) -> bool {
    top.lone_cell_above_data()
        .is_some_and(|name| name.line > header.line.number && header.get(name.column).is_some())
}

/// Whether a row above the data has something in the place of a tax that could be one.
fn may_hide_a_tax(title: &Row, top: &Top, column: &Column) -> bool {
    let line = title.line.number;
    let text = match title.get(column.index) {
        _ if column.is_alone => title.line.text,
        Some(cell) if title.width == top.data[0].width => cell.text,
        _ => "",
    };
    let heads_taxes =
        |row: &&Row| row.numbers == 0 && row.width == 1 && row.tax_headers(Tax::Alone) > 0;
    let header = top
        .titles
        .iter()
        .rfind(heads_taxes)
        .filter(|_| column.is_alone)
        .or(top.header.as_ref());
    let header = header.map(|it| it.line.number);
    let could_be_tax = |word: &str| {
        word.parse()
            .is_ok_and(|it: usize| !YEARS.contains(&it) && it != top.data.len())
    };
    let is_last = top.titles.last().is_some_and(|it| it.line.number == line);
    match (header, text.split_once(' ')) {
        (Some(header), _) if header < line => number::has_digit(text),
        _ if title.is_caption() => false,
        (Some(header), _) if header == line && is_second_header(title, top, column) => {
            let is_caption = text.split(' ').next().is_some_and(words::is_caption);
            let numbers = text.split(|c: char| !c.is_ascii_digit());
            let mut numbers = numbers.filter_map(|it| it.parse().ok());
            let has_amount = numbers.any(|it| !YEARS.contains(&it));
            let lacks_tax = title.get(0).is_some() && matches!(text, "-" | "–" | "—" | "?");
            lacks_tax || (has_amount && !is_caption && words::tax(text) == Tax::No)
        }
        // Sorting a sheet can put its header among the cities.
        (Some(header), None) => header == line + 1 && !column.is_alone && could_be_tax(text),
        (_, Some((amount, unit))) if could_be_tax(amount) => is_last && !words::is_caption(unit),
        (None, Some((_, amount))) => is_last && could_be_tax(amount),
        _ => false,
    }
}

/// `Avon,about 9` has no number, so it passes for the header even under `City,Gold`.
fn is_second_header(row: &Row, top: &Top, column: &Column) -> bool {
    let mut above = top
        .titles
        .iter()
        .filter(|it| it.line.number < row.line.number);
    !column.is_alone && above.any(|it| it.width == row.width && it.get(column.index).is_some())
}

/// Whether a row under a header is a city whose tax is spoilt or missing, and so no footnote.
pub(super) fn is_a_city(row: &Row, above: Option<&Row>, column: &Column) -> bool {
    match row.get(column.index) {
        _ if column.header.is_none() => false,
        Some(cell) => number::has_digit(cell.text),
        None => {
            let follows = above.is_some_and(|it| it.line.number + 1 == row.line.number);
            let is_one_word = |name: &str| name.chars().all(char::is_alphabetic);
            let is_name = |name: &str| is_one_word(name) && words::summary(name).is_none();
            follows && row.cells.len() == 1 && row.label.is_some_and(is_name)
        }
    }
}

/// A row of text below a gap, with little above it, may be the header: `Room,12↵↵City,Gold`.
pub(super) fn late_header(row: &Row, top: &Top) -> Option<ReadError> {
    let above = top
        .data
        .partition_point(|it| it.line.number < row.line.number);
    let is_apart =
        (1..=2).contains(&above) && top.data[above - 1].line.number + 1 < row.line.number;
    let first = top.data[0].line;
    (is_apart && top.header.is_none() && row.cells.len() > 1)
        .then(|| Defect::TitleOrCity(first.quote(), row.line.quote()).at(first.number))
}

pub(super) fn tax_in<'a>(row: &Row<'a>, top: &Top, column: &Column) -> Result<Cell<'a>, Defect> {
    if column.is_alone {
        if row.cells.len() > 1 {
            number::lone_number(comments::code(row.line.text).trim())?;
        }
        return row.cells[0].value().map(|_| row.cells[0]);
    }
    let no_tax = || Defect::NoTax(row.line.quote(), column.header.map(Quote::from));
    let cell = *row.get(column.index).ok_or_else(no_tax)?;
    cell.value()?;
    let is_tax = |cell: Cell| cell.column == column.index && !cell.is_text();
    let quoted = row.cells.iter().filter(|cell| cell.is_quoted);
    let mut swallowed = quoted.flat_map(|cell| cell.text.lines().skip(1));
    if swallowed.any(|text| Line { text, ..row.line }.cells().any(is_tax)) {
        Err(Defect::OpenQuote)
    } else if has_moved(&cell, row, top) {
        Err(Defect::UnevenRow(row.line.quote()))
    } else {
        Ok(cell)
    }
}

/// A separator inside a name or a number moves the cells after it.
fn has_moved(cell: &Cell, row: &Row, top: &Top) -> bool {
    let first = top.data[0];
    if row.is_spaced() && !cell.is_quoted {
        // `tax: 8` below `id: 1` is part of a record, not a second city.
        return row.numbers != first.numbers
            || row.tax_headers(Tax::Alone) > first.tax_headers(Tax::Alone);
    }
    top.header.as_ref().is_some_and(|header| {
        let width = header.width.max(header.end());
        (cell.column > 1 && row.width > width.max(first.width))
            || row.number_cells().any(|it| it.column >= width)
    })
}

/// Whether the `500` of `12,500` has run into a column of remarks.
pub(super) fn has_spilt(row: &Row, top: &Top, column: &Column) -> bool {
    let next = row.get(column.index + 1);
    let beside = top.data.iter().filter_map(|row| row.get(column.index + 1));
    let is_rare = || 2 * beside.filter(|cell| !cell.is_text()).count() <= top.data.len();
    next.is_some_and(|it| number::is_digits(it.text, 3..=3)) && is_rare()
}
