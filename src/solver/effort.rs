//! Measures the work of three ways to fill the table.

use super::Table;
use super::table::bisect;
use crate::realm::{Territory, Wall};

/// How many walls each way of filling the table examines, over all its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub every_wall: u64,
    pub binary_search: u64,
    pub pointer: u64,
}

impl Effort {
    /// Counts the walls examined by running the binary search and the pointer on every cell.
    pub(crate) fn of(table: &Table) -> Self {
        let cities = table.realm().cities();
        let mut effort = Self {
            every_wall: Self::every_wall(cities),
            binary_search: 0,
            pointer: 0,
        };
        for first in 1..cities {
            let mut crossing = Wall::after(first);
            for held in (first + 1..=cities).map(|last| Territory::span(first, last)) {
                while held.has_wall(crossing) {
                    effort.pointer += 1;
                    if table.has_crossed(held, crossing) {
                        break;
                    }
                    crossing = Wall::after(crossing.number() + 1);
                }
                bisect(held, |wall| {
                    effort.binary_search += 1;
                    wall >= crossing
                });
            }
        }
        effort
    }

    pub(crate) fn cells(cities: usize) -> u64 {
        (cities * (cities + 1) / 2) as u64
    }

    pub(crate) fn every_wall(cities: usize) -> u64 {
        (2..=cities as u64)
            .map(|size| (cities as u64 + 1 - size) * (size - 1))
            .sum()
    }
}
