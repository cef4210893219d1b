//! The lines of text above the numbers, and whether one of them could hold a tax.

use super::cells::{Cell, UNREADABLE, cells, is_delimiter, is_opening, marks_an_empty_cell};
use super::comments::{self, COMMENT_LINE};
use super::notes::{Note, Notes};
use super::number::{self, looks_numeric};
use super::sheet::Sheet;
use super::words;
use crate::level::fault::{Cause, Fault};

/// Enough to tell what a line is.
const CELLS_LOOKED_AT: usize = 1_000;
/// A cell that is too narrow for a tax shows fewer `#` than this.
const SHORTEST_RULE: usize = 10;

pub(super) struct Titles<'a>(&'a str);

impl<'a> Titles<'a> {
    /// The titles, and the text from the first line of numbers on.
    pub(super) fn split(text: &'a str) -> (Self, &'a str) {
        let lines = text
            .split_inclusive('\n')
            .take_while(|line| is_title(line.trim_end_matches('\n')));
        let (titles, body) = text.split_at(lines.map(str::len).sum());
        (Self(titles), body)
    }

    pub(super) fn next_line(&self) -> usize {
        1 + self.0.matches('\n').count()
    }

    /// Whether a header `tax` says that every number below is one.
    pub(super) fn heads_taxes(&self) -> bool {
        self.lines().any(|(_, line)| is_tax_header(line))
    }

    /// Those that are not blank.
    fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> {
        (1..)
            .zip(self.0.lines())
            .filter(|(_, line)| !line.trim().is_empty())
    }

    pub(super) fn check(&self, sheet: &Sheet<'_>, notes: &mut Notes) -> Result<(), Fault> {
        let is_text =
            |&(_, line): &(usize, &str)| line != COMMENT_LINE && cells(line).next().is_some();
        if sheet.values.is_empty() {
            let text = self
                .lines()
                .filter(is_text)
                .min_by_key(|(_, line)| !has_loose_number(line));
            return text.map_or(Ok(()), |(at, line)| {
                Err(Cause::OnlyText(line.trim().into()).at(at))
            });
        }
        let numbered = || self.lines().filter(|(_, line)| has_loose_number(line));
        let header = self.lines().filter(|(_, line)| is_tax_header(line)).last();
        let header = header.map(|(at, _)| at);
        let is_table_like = numbered().nth(1).is_some();
        for (at, line) in self.lines().filter(is_text) {
            let is_in_column = sheet.is_column() && header.is_none_or(|header| header < at);
            let is_cell = if is_in_column {
                could_be_first_cell(line, header.is_some(), sheet).map_err(|cause| cause.at(at))?
            } else {
                is_table_like && has_loose_number(line)
            };
            if is_cell || could_be_a_row(line) {
                notes.add(at, Note::Title(line.trim().into()));
            }
        }
        if sheet.is_column() {
            return self.check_top_of_column(header, notes);
        }
        if let (Some((at, line)), [row]) = (self.lines().filter(is_text).last(), &sheet.lines[..])
            && cells(line).count() == row.count()
            && cells(line).any(|cell| words::is_tax(cell.text))
            && sheet.values[0] == 1
        {
            notes.add(at, Note::MayBeTable(line.trim().into()));
        }
        Ok(())
    }

    /// The line just above the first tax may be an empty or a spoilt cell, or the end of a banner.
    fn check_top_of_column(&self, header: Option<usize>, notes: &mut Notes) -> Result<(), Fault> {
        let Some((at, last)) = self.lines().last() else {
            return Ok(());
        };
        if header == Some(at) && at + 1 < self.next_line() {
            notes.add(at + 1, Note::Empty);
        } else if cells(last).next().is_none() && marks_an_empty_cell(last) {
            notes.add(at, Note::Empty);
        } else if let Some(mark) = comments::lone_mark(last) {
            let is_rule = comments::is_hashes(mark);
            let above = |distance: usize| {
                self.lines()
                    .filter(move |(above, _)| above + distance <= at)
            };
            if is_rule
                && (mark.len() >= SHORTEST_RULE || above(1).last() == Some((at - 1, COMMENT_LINE)))
            {
                notes.add(at, Note::Comment(mark.into()));
            } else if !is_rule || !above(2).any(|(_, line)| line == last) {
                comments::report_in_column(at, mark, notes)?;
            }
        }
        Ok(())
    }
}

