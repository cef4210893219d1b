//! Why no other swap wins: the walls that one side closes, and the few ways left at the others.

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

    /// For a side with no ways: its wall, and those that leave it less land still.
    pub(crate) fn capped(&self) -> impl Iterator<Item = Wall> {
        let year = self.nearest.year;
        let is_inside = move |&wall: &Wall| year.side(self.side).territory.has_wall(wall);
        year.before()
            .walls()
            .filter(move |it| *it == year.wall() || is_inside(it))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub target: u64,
    /// The longest side at each end that cannot reach the target.
    pub caps: Vec<Ways>,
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
            let wrong = Vec::from_iter(at(wall).filter(|it| !wins(it)));
            Ways::new(side, &wrong, target)
        };
        let fewest = |wall: Wall| {
            let both = [Side::West, Side::East].map(|side| ways(side, wall));
            both.into_iter().flatten().min_by_key(|it| it.enough.len())
        };
        let wrong_walls = whole.walls().filter(|&it| it != won).filter_map(fewest);
        let (capped, rivals): (Vec<Ways>, Vec<Ways>) =
            wrong_walls.partition(|it| it.enough.is_empty());
        // More land is worth more, so the longest side that falls short speaks for the rest.
        let caps = [
            capped.iter().rfind(|it| it.side == Side::West),
            capped.iter().find(|it| it.side == Side::East),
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
