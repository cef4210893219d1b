//! The known mistakes. docs/checking.md lists their names.

use super::Mistake;
use super::method::{Method, Tie, best};
use crate::realm::{Territory, Wall};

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
        forms: &[|method, held| method.at_even_wall(held, Method::lesser_worth)],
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
        forms: &[|method, held| method.at_even_wall(held, Method::worth_of_poorer)],
        wall_ties: ANY_WAY,
        side_ties: ANY_WAY,
    },
    Mistake {
        name: "short-sighted-enemy",
        does: "lets the enemy compare only this year's tax",
        plainly: "is always left with the side that has fewer coins now. The enemy leaves the \
                  side that pays less over this year and all later years together, and that can \
                  be the side with more coins now.",
        forms: &[|method, held| best(held.walls(), |wall| method.worth_of_poorer(held, wall))],
        wall_ties: NO_TIES,
        side_ties: ANY_WAY,
    },
    Mistake {
        name: "near-even-walls",
        does: "tries only the most even wall and its two neighbours",
        plainly: "tries only the wall that splits the coins most evenly, and the two walls \
                  beside it. The best wall can be any distance from that one.",
        forms: &[|method, held| {
            method.at_even_wall(held, |method, held, even| {
                let near = |wall: &Wall| wall.number().abs_diff(even.number()) <= 1;
                best(held.walls().filter(near), |wall| {
                    method.lesser_worth(held, wall)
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
            |method, held| lone_tax(method, held) + method.every_wall(held),
            |method, held| lone_tax(method, held) + larger(method.beside_pointer(held, ANY_STEPS)),
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
    Mistake {
        name: "whole-realm-pays",
        does: "gives par plus the tax of all the cities",
        plainly: "also collects the coins of all the cities before the first wall is built. \
                  Nothing is collected until after the first attack.",
        forms: &[|method, held| {
            method.every_wall(held)
                + u64::from(held == method.realm.whole()) * method.realm.tax(held)
        }],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "first-year-only",
        does: "counts only the first year's tax",
        plainly: "counts only the coins of the first year. The side that is left is split again, \
                  and pays again, until one city remains.",
        forms: &[|method, held| method.realm.even_half(held)],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "wrong-loop-order",
        does: "counts an east side's tax, but none of its later gold",
        plainly: "counts what the cities east of a wall pay now, but not what they pay in later \
                  years. It may read a cell of its table before that cell is filled.",
        forms: &[|method, held| {
            best(held.walls(), |wall| {
                let (west, east) = held.split(wall);
                method.worth(west).min(method.realm.tax(east))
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
        forms: &[|method, held| method.at_wall(held, held.last())],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "generous-enemy",
        does: "lets the enemy leave the side that is worth more",
        plainly: "is left with the side that pays more. You choose the best wall, but the enemy \
                  leaves you the worse of its two sides.",
        forms: &[|method, held| best(held.walls(), |wall| larger(method.worths(held, wall)))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "middle-wall",
        does: "always puts half of the cities on each side of the wall",
        plainly: "always puts half of the cities on each side of the wall. The best wall depends \
                  on what the sides pay, and not on how many cities they have.",
        forms: &[|method, held| {
            let fewer = |wall: Wall| {
                let (west, east) = held.split(wall);
                west.cities().min(east.cities())
            };
            let middle = held
                .walls()
                .filter(|&wall| fewer(wall) == held.cities() / 2);
            method.at_one_of(middle, |method, wall| method.lesser_worth(held, wall))
        }],
        wall_ties: ANY_WAY,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's first wall",
        plainly: "never tries the wall just after the first city of a run. Check where the loop \
                  over the walls starts.",
        forms: &[|method, held| best(held.walls().skip(1), |wall| method.lesser_worth(held, wall))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's last wall",
        plainly: "never tries the wall just before the last city of a run. Check where the loop \
                  over the walls ends.",
        forms: &[|method, held| {
            best(held.walls().rev().skip(1), |wall| {
                method.lesser_worth(held, wall)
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
            |method, held| {
                let crossing = method.crossing(held);
                method.at_wall(held, crossing)
            },
            |method, held| {
                let pointer = method.pointer(held, ANY_STEPS);
                method.at_wall(held, pointer)
            },
            |method, held| method.beside_pointer(held, ANY_STEPS).1,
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
            |method, held| {
                let crossing = method.crossing(held);
                method.at_wall(held, crossing - 1)
            },
            |method, held| {
                let pointer = method.pointer(held, ANY_STEPS);
                method.at_wall(held, pointer - 1)
            },
            |method, held| method.beside_pointer(held, ANY_STEPS).0,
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
            |method, held| larger(method.beside_pointer(held, 1)),
            |method, held| {
                let pointer = method.pointer(held, 1);
                method
                    .at_wall(held, pointer - 1)
                    .max(method.at_wall(held, pointer))
            },
        ],
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
];

/// Returns the tax of a lone city, or 0 for a longer territory.
fn lone_tax(method: &Method<'_>, held: Territory) -> u64 {
    u64::from(held.is_lone()) * method.realm.tax(held)
}

fn larger((west, east): (u64, u64)) -> u64 {
    west.max(east)
}
