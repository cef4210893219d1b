//! The orders in which two nested loops can fill the table, and where a wrong order fails.

use strum::VariantArray;

use super::step::Choice;
use crate::realm::{Territory, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Order {
    Rows,
    Sizes,
    Columns,
}

/// A wrong loop order's failure: `cell`, trying `wall`, reads the unfilled cell `empty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EmptyRead {
    pub cell: Territory,
    pub wall: Wall,
    pub empty: Territory,
}

impl Order {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rows => "by row",
            Self::Sizes => "by size",
            Self::Columns => "by column",
        }
    }

    pub(crate) fn loops(self) -> [&'static str; 2] {
        match self {
            Self::Rows => ["for i = 1 to n:", "  for j = i+1 to n:"],
            Self::Sizes => ["for size = 2 to n:", "  for i = 1 to n-size+1:"],
            Self::Columns => ["for j = 2 to n:", "  for i = 1 to j-1:"],
        }
    }

    /// Whether `cell` is filled when the loops reach `current`. Lone cities always are.
    pub(crate) fn has_filled(self, cell: Territory, current: Territory) -> bool {
        cell.is_lone() || self.key(cell) < self.key(current)
    }

    /// Lists every cell of `whole`, lone cities included, in this order.
    pub(crate) fn cells(self, whole: Territory) -> Vec<Territory> {
        let row =
            |first: usize| (first..=whole.last()).map(move |last| Territory::span(first, last));
        let mut cells: Vec<Territory> = (whole.first()..=whole.last()).flat_map(row).collect();
        cells.sort_by_key(|&cell| self.key(cell));
        cells
    }

    pub(crate) fn empty_read(self, whole: Territory) -> Option<EmptyRead> {
        self.cells(whole).into_iter().find_map(|cell| {
            cell.walls().find_map(|wall| {
                let sides: [Territory; 2] = cell.split(wall).into();
                let empty = sides
                    .into_iter()
                    .find(|&side| !self.has_filled(side, cell))?;
                Some(EmptyRead { cell, wall, empty })
            })
        })
    }

    pub(super) fn choice(self, whole: Territory) -> Choice {
        let name = self.name();
        let judgement = match self.empty_read(whole) {
            None => Ok("Both sides of any wall are shorter, so they are ready.".to_owned()),
            Some(EmptyRead { cell, empty, .. }) => Err(format!(
                "Going {name}, the cell of {cell} reads that of {empty}, which is still empty."
            )),
        };
        Choice {
            label: name.to_owned(),
            judgement,
        }
    }

    pub(super) fn key(self, cell: Territory) -> (usize, usize) {
        match self {
            Self::Rows => (cell.first(), cell.last()),
            Self::Sizes => (cell.cities(), cell.first()),
            Self::Columns => (cell.last(), cell.first()),
        }
    }
}
