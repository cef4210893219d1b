//! Divides the first rows of a file into titles, a header and data.

use super::grid::{Grid, Line};
use super::number::{has_digit, is_grouped};
use super::reading::Remarks;
use super::row::{Row, is_index};
use super::sample::Sample;
use super::words::{self, Tax};
use crate::level::fault::{Defect, MOST_ROWS, ReadError};

pub(super) struct Top<'a> {
    pub grid: Grid<'a>,
    /// The rows above the data, with the header.
    pub titles: &'a [Row<'a>],
    /// The header row, with its cells moved to the columns that they head.
    pub header: Option<Row<'a>>,
    /// The sample's rows of numbers, without a footer. There is at least one.
    pub data: Vec<&'a Row<'a>>,
    pub has_footer: bool,
}

impl<'a> Top<'a> {
    /// Divides the sample at the first row that `is_data`, but never above an unmistakable header.
    pub(super) fn of(sample: &'a Sample<'a>, is_data: fn(&Row) -> bool) -> Result<Self, ReadError> {
        let grid = sample.grid;
        let rows = &sample.rows[..];
        // A line or two like `Room,12` may stand above the header.
        let third = (0..rows.len()).filter(|&at| rows[at].numbers > 0).nth(2);
        let is_sure = |&at: &usize| {
            marks_taxes(&rows[at..])
                || (numbers_columns(&rows[at..]) && rows[..at].iter().all(Row::is_title))
        };
        let sure = (0..third.unwrap_or(rows.len())).rfind(is_sure);
        // `Week 1,8` is a caption only if it stands alone.
        let starts_series = |at: usize| {
            rows[at].has_numbered_name()
                && (sure.is_some() || rows.get(at + 1).is_some_and(Row::has_numbered_name))
        };
        let mut candidates = sure.map_or(0, |at| at + 1)..rows.len();
        let start = candidates.find(|&at| is_data(&rows[at]) || starts_series(at));
        let (above, below) = rows.split_at(start.ok_or_else(|| no_numbers(sample))?);

        let mut data = Vec::from_iter(below.iter().filter(|row| row.numbers > 0));
        let has_footer = data.len() > 1 && data[data.len() - 1].is_summary();
        data.truncate(1 + data.iter().rposition(|row| !row.is_summary()).unwrap_or(0));
        if let [&row] = Vec::from_iter(data.iter().filter(|row| row.is_of_taxes()))[..]
            && sure.is_none_or(|at| rows[at].numbers > 0)
        {
            data = vec![row];
        }
        let texts = above.iter().rev().take_while(|row| row.numbers == 0);
        let headers = sure.map(|at| &rows[at]).into_iter().chain(texts).cloned();
        let mut headers = headers.chain(comment_above(grid, &below[0]));
        Ok(Self {
            grid,
            titles: &rows[..rows.partition_point(|row| row.line.number < data[0].line.number)],
            header: headers.find_map(|row| aligned(row, &data)),
            data,
            has_footer,
        })
    }

    /// Returns the header's line, or a line past every row if there is no header.
    pub(super) fn header_line(&self) -> usize {
        let header = self.header.as_ref();
        header.map_or(usize::MAX, |header| header.line.number)
    }

    /// Finds the line of a one-cell title that touches the data, and so may be a city with no tax.
    pub(super) fn lone_line_above_data(&self) -> Option<usize> {
        let row = self.titles.last()?;
        let touches_data = row.line.number + 1 == self.data[0].line.number;
        (touches_data && row.cells.len() == 1).then_some(row.line.number)
    }

    /// Reports the titles that could have been data: those with a number, those below the header,
    /// and a name in the place of the header.
    pub(super) fn remarks(&self) -> Remarks {
        let mut remarks = Remarks::default();
        let header = self.header_line();
        for row in self.titles.iter().filter(|row| row.line.number != header) {
            let is_like_data = !row.is_caption() || self.data[0].label.is_some();
            let is_like_city = self.header.is_none()
                && self.lone_line_above_data() == Some(row.line.number)
                && self.data.len() > 1
                && self.data[0].label.is_some();
            if row.line.number > header || (row.numbers > 0 && is_like_data) || is_like_city {
                remarks.leave_out(row.line.number, row.line.text);
            }
        }
        remarks
    }
}

fn marks_taxes(rows: &[Row]) -> bool {
    let [row, next, ..] = rows else { return false };
    let heads_number = |column: usize| next.get(column).is_some_and(|cell| !cell.is_text());
    let mut cells = row.cells.iter();
    cells.any(|cell| match words::tax(cell.text) {
        Tax::Alone if cell.column > 0 && !row.is_spaced() => true,
        Tax::Alone | Tax::FirstWord => row.numbers == 0 && heads_number(cell.column),
        Tax::No | Tax::Prefix => false,
    })
}

