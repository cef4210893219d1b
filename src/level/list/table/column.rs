//! Which column of a table holds the taxes, and what one row has in it.

use super::rows::{Delimiter, Holds, Row};
use super::top::{Top, is_numbered_title, tax_columns};
use crate::level::fault::{Cause, Fault, Quote};
use crate::level::list::notes::{Note, Notes};
use crate::level::list::{lone_number, number, words};
use crate::text::joined;

const MOST_COLUMNS_NAMED: usize = 12;

pub(super) struct Column<'a> {
    pub top: &'a Top,
    pub index: usize,
    /// The most cells that a row may have.
    width: usize,
    /// Whether the next column is mostly empty or text, so that `12,500` would spill into it.
    may_spill: bool,
}

impl<'a> Column<'a> {
    /// The one headed `tax`, or else the only one with numbers.
    pub(super) fn of(top: &'a Top) -> Result<Self, Fault> {
        let count = |column: usize, holding: Holds| {
            top.data
                .iter()
                .filter(|row| row.holds(column) == holding)
                .count()
        };
        let widths = || top.data.iter().map(|row| row.cells.len());
        let candidates: Vec<usize> = match &top.header {
            // Spaces leave no trace of a missing cell, so some row must have them all.
            Some(header)
                if top.names_tax()
                    && (!top.is_spaced() || widths().max() == Some(header.cells.len())) =>
            {
                tax_columns(header).collect()
            }
            _ => (0..widths().max().unwrap_or(0))
                .filter(|&column| count(column, Holds::Number) >= count(column, Holds::Text).max(1))
                .collect(),
        };
        let [index] = candidates[..] else {
            return Err(unclear(top, &candidates));
        };
        Ok(Self {
            top,
            index,
            width: top.header.as_ref().map_or(usize::MAX, |row| {
                row.cells.len().max(widths().min().unwrap_or(0))
            }),
            may_spill: top.delimiter == Delimiter::Mark(b',')
                && 2 * count(index + 1, Holds::Number) <= top.data.len(),
        })
    }

    /// A title may be a row of the data, and the first row a title.
    pub(super) fn report_top(&self, notes: &mut Notes) {
        let Top {
            titles,
            header,
            data,
            ..
        } = self.top;
        let is_like_data = |row: &&Row| {
            row.holds(self.index) == Holds::Number
                && !(header.is_some() && is_numbered_title(row))
                && data
                    .first()
                    .is_some_and(|first| first.cells.len() == row.cells.len())
        };
        let is_no_name = |row: &&Row| {
            let name = row.text(self.index);
            name.contains(char::is_numeric) || name.chars().all(|c| c.is_ascii_punctuation())
        };
        for row in titles
            .iter()
            .filter(is_like_data)
            .chain(header.iter().filter(is_no_name))
        {
            notes.add(row.line, Note::Title(row.quote()));
        }
        let [first, second, ..] = &data[..] else {
            return;
        };
        let value = |row: &Row| lone_number(row.text(self.index)).unwrap_or(0);
        let is_year = words::is_year(value(first)) && !words::is_year(value(second));
        let is_set_off = second.line > first.line + 1
            && data.get(2).is_some_and(|row| row.line == second.line + 1);
        let is_spaced = self.top.is_spaced();
        if (header.is_none() || is_spaced)
            && (is_year || is_set_off || words::is_numbering(first.name()))
        {
            notes.add(first.line, Note::MayBeTitle(value(first)));
        }
        let is_numbered = (first.text(0), second.text(0)) == ("1", "2");
        if let Some(header) = header
            .as_ref()
            .filter(|_| is_spaced && !first.has(Holds::Text) && !is_numbered)
        {
            notes.add(header.line, Note::MayBeList(header.text(self.index).into()));
        }
    }

    pub(super) fn value(&self, row: &Row, notes: &mut Notes) -> Result<u64, Fault> {
        if row.holds(self.index) == Holds::Nothing {
            return Err(Cause::NoTax(row.quote()).at(row.line));
        }
        let value = lone_number(row.text(self.index)).map_err(|cause| cause.at(row.line))?;
        if self.has_shifted(row) {
            return Err(Cause::WideRow(row.quote()).at(row.line));
        }
        let could_be_tax = |&column: &usize| match self.top.names_tax() {
            true => {
                self.may_spill
                    && column == self.index + 1
                    && number::is_digits(row.text(column), 3..=3)
            }
            false => column != self.index,
        };
        for column in row.columns(Holds::Number).filter(could_be_tax) {
            notes.add(row.line, Note::Beside(row.text(column).into()));
        }
        Ok(value)
    }

    /// A separator inside a name or a number moves the cells after it.
    fn has_shifted(&self, row: &Row) -> bool {
        if self.top.is_spaced() {
            let expected = self.top.data.first().map(|row| row.count(Holds::Number));
            return Some(row.count(Holds::Number)) != expected
                && !words::mentions_total(row.name());
        }
        let is_unheaded = |column: usize| {
            self.top
                .header
                .as_ref()
                .is_some_and(|header| column >= header.cells.len())
        };
        (self.index > 1 && row.cells.len() > self.width)
            || row.columns(Holds::Number).any(is_unheaded)
    }

    /// A quote that is never closed makes one cell of the rows below it.
    pub(super) fn refuse_open_quote(&self, row: &Row) -> Result<(), Fault> {
        let Delimiter::Mark(mark) = self.top.delimiter else {
            return Ok(());
        };
        let is_row = |line: &str| {
            line.split(char::from(mark))
                .nth(self.index)
                .is_some_and(|cell| lone_number(cell).is_ok())
        };
        let mut texts = row.cells.iter().map(|(_, text)| text);
        if texts.any(|text| text.contains('\n') && text.lines().any(is_row)) {
            return Err(Cause::OpenQuote.at(row.line));
        }
        Ok(())
    }
}

fn unclear(top: &Top, columns: &[usize]) -> Fault {
    let name = |&column: &usize| match top.header.as_ref().map_or("", |row| row.text(column)) {
        "" => (column + 1).to_string(),
        name => format!("`{}`", Quote::from(name)),
    };
    let width = top.data.first().map_or(0, |row| row.cells.len());
    let all: Vec<usize> = (0..width).collect();
    let names = if columns.is_empty() { &all } else { columns }
        .iter()
        .take(MOST_COLUMNS_NAMED)
        .map(name);
    let line = top
        .header
        .iter()
        .chain(&top.data)
        .next()
        .map_or(1, |row| row.line);
    Cause::Columns(joined(names, ", ")).at(line)
}
