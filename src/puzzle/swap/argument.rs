//! Builds the proof that only one swap wins a puzzle, by ruling out the others wall by wall.

use std::cmp::Reverse;

use super::{Swap, SwapPuzzle};
use crate::engine::Year;
use crate::realm::{Side, Wall};

/// A swap, and one wall of the realm that it makes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SwapAtWall {
    pub swap: Swap,
    pub year: Year,
}

impl SwapAtWall {
    pub(crate) fn worth(&self, side: Side) -> u64 {
        self.year.side(side).worth()
    }
}

/// The ways in which swaps that do not win at one wall can bring one side of it to the target.
#[derive(Clone, Debug)]
pub(crate) struct Ways {
    pub side: Side,
    /// The swaps that give `side` the target, starting with the one that leaves the other most.
    pub enough: Vec<SwapAtWall>,
    /// The first of `enough` or, if that is empty, the swap that does the most for `side`.
    pub nearest: SwapAtWall,
    /// The most that the wall yields after any swap that does not win there.
    pub most: u64,
}

impl Ways {
    fn new(side: Side, wrong: &[SwapAtWall], target: u64) -> Option<Self> {
        let mut ranked = wrong.to_vec();
        ranked.sort_by_key(|tried| Reverse((tried.worth(side).min(target), tried.year.yields())));
        let nearest = *ranked.first()?;
        ranked.retain(|tried| tried.worth(side) >= target);
        Some(Self {
            side,
            enough: ranked,
            nearest,
            most: wrong.iter().map(|tried| tried.year.yields()).max()?,
        })
    }

    pub(crate) fn wall(&self) -> Wall {
        self.nearest.year.wall()
    }

    /// Lists the walls ruled out if `side` cannot reach the target: this one and those inside it.
    pub(crate) fn capped(&self) -> impl Iterator<Item = Wall> {
        let year = self.nearest.year;
        let is_inside = move |&wall: &Wall| year.side(self.side).territory.has_wall(wall);
        year.before()
            .walls()
            .filter(move |wall| *wall == year.wall() || is_inside(wall))
    }
}

/// The proof that only one swap, at one wall, reaches a puzzle's target.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub target: u64,
    /// The longest side at each end that cannot reach the target.
    pub caps: Vec<Ways>,
    /// The other walls that lose, each seen from the side with fewer ways to the target.
    pub rivals: Vec<Ways>,
    /// The year that the winning wall gives before the swap.
    pub before: Year,
    /// The wrong swaps at the winning wall, seen from the side that was worth less before the swap.
    pub others: Ways,
    pub answer: SwapAtWall,
}

impl Argument {
    /// Builds the proof, or returns `None` unless exactly one swap wins, at exactly one wall.
    pub(crate) fn new(puzzle: &SwapPuzzle) -> Option<Self> {
        let whole = puzzle.realm.whole();
        let target = puzzle.target();
        let table = |swap: Swap| Some((swap, puzzle.table_after(swap).ok()?));
        let tables = Vec::from_iter(Swap::all_in(&puzzle.realm).filter_map(table));
        let at = |wall: Wall| {
            tables.iter().map(move |(swap, table)| SwapAtWall {
                swap: *swap,
                year: table.year(whole, wall),
            })
        };
        let wins = |tried: &SwapAtWall| tried.year.yields() == target;
        let [answer] = Vec::from_iter(whole.walls().flat_map(at).filter(wins))[..] else {
            return None;
        };
        let won = answer.year.wall();

        let ways = |side: Side, wall: Wall| {
            let wrong = Vec::from_iter(at(wall).filter(|tried| !wins(tried)));
            Ways::new(side, &wrong, target)
        };
        let fewest = |wall: Wall| {
            let both = Side::BOTH.into_iter().filter_map(|side| ways(side, wall));
            both.min_by_key(|ways| ways.enough.len())
        };
        let wrong_walls = whole.walls().filter(|&wall| wall != won).filter_map(fewest);
        let (capped, rivals): (Vec<Ways>, Vec<Ways>) =
            wrong_walls.partition(|ways| ways.enough.is_empty());
        // More land is worth more, so the longest side that falls short speaks for the rest.
        let caps = [
            capped.iter().rfind(|ways| ways.side == Side::West),
            capped.iter().find(|ways| ways.side == Side::East),
        ];
        let before = puzzle.before(won)?;
        Some(Self {
            target,
            caps: caps.into_iter().flatten().cloned().collect(),
            rivals,
            before,
            others: ways(before.attack().opposite(), won)?,
            answer,
        })
    }
}
