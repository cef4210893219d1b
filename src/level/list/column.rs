//! Chooses the column that holds the taxes, and the one that holds the names.

use std::collections::BTreeMap;

use super::grid::Cell;
use super::number::has_digit;
use super::row::is_index;
use super::top::Top;
use super::words::{self, Tax};
use crate::level::fault::{Defect, Quote, ReadError};
use crate::text::joined;

const MOST_COLUMNS_NAMED: usize = 12;

/// The column that holds the taxes, and the index of the one that holds the cities' names.
pub(super) struct Column<'a> {
    pub index: usize,
    pub header: Option<&'a str>,
    pub names: Option<usize>,
    /// Whether this is the only column, so that a blank line or a comment stands where a tax would.
    pub is_alone: bool,
}

/// How surely a column holds the taxes, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Names,
    Index,
    /// The column is empty, or written like `8 gold`. Reading it gives the error that says so.
    Spoilt,
    Numbers,
    HeadedLikeTax,
    HeadedTax,
}

fn claim(header: Option<&str>, cells: &[&Cell]) -> Claim {
    let numbers = cells.iter().filter(|cell| !cell.is_text()).count();
    let is_date = |text: &str| text.matches(['-', '/', ':']).count() > 1;
    let amounts = cells
        .iter()
        .filter(|cell| has_digit(cell.text) && !is_date(cell.text));
    let is_mostly_numbers = 2 * numbers >= cells.len().max(1);
    let claim = match (is_mostly_numbers, is_index(cells.iter().copied())) {
        (true, true) => Claim::Index,
        (true, false) => Claim::Numbers,
        (false, false) if 2 * amounts.count() >= cells.len() => Claim::Spoilt,
        (false, _) => Claim::Names,
    };
    match header.map_or(Tax::No, words::tax) {
        Tax::Alone => Claim::HeadedTax,
        // `Taxpayer` may head the names.
        Tax::Prefix | Tax::FirstWord if claim > Claim::Names => Claim::HeadedLikeTax,
        _ => claim,
    }
}

impl<'a> Column<'a> {
    /// Describes the only column of a file, taking any line of text above it as its header.
    pub(super) fn alone(top: &Top<'a>) -> Self {
        let title = top.titles.last().filter(|row| row.numbers == 0);
        let header = top.header.as_ref().or(title);
        Self {
            index: top.data[0].cells[0].column,
            header: header.map(|row| row.line.text.trim_matches([' ', '\t', '"', ',', ';', '|'])),
            names: None,
            is_alone: true,
        }
    }

    pub(super) fn mark(&self) -> Tax {
        self.header.map_or(Tax::No, words::tax)
    }

    pub(super) fn chosen(top: &Top<'a>) -> Result<Self, ReadError> {
        let header = |index: usize| Some(top.header.as_ref()?.get(index)?.text);
        let headed = top.header.iter().flat_map(|row| &row.cells);
        let mut columns = BTreeMap::from_iter(headed.map(|cell| (cell.column, Vec::new())));
        for cell in top.data.iter().flat_map(|row| &row.cells) {
            columns.entry(cell.column).or_default().push(cell);
        }
        let claim = |index: &usize| claim(header(*index), &columns[index]);
        let surest = columns.keys().map(claim).max();
        let rivals = Vec::from_iter(columns.keys().filter(|index| Some(claim(index)) == surest));
        let ((Some(Claim::Index | Claim::Spoilt), &[.., &index]) | (_, &[&index])) =
            (surest, &rivals[..])
        else {
            let quoted = |at: usize| Some(format!("`{}`", Quote::from(header(at)?)));
            let name = |&&at: &&usize| quoted(at).unwrap_or((at + 1).to_string());
            let names = joined(rivals.iter().take(MOST_COLUMNS_NAMED).map(name), ", ");
            let first = top.header.as_ref().unwrap_or(top.data[0]);
            return Err(Defect::Columns(names).at(first.line.number));
        };
        let texts = |index: &usize| columns[index].iter().filter(|cell| cell.is_text()).count();
        let mut indexes = columns.keys().copied();
        Ok(Self {
            index,
            header: header(index),
            names: indexes.find(|index| 2 * texts(index) > top.data.len()),
            is_alone: false,
        })
    }
}
