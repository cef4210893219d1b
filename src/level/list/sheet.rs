//! All the numbers of a file, with the lines they stood on.

use std::ops::Range;

use super::cells::{Cell, cells, is_closing, is_opening};
use super::{number, separators};
use crate::Error;
use crate::level::fault::{Cause, Fault};
use crate::realm::MAX_CITIES;
use crate::text::{excerpt, printable};

/// The taxes, a count and a stated answer.
const MAX_NUMBERS: usize = MAX_CITIES + 2;

/// A line that holds numbers.
#[derive(Clone, Copy)]
pub(super) struct Line {
    number: u32,
    count: u32,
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
    /// The last line of text above the numbers, and its number.
    pub heading: Option<(usize, &'a str)>,
    /// The first line that could be one number with a thousands separator, and how many there are.
    pub grouped: Option<(usize, String)>,
    pub grouped_lines: usize,
    pub separated_without_commas: bool,
    /// Which values stand inside brackets.
    pub bracketed: Option<Range<usize>>,
    pub note: Option<String>,
    /// The last title, if it is a word and a number under another: in a column, perhaps the first
    /// cell.
    pub spoilt_cell: Option<(usize, &'a str)>,
    open_brackets: usize,
    /// Lines of text above the numbers that end in one, as the rows of `name,tax` do.
    labelled_rows: usize,
    first_text: Option<(usize, &'a str)>,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(
        text: &'a str,
        first_line: usize,
        may_have_title: bool,
    ) -> Result<Self, Fault> {
        let mut sheet = Self::default();
        let mut line_cells = Vec::new();
        for (number, line) in (first_line..).zip(text.split('\n')) {
            let line = without_comment(line);
            let start = sheet.values.len();
            if !sheet.take_plain(line) {
                line_cells.clear();
                line_cells.extend(cells(line).take(MAX_NUMBERS + 1));
                if may_have_title && start == 0 && sheet.open_brackets == 0 && is_title(&line_cells)
                {
                    sheet.take_title(number, line, &line_cells);
                    continue;
                }
                sheet
                    .take_cells(number, line, &mut line_cells)
                    .map_err(|cause| cause.at(number))?;
            }
            if sheet.values.len() > MAX_NUMBERS {
                return Err(Cause::from(Error::TooManyCities).at(number));
            }
            if sheet.values.len() > start {
                sheet.lines.push(Line {
                    number: number as u32,
                    count: (sheet.values.len() - start) as u32,
                });
            }
        }
        match (sheet.first_text, sheet.lines.last()) {
            (_, Some(last)) if sheet.open_brackets > 0 => Err(Cause::Brackets.at(last.number())),
            (Some((number, text)), None) if sheet.labelled_rows >= 2 => {
                Err(Cause::Columns(text.into()).at(number))
            }
            (Some((number, text)), None) => Err(Cause::OnlyText(text.into()).at(number)),
            _ => Ok(sheet),
        }
    }

    /// The quick way, for plain numbers with one kind of mark between them, where nothing is in
    /// doubt. It takes nothing and returns false for any other line.
    fn take_plain(&mut self, line: &str) -> bool {
        let start = self.values.len();
        let mark = line
            .bytes()
            .find(|byte| !byte.is_ascii_digit())
            .filter(|byte| b",;\t".contains(byte))
            .unwrap_or(b' ');
        let (mut value, mut digits) = (0, 0);
        let mut is_plain = true;
        for byte in line.bytes().chain([mark]) {
            if byte.is_ascii_digit() && digits < 15 && (digits > 0 || byte != b'0') {
                (value, digits) = (value * 10 + u64::from(byte - b'0'), digits + 1);
            } else if byte == mark && digits > 0 {
                self.values.push(value);
                (value, digits) = (0, 0);
                if self.values.len() > MAX_NUMBERS {
                    return true;
                }
            } else if byte != mark || mark != b' ' {
                is_plain = false;
                break;
            }
        }
        let count = self.values.len() - start;
        if !is_plain || (mark == b',' && count <= separators::MOST_GROUPS) {
            self.values.truncate(start);
            return false;
        }
        self.separated_without_commas |= count > 1 && mark != b',';
        true
    }

    fn take_title(&mut self, number: usize, line: &'a str, cells: &[Cell<'_>]) {
        let numbers_at_end = cells
            .iter()
            .rev()
            .take_while(|cell| number::looks_numeric(cell.text))
            .count();
        // Such a line may be taxes behind a label.
        if numbers_at_end >= 2 {
            self.note = Some(skipped_title(number, line));
        }
        let may_be_a_cell = numbers_at_end == 1 && cells.len() == 2 && self.heading.is_some();
        self.spoilt_cell = may_be_a_cell.then_some((number, line));
        self.labelled_rows += usize::from(numbers_at_end > 0);
        self.heading = Some((number, line.trim()));
        self.first_text = self.first_text.or(self.heading);
    }

    fn take_cells(
        &mut self,
        number: usize,
        line: &str,
        cells: &mut Vec<Cell<'_>>,
    ) -> Result<(), Cause> {
        let tail = cells.last().map_or(line, |cell| cell.after);
        let findings = separators::check(cells)?;
        self.separated_without_commas |= findings.separated_without_commas;
        if let Some(text) = findings.grouped_line {
            self.grouped_lines += 1;
            self.grouped.get_or_insert((number, text));
        }
        if let (None, Some(note)) = (&self.note, findings.note) {
            self.note = Some(printable(&format!(
                "line {number}: {}",
                excerpt(&note, 100)
            )));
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
}

pub(super) fn skipped_title(number: usize, line: &str) -> String {
    printable(&format!(
        "line {number}: skipped `{}` as a title",
        excerpt(line.trim(), 40)
    ))
}

/// A spreadsheet's `#N/A` starts no comment: it would hide the taxes after it.
fn without_comment(line: &str) -> &str {
    line.find('#')
        .filter(|&start| !number::starts_with_spreadsheet_error(&line[start..]))
        .map_or(line, |start| &line[..start])
}

/// A line that is mostly numbers is never a title. At half and half, `350 cities` is one, but `8 x`
/// and `8,capital` are not.
fn is_title(cells: &[Cell<'_>]) -> bool {
    let numbers = cells
        .iter()
        .filter(|cell| number::looks_numeric(cell.text))
        .count();
    let is_word = |cell: &Cell<'_>| {
        cell.before == " " && cell.text.chars().filter(|c| c.is_alphabetic()).count() >= 2
    };
    let starts_with_text = cells
        .first()
        .is_some_and(|cell| !number::looks_numeric(cell.text));
    2 * numbers < cells.len()
        || (2 * numbers == cells.len()
            && (starts_with_text || (numbers == 1 && is_word(&cells[1]))))
}
