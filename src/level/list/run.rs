//! Reads taxes along the rows, where every cell is a tax but for a count, an answer or a label.

use super::grid::{Cell, Grid, Line, SPACES, TYPED_COMMAS};
use super::number::{self, Class, UNREADABLE};
use super::reading::{Extent, Reading, Remark};
use super::row::Row;
use super::sample::Sample;
use super::taxes::Taxes;
use super::top::Top;
use super::{comments, shape};
use crate::level::fault::{Defect, ReadError};

/// Reads text in which every cell is a tax, with no title, count or answer.
pub(super) fn read_bare(text: &str, first_line: usize) -> Result<Reading, ReadError> {
    let mut grid = Grid::of(text, first_line, TYPED_COMMAS);
    let mut taxes = Taxes::default();
    if !text.contains(TYPED_COMMAS) {
        let sample = Sample::of(text, first_line);
        if let [row] = &sample.rows[..] {
            shape::refuse_thousands(&[row])?;
        }
        grid = sample.grid;
    }
    for line in grid.lines() {
        if line.is_aside() {
            take_aside(&mut taxes, line)
        } else {
            take_line(&mut taxes, line)?
        }
    }
    taxes.finish(Extent::Everywhere)
}

pub(super) fn read(top: &Top) -> Result<Reading, ReadError> {
    shape::refuse_thousands(&top.data)?;
    let mut taxes = Taxes::default();
    let lead = top.data[0].cells[0];
    taxes.remarks = top.remarks();
    if let Some(header) = shape::misfit_header(top)? {
        taxes.remarks.leave_out(header.number, header.text);
    }
    if let Some(sum) = shape::unnamed_total(top)? {
        taxes.remarks.add(lead.line, Remark::Kept(sum, "a total"));
    }
    let has_count = shape::has_count(top);
    let has_label = shape::has_label(top);
    let has_names = !has_count && top.header.as_ref().is_some_and(|header| header.end() > 1);

    let mut lines = 0;
    let mut ends_alone = false;
    for line in top.grid.lines() {
        let before = taxes.count();
        let named = (!line.text.starts_with(char::is_numeric)).then(|| Row::of(line, 2));
        match named.filter(|row| row.label.is_some()) {
            _ if line.is_aside() => take_aside(&mut taxes, line),
            _ if line.number < lead.line + usize::from(has_count) => {}
            _ if line.number == lead.line && (has_label || has_names) => {
                take_sideways(&mut taxes, top, has_label)?;
            }
            Some(row) if row.is_summary() && row.cells.len() == 2 => {
                taxes.push_named(row.cells[1], row.cells[0].text)?;
            }
            Some(_) if has_label => taxes.remarks.leave_out(line.number, line.text),
            _ => take_line(&mut taxes, line)?,
        }
        if taxes.count() > before {
            lines += 1;
            ends_alone = taxes.count() == before + 1;
        }
    }
    taxes.settle_summaries(true)?;

    let value = |cell: Cell| cell.value().map_err(|cause| cause.at(cell.line));
    let count = has_count.then(|| value(lead)).transpose()?;
    // After one row a lone number is the answer, so it must not make up for a missing tax.
    let is_one_over = count.is_some_and(|count| count + 1 == taxes.count() as u64);
    let answer = taxes
        .last
        .take_if(|_| ends_alone && (lines == 2 || is_one_over));
    let found = taxes.count();
    if let Some(count) = count.filter(|&count| count != found as u64) {
        return Err(Defect::Count { count, found }.at(lead.line));
    }
    let label = (has_label && lead.is_text()).then(|| lead.text.trim_end_matches(':').into());
    let mut reading = taxes.finish(match lines - usize::from(answer.is_some()) {
        _ if has_label || has_names => Extent::Row(label),
        2.. if !has_count => Extent::Wrapped,
        _ => Extent::Everywhere,
    })?;
    reading.stated_answer = answer.map(|(cell, _)| value(cell)).transpose()?;
    Ok(reading)
}

/// Takes the taxes from one row whose header names the cities, and perhaps a total.
fn take_sideways<'a>(
    taxes: &mut Taxes<'a>,
    top: &Top<'a>,
    has_label: bool,
) -> Result<(), ReadError> {
    let row = Row::whole(top.data[0].line)?;
    let header = |column: usize| top.header.as_ref()?.get(column);
    let start = row.cells[0].column + usize::from(has_label);
    let start = (0..start)
        .find(|&at| !has_label && header(at).is_some())
        .unwrap_or(start);
    for column in start..row.end().max(top.header.as_ref().map_or(0, Row::end)) {
        match (
            row.get(column),
            header(column).filter(|cell| cell.is_text()),
        ) {
            (Some(&cell), Some(name)) => taxes.push_named(cell, name.text)?,
            (Some(&cell), None) => take_cell(taxes, row.line, cell)?,
            (None, _) => taxes.remarks.add(row.line.number, Remark::Empty),
        }
    }
    taxes.settle_summaries(true)
}

/// Notes a skipped line that starts like a spreadsheet's error, unless it is a banner on top.
fn take_aside(taxes: &mut Taxes, line: Line) {
    let is_above = taxes.count() == 0 && !number::has_digit(line.text);
    let may_be_row = |error: &str| !is_above || !error.ends_with('#');
    if line.error().is_some_and(may_be_row) {
        taxes.remarks.leave_out(line.number, line.text);
    }
}

fn take_line<'a>(taxes: &mut Taxes<'a>, line: Line<'a>) -> Result<(), ReadError> {
    let mut due = 0;
    let number = line.number;
    // A comment may follow a separator with no space, or strike out the rest, as `#9,9` does.
    let is_comment = |text: &str| {
        text.starts_with('#') && text.contains(|c: char| c.is_lowercase() || c.is_numeric())
    };
    let mut cells = line.cells();
    while let Some(cell) = cells.next() {
        if due < cell.column {
            taxes.remarks.add(number, Remark::Empty);
        }
        match cell.class {
            Class::Number(_) => taxes.push(cell, None)?,
            Class::Text if is_comment(cell.text) => {
                taxes.remarks.leave_out(number, &line.text[cell.start..]);
                break;
            }
            _ => take_cell(taxes, line, cell)?,
        }
        while let Some(cell) = cells.plain_number() {
            taxes.push_sure(cell)?;
        }
        due = cells.width;
    }
    if !line.text.is_ascii() && comments::code(line.text).contains(UNREADABLE) {
        taxes.remarks.add(number, Remark::Unreadable);
    }
    Ok(())
}

/// Takes the taxes in one cell, which is split further if it was typed with mixed separators.
/// A cell that a spreadsheet wrote is one number, right or wrong.
fn take_cell<'a>(
    taxes: &mut Taxes<'a>,
    mut line: Line<'a>,
    mut cell: Cell<'a>,
) -> Result<(), ReadError> {
    let text = cell.text;
    let is_typed = line.separator.ends_with(' ') && !cell.is_quoted;
    match cell.class {
        Class::Several if text.contains([' ', '\t', ';']) => {
            line.text = text;
            line.separator = SPACES;
            return take_line(taxes, line);
        }
        Class::Several if text.contains(",,") => taxes.remarks.add(cell.line, Remark::Empty),
        Class::Several => {}
        Class::Spoilt if is_typed && number::may_be_two(text) => {
            taxes.remarks.add(cell.line, Remark::TwoTaxes(text.into()));
        }
        _ => return taxes.push(cell, None),
    }
    for part in number::parts(text) {
        cell.text = part;
        cell.class = number::classify(part);
        taxes.push(cell, None)?;
    }
    Ok(())
}
