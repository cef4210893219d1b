//! A line split into all its cells, so that columns can be compared.

use super::grid::{Cell, Line, SPACES};
use super::number::Class;
use super::words::{self, Tax};
use crate::level::fault::{Defect, ReadError};
use crate::realm::MAX_CITIES;

/// The most cells that a row may have: the taxes, a label and a total.
pub(super) const MOST_CELLS: usize = MAX_CITIES + 2;

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Cell<'a>>,
    /// The number of cells, counting the empty ones.
    pub width: usize,
    /// How many cells are numbers, right or wrong.
    pub numbers: usize,
    /// The text of the first cell that is no number.
    pub label: Option<&'a str>,
}

impl<'a> Row<'a> {
    /// Splits a line into cells, stopping after `most_numbers` numbers or just past `MOST_CELLS`.
    pub(super) fn of(line: Line<'a>, most_numbers: usize) -> Self {
        let mut all = line.cells();
        let mut cells = Vec::with_capacity(4);
        let mut numbers = 0;
        while cells.len() <= MOST_CELLS
            && numbers < most_numbers
            && let Some(cell) = all.next()
        {
            numbers += usize::from(!cell.is_text());
            cells.push(cell);
        }
        let mut width = all.width;
        if line.separator != SPACES {
            let text = line.text.trim_end_matches(' ');
            width += usize::from(text.ends_with(&line.separator[..1]));
        } else {
            width -= join_words(&mut cells, line.text, numbers > 0);
        }
        let label = cells
            .iter()
            .find(|cell| cell.is_text())
            .map(|cell| cell.text);
        Self {
            line,
            cells,
            width,
            numbers,
            label,
        }
    }

    pub(super) fn whole(line: Line<'a>) -> Result<Self, ReadError> {
        let row = Some(Self::of(line, usize::MAX)).filter(|row| row.cells.len() <= MOST_CELLS);
        row.ok_or(Defect::LongRow.at(line.number))
    }

    pub(super) fn is_spaced(&self) -> bool {
        self.line.separator == SPACES
    }

    pub(super) fn get(&self, column: usize) -> Option<&Cell<'a>> {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        Some(&self.cells[found.ok()?])
    }

    /// Returns the row's width without the empty cells at its end.
    pub(super) fn end(&self) -> usize {
        self.cells.last().map_or(0, |cell| cell.column + 1)
    }

    pub(super) fn number_cells(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells.iter().filter(|cell| !cell.is_text())
    }

    pub(super) fn has_several_numbers(&self) -> bool {
        self.numbers > 1 || self.cells.iter().any(|cell| cell.class == Class::Several)
    }

    /// Counts the cells that look like a header of taxes, at least as surely as `least`.
    pub(super) fn tax_headers(&self, least: Tax) -> usize {
        let marks = self.cells.iter().map(|cell| words::tax(cell.text));
        marks.filter(|&mark| mark >= least).count()
    }

    /// Whether the row is a title with a number in it, such as `Level 3` or `5 cities`.
    pub(super) fn is_caption(&self) -> bool {
        let is_caption = |label| {
            words::is_caption(label) && (self.is_spaced() || words::tax(label) < Tax::Alone)
        };
        self.cells.len() == 2 && self.label.is_some_and(is_caption)
    }

    /// Whether the row has a number beside a name that is itself numbered, as in `Week 1,8`.
    pub(super) fn has_numbered_name(&self) -> bool {
        let is_numbered =
            |label: &str| label.ends_with(char::is_numeric) && words::is_numbered(label);
        !self.is_spaced() && self.numbers > 0 && self.label.is_some_and(is_numbered)
    }

    /// Whether the row is prose, such as `Taxes, west to east`, whose words head no columns.
    pub(super) fn is_phrase(&self) -> bool {
        let text = self.line.text;
        let is_date = |cell: &Cell| cell.text.starts_with(char::is_numeric);
        (self.is_spaced() || text.contains(", "))
            && self.numbers == 0
            && (words::is_prose(text) || words::is_numbered(text) || self.cells.iter().any(is_date))
    }

    /// Whether the row may be a nameless total: it has no text, and one cell or an empty first one.
    pub(super) fn is_bare(&self) -> bool {
        self.label.is_none() && (self.cells.len() == 1 || self.get(0).is_none())
    }

    pub(super) fn is_summary(&self) -> bool {
        self.label.and_then(words::summary).is_some()
    }

    /// Whether the row is labelled as the taxes, as `Tax,8,6,2` is.
    pub(super) fn is_of_taxes(&self) -> bool {
        self.is_labelled() && self.label.map(words::tax) >= Some(Tax::FirstWord) && !self.is_title()
    }

    /// Whether the row is mostly words. At half and half, `Set 3` and `3 kings` are, but not `8,x`.
    pub(super) fn is_title(&self) -> bool {
        let texts = self.cells.iter().filter(|cell| cell.is_text());
        let words: usize = texts.map(|cell| cell.text.split_whitespace().count()).sum();
        let has_word = self.is_spaced() && words == 1 && self.label.is_some_and(words::is_word);
        words + usize::from(self.cells[0].is_text() || has_word) > self.numbers
    }

    /// Whether the row is a word and then several numbers, as `Gold,8,6,2` is.
    pub(super) fn is_labelled(&self) -> bool {
        let lead = self.cells[0];
        lead.is_text() && words::is_word(lead.text) && self.has_several_numbers()
    }
}

/// Joins the words of a name into one cell, and returns how many cells that removed.
/// Words are one name beside a number, as in `New York 8`, or before a bracket, as in `Tax (EUR)`.
fn join_words<'a>(cells: &mut Vec<Cell<'a>>, line: &'a str, has_number: bool) -> usize {
    let mut joined = 0;
    cells.dedup_by(|word, name| {
        let is_word = |cell: &Cell| cell.is_text() && !cell.is_quoted;
        let joins = is_word(word) && is_word(name) && (has_number || word.text.starts_with('('));
        if joins {
            name.text = &line[name.start..word.end];
            name.end = word.end;
        }
        joined += usize::from(joins);
        word.column -= joined;
        joins
    });
    joined
}

/// Whether the cells count up from 0 or from 1, as `1`, `2` or `#1`, `#2` or `Town 1`, `Town 2` do.
pub(super) fn is_index<'c>(cells: impl IntoIterator<Item = &'c Cell<'c>>) -> bool {
    let runs = |cell: &'c Cell<'c>| cell.text.split(|c: char| !c.is_ascii_digit());
    let mut numbers =
        (cells.into_iter()).filter_map(|cell| runs(cell).find_map(|run| run.parse().ok()));
    let first = numbers.next().filter(|&first: &u64| first <= 1);
    first.is_some_and(|first| {
        (first + 1..)
            .zip(numbers)
            .all(|(due, number)| number == due)
    })
}
