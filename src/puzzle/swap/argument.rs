//! Why no other swap wins: the walls that one side closes, and the few ways left at the others.

use std::cmp::Reverse;

use super::{Swap, SwapPuzzle};
use crate::engine::Year;
use crate::realm::{Side, Territory, Wall};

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

/// A side at one end of the realm, and the most that any swap makes it worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cap {
    pub cities: Territory,
    pub most: u64,
}

/// The wrong swaps at one wall, as one of its sides sees them.
#[derive(Clone, Debug)]
pub(crate) struct Ways {
    pub side: Side,
    /// Those that give that side the target. The one that leaves the other side most comes first.
    pub enough: Vec<SwapAtWall>,
    /// The first of those, and with none the swap that does the most for that side.
    pub nearest: SwapAtWall,
    /// The most that any of them yields.
    pub most: u64,
}

impl Ways {
    fn new(side: Side, wrong: &[SwapAtWall], target: u64) -> Option<Self> {
        let mut ranked = wrong.to_vec();
        ranked.sort_by_key(|it| Reverse((it.worth(side).min(target), it.year.yields())));
        let nearest = *ranked.first()?;
        ranked.retain(|it| it.worth(side) >= target);
        Some(Self {
            side,
            enough: ranked,
            nearest,
            most: wrong.iter().map(|it| it.year.yields()).max()?,
        })
    }

    pub(crate) fn wall(&self) -> Wall {
        self.nearest.year.wall()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub target: u64,
    /// The longest side at each end that cannot reach the target.
    pub caps: Vec<Cap>,
    /// The walls that leave no more than that on one side.
    pub capped: Vec<Wall>,
    /// The other walls that lose, each as the side with the fewest ways sees it.
    pub rivals: Vec<Ways>,
    /// The winning wall, before the swap.
    pub before: Year,
    /// That wall, as the side that was worth less sees it. That side was under the target.
    pub others: Ways,
    pub answer: SwapAtWall,
}

impl Argument {
    /// `None` unless one swap wins, at one wall.
    pub(crate) fn new(puzzle: &SwapPuzzle) -> Option<Self> {
        let (whole, target) = (puzzle.realm.whole(), puzzle.target());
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

        let cap = |side: Side, wall: Wall| {
            let best = at(wall).map(|it| it.year.side(side));
            let best = best.max_by_key(|it| it.worth())?;
            (best.worth() < target).then_some(Cap {
                cities: best.territory,
                most: best.worth(),
            })
        };
        let is_capped = |&wall: &Wall| cap(Side::West, wall).or(cap(Side::East, wall)).is_some();
        let (capped, rivals): (Vec<Wall>, Vec<Wall>) =
            whole.walls().filter(|&it| it != won).partition(is_capped);
        // More land is worth more, so the longest side that falls short speaks for the rest.
        let caps = [
            whole.walls().rev().find_map(|wall| cap(Side::West, wall)),
            whole.walls().find_map(|wall| cap(Side::East, wall)),
        ];

        let ways = |side: Side, wall: Wall| {
            Ways::new(
                side,
                &Vec::from_iter(at(wall).filter(|it| !wins(it))),
                target,
            )
        };
        let fewest = |wall: Wall| {
            let both = [Side::West, Side::East].map(|side| ways(side, wall));
            both.into_iter().flatten().min_by_key(|it| it.enough.len())
        };
        let before = puzzle.before(won)?;
        Some(Self {
            target,
            caps: caps.into_iter().flatten().collect(),
            capped,
            rivals: rivals.into_iter().filter_map(fewest).collect(),
            before,
            others: ways(before.attack().opposite(), won)?,
            answer,
        })
    }
}
