//! Bugs that give the answers of each known mistake, as programs.

use super::solutions::{ALL, Cells, Solution, fill, with};
use super::{Pretend, up_to};
use crate::mistakes;

/// How many of the bugs belong to each mistake, in the order of the list.
const BUGS_OF_EACH: [usize; 16] = [2, 2, 2, 1, 2, 2, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2];

/// Each with a few words about it.
const CAUSES: [(&str, Solution); 35] = [
    ("the least difference", |p| {
        with(p, |t, i, _, j| t.least(i, t.even(i, j), j))
    }),
    ("only for the winner", |p| {
        with(p, |t, i, _, j| {
            let smaller = |&k: &usize| t.tax(i, k + 1).min(t.tax(k + 1, j + 1));
            t.best(i, (i..j).rev().max_by_key(smaller), j)
        })
    }),
    ("played forward", |mut p| {
        let mut gold = 0;
        while p.len() > 1 {
            let walls = (1..p.len()).map(|k| p.split_at(k));
            let (west, east) = walls.min_by_key(|(west, east)| sum(west).abs_diff(sum(east)))?;
            p = if sum(west) <= sum(east) { west } else { east };
            gold += sum(p);
        }
        Some(gold)
    }),
    ("both chosen by tax", |p| {
        with(p, |t, i, _, j| t.poorer(i, t.even(i, j), j, true))
    }),
    ("comparing two taxes", |p| {
        with(p, |t, i, _, j| {
            most((i..j).map(|k| t.poorer(i, k, j, true)))
        })
    }),
    ("takes west sides up to", |p| {
        with(p, |t, i, _, j| {
            let turn = (i..j).find(|&k| t.tax(i, k + 1) > t.tax(k + 1, j + 1));
            let turn = turn.unwrap_or(j);
            most((i..turn).map(|k| t.west(i, k))).max(most((turn..j).map(|k| t.east(k, j))))
        })
    }),
    ("one wall more on each side", |p| {
        with(p, |t, i, _, j| t.near_even(i, j, 1))
    }),
    ("starts at the city's tax", |p| {
        fill(p, (0..p.len()).rev(), 1, |t, i, _, j| t.best(i, i..j, j))
    }),
    ("adds that tax again", |p| {
        Some(recurse(p, sum, |side, later| sum(side) + later, |_| 0))
    }),
    ("its last cell is printed", |p| {
        Some(recurse(p, sum, |_, worth| worth, sum))
    }),
    ("at the start of each year", |p| {
        Some(sum(p) + recurse(p, |_| 0, |side, later| sum(side) + later, |_| 0))
    }),
    ("left out of both", |p| {
        plain(p, by_size(p), |opt, i, _, j, [west, east]| {
            opt[i][j] = opt[i][j].max(west.min(east));
        })
    }),
    ("never stored", |p| {
        let mut best = 0;
        plain(p, by_size(p), |opt, i, k, j, [west, east]| {
            let gold = (west + opt[i][k]).min(east + opt[k + 1][j]);
            best = if k == i { gold } else { best.max(gold) };
        });
        Some(best)
    }),
    ("longest territories are filled first", |p| {
        plain(p, by_size(p).into_iter().rev().collect(), rightly)
    }),
    ("OPT[k][i] and", |p| {
        plain(p, by_size(p), |opt, i, k, j, [west, east]| {
            opt[i][j] = opt[i][j].max((west + opt[k][i]).min(east + opt[j][k + 1]));
        })
    }),
    ("left out of the east", |p| {
        plain(p, by_size(p), |opt, i, k, j, [west, east]| {
            opt[i][j] = opt[i][j].max((west + opt[i][k]).min(east));
        })
    }),
    ("as OPT[j][k+1]", |p| {
        plain(p, by_size(p), |opt, i, k, j, [west, east]| {
            opt[i][j] = opt[i][j].max((west + opt[i][k]).min(east + opt[j][k + 1]));
        })
    }),
    ("from the first city up", |p| {
        let mut by_row = by_size(p);
        by_row.sort();
        plain(p, by_row, rightly)
    }),
    ("no max over the walls", |p| {
        plain(p, by_size(p), |opt, i, k, j, [west, east]| {
            opt[i][j] = (west + opt[i][k]).min(east + opt[k + 1][j]);
        })
    }),
    ("reset inside the loop", |p| {
        plain(p, by_size(p), |opt, i, k, j, taxes| {
            opt[i][j] = 0;
            rightly(opt, i, k, j, taxes);
        })
    }),
    ("The table holds worths, and the outer", |p| {
        fill(p, 0..p.len(), 0, |t, i, _, j| t.best(i, i..j, j))
    }),
    ("a max over the two sides", |p| {
        with(p, |t, i, _, j| {
            most((i..j).map(|k| t.west(i, k).max(t.east(k, j))))
        })
    }),
    ("the wrong way round", |p| {
        with(p, |t, i, _, j| {
            most((i..j).map(|k| {
                if t.west(i, k) < t.east(k, j) {
                    t.east(k, j)
                } else {
                    t.west(i, k)
                }
            }))
        })
    }),
    ("as in a merge sort", |p| {
        with(p, |t, i, _, j| t.least(i, (i + j) / 2, j))
    }),
    ("after its first look", |p| {
        with(p, |t, i, _, j| {
            let low = i;
            let high = j;
            t.least(i, low + (high - low) / 2, j)
        })
    }),
    ("starts at k = i+1", |p| {
        with(p, |t, i, _, j| t.best(i, i + 1..j, j))
    }),
    ("counts down", |p| {
        with(p, |t, i, _, j| {
            t.best(i, (0..j).rev().take_while(|&k| k > i), j)
        })
    }),
    ("leaves out its end", |p| {
        with(p, |t, i, _, j| t.best(i, i..j - 1, j))
    }),
    ("first city of the east side", |p| {
        with(p, |t, i, _, j| {
            t.best(i, (i + 1..j).map(|east| east - 1), j)
        })
    }),
    ("at which the search stops", |p| {
        with(p, |t, i, c, j| {
            t.least(i, crossing(t, i, c, j).min(j - 1), j)
        })
    }),
    ("the crossing in both places", |p| {
        with(p, |t, i, c, j| {
            let k = crossing(t, i, c, j).min(j - 1);
            t.best(i, [k, k], j)
        })
    }),
    ("that the search passed", |p| {
        with(p, |t, i, c, j| {
            t.least(i, crossing(t, i, c, j).max(i + 1) - 1, j)
        })
    }),
    ("the earlier one in both places", |p| {
        with(p, |t, i, c, j| {
            let k = crossing(t, i, c, j).max(i + 1) - 1;
            t.best(i, [k, k], j)
        })
    }),
    ("stands in an if", |p| {
        with(p, |t, i, c, j| {
            if *c < j && t.west(i, *c) < t.east(*c, j) {
                *c += 1;
            }
            t.beside(i, *c, j)
        })
    }),
    ("by a break or a return", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, 1);
            t.beside(i, *c, j)
        })
    }),
];

