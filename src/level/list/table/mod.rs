//! Tables: the taxes are one column, and every row gives one or is accounted for.

mod column;
mod rows;
mod top;

pub(super) use top::find;

use self::column::Column;
use self::rows::{Holds, Row, rows};
use self::top::Top;
use super::notes::{Note, Notes};
use super::total::{self, Label};
use super::{Reading, number, words};
use crate::Error;
use crate::level::fault::{Cause, Fault, MAX_ROW_BYTES};
use crate::realm::{MAX_CITIES, Realm};

pub(super) fn read(text: &str, top: &Top) -> Result<Reading, Fault> {
    if let Some(index) = text.lines().position(|line| line.len() > MAX_ROW_BYTES) {
        return Err(Cause::LongRow.at(index + 1));
    }
    let mut table = Table {
        column: Column::of(top)?,
        taxes: Vec::new(),
        last: None,
        footer: None,
        are_all_named: true,
        notes: Notes::default(),
    };
    table.column.report_top(&mut table.notes);
    let below_header = top.header.as_ref().map(|row| row.line + 1);
    let first = below_header.or(top.data.first().map(|row| row.line));
    for row in rows(text, top.delimiter) {
        table.column.refuse_open_quote(&row)?;
        if Some(row.line) >= first && !row.is_rule() {
            table.take(row)?;
        }
    }
    table.finish()
}

struct Table<'a> {
    column: Column<'a>,
    taxes: Vec<u32>,
    /// The last row with a number, which is held back because it may be a total.
    last: Option<(Row, u64)>,
    /// The first row without one since then. It is a footer only if no tax follows.
    footer: Option<Row>,
    are_all_named: bool,
    notes: Notes,
}

impl Table<'_> {
    fn take(&mut self, row: Row) -> Result<(), Fault> {
        let (line, top) = (row.line, self.column.top);
        if row.is_comment {
            if row.holds(self.column.index) == Holds::Number {
                self.notes.add(line, Note::Comment(row.quote()));
            }
        } else if row.filled() == 0 {
            // Between named cities it is a blank row, and otherwise a city's empty cell.
            if top.data.iter().any(|row| row.filled() == 1) && self.footer.is_none() {
                self.notes.add(line, Note::Empty);
            }
        } else if row.has(Holds::Number) {
            self.take_tax(row)?;
        } else if self.last.is_none() && !top.names_tax() {
            // What was taken for the header may be a title, and this the header.
            self.notes.add(line, Note::Title(row.quote()));
        } else if self.footer.is_none() {
            self.footer = Some(row);
        } else {
            self.notes.add(line, Note::NoTax(row.quote()));
        }
        Ok(())
    }

    fn take_tax(&mut self, row: Row) -> Result<(), Fault> {
        if let Some(taxless) = self.footer.take() {
            self.column.value(&taxless, &mut self.notes)?;
        }
        let value = self.column.value(&row, &mut self.notes)?;
        match self.last.replace((row, value)) {
            Some((row, _)) if words::is_total(row.name()) => Err(Cause::EarlyTotal.at(row.line)),
            Some((row, value)) => self.keep(&row, value),
            None => Ok(()),
        }
    }

    fn keep(&mut self, row: &Row, value: u64) -> Result<(), Fault> {
        if self.taxes.len() == MAX_CITIES {
            return Err(Cause::from(Error::TooManyCities).at(row.line));
        }
        self.taxes
            .push(number::tax(value).map_err(|cause| cause.at(row.line))?);
        self.are_all_named &= row.filled() > 1;
        Ok(())
    }

    fn label(&self, row: &Row) -> Label {
        // A row of totals may also sum other columns, but leaves the first one empty.
        let is_nameless =
            !row.has(Holds::Text) && (row.filled() == 1 || row.holds(0) == Holds::Nothing);
        match row.name() {
            name if words::is_total(name) => Label::Total,
            name if words::mentions_total(name) => Label::LikeTotal,
            _ if !is_nameless => Label::City,
            _ if self.are_all_named => Label::Missing,
            _ => Label::Bare {
                is_headed: self.column.top.header.is_some(),
            },
        }
    }

    fn finish(mut self) -> Result<Reading, Fault> {
        if let Some(row) = self.footer.take() {
            let is_a_city = row.filled() > 1 && row.holds(self.column.index) == Holds::Text;
            if self.last.is_none() || (is_a_city && !self.column.top.is_spaced()) {
                self.column.value(&row, &mut self.notes)?;
            }
            self.notes.add(row.line, Note::NoTax(row.quote()));
        }
        if let Some((row, value)) = self.last.take() {
            let label = self.label(&row);
            // Not even a delimiter: more likely a stated answer than a city.
            if label == Label::Missing && row.cells.len() == 1 && value != total::sum(&self.taxes) {
                return Err(Cause::NoName(value).at(row.line));
            }
            if !total::is_total(&self.taxes, (row.line, value), label, &mut self.notes)? {
                self.keep(&row, value)?;
            }
        }
        Ok(Reading {
            realm: Realm::new(self.taxes)?,
            stated_answer: None,
            notes: self.notes.into_text(),
            may_be_framed: false,
        })
    }
}
