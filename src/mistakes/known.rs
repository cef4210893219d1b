//! The list of mistakes. docs/checking.md has their names.

use super::Mistake;
use super::method::{Tie, best};
use crate::realm::Wall;

const ANY_WAY: &[Tie] = &[Tie::West, Tie::East, Tie::WorthMore, Tie::WorthLess];
const EITHER_SIDE: &[Tie] = &[Tie::West, Tie::East];
const NO_TIES: &[Tie] = &[Tie::West];
const ANY_STEPS: usize = usize::MAX;

pub(super) static ALL: [Mistake; 15] = [
    Mistake {
        name: "even-split",
        does: "always builds the wall that splits the tax most evenly",
        remedy: "A side of many cities pays again in later years, so the best wall balances \
                 worths, tax now plus gold later.",
        forms: &[|it, held| it.at_even_wall(held, |it, wall| it.lesser_worth(held, wall))],
        ties: [ANY_WAY, NO_TIES],
    },
    Mistake {
        name: "even-split",
        does: "always builds the wall that splits the tax most evenly, and lets the enemy leave \
               the side with less tax",
        remedy: "Both the ruler and the enemy must compare worths, tax now plus gold later.",
        forms: &[|it, held| it.at_even_wall(held, |it, wall| it.worth_of_poorer(held, wall))],
        ties: [ANY_WAY, ANY_WAY],
    },
    Mistake {
        name: "short-sighted-enemy",
        does: "lets the enemy compare only this year's tax",
        remedy: "A perfect enemy leaves the side that is worth less, its tax now plus its gold \
                 later, and that can be the richer one.",
        forms: &[|it, held| best(held.walls(), |wall| it.worth_of_poorer(held, wall))],
        ties: [NO_TIES, ANY_WAY],
    },
    Mistake {
        name: "near-even-walls",
        does: "tries only the most even wall and its two neighbours",
        remedy: "A giant city can put the best wall any number of steps from the even one, so \
                 look for where the worths cross, not the taxes.",
        forms: &[|it, held| {
            it.at_even_wall(held, |it, even| {
                let near = |wall: &Wall| wall.number().abs_diff(even.number()) <= 1;
                best(held.walls().filter(near), |wall| {
                    it.lesser_worth(held, wall)
                })
            })
        }],
        ties: [ANY_WAY, NO_TIES],
    },
    Mistake {
        name: "lone-city-pays",
        does: "lets the last city pay once more",
        remedy: "It paid in the year that it was left alone, and has no room for a wall, so \
                 OPT(i,i) is 0 and not its tax.",
        forms: &[
            |it, held| match held.is_lone() {
                true => it.realm.tax(held),
                false => it.every_wall(held),
            },
            |it, held| match held.is_lone() {
                true => it.realm.tax(held),
                false => larger(it.beside_pointer(held, ANY_STEPS)),
            },
        ],
        ties: [NO_TIES, EITHER_SIDE],
    },
    Mistake {
        name: "whole-realm-pays",
        does: "gives the realm's worth, which is par plus the tax of all its cities",
        remedy: "Nobody pays before the first wall, so take S(1,n) off W(1,n).",
        forms: &[|it, held| {
            it.every_wall(held) + u64::from(held == it.realm.whole()) * it.realm.tax(held)
        }],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "first-year-only",
        does: "counts only the first year's tax",
        remedy: "The game goes on in the side that is left, so add that side's OPT to its tax.",
        forms: &[|it, held| it.realm.even_half(held)],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "wrong-loop-order",
        does: "fills its rows from the top, and so reads each east side before it is filled",
        remedy: "A cell needs the rows below it, so fill short territories first, or the rows \
                 from the bottom.",
        // An empty cell is 0, in a table of OPT or in one of worths.
        forms: &[
            |it, held| it.with_east_worth(held, |realm, east| realm.tax(east)),
            |it, held| {
                it.with_east_worth(held, |realm, east| {
                    u64::from(east.is_lone()) * realm.tax(east)
                })
            },
        ],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "generous-enemy",
        does: "lets the enemy leave the side that is worth more",
        remedy: "The ruler takes a maximum over the walls, but the enemy a minimum over the two sides.",
        forms: &[|it, held| best(held.walls(), |wall| larger(it.worths(held, wall)))],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "middle-wall",
        does: "always puts half of the cities on each side of the wall",
        remedy: "The best wall depends on what the sides are worth, not on how many cities they \
                 have.",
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
        ties: [ANY_WAY, NO_TIES],
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's first wall",
        remedy: "Cities i to j have a wall after each of i to j-1, so k starts at i.",
        forms: &[|it, held| best(held.walls().skip(1), |wall| it.lesser_worth(held, wall))],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's last wall",
        remedy: "Cities i to j have a wall after each of i to j-1, so k must reach j-1.",
        forms: &[|it, held| {
            best(held.walls().rev().skip(1), |wall| {
                it.lesser_worth(held, wall)
            })
        }],
        ties: [NO_TIES, NO_TIES],
    },
    Mistake {
        name: "one-wall-at-the-crossing",
        does: "tries only the crossing, the first wall at which the west is worth as much as the \
               east",
        remedy: "The wall just before it may leave more, so take the better of the two.",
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
        ties: [NO_TIES, EITHER_SIDE],
    },
    Mistake {
        name: "one-wall-at-the-crossing",
        does: "tries only the wall before the crossing, the last at which the west is worth less \
               than the east",
        remedy: "The crossing itself may leave more, so take the better of the two.",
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
        ties: [NO_TIES, EITHER_SIDE],
    },
    Mistake {
        name: "pointer-steps-once",
        does: "moves a row's pointer at most one step for each cell",
        remedy: "One rich city can push the crossing several walls east, so the step belongs in \
                 a while and not an if.",
        forms: &[
            |it, held| larger(it.beside_pointer(held, 1)),
            |it, held| {
                let pointer = it.pointer(held, 1);
                it.at_wall(held, pointer - 1).max(it.at_wall(held, pointer))
            },
        ],
        ties: [NO_TIES, EITHER_SIDE],
    },
];

fn larger((west, east): (u64, u64)) -> u64 {
    west.max(east)
}
