//! Judges answers that count cells, walls or a pointer's steps.

use std::cmp::Ordering;

use crate::realm::Territory;
use crate::solver::{Effort, Table};
use crate::text::joined;
use crate::tutorial::step::Judgement;

/// The right answer to a counting question, with its working and advice for a wrong answer.
pub(super) struct Count {
    pub total: u64,
    working: String,
    advice: &'static str,
}

impl Count {
    pub(super) fn cells(cities: usize) -> Self {
        Self {
            total: Effort::cells(cities),
            working: format!("Row by row, {}", joined((1..=cities).rev(), " + ")),
            advice: "Count the cells row by row, lone cities too",
        }
    }

    pub(super) fn walls(cities: usize) -> Self {
        let terms = (2..=cities).map(|size| format!("{}×{}", cities + 1 - size, size - 1));
        Self {
            total: Effort::every_wall(cities),
            working: joined(terms, " + "),
            advice: "Start with the pairs, of one wall each, then take the longer territories",
        }
    }

    /// Counts the steps that the crossing pointers take in the table's first `rows` rows.
    pub(super) fn steps(table: &Table, rows: usize) -> Self {
        let cities = table.realm().cities();
        let ends = || (1..=rows).map(|row| (row, table.crossing(Territory::span(row, cities))));
        let working = match rows {
            1 => format!("From 1|2 to {}", table.crossing(table.realm().whole())),
            _ => joined(
                ends().map(|(row, end)| format!("c[{row}] from {row} to {}", end.number())),
                ", ",
            ),
        };
        Self {
            total: ends().map(|(row, end)| (end.number() - row) as u64).sum(),
            working,
            advice: "Go to the end, and compare where a pointer stops with where it began",
        }
    }

    pub(super) fn judge(&self, number: u64) -> Judgement {
        match number.cmp(&self.total) {
            Ordering::Equal => Ok(format!("{}: that makes {number}.", self.working)),
            Ordering::Less => Err(format!("{number} is too few. {}.", self.advice)),
            Ordering::Greater => Err(format!("{number} is too many. {}.", self.advice)),
        }
    }
}
