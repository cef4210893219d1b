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
        rule: "A side of many cities pays again in later years, so the best wall balances the two \
               worths, and not the two taxes.",
        causes: &[
            "The wall is chosen by the least difference between the two taxes.",
            "The walls are compared by their smaller tax, and OPT is added only for the winner.",
        ],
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
        rule: "Both the ruler and the enemy must compare worths, and not taxes.",
        causes: &[
            "One game is played forward, year by year, and each choice looks at that year alone.",
            "The wall and the side are both chosen by tax, and OPT is added only afterwards.",
        ],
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
        rule: "A perfect enemy leaves the side that is worth less, and that can be the richer \
               one.",
        causes: &[
            "The side is chosen by comparing two taxes, and OPT is added only afterwards.",
            "The loop takes west sides up to the wall where the taxes balance, and east sides \
             from there on.",
        ],
        forms: &[|it, held| best(held.walls(), |wall| it.worth_of_poorer(held, wall))],
        wall_ties: NO_TIES,
        side_ties: ANY_WAY,
    },
    Mistake {
        name: "near-even-walls",
        does: "tries only the most even wall and its two neighbours",
        plainly: "tries only the wall that splits the coins most evenly, and the two walls \
                  beside it. The best wall can be any distance from that one.",
        rule: "A giant city can put the best wall any number of steps from the even one.",
        causes: &[
            "The search looks for where the taxes balance, and tries one wall more on each side.",
        ],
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
        rule: "The last city pays in the year that it is left alone. It has no room for a wall, \
               so nothing more is to be gained.",
        causes: &[
            "OPT[i][i] starts at the city's tax, and not at 0.",
            "The recursion returns a lone city's tax, and its caller adds that tax again.",
        ],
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
        wall_ties: NO_TIES,
        side_ties: EITHER_SIDE,
    },
    Mistake {
        name: "whole-realm-pays",
        does: "gives par plus the tax of all the cities",
        plainly: "also collects the coins of all the cities before the first wall is built. \
                  Nothing is collected until after the first attack.",
        rule: "Nobody pays before the first wall is built.",
        causes: &[
            "The table holds worths, and its last cell is printed without taking off the whole \
             tax.",
            "The tax is collected at the start of each year, before the wall is built.",
        ],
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
        rule: "The game goes on in the side that is left, and that side pays again.",
        causes: &[
            "OPT is left out of both sides.",
            "Each result goes into a variable and is never stored, so the table stays 0.",
            "The longest territories are filled first, while the cells that they read are still \
             0.",
            "Both cells are read with their indexes swapped, as OPT[k][i] and OPT[j][k+1].",
        ],
        forms: &[|it, held| it.realm.even_half(held)],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "wrong-loop-order",
        does: "counts an east side's tax, but none of its later gold",
        plainly: "counts what the cities east of a wall pay now, but not what they pay in later \
                  years. It may read a cell of its table before that cell is filled.",
        rule: "Each side is worth its tax plus its own cell of the table: OPT[i][k] in the west, \
               and OPT[k+1][j] in the east.",
        causes: &[
            "OPT is left out of the east side.",
            "The east's cell is read with its indexes swapped, as OPT[j][k+1].",
            "The outer loop runs over i from the first city up, so the east's cell is still 0 \
             when it is read.",
        ],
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
        rule: "Every wall must be tried with the worths of both its sides, and the best of them \
               kept.",
        causes: &[
            "There is no max over the walls, so each overwrites the one before.",
            "The best so far is reset inside the loop over the walls.",
            "The table holds worths, and the outer loop runs over i from the first city up. An \
             east side of several cities is then still 0 when it is read.",
        ],
        forms: &[|it, held| it.at_wall(held, held.last())],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "generous-enemy",
        does: "lets the enemy leave the side that is worth more",
        plainly: "is left with the side that pays more. You choose the best wall, but the enemy \
                  leaves you the worse of its two sides.",
        rule: "The ruler takes the best of the walls, but the enemy leaves the worse of the two \
               sides.",
        causes: &[
            "There is a max over the two sides, where a min belongs.",
            "The comparison is the wrong way round, so the enemy takes the side that is worth \
             less.",
        ],
        forms: &[|it, held| best(held.walls(), |wall| larger(it.worths(held, wall)))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "middle-wall",
        does: "always puts half of the cities on each side of the wall",
        plainly: "always puts half of the cities on each side of the wall. The best wall depends \
                  on what the sides pay, and not on how many cities they have.",
        rule: "The best wall depends on what the sides are worth, not on how many cities they \
               have.",
        causes: &[
            "The territory is cut in the middle, as in a merge sort.",
            "A binary search for the wall returns after its first look.",
        ],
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
        rule: "There is a wall after every city but the last, so k runs from i to j-1.",
        causes: &[
            "The loop starts at k = i+1.",
            "The loop counts down, and stops before k reaches i.",
        ],
        forms: &[|it, held| best(held.walls().skip(1), |wall| it.lesser_worth(held, wall))],
        wall_ties: NO_TIES,
        side_ties: NO_TIES,
    },
    Mistake {
        name: "skips-a-wall",
        does: "never tries a territory's last wall",
        plainly: "never tries the wall just before the last city of a run. Check where the loop \
                  over the walls ends.",
        rule: "There is a wall after every city but the last, so k runs from i to j-1.",
        causes: &[
            "The loop leaves out its end, as range(i, j-1) does in Python.",
            "The loop runs over the first city of the east side, and leaves out city j.",
        ],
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
        rule: "The wall just before the crossing may leave more, so take the better of the two.",
        causes: &[
            "The cell takes the wall at which the search stops, and no other.",
            "The max of two walls has the crossing in both places.",
        ],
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
        rule: "The next wall may leave more, so take the better of the two.",
        causes: &[
            "The cell takes the last wall that the search passed, and no other.",
            "The max of two walls has the earlier one in both places.",
        ],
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
        rule: "One rich city can push the best wall several steps east.",
        causes: &[
            "The step stands in an if, where a while belongs.",
            "The loop is left after its first step, by a break or a return.",
        ],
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
