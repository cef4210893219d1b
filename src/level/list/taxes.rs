//! Gathers the taxes one by one, and leaves out the totals and averages among them.

use super::grid::Cell;
use super::number::Class;
use super::reading::{Extent, Reading, Remark, Remarks};
use super::words::{self, Summary};
use crate::Error;
use crate::level::fault::{Defect, Quote, ReadError};
use crate::realm::{MAX_CITIES, MAX_TAX, Realm};

/// How many taxes, counting a header as one, must stand above a nameless sum to make it a total.
/// With fewer above it, a tax is too often their sum by chance.
const FEWEST_ABOVE_A_BARE_TOTAL: usize = 4;
const LONGEST_FOOTER: usize = 10;

/// A cell that stands where a tax would, and its city's name.
type Entry<'a> = (Cell<'a>, Option<&'a str>);

#[derive(Default)]
pub(super) struct Taxes<'a> {
    kept: Vec<u32>,
    sum: u64,
    sum_at_subtotal: u64,
    /// The line and the city's name of the first tax that is kept, and of the last.
    ends: [(usize, Option<&'a str>); 2],
    /// The newest entry, held back because what follows decides whether it is a tax.
    pub last: Option<Entry<'a>>,
    /// The held-back entries since the last city that are named as a total, an average or par.
    summaries: Vec<(Cell<'a>, &'a str, Summary)>,
    pub remarks: Remarks,
}

impl<'a> Taxes<'a> {
    pub(super) fn count(&self) -> usize {
        self.kept.len() + usize::from(self.last.is_some())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell<'a>, name: Option<&'a str>) -> Result<(), ReadError> {
        if !self.summaries.is_empty() {
            self.settle_summaries(false)?;
        }
        let last = self.last.replace((cell, name));
        self.keep(last)
    }

    /// Adds a cell that follows another on its line, and so is neither an answer nor a total.
    #[inline(always)]
    pub(super) fn push_sure(&mut self, cell: Cell<'a>) -> Result<(), ReadError> {
        if let Some(last) = self.last.take() {
            self.keep(Some(last))?;
        }
        self.keep(Some((cell, None)))
    }

    /// Adds a cell with its name, which may be that of a total, an average or par.
    pub(super) fn push_named(&mut self, cell: Cell<'a>, name: &'a str) -> Result<(), ReadError> {
        let is_held = self.count() > 0 && self.summaries.len() < LONGEST_FOOTER;
        let Some(summary) = words::summary(name).filter(|_| is_held) else {
            return self.push(cell, Some(name));
        };
        let last = self.last.take();
        self.summaries.push((cell, name, summary));
        self.keep(last)
    }

    /// Keeps or leaves out each held-back entry that is named as a total, an average or par.
    /// At the end they are a footer. Higher up each is a city, unless it sums the rows above it.
    ///
    /// In `Avon,8↵Soma,6↵Sum,14↵Ely,2↵Mean,5`, Soma is a city, and Sum and Mean are left out.
    pub(super) fn settle_summaries(&mut self, is_footer: bool) -> Result<(), ReadError> {
        let mut summaries = std::mem::take(&mut self.summaries).into_iter().peekable();
        while let Some((cell, name, summary)) = summaries.next() {
            let value = cell.value().unwrap_or(u32::MAX.into());
            let is_sum = value == self.sum || value == self.sum - self.sum_at_subtotal;
            // It is a city if the next row sums it, or is a city itself.
            let shows_city = |(next, _, kind): &(Cell, _, _)| {
                next.class == Class::Number(self.sum + value)
                    || (*kind == Summary::LikeTotal && next.class != Class::Number(self.sum))
            };
            let is_chance = !is_footer && self.kept.ends_with(&[value as u32]);
            match summary {
                Summary::Total if is_sum => self.sum_at_subtotal = self.sum,
                Summary::LikeTotal if is_sum && !is_chance => self.sum_at_subtotal = self.sum,
                Summary::Total if is_footer && summaries.peek().is_none() => {
                    self.remarks.add(cell.line, Remark::WrongTotal(self.sum));
                }
                Summary::Figure if is_footer && !summaries.peek().is_some_and(shows_city) => {}
                _ => {
                    self.keep(Some((cell, Some(name))))?;
                    continue;
                }
            }
            let row = format!("{name} {}", cell.text);
            self.remarks.leave_out(cell.line, &row);
        }
        Ok(())
    }

    /// Settles a last entry that alone has no name. It is left out if it sums the others, kept if
    /// its row `has_gap` for a name, and otherwise refused.
    pub(super) fn settle_nameless(&mut self, has_gap: bool) -> Result<(), ReadError> {
        match self.last_value() {
            Some((line, value)) if value == self.sum => self.leave_out_sum(line),
            Some((line, value)) if has_gap => {
                self.remarks.add(line, Remark::Kept(value, "a total"))
            }
            Some((line, value)) => return Err(Defect::NoName(value).at(line)),
            None => {}
        }
        Ok(())
    }

    /// Leaves out or notes a last entry that sums the others. It `is_bare` if it has no name.
    pub(super) fn settle_sum(&mut self, is_bare: bool, is_headed: bool) {
        let Some((line, sum)) = self.last_value().filter(|last| last.1 == self.sum) else {
            return;
        };
        // Taxes that double, as 1 1 2 4 8 do, end in their sum too.
        let doubles = self
            .kept
            .last()
            .is_none_or(|&tax| 2 * u64::from(tax) == sum);
        let is_long = self.kept.len() + usize::from(is_headed) >= FEWEST_ABOVE_A_BARE_TOTAL;
        if sum > MAX_TAX.into() || (is_bare && is_long && !doubles) {
            self.leave_out_sum(line);
        } else if self.kept.len() > 1 {
            self.remarks.add(line, Remark::Kept(sum, "a total"));
        }
    }

    pub(super) fn add_up_to(&self, cell: &Cell) -> bool {
        cell.class == Class::Number(self.sum + self.last_value().map_or(0, |last| last.1))
    }

    fn last_value(&self) -> Option<(usize, u64)> {
        let (cell, _) = self.last?;
        Some((cell.line, cell.value().ok()?))
    }

    fn leave_out_sum(&mut self, line: usize) {
        self.remarks.add(line, Remark::Sum(self.sum));
        self.last = None;
    }

    #[inline(always)]
    fn keep(&mut self, entry: Option<Entry<'a>>) -> Result<(), ReadError> {
        let Some((cell, name)) = entry else {
            return Ok(());
        };
        let tax = cell.value().map_err(|cause| cause.at(cell.line))?;
        match self.kept.len() {
            _ if tax == 0 || tax > MAX_TAX.into() => {
                return Err(Defect::Range(cell.text.into()).at(cell.line));
            }
            MAX_CITIES => return Err(Defect::from(Error::TooManyCities).at(cell.line)),
            0 => self.ends = [(cell.line, name); 2],
            _ => self.ends[1] = (cell.line, name),
        }
        self.sum += tax;
        self.kept.push(tax as u32);
        Ok(())
    }

    pub(super) fn finish(mut self, place: Extent) -> Result<Reading, ReadError> {
        self.keep(self.last)?;
        let name = |name: &str| {
            let name = name.trim_end_matches([':', '=', '-', '*', ' ']);
            (!name.is_empty()).then(|| Quote::from(name))
        };
        Ok(Reading {
            realm: Realm::new(self.kept)?,
            stated_answer: None,
            place,
            ends: self.ends.map(|(line, named)| (line, named.and_then(name))),
            remarks: self.remarks,
        })
    }
}
