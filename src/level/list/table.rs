//! Reads taxes down a column, where each row gives its tax, is noted as left out, or is refused.

use super::column::Column;
use super::fit;
use super::grid::{Cell, Line};
use super::number::{has_digit, is_sign};
use super::reading::{Extent, Reading, Remark};
use super::row::Row;
use super::taxes::Taxes;
use super::top::Top;
use super::words::Tax;
use crate::level::fault::{Defect, Quote, ReadError};
use crate::max_coin_value;

#[derive(Default)]
struct Pass<'a> {
    taxes: Taxes<'a>,
    /// The error for the first row without a tax since the last tax. It is raised if a tax follows.
    gap: Option<ReadError>,
    /// The line of an empty cell since the last tax.
    blank: Option<usize>,
    last_row: Option<Row<'a>>,
}

pub(super) fn read(top: &Top, column: &Column) -> Result<Reading, ReadError> {
    let mut pass = Pass::default();
    let start = fit::first_line(top, column)?;
    pass.taxes.remarks = top.remarks();
    // A blank line after every tax is the file's spacing. Any other may be an empty cell.
    let step = |rows: &[&Row]| rows[1].line.number - rows[0].line.number;
    let spacing = top.data.windows(2).map(step).min();
    let mut due = usize::MAX;
    for line in top.grid.lines().filter(|line| line.number >= start) {
        if column.is_alone && line.number > due {
            pass.taxes.remarks.add(due, Remark::Empty);
        }
        due = spacing.map_or(due, |step| line.number + step);
        match line.plain_number() {
            Some(cell) if column.is_alone => pass.take_tax(cell, None)?,
            _ if line.is_aside() => pass.take_aside(line, column)?,
            _ => pass.take_row(Row::whole(line)?, top, column)?,
        }
    }
    pass.finish(top, column)
}

impl<'a> Pass<'a> {
    #[inline(always)]
    fn take_tax(&mut self, cell: Cell<'a>, name: Option<&'a str>) -> Result<(), ReadError> {
        if let Some(fault) = &self.gap {
            return Err(fault.clone());
        } else if let Some(line) = self.blank.take() {
            self.taxes.remarks.add(line, Remark::Empty);
        }
        self.taxes.push(cell, name)
    }

    fn take_aside(&mut self, line: Line, column: &Column) -> Result<(), ReadError> {
        let text = line.text.trim();
        let could_be_row = match line.lone_error() {
            Some(error) if column.is_alone || column.index == 0 => {
                return Err(Defect::SpoiltCell(error.into()).at(line.number));
            }
            _ if column.is_alone => !text.contains(' '),
            _ => has_digit(text) || line.error().is_some(),
        };
        if could_be_row {
            self.taxes.remarks.leave_out(line.number, text);
        }
        Ok(())
    }

    fn take_row(&mut self, row: Row<'a>, top: &Top, column: &Column) -> Result<(), ReadError> {
        let line = row.line.number;
        let cell = row.get(column.index);
        let Some(lead) = row.cells.first() else {
            // Between named cities it is a blank row, and otherwise a city's empty cell.
            self.blank = self.blank.or(column.names.is_none().then_some(line));
            return Ok(());
        };
        if let Some(last) = row.number_cells().last().filter(|_| row.is_summary()) {
            // Spaces leave no trace of the empty cells in such a row.
            let figure = cell.filter(|cell| !cell.is_text()).unwrap_or(last);
            return self
                .taxes
                .push_named(*figure, row.label.unwrap_or_default());
        }
        let tax = fit::tax_in(&row, top, column)
            .map_err(|cause| fit::late_header(&row, top).unwrap_or(cause.at(line)));
        let is_lone_total = cell.is_none() && row.width == 1 && self.taxes.add_up_to(lead);
        let above = self.last_row.as_ref();
        if (row.numbers == 0 && !fit::is_a_city(&row, above, top, column)) || is_lone_total {
            self.taxes.remarks.leave_out(line, row.line.text);
            self.gap = self.gap.take().or(tax.err());
            return Ok(());
        }
        if fit::has_spilt(&row, top, column) {
            return Err(Defect::UnevenRow(row.line.quote()).at(line));
        }
        let name = column.names.and_then(|names| row.get(names));
        let name = name.or(lead.is_text().then_some(lead));
        self.take_tax(tax?, name.map(|name| name.text))?;
        self.last_row = Some(row);
        Ok(())
    }

    fn finish(mut self, top: &Top, column: &Column) -> Result<Reading, ReadError> {
        self.taxes.settle_summaries(true)?;
        let first = top.data[0];
        let is_marked = column.mark() > Tax::No;
        let count = first.cells[0].value().ok().filter(|_| column.is_alone);
        if let Some(count) = count.filter(|&count| count + 1 == self.taxes.count() as u64) {
            // No program is given its count under a header, or as a cell.
            let marks_cell = |c| is_sign(c) || ",;|".contains(c);
            let is_cell = first.line.text.contains(marks_cell);
            if !is_marked && !is_cell {
                return Err(Defect::CountOrTax(count).at(first.line.number));
            }
            let doubt = Remark::Kept(count, "a count");
            self.taxes.remarks.add(first.line.number, doubt);
        }
        let is_headed = is_marked || (column.header.is_some() && !column.is_alone);
        let others_have_names = !top.data.iter().rev().skip(1).any(|row| row.is_bare());
        let is_nameless = |row: &Row| !column.is_alone && row.is_bare();
        match self.last_row.filter(is_nameless) {
            Some(row) if others_have_names => self.taxes.settle_nameless(row.width > 1)?,
            bare => self
                .taxes
                .settle_sum(column.is_alone || bare.is_some(), is_headed),
        }
        let mut reading = self.taxes.finish(match column.header {
            None if column.is_alone => Extent::Everywhere,
            header => Extent::Column(column.index, header.map(Quote::from)),
        })?;
        if let [_, between @ .., last] = reading.realm.taxes()
            && count == Some(between.len() as u64)
            && max_coin_value(between) == Ok(u64::from(*last))
        {
            let doubt = Remark::Kept(between.len() as u64, "a count with an answer at the end");
            reading.remarks.add(first.line.number, doubt);
        }
        Ok(reading)
    }
}