fn first_cells(line: &str) -> Vec<Cell<'_>> {
    cells(line).take(CELLS_LOOKED_AT).collect()
}

/// A line that is mostly numbers is never a title. At half and half, `350 cities` is one, but `8 x`
/// and `8,capital` are not.
fn is_title(line: &str) -> bool {
    let cells = first_cells(line);
    let Some(first) = cells.first() else {
        return !line.contains(is_opening);
    };
    let numbers = cells.iter().filter(|cell| looks_numeric(cell.text)).count();
    let is_word = |cell: &Cell<'_>| {
        cell.before == " " && cell.text.chars().filter(|c| c.is_alphabetic()).count() >= 2
    };
    let tie_goes_to_text = !looks_numeric(first.text) || (cells.len() == 2 && is_word(&cells[1]));
    2 * numbers < cells.len() + usize::from(tie_goes_to_text)
        || comments::lone_mark(line).is_some()
        || is_garbled(line, cells.len())
}

/// Words in another encoding, whose bytes may pass for digits.
pub(super) fn is_garbled(line: &str, cells: usize) -> bool {
    line.matches(UNREADABLE).count() > 2 * cells.max(1)
        || line.contains("\u{fffd}0") && !line.contains(|c| matches!(c, '1'..='9'))
        || line.starts_with("\u{fffd} ") && cells == 1
        || line
            .bytes()
            .take(CELLS_LOOKED_AT)
            .any(|byte| matches!(byte, 1..=8))
}

fn is_tax_header(line: &str) -> bool {
    let mut cells = cells(line);
    cells.next().is_some_and(|cell| words::is_tax(cell.text)) && cells.next().is_none()
}

/// A number that no word beside it explains, as `Level 3` and `5 cities` do.
fn has_loose_number(line: &str) -> bool {
    let cells = first_cells(line);
    let word = |index: usize| cells.get(index).map_or("", |cell| cell.text);
    (0..cells.len()).any(|index| {
        looks_numeric(word(index))
            && !word(index).starts_with('#')
            && !words::is_numbering(word(index.wrapping_sub(1)))
            && !words::is_counted(word(index + 1))
    })
}

/// Taxes behind a label, or a row with text in most of its cells.
fn could_be_a_row(line: &str) -> bool {
    let cells = first_cells(line);
    let is_number = |cell: &&Cell<'_>| looks_numeric(cell.text);
    let fills_a_cell = |cell: &Cell<'_>| {
        let is_edge = |gap: &str| gap.is_empty() || gap.contains(is_delimiter) && gap != ", ";
        is_number(&cell) && is_edge(cell.before) && is_edge(cell.after)
    };
    cells.iter().rev().take_while(is_number).count() >= 2
        || (has_loose_number(line) && cells.iter().any(fills_a_cell))
}

/// `8 capital` is refused. `Avon 8`, `?` and any text below a header are worth a note.
fn could_be_first_cell(
    line: &str,
    is_below_header: bool,
    sheet: &Sheet<'_>,
) -> Result<bool, Cause> {
    let first = cells(line).next().map_or("", |cell| cell.text);
    let is_loose = has_loose_number(line);
    if let (true, Ok(number)) = (is_loose, number::parse(first))
        && !words::is_year(number)
        && !cells(line).take(5).any(|cell| words::is_counted(cell.text))
        && number != sheet.values.len() as u64
        && !is_garbled(line, 1)
    {
        return Err(Cause::TitleOrTax(line.trim().into()));
    }
    let is_wordless = !line.contains(|c: char| c.is_alphanumeric() || c == UNREADABLE);
    let is_rule = is_wordless && first.len() > 2 && !first.contains('?');
    Ok(!first.starts_with('#') && !is_rule && (is_loose || is_wordless || is_below_header))
}