/// Whether the first of `rows` only numbers the columns, as `0,1,2` from pandas does.
fn numbers_columns(rows: &[Row]) -> bool {
    let [row, next, rest @ ..] = rows else {
        return false;
    };
    let shape = |row: &Row| Vec::from_iter(row.number_cells().map(|cell| cell.column));
    let is_header = if row.cells[0].text == "0" && row.label.is_none() {
        let names_rows = row.get(0).is_none() && next.get(0).is_some_and(|cell| cell.is_text());
        next.cells.len() > 1 && (rest.is_empty() || shape(row) != shape(next) || names_rows)
    } else {
        let goes_on = is_index(row.number_cells().chain(next.number_cells().take(1)));
        let is_last = rest
            .iter()
            .all(|below| below.numbers == 0 || below.is_summary() || below.is_of_taxes());
        row.numbers > 2 && next.end() == row.end() && is_last && !goes_on
    };
    is_header && is_index(row.number_cells())
}

fn comment_above<'a>(grid: Grid<'a>, row: &Row) -> Option<Row<'a>> {
    let line = grid.above(row.line.number).last()?;
    let text = line.text.strip_prefix('#')?;
    let text = text.strip_prefix(' ').unwrap_or(text);
    Some(Row::of(Line { text, ..line }, 1)).filter(|row| row.numbers == 0 && row.label.is_some())
}

/// Returns the row as a header, if it has a cell for each column of numbers.
///
/// `Avon,Bree` above `Tax,8,6` is one, moved a column right. `Level one` above `8 6 2` is none.
fn aligned<'a>(mut row: Row<'a>, data: &[&Row]) -> Option<Row<'a>> {
    let first = data[0];
    let lead = data[0].cells[0];
    // R and pandas head every column but the first, which names the rows.
    let is_printed = lead.text == "0" || (data.len() > 1 && row.line.text.starts_with(' '));
    let is_quoted = lead.is_quoted && row.cells[0].is_quoted;
    let has_row_names = (first.is_spaced() && is_printed && is_index([&lead]))
        || (is_quoted && first.number_cells().any(|cell| !cell.is_quoted))
        || (data.len() == 1 && first.is_labelled() && row.tax_headers(Tax::FirstWord) == 0);
    let ends_empty = row.width > row.end() && row.width == first.end();
    if has_row_names && !ends_empty && data.iter().all(|below| below.end() == row.end() + 1) {
        row.cells.iter_mut().for_each(|cell| cell.column += 1);
    }
    let end = row.end();
    let is_even = data.iter().all(|below| below.end() == end);
    let fits = if row.is_phrase() && (first.label.is_none() || first.is_of_taxes()) {
        !row.is_spaced() && data.len() > 1 && is_even
    } else if row.is_spaced() {
        let is_list =
            data.iter().all(|below| below.label.is_none()) && row.tax_headers(Tax::FirstWord) == 0;
        is_even || (!is_list && data.iter().map(|below| below.width).max() == Some(end))
    } else {
        let is_reached = |below: &&Row| below.number_cells().all(|cell| cell.column < end);
        end > 1 && (data.iter().any(is_reached) || row.tax_headers(Tax::Alone) > 0)
    };
    fits.then_some(row)
}

/// Builds the error for a file with no taxes, quoting whatever is most like one.
fn no_numbers(Sample { grid, rows }: &Sample) -> ReadError {
    let is_like_data = |row: &Row| has_digit(row.line.text) && !row.is_caption();
    let mut cells = rows
        .iter()
        .filter(|row| !row.is_spaced())
        .flat_map(|row| &row.cells);
    if let Some(cell) = cells.find(|cell| cell.is_text() && cell.text.starts_with(char::is_numeric))
    {
        return Defect::Word(cell.text.into()).at(cell.line);
    }
    let mut lines = grid.lines().filter(|line| !line.is_aside());
    if let Some(line) = lines.nth(MOST_ROWS) {
        return Defect::LateTaxes.at(line.number);
    }
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    if let Some(cell) = cells.find(|cell| is_grouped(cell.text)) {
        return Defect::Thousands(cell.text.into()).at(cell.line);
    }
    let row = rows.iter().min_by_key(|row| !is_like_data(row));
    match row.map(|row| row.line).or_else(|| grid.lines().last()) {
        Some(line) => Defect::OnlyText(line.quote()).at(line.number),
        None => crate::Error::NoCities.into(),
    }
}
