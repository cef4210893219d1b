//! Grades wall puzzles by the rules of thumb that clearly fail on them.
//!
//! On most random realms the most even wall is simply the best, so a difficulty names the rules that
//! must miss par: none for easy, the halver for medium, the halver and one more for hard, and all
//! three for expert.

use std::fmt;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::engine::Year;
use crate::realm::{Realm, Territory, Wall};
use crate::solver::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn cities(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 5..=7,
            Self::Medium => 7..=10,
            Self::Hard => 10..=13,
            Self::Expert => 13..=16,
        }
    }

    /// Counts this difficulty's conditions on traps, rules and clarity that the realm fails.
    pub(super) fn misses(self, table: &Table, opens_with_trap: bool) -> usize {
        let traps: Vec<bool> = table
            .best_line()
            .iter()
            .map(|year| is_trap(table, year.before()))
            .collect();
        let count = traps.iter().filter(|&&trap| trap).count();
        let solves = |rule: Rule| usize::from(rule.gold(table) == table.par());
        let of_difficulty = match self {
            Self::Easy => count.saturating_sub(1),
            Self::Medium => 1_usize.saturating_sub(count) + solves(Rule::Halver),
            Self::Hard => {
                2_usize.saturating_sub(count)
                    + solves(Rule::Halver)
                    + solves(Rule::Discounter) * solves(Rule::Planner)
            }
            Self::Expert => {
                2_usize.saturating_sub(count) + Rule::GRADERS.map(solves).iter().sum::<usize>()
            }
        };
        of_difficulty + usize::from(traps.first() != Some(&opens_with_trap)) + unclear_walls(table)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A rule of thumb, which scores each side and builds the wall whose lower score is highest.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    /// Scores a side by its tax.
    Halver,
    /// Scores a side by its tax less half of its richest city.
    Discounter,
    /// Scores a side by its tax plus the smaller half of its most even split.
    Planner,
    /// Scores a side by the gold that it pays if every later wall is a most even one.
    Penciller,
}

impl Rule {
    /// The rules whose failures decide the difficulty of a wall puzzle.
    pub(crate) const GRADERS: [Self; 3] = [Self::Halver, Self::Discounter, Self::Planner];

    pub(crate) fn gold(self, table: &Table) -> u64 {
        self.gold_from(table, table.realm().whole())
    }

    /// Returns the rule's score for each wall of `held`, from west to east.
    pub(super) fn scores(self, realm: &Realm, held: Territory) -> Vec<u64> {
        held.walls()
            .map(|wall| self.lower_score(realm, held, wall))
            .collect()
    }

    fn lower_score(self, realm: &Realm, held: Territory, wall: Wall) -> u64 {
        let (west, east) = held.split(wall);
        self.score(realm, west).min(self.score(realm, east))
    }

    /// Returns the walls of `held` that the rule scores highest.
    pub(crate) fn walls(self, realm: &Realm, held: Territory) -> Vec<Wall> {
        let scores = self.scores(realm, held);
        let top = scores.iter().max();
        let chosen = held
            .walls()
            .zip(&scores)
            .filter(|&(_, score)| Some(score) == top);
        chosen.map(|(wall, _)| wall).collect()
    }

    /// Returns the gold that the rule collects from `held`, with ties broken in its favour.
    fn gold_from(self, table: &Table, held: Territory) -> u64 {
        let chosen = self.walls(table.realm(), held);
        let years = chosen.into_iter().map(|wall| table.year(held, wall));
        years
            .map(|year| year.tax() + self.gold_from(table, year.held()))
            .max()
            .unwrap_or(0)
    }

    fn score(self, realm: &Realm, side: Territory) -> u64 {
        let tax = realm.tax(side);
        match self {
            Self::Halver => tax,
            // The score is doubled, so that it stays a whole number.
            Self::Discounter => {
                2 * tax - u64::from(realm.taxes_of(side).iter().copied().max().unwrap_or(0))
            }
            Self::Planner => tax + realm.even_half(side),
            Self::Penciller => {
                let evens = realm.even_walls(side);
                tax + evens
                    .map(|wall| self.lower_score(realm, side, wall))
                    .max()
                    .unwrap_or(0)
            }
        }
    }
}

/// Whether every most even wall loses gold.
pub(super) fn is_trap(table: &Table, held: Territory) -> bool {
    table
        .realm()
        .even_walls(held)
        .all(|wall| table.cost(held, wall) > 0)
}

/// Returns the least loss that insight can spot without sums: 5% of the best, and at least 3.
pub(super) fn clear_loss(table: &Table, held: Territory) -> u64 {
    table.opt_of(held).div_ceil(20).max(3)
}

/// Counts the walls in the years of a perfect game that lose gold, but less than `clear_loss`.
pub(crate) fn unclear_walls(table: &Table) -> usize {
    let unclear_in = |held: Territory| {
        let costs = held.walls().map(|wall| table.cost(held, wall));
        costs
            .filter(|cost| (1..clear_loss(table, held)).contains(cost))
            .count()
    };
    table
        .best_line()
        .iter()
        .map(Year::before)
        .filter(|held| held.cities() >= 4)
        .map(unclear_in)
        .sum()
}