fn sum(taxes: &[u32]) -> u64 {
    taxes.iter().copied().map(u64::from).sum()
}

fn most(golds: impl Iterator<Item = u64>) -> u64 {
    golds.max().unwrap_or(0)
}

fn crossing(cells: &Cells, i: usize, c: &mut usize, j: usize) -> usize {
    cells.advance(i, c, j, ALL);
    *c
}

fn by_size(p: &[u32]) -> Vec<(usize, usize)> {
    let of_size = |size: usize| (0..=p.len() - size).map(move |i| (i, i + size - 1));
    (2..=p.len()).flat_map(of_size).collect()
}

/// The cubic program on a table of OPT. `at_wall` gets it, i, k, j and the two taxes.
fn plain(
    p: &[u32],
    cells: Vec<(usize, usize)>,
    mut at_wall: impl FnMut(&mut [Vec<u64>], usize, usize, usize, [u64; 2]),
) -> Option<u64> {
    let mut opt = vec![vec![0; p.len()]; p.len()];
    for (i, j) in cells {
        for k in i..j {
            at_wall(&mut opt, i, k, j, [sum(&p[i..=k]), sum(&p[k + 1..=j])]);
        }
    }
    opt[0].pop()
}

fn rightly(opt: &mut [Vec<u64>], i: usize, k: usize, j: usize, [west, east]: [u64; 2]) {
    opt[i][j] = opt[i][j].max((west + opt[i][k]).min(east + opt[k + 1][j]));
}

/// A recursion that gives `lone` for one city, and else `own` plus the best wall's smaller `side`.
/// Its calls are made shortest first.
fn recurse(
    p: &[u32],
    lone: fn(&[u32]) -> u64,
    side: fn(&[u32], u64) -> u64,
    own: fn(&[u32]) -> u64,
) -> u64 {
    let mut memo = Vec::from_iter(p.chunks(1).map(|city| vec![lone(city); p.len()]));
    for (i, j) in by_size(p) {
        let gold = |k: usize| side(&p[i..=k], memo[i][k]).min(side(&p[k + 1..=j], memo[k + 1][j]));
        memo[i][j] = own(&p[i..=j]) + most((i..j).map(gold));
    }
    memo[0][p.len() - 1]
}

#[test]
fn each_bug_gets_the_name_of_its_mistake_and_the_answers_of_the_others() {
    let mut programs = CAUSES.into_iter();
    for (mistake, bugs) in mistakes::ALL.iter().zip(BUGS_OF_EACH) {
        let mut answers = Vec::new();
        for _ in 0..bugs {
            let (cause, solve) = programs.next().unwrap();
            let findings = Pretend::new(|taxes| (solve(taxes), 0.0)).checked(up_to(100));
            answers.push(Vec::from_iter(
                findings.trials().map(|trial| trial.answer()),
            ));
            let told = findings
                .failure
                .unwrap()
                .mistake
                .map(|mistake| mistake.does);
            assert_eq!(told, Some(mistake.does), "{cause}");
            assert_eq!(answers.first(), answers.last(), "{cause}");
        }
    }
    assert!(programs.next().is_none());
}
