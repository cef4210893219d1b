//! The result of reading a list or a sheet, and the note that tells the user what was read.

use std::fmt::Write;
use std::mem::discriminant;

use crate::level::fault::Quote;
use crate::realm::Realm;
use crate::text::{counted, printable};

/// The most remarks of one kind that a note spells out. Any more are only counted.
const MOST_ALIKE: usize = 3;

pub(in crate::level) struct Reading {
    pub realm: Realm,
    pub stated_answer: Option<u64>,
    pub(super) place: Extent,
    /// The line and the city's name of the first tax, and of the last.
    pub(super) ends: [(usize, Option<Quote>); 2],
    pub(super) remarks: Remarks,
}

pub(super) enum Extent {
    /// The taxes are a plain list, with no other data beside them.
    Everywhere,
    Wrapped,
    Row(Option<Quote>),
    /// The taxes are in the column with this index, counted from 0, and this header.
    Column(usize, Option<Quote>),
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Remark {
    #[error("left out `{0}`")]
    LeftOut(Quote),
    #[error("left out an empty cell")]
    Empty,
    #[error("left out {0}, the sum of the taxes above it,")]
    Sum(u64),
    #[error("the taxes add up to {0}, which is not the total")]
    WrongTotal(u64),
    #[error("kept {0}, which may be {1},")]
    Kept(u64, &'static str),
    #[error("read `{0}` as two taxes")]
    TwoTaxes(Quote),
    #[error("passed over a byte that is not UTF-8")]
    Unreadable,
}

#[derive(Default)]
pub(super) struct Remarks {
    told: Vec<(usize, Remark)>,
    untold: usize,
}

impl Remarks {
    pub(super) fn add(&mut self, line: usize, remark: Remark) {
        let kinds = self.told.iter().map(|(_, told)| discriminant(told));
        if kinds.filter(|&kind| kind == discriminant(&remark)).count() < MOST_ALIKE {
            let at = self.told.partition_point(|told| told.0 <= line);
            self.told.insert(at, (line, remark));
        } else {
            self.untold += 1;
        }
    }

    pub(super) fn leave_out(&mut self, line: usize, text: &str) {
        self.add(line, Remark::LeftOut(text.trim().into()));
    }
}

impl Reading {
    /// Whether the taxes were picked out from among names, headers or other numbers.
    pub(in crate::level) fn is_of_sheet(&self) -> bool {
        matches!(self.place, Extent::Row(_) | Extent::Column(..))
    }

    pub(in crate::level) fn has_remarks(&self) -> bool {
        !self.remarks.told.is_empty()
    }

    pub(in crate::level) fn note(&self) -> Option<String> {
        let [(first, first_name), (last, last_name)] = &self.ends;
        let place = match &self.place {
            Extent::Everywhere if !self.has_remarks() => return None,
            Extent::Everywhere => String::new(),
            Extent::Wrapped => "a wrapped list, ".to_owned(),
            Extent::Row(Some(label)) => format!("the row `{label}`, "),
            Extent::Row(None) => "the row on ".to_owned(),
            Extent::Column(_, Some(header)) => format!("the column `{header}`, "),
            Extent::Column(index, None) => format!("column {}, ", index + 1),
        };
        let lines = if first == last {
            format!("line {first}")
        } else {
            format!("lines {first} to {last}")
        };
        let names = match (first_name, last_name) {
            (Some(only), _) if self.realm.cities() == 1 => format!(" ({only})"),
            (Some(first), Some(last)) => format!(" ({first} to {last})"),
            (Some(first), None) => format!(" (the first is {first}, the last has no name)"),
            (None, Some(last)) => format!(" (the last is {last})"),
            (None, None) => String::new(),
        };
        let taxes = counted(self.realm.cities(), "tax", "taxes");
        let mut note = format!("{taxes} from {place}{lines}{names}");
        // Writing to a string cannot fail.
        for (line, remark) in &self.remarks.told {
            let _ = write!(note, "; {remark} on line {line}");
        }
        if self.remarks.untold > 0 {
            let _ = write!(note, "; and {} more like these", self.remarks.untold);
        }
        Some(printable(&note))
    }
}
