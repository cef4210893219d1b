//! All the numbers below the titles, with the lines they stood on.

use std::ops::Range;

use super::cells::{
    Cell, UNREADABLE, cells, is_closing, is_delimiter, is_opening, marks_an_empty_cell,
};
use super::comments::{self, COMMENT_LINE};
use super::notes::{Note, Notes};
use super::titles::is_garbled;
use super::{number, separators, words};
use crate::Error;
use crate::level::fault::{Cause, Fault};
use crate::realm::MAX_CITIES;

/// The taxes, a count and a stated answer.
const MAX_NUMBERS: usize = MAX_CITIES + 2;

/// A line that holds numbers.
#[derive(Clone, Copy)]
pub(super) struct Line {
    number: u32,
    count: u32,
    pub blanks_above: u32,
}

impl Line {
    pub(super) fn number(self) -> usize {
        self.number as usize
    }

    pub(super) fn count(self) -> usize {
        self.count as usize
    }

    pub(super) fn is_row(self) -> bool {
        self.count > 1
    }
}

#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub values: Vec<u64>,
    pub lines: Vec<Line>,
    /// The first line that could be one number with a thousands separator, and how many there are.
    pub grouped: Option<(usize, String)>,
    pub grouped_lines: usize,
    pub separated_without_commas: bool,
    /// Which values stand inside brackets.
    pub bracketed: Option<Range<usize>>,
    /// The first line such as `""` or `;`, which in a column is an empty cell.
    pub empty_line: Option<usize>,
    /// The first line such as `#####`, which in a column is a spoilt one.
    pub marked_line: Option<(usize, &'a str)>,
    /// A line such as `Total 22`.
    pub total: Option<(usize, u64)>,
    open_brackets: usize,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(text: &'a str, first_line: usize, notes: &mut Notes) -> Result<Self, Fault> {
        let mut sheet = Self::default();
        let (mut line_cells, mut blanks_above) = (Vec::new(), 0);
        for (number, line) in (first_line..).zip(text.split('\n')) {
            let start = sheet.values.len();
            if !sheet.take_plain(line) {
                line_cells.clear();
                line_cells.extend(cells(line).take(MAX_NUMBERS + 1));
                sheet
                    .take(number, line, &mut line_cells, notes)
                    .map_err(|cause| cause.at(number))?;
            }
            let count = (sheet.values.len() - start) as u32;
            if count == 0 {
                blanks_above += u32::from(line.trim().is_empty());
            } else if let Some((line, _)) = sheet.total {
                return Err(Cause::EarlyTotal.at(line));
            } else {
                sheet.lines.push(Line {
                    number: number as u32,
                    count,
                    blanks_above: std::mem::take(&mut blanks_above),
                });
            }
        }
        match sheet.lines.last() {
            Some(last) if sheet.open_brackets > 0 => Err(Cause::Brackets.at(last.number())),
            _ => Ok(sheet),
        }
    }

    /// The quick way, for a line that leaves no doubt: one number, or many with one kind of mark
    /// between them. It takes nothing from any other.
    fn take_plain(&mut self, line: &str) -> bool {
        let (start, line) = (self.values.len(), line.trim_end_matches(' ').as_bytes());
        let mark = match line.iter().find(|byte| !byte.is_ascii_digit()) {
            Some(&mark) if is_delimiter(mark.into()) => mark,
            _ => b' ',
        };
        let is_plain = line.split(|&byte| byte == mark).all(|cell| {
            let value = number::short(cell).filter(|_| self.values.len() < MAX_NUMBERS);
            self.values.extend(value);
            value.is_some()
        });
        let count = self.values.len() - start;
        if !is_plain || (2..=separators::MOST_GROUPS).contains(&count) {
            self.values.truncate(start);
            return false;
        }
        self.separated_without_commas |= count > 1 && mark != b',';
        true
    }

    fn take(
        &mut self,
        number: usize,
        line: &'a str,
        cells: &mut Vec<Cell<'_>>,
        notes: &mut Notes,
    ) -> Result<(), Cause> {
        let tail = cells.last().map_or(line, |cell| cell.after);
        match cells[..] {
            [] if is_garbled(line, 0) => return Err(Cause::Word(line.into())),
            [] if marks_an_empty_cell(line) && !line.contains(is_closing) => {
                self.empty_line.get_or_insert(number);
            }
            [only] if only.text == COMMENT_LINE => return Ok(()),
            [only]
                if only.before.contains(is_delimiter)
                    && only.text.starts_with(char::is_numeric)
                    && self.lines.last().is_some_and(|line| line.is_row()) =>
            {
                notes.add(number, Note::EmptyBefore(only.text.into()));
            }
            [first, ..] if !first.text.starts_with(|c: char| c.is_ascii_digit()) => {
                if let Some(mark) = comments::lone_mark(line) {
                    let is_worse = |&(_, first): &(usize, &str)| comments::is_error(first);
                    self.marked_line = self.marked_line.filter(is_worse).or(Some((number, mark)));
                    return Ok(());
                }
                if let [.., last] = cells[..]
                    && !self.values.is_empty()
                    && words::is_total(line.trim_end_matches(tail).trim_end_matches(last.text))
                {
                    self.total = Some((number, number::parse(last.text)?));
                    return Ok(());
                }
            }
            _ => {}
        }
        if line.contains(UNREADABLE) {
            notes.add(number, Note::Unreadable);
        }
        let findings = separators::check(cells, |note| notes.add(number, note))?;
        self.separated_without_commas |= findings.separated_without_commas;
        if let Some(text) = findings.grouped_line {
            self.grouped_lines += 1;
            self.grouped.get_or_insert((number, text));
        }
        if self.values.len() + cells.len() > MAX_NUMBERS {
            return Err(Error::TooManyCities.into());
        }
        for cell in cells.iter() {
            let value = number::parse(cell.text)?;
            self.take_brackets(cell.before)?;
            self.values.push(value);
        }
        self.take_brackets(tail)
    }

    /// Brackets may nest, as in `[[8, 6]]`, as long as all of them enclose the same numbers.
    fn take_brackets(&mut self, punctuation: &str) -> Result<(), Cause> {
        let here = self.values.len();
        for mark in punctuation.chars() {
            if is_opening(mark) {
                if self.bracketed.get_or_insert(here..here).start != here {
                    return Err(Cause::Brackets);
                }
                self.open_brackets += 1;
            } else if is_closing(mark) {
                match &mut self.bracketed {
                    Some(list)
                        if self.open_brackets > 0
                            && (list.start == list.end || list.end == here) =>
                    {
                        list.end = here
                    }
                    _ => return Err(Cause::Brackets),
                }
                self.open_brackets -= 1;
            }
        }
        Ok(())
    }

    /// The line on which the value at `index` stood.
    pub(super) fn line_of(&self, index: usize) -> usize {
        let mut seen = 0;
        let holds_it = |line: &&Line| {
            seen += line.count();
            seen > index
        };
        self.lines
            .iter()
            .find(holds_it)
            .map_or(1, |line| line.number())
    }

    /// One number a line, and no brackets.
    pub(super) fn is_column(&self) -> bool {
        self.bracketed.is_none() && self.lines.len() == self.values.len()
    }
}
