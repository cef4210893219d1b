//! Checks that each row fits its table, so that no city is lost and no tax is misplaced.

use std::ops::RangeInclusive;

use super::column::Column;
use super::grid::{Cell, Line};
use super::row::Row;
use super::top::Top;
use super::words::Tax;
use super::{comments, number, words};
use crate::level::fault::{Defect, Quote, ReadError};

const YEARS: RangeInclusive<usize> = 1900..=2100;

/// Finds the line at which to start reading a column, or refuses a title that may be a city.
/// A first tax that is spoilt or missing looks like a title or a comment.
pub(super) fn first_line(top: &Top, column: &Column) -> Result<usize, ReadError> {
    let first = top.data[0];
    if let Some(title) = top
        .titles
        .iter()
        .find(|row| may_hide_a_tax(row, top, column))
    {
        return Err(Defect::TitleOrTax(title.line.quote()).at(title.line.number));
    }
    refuse_second_header(top, column)?;
    let has_zero = first.get(column.index).is_some_and(|cell| cell.text == "0");
    if has_zero && top.header.is_none() && first.label.is_some() && top.data.len() > 1 {
        return Err(Defect::NumberedHeader(first.line.quote()).at(first.line.number));
    }
    let is_named = |row: &&Row| row.get(0).is_some_and(Cell::is_text);
    let others_are_named = top.data.len() > 1 && top.data[1..].iter().all(is_named);
    if top.header.is_none() && first.is_bare() && !first.is_spaced() && others_are_named {
        return Err(Defect::HeaderOrTax(first.line.quote()).at(first.line.number));
    }
    if let Some(city) = city_among_titles(top, column) {
        return Ok(city.line.number);
    }
    let above = || top.grid.above(first.line.number);
    // A second line of `#` ends a banner.
    let is_cell = |line: &Line| match line.error() {
        Some(error) => !error.ends_with('#') || above().filter_map(Line::lone_error).count() == 1,
        None => !line.is_aside() && line.cells().next().is_none(),
    };
    let is_all_data_below = |header: &Row| {
        column.mark() == Tax::Alone || top.lone_line_above_data() > Some(header.line.number)
    };
    Ok(match &top.header {
        Some(header) if !column.is_alone && is_all_data_below(header) => header.line.number + 1,
        _ => above().last().filter(is_cell).unwrap_or(first.line).number,
    })
}

/// Whether a row is as wide as a city's, and has a name where they do. Such a row must have a tax.
fn has_city_shape(row: &Row, top: &Top, column: &Column) -> bool {
    let name = column.names.and_then(|names| row.get(names));
    // Excel's `sep=;` declares the separator.
    name.is_some_and(|name| name.is_text() && name.text != "sep=")
        && top.data.iter().any(|city| city.width == row.width)
        && !row.is_summary()
}

/// Finds the first city that passed for a title: it has their shape, and no header follows it.
fn city_among_titles<'a>(top: &Top<'a>, column: &Column) -> Option<&'a Row<'a>> {
    let is_dash = |cell: &Cell| matches!(cell.text, "-" | "–" | "—" | "?");
    let is_no_header = |row: &&Row| {
        row.line.number > top.header_line() || row.get(column.index).is_none_or(is_dash)
    };
    let rows = top.titles.iter().rev().take_while(is_no_header);
    rows.filter(|row| has_city_shape(row, top, column)).last()
}

/// Refuses a header that may be a city, as `Avon,TBD` may be below `City,Gold`.
fn refuse_second_header(top: &Top, column: &Column) -> Result<(), ReadError> {
    let (Some(header), Some(text)) = (&top.header, column.header) else {
        return Ok(());
    };
    let may_be_city = !column.is_alone
        && column.mark() == Tax::No
        && (has_city_shape(header, top, column) || number::has_digit(text));
    let is_heading = |cell: &Cell| !cell.text.starts_with(char::is_numeric);
    let is_header = |row: &&Row| {
        let is_above = row.line.number < header.line.number;
        let fits = row.width == header.width && row.end() > 1 && !row.is_phrase();
        is_above && fits && row.get(column.index).is_some_and(is_heading)
    };
    match top.titles.iter().find(is_header).filter(|_| may_be_city) {
        Some(row) => {
            Err(Defect::TitleOrCity(row.line.quote(), header.line.quote()).at(header.line.number))
        }
        None => Ok(()),
    }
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
    let tax_title = top.titles.iter().rfind(heads_taxes);
    let header = (tax_title.filter(|_| column.is_alone)).or(top.header.as_ref());
    let header = header.map(|row| row.line.number);
    let could_be_tax = |word: &str| {
        word.parse()
            .is_ok_and(|number: usize| !YEARS.contains(&number) && number != top.data.len())
    };
    let is_last = top.titles.last().is_some_and(|row| row.line.number == line);
    match (header, text.split_once(' ')) {
        (Some(header), _) if header < line => number::has_digit(text),
        _ if title.is_caption() => false,
        // Sorting a sheet can put its header among the cities.
        (Some(header), None) => header == line + 1 && !column.is_alone && could_be_tax(text),
        (_, Some((amount, unit))) if could_be_tax(amount) => is_last && !words::is_caption(unit),
        (None, Some((_, amount))) => is_last && could_be_tax(amount),
        _ => false,
    }
}

/// Whether a row with no number is a city whose tax is spoilt or missing, and so no footnote.
pub(super) fn is_a_city(row: &Row, above: Option<&Row>, top: &Top, column: &Column) -> bool {
    let is_headed = column.header.is_some();
    match row.get(column.index) {
        _ if has_city_shape(row, top, column) => true,
        Some(cell) => {
            number::has_digit(cell.text) && (is_headed || (!row.is_spaced() && row.width > 1))
        }
        None => {
            let follows = above.is_some_and(|above| above.line.number + 1 == row.line.number);
            let is_one_word = |name: &str| name.chars().all(char::is_alphabetic);
            let is_name = |name: &str| is_one_word(name) && words::summary(name).is_none();
            is_headed && follows && row.cells.len() == 1 && row.label.is_some_and(is_name)
        }
    }
}

/// Builds the error for a row of text that may be the true header, as in `Room,12↵↵City,Gold`.
pub(super) fn late_header(row: &Row, top: &Top) -> Option<ReadError> {
    let above = top
        .data
        .partition_point(|city| city.line.number < row.line.number);
    let is_apart =
        (1..=2).contains(&above) && top.data[above - 1].line.number + 1 < row.line.number;
    let first = top.data[0].line;
    let is_text = row.cells.len() > 1 && row.numbers == 0 && !number::has_digit(row.line.text);
    (is_apart && is_text && top.header.is_none() && above < top.data.len())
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

/// Whether a separator inside a name or a number has pushed `cell` out of its column.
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
            || row.number_cells().any(|cell| cell.column >= width)
    })
}

/// Whether the `500` of `12,500` has run into a column of remarks.
pub(super) fn has_spilt(row: &Row, top: &Top, column: &Column) -> bool {
    let next = row.get(column.index + 1);
    let beside = top.data.iter().filter_map(|row| row.get(column.index + 1));
    let is_rare = || 2 * beside.filter(|cell| !cell.is_text()).count() <= top.data.len();
    next.is_some_and(|cell| number::is_digits(cell.text, 3..=3)) && is_rare()
}
