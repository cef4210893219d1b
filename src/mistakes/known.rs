//! The list of mistakes. docs/checking.md has their names.

use super::Mistake;
use super::method::{Tie, best};
use crate::realm::Wall;

const ANY_WAY: &[Tie] = &[Tie::West, Tie::East, Tie::WorthMore, Tie::WorthLess];
const EITHER_SIDE: &[Tie] = &[Tie::West, Tie::East];
const NO_TIES: &[Tie] = &[Tie::West];
const ANY_STEPS: usize = usize::MAX;

pub(crate) static ALL: [Mistake; 16] = [
    Mistake {
        name: "even-split",
        does: "always builds the wall that splits the tax most evenly",
        plainly: "always builds the wall that splits the coins most evenly. A side with many \
                  cities pays again in later years, so the most even wall is not always the \
                  best.",
        forms: &[|it, held| it.at_even_wall(held, |it, wall| it.lesser_worth(held, wall))],
        wall_ties: ANY_WAY,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "even-split",
        does: "always builds the wall that splits the tax most evenly, and lets the enemy leave \
               the side with less tax",
        plainly: "always builds the wall that splits the coins most evenly, and is then left \
                  with the side that has fewer. Both the wall and the attack must also count \
                  what each side will pay in later years.",
        forms: &[|it, held| it.at_even_wall(held, |it, wall| it.worth_of_poorer(held, wall))],
        wall_ties: ANY_WAY,
        side_ties: ANY_WAY,
    },
    Mistake {
        name: "short-sighted-enemy",
        does: "lets the enemy compare only this year's tax",
        plainly: "is always left with the side that has fewer coins now. The enemy leaves the \
                  side that pays less over this year and all later years together, and that can \
                  be the side with more coins now.",
        forms: &[|it, held| best(held.walls(), |wall| it.worth_of_poorer(held, wall))],
        wall_ties: NO_TIES,
        side_ties: ANY_WAY,
    },
    Mistake {
        name: "near-even-walls",
        does: "tries only the most even wall and its two neighbours",
        plainly: "tries only the wall that splits the coins most evenly, and the two walls \
                  beside it. The best wall can be any distance from that one.",
        forms: &[|it, held| {
            it.at_even_wall(held, |it, even| {
                let near = |wall: &Wall| wall.number().abs_diff(even.number()) <= 1;
                best(held.walls().filter(near), |wall| {
                    it.lesser_worth(held, wall)
                })
            })
        }],
        wall_ties: ANY_WAY,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "lone-city-pays",
        does: "counts the last city's tax twice",
        plainly: "counts the coins of the last city that is left twice. Once one city is left \
                  and has paid, nothing more is collected.",
        forms: &[
            |it, held| {
                if held.is_lone() {
                    it.realm.tax(held)
                } else {
                    it.every_wall(held)
                }
            },
            |it, held| {
                if held.is_lone() {
                    it.realm.tax(held)
                } else {
                    larger(it.beside_pointer(held, ANY_STEPS))
                }
            },
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
    Mistake {
        name: "whole-realm-pays",
        does: "gives par plus the tax of all the cities",
        plainly: "also collects the coins of all the cities before the first wall is built. \
                  Nothing is collected until after the first attack.",
        forms: &[|it, held| {
            it.every_wall(held) + u64::from(held == it.realm.whole()) * it.realm.tax(held)
        }],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "first-year-only",
        does: "counts only the first year's tax",
        plainly: "counts only the coins of the first year. The side that is left is split again, \
                  and pays again, until one city remains.",
        forms: &[|it, held| it.realm.even_half(held)],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "wrong-loop-order",
        does: "counts an east side's tax, but none of its later gold",
        plainly: "counts what the cities east of a wall pay now, but not what they pay in later \
                  years. It may read a cell of its table before that cell is filled.",
        forms: &[|it, held| {
            best(held.walls(), |wall| {
                let (west, east) = held.split(wall);
                it.worth(west).min(it.realm.tax(east))
            })
        }],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "wrong-loop-order",
        does: "always builds the last wall, just before a territory's last city",
        plainly: "always builds its wall just before the last city. Every wall must be tried, \
                  with both of its sides already solved, and the best one kept.",
        forms: &[|it, held| it.at_wall(held, held.last())],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "generous-enemy",
        does: "lets the enemy leave the side that is worth more",
        plainly: "is left with the side that pays more. You choose the best wall, but the enemy \
                  leaves you the worse of its two sides.",
        forms: &[|it, held| best(held.walls(), |wall| larger(it.worths(held, wall)))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "middle-wall",
        does: "always puts half of the cities on each side of the wall",
        plainly: "always puts half of the cities on each side of the wall. The best wall depends \
                  on what the sides pay, and not on how many cities they have.",
        forms: &[|it, held| {
            let fewer = |wall: Wall| {
                let (west, east) = held.split(wall);
                west.cities().min(east.cities())
            };
            let middle = held
                .walls()
                .filter(|&wall| fewer(wall) == held.cities() / 2);
            it.at_one_of(middle, |it, wall| it.lesser_worth(held, wall))
        }],
        wall_ties: ANY_WAY,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's first wall",
        plainly: "never tries the wall just after the first city of a run. Check where the loop \
                  over the walls starts.",
        forms: &[|it, held| best(held.walls().skip(1), |wall| it.lesser_worth(held, wall))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's last wall",
        plainly: "never tries the wall just before the last city of a run. Check where the loop \
                  over the walls ends.",
        forms: &[|it, held| {
            best(held.walls().rev().skip(1), |wall| {
                it.lesser_worth(held, wall)
            })
        }],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "one-wall-at-the-crossing",
        does: "tries only the crossing, the first wall at which the west is worth as much as the \
               east",
        plainly: "tries only the first wall at which the west side pays, over all years, at \
                  least as much as the east. The wall just before that one may be better.",
        forms: &[
            |it, held| {
                let crossing = it.crossing(held);
                it.at_wall(held, crossing)
            },
            |it, held| {
                let pointer = it.pointer(held, ANY_STEPS);
                it.at_wall(held, pointer)
            },
            |it, held| it.beside_pointer(held, ANY_STEPS).1,
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
    Mistake {
        name: "one-wall-at-the-crossing",
        does: "tries only the last wall at which the west is worth less than the east",
        plainly: "tries only the last wall at which the west side pays, over all years, less \
                  than the east. The wall just after that one may be better.",
        forms: &[
            |it, held| {
                let crossing = it.crossing(held);
                it.at_wall(held, crossing - 1)
            },
            |it, held| {
                let pointer = it.pointer(held, ANY_STEPS);
                it.at_wall(held, pointer - 1)
            },
            |it, held| it.beside_pointer(held, ANY_STEPS).0,
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
    Mistake {
        name: "pointer-steps-once",
        does: "moves its wall at most one step east when a territory gains a city",
        plainly: "moves its wall at most one step east when a run of cities grows by one. One \
                  rich city can move the best wall several steps.",
        forms: &[
            |it, held| larger(it.beside_pointer(held, 1)),
            |it, held| {
                let pointer = it.pointer(held, 1);
                it.at_wall(held, pointer - 1).max(it.at_wall(held, pointer))
            },
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
];

fn larger((west, east): (u64, u64)) -> u64 {
    west.max(east)
}
