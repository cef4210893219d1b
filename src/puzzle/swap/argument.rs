//! The way to a swap puzzle's answer: close walls, force the short side, and check the other.

use super::idea::Idea;
use super::sieve::Sieve;
use super::{Swap, SwapPuzzle};
use crate::engine::Year;
use crate::realm::{Side, Territory, Wall};

/// A swap, and one wall of the realm that it makes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SwapAtWall {
    pub swap: Swap,
    pub year: Year,
}

/// A side at one end of the realm, and what no swap can lift it above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cap {
    pub cities: Territory,
    pub most: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub target: u64,
    /// The longest side at each end that cannot reach the target.
    pub caps: Vec<Cap>,
    /// The walls that leave no more than that on one side.
    pub capped: Vec<Wall>,
    /// The other walls that lose.
    pub rivals: Vec<Wall>,
    /// The most that any swap makes of one of those.
    pub best_rival: Option<SwapAtWall>,
    /// The winning wall, before the swap.
    pub before: Year,
    /// How many other swaps give the short side enough.
    pub tempting: usize,
    /// The best of those, and with none the swap that does the most for that side.
    pub near_miss: SwapAtWall,
    pub answer: SwapAtWall,
    pub idea: Idea,
}

impl Argument {
    /// `None` unless one swap wins, at one wall, and the ceilings leave little else.
    pub(crate) fn new(puzzle: &SwapPuzzle) -> Option<Self> {
        let sieve = Some(Sieve::new(puzzle)).filter(|sieve| sieve.excess() == 0)?;
        let (whole, target) = (puzzle.realm.whole(), puzzle.target());
        let table = |&(_, swap): &(u64, Swap)| Some((swap, puzzle.table_after(swap).ok()?));
        let tables = Vec::from_iter(puzzle.ranked.iter().filter_map(table));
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
        let wall = answer.year.wall();

        // More land is worth more, so the longest side that falls short speaks for the rest.
        let west = sieve.0.iter().rfind(|it| it.sides[0] < target);
        let east = sieve.0.iter().find(|it| it.sides[1] < target);
        let caps = [
            west.map(|it| (whole.split(it.wall).0, it.sides[0])),
            east.map(|it| (whole.split(it.wall).1, it.sides[1])),
        ];
        let (capped, rivals): (Vec<Wall>, Vec<Wall>) =
            whole.walls().filter(|&it| it != wall).partition(|&other| {
                west.is_some_and(|it| other <= it.wall) || east.is_some_and(|it| other >= it.wall)
            });

        let before = puzzle.before(wall)?;
        let for_short_side = |it: &SwapAtWall| it.year.side(before.attack().opposite()).worth();
        let others = || at(wall).filter(|it| it.swap != answer.swap);
        Some(Self {
            target,
            caps: Vec::from_iter(
                caps.into_iter()
                    .flatten()
                    .map(|(cities, most)| Cap { cities, most }),
            ),
            capped,
            best_rival: rivals
                .iter()
                .flat_map(|&it| at(it))
                .max_by_key(|it| it.year.yields()),
            rivals,
            before,
            tempting: others().filter(|it| for_short_side(it) >= target).count(),
            near_miss: others()
                .max_by_key(|it| (for_short_side(it).min(target), it.year.yields()))?,
            answer,
            idea: Idea::of(&puzzle.realm, answer.swap, wall),
        })
    }

    /// Every wall but the winning one.
    pub(crate) fn closed(&self) -> Vec<Wall> {
        [&self.capped[..], &self.rivals].concat()
    }

    /// The one that is worth less before the swap. It is always under the target.
    pub(crate) fn short_side(&self) -> Side {
        self.before.attack().opposite()
    }
}
