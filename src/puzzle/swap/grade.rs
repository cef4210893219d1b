//! How much reasoning a swap puzzle takes.

use std::ops::RangeInclusive;

use super::SwapPuzzle;
use super::sieve::Sieve;
use crate::engine::Year;
use crate::puzzle::Difficulty;

/// A small change seldom moves the winning wall, so a wrong one counts for much.
const WRONG_WALL: usize = 100;

impl Difficulty {
    /// New hard puzzles have the larger size, since the smaller is no harder than medium.
    pub(crate) fn new_swap_cities(self) -> RangeInclusive<u32> {
        match self {
            Self::Hard => 7..=7,
            _ => self.swap_cities(),
        }
    }

    /// Whether a puzzle has the grade, but is not dealt: a second open wall means trying cases.
    pub(super) fn is_too_wide(self, sieve: &Sieve) -> bool {
        let most_candidates = match self {
            Self::Easy => 2,
            Self::Medium | Self::Hard => 0,
            Self::Expert => 3,
        };
        sieve.open_walls() > 1 && sieve.candidates() > most_candidates
    }

    /// Whether the winning wall of a new puzzle is a best one already before the swap. This sets
    /// hard puzzles apart from medium ones better than their candidates do.
    pub(super) fn keeps_its_wall(self) -> Option<bool> {
        match self {
            Self::Medium => Some(true),
            Self::Hard => Some(false),
            Self::Easy | Self::Expert => None,
        }
    }

    fn swap_cities(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 5..=6,
            Self::Medium | Self::Hard => 6..=7,
            Self::Expert => 8..=8,
        }
    }

    fn swap_candidates(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy | Self::Medium => 1..=2,
            Self::Hard => 3..=5,
            Self::Expert => 1..=5,
        }
    }

    /// How far a clear puzzle of the right size, which is `won` at that wall, is from this grade.
    pub(super) fn swap_misses(self, sieve: &Sieve, won: &Year) -> usize {
        let (candidates, wanted) = (sieve.candidates(), self.swap_candidates());
        let cuts_off_few = won.west.territory.cities().min(won.east.territory.cities()) <= 2;
        sieve.excess()
            + candidates.abs_diff(candidates.clamp(*wanted.start(), *wanted.end()))
            + WRONG_WALL * usize::from(cuts_off_few != (self == Self::Easy))
    }
}

impl SwapPuzzle {
    /// `None` for a puzzle that is unclear, or that leaves too much to trying.
    pub(crate) fn grade(&self) -> Option<Difficulty> {
        let sieve = self.is_clear().then(|| Sieve::new(self))?;
        let won = self.won()?;
        let fits = |&grade: &Difficulty| {
            grade.swap_cities().contains(&(self.realm.cities() as u32))
                && grade.swap_misses(&sieve, &won) == 0
        };
        Difficulty::ALL.into_iter().find(fits)
    }
}
