//! Solutions as students write them. They share no code with the solvers or the known mistakes,
//! and count cities from 0. `None` is a crash.

pub type Solution = fn(&[u32]) -> Option<u64>;

/// A table of worths, as far as it is filled.
pub struct Cells {
    prefix: Vec<u64>,
    worths: Vec<Vec<u64>>,
}

impl Cells {
    /// Cities `i` to `end - 1`.
    pub fn tax(&self, i: usize, end: usize) -> u64 {
        self.prefix[end] - self.prefix[i]
    }

    pub fn west(&self, i: usize, k: usize) -> u64 {
        self.worths[i][k + 1]
    }

    pub fn east(&self, k: usize, j: usize) -> u64 {
        self.worths[k + 1][j + 1]
    }

    pub fn least(&self, i: usize, k: usize, j: usize) -> u64 {
        self.west(i, k).min(self.east(k, j))
    }

    pub fn best(&self, i: usize, walls: impl IntoIterator<Item = usize>, j: usize) -> u64 {
        let walls = walls.into_iter().filter(|k| (i..j).contains(k));
        walls.map(|k| self.least(i, k, j)).max().unwrap_or(0)
    }

    pub fn gap(&self, i: usize, k: usize, j: usize) -> u64 {
        self.tax(i, k + 1).abs_diff(self.tax(k + 1, j + 1))
    }

    pub fn even(&self, i: usize, j: usize) -> usize {
        (i..j).min_by_key(|&k| self.gap(i, k, j)).unwrap()
    }

    pub fn near_even(&self, i: usize, j: usize, reach: usize) -> u64 {
        let even = self.even(i, j);
        self.best(i, even.saturating_sub(reach)..=even + reach, j)
    }

    pub fn poorer(&self, i: usize, k: usize, j: usize, west_on_ties: bool) -> u64 {
        if self.tax(i, k + 1) < self.tax(k + 1, j + 1) + u64::from(west_on_ties) {
            self.west(i, k)
        } else {
            self.east(k, j)
        }
    }

    pub fn advance(&self, i: usize, c: &mut usize, j: usize, steps: usize) {
        for _ in 0..steps {
            if *c >= j || self.west(i, *c) >= self.east(*c, j) {
                break;
            }
            *c += 1;
        }
    }

    pub fn beside(&self, i: usize, c: usize, j: usize) -> u64 {
        self.worths[i][c].max(self.east(c, j))
    }

    pub fn at_pointer(&self, i: usize, c: &mut usize, j: usize) -> u64 {
        self.advance(i, c, j, ALL);
        self.beside(i, *c, j)
    }
}

pub const ALL: usize = usize::MAX;

/// `opt` gets the cells, `i`, the row's pointer and `j`.
type Opt = fn(&Cells, usize, &mut usize, usize) -> u64;

pub fn fill(
    taxes: &[u32],
    rows: impl Iterator<Item = usize>,
    lone_pays: u64,
    opt: Opt,
) -> Option<u64> {
    let n = taxes.len();
    let mut cells = Cells {
        prefix: vec![0],
        worths: vec![vec![0; n + 1]; n + 1],
    };
    for (i, &tax) in taxes.iter().enumerate() {
        cells.prefix.push(cells.prefix[i] + u64::from(tax));
        cells.worths[i][i + 1] = u64::from(tax) * (1 + lone_pays);
    }
    for i in rows {
        let mut pointer = i;
        for j in i + 1..n {
            cells.worths[i][j + 1] = cells.tax(i, j + 1) + opt(&cells, i, &mut pointer, j);
        }
    }
    cells.worths[0][n].checked_sub(cells.tax(0, n))
}

pub fn with(taxes: &[u32], opt: Opt) -> Option<u64> {
    fill(taxes, (0..taxes.len()).rev(), 0, opt)
}

pub fn right(taxes: &[u32]) -> Option<u64> {
    with(taxes, Cells::at_pointer)
}

/// With the most cities that each is quick on.
pub const RIGHT: [(usize, Solution); 4] = [
    (ALL, right),
    (300, |p| with(p, |t, i, _, j| t.best(i, i..j, j))),
    (ALL, |p| {
        with(p, |t, i, c, j| {
            while *c < j && t.west(i, *c) <= t.east(*c, j) {
                *c += 1;
            }
            t.beside(i, *c, j)
        })
    }),
    (600, |p| {
        with(p, |t, i, _, j| {
            let mut low = i;
            let mut high = j - 1;
            while high - low > 1 {
                let k = (low + high) / 2;
                *(if t.west(i, k) < t.east(k, j) {
                    &mut low
                } else {
                    &mut high
                }) = k;
            }
            t.best(i, [low, high], j)
        })
    }),
];

/// Each with the name that `check` must give it.
pub const KNOWN: [(&str, Solution); 20] = [
    ("even-split", |p| with(p, |t, i, _, j| t.near_even(i, j, 0))),
    ("even-split", |p| {
        with(p, |t, i, _, j| {
            t.best(i, (i..j).rev().min_by_key(|&k| t.gap(i, k, j)), j)
        })
    }),
    ("even-split", |p| {
        with(p, |t, i, _, j| t.poorer(i, t.even(i, j), j, false))
    }),
    ("near-even-walls", |p| {
        with(p, |t, i, _, j| t.near_even(i, j, 1))
    }),
    ("short-sighted-enemy", |p| {
        with(p, |t, i, _, j| {
            (i..j).map(|k| t.poorer(i, k, j, true)).max().unwrap()
        })
    }),
    ("short-sighted-enemy", |p| {
        with(p, |t, i, _, j| {
            (i..j).map(|k| t.poorer(i, k, j, false)).max().unwrap()
        })
    }),
    ("lone-city-pays", |p| {
        fill(p, (0..p.len()).rev(), 1, |t, i, _, j| t.best(i, i..j, j))
    }),
    ("lone-city-pays", |p| {
        fill(p, (0..p.len()).rev(), 1, Cells::at_pointer)
    }),
    ("whole-realm-pays", |p| {
        Some(right(p)? + u64::from(p.iter().sum::<u32>()))
    }),
    ("first-year-only", |p| {
        with(p, |t, i, _, j| {
            (t.tax(i, j + 1) - t.gap(i, t.even(i, j), j)) / 2
        })
    }),
    ("generous-enemy", |p| {
        with(p, |t, i, _, j| {
            (i..j)
                .map(|k| t.west(i, k).max(t.east(k, j)))
                .max()
                .unwrap()
        })
    }),
    ("wrong-loop-order", |p| {
        fill(p, 0..p.len(), 0, |t, i, _, j| t.best(i, i..j, j))
    }),
    ("wrong-loop-order", |p| {
        fill(p, 0..p.len(), 0, |t, i, _, j| {
            let east = |k| t.east(k, j).max(t.tax(k + 1, j + 1));
            (i..j).map(|k| t.west(i, k).min(east(k))).max().unwrap()
        })
    }),
    ("middle-wall", |p| {
        with(p, |t, i, _, j| t.least(i, (i + j) / 2, j))
    }),
    ("skips-a-wall", |p| {
        with(p, |t, i, _, j| t.best(i, i + 1..j, j))
    }),
    ("skips-a-wall", |p| {
        with(p, |t, i, _, j| t.best(i, i..j - 1, j))
    }),
    ("one-wall-at-the-crossing", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, ALL);
            t.least(i, (*c).min(j - 1), j)
        })
    }),
    ("one-wall-at-the-crossing", |p| {
        with(p, |t, i, _, j| {
            let crossing = (i..j).find(|&k| t.west(i, k) >= t.east(k, j)).unwrap_or(j);
            t.least(i, crossing.max(i + 1) - 1, j)
        })
    }),
    ("pointer-steps-once", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, 1);
            t.beside(i, *c, j)
        })
    }),
    ("pointer-steps-once", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, 1);
            t.best(i, [c.wrapping_sub(1), *c], j)
        })
    }),
];

/// These fail on small realms, and must be given no name.
pub const UNKNOWN: [(&str, Solution); 14] = [
    ("the ruler takes the least", |p| {
        with(p, |t, i, _, j| {
            (i..j).map(|k| t.least(i, k, j)).min().unwrap()
        })
    }),
    ("two walls from even", |p| {
        with(p, |t, i, _, j| t.near_even(i, j, 2))
    }),
    ("ten walls from even", |p| {
        with(p, |t, i, _, j| t.near_even(i, j, 10))
    }),
    ("only end walls", |p| {
        with(p, |t, i, _, j| t.best(i, [i, j - 1], j))
    }),
    ("the enemy always takes the east", |p| {
        with(p, |t, i, _, j| t.west(i, j - 1))
    }),
    ("a tie in worth is neither case", |p| {
        with(p, |t, i, _, j| {
            t.best(i, (i..j).filter(|&k| t.west(i, k) != t.east(k, j)), j)
        })
    }),
    ("a tie in tax goes unchecked", |p| {
        with(p, |t, i, _, j| {
            let gold = |k| match t.gap(i, k, j) {
                0 => t.west(i, k),
                _ => t.least(i, k, j),
            };
            (i..j).map(gold).max().unwrap()
        })
    }),
    ("no crossing gives 0, but in a pair", |p| {
        with(p, |t, i, c, j| {
            t.at_pointer(i, c, j) * u64::from(*c < j || j == i + 1)
        })
    }),
    ("the pointer takes two steps at most", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, 2);
            t.best(i, [c.wrapping_sub(1), *c], j)
        })
    }),
    ("the pointer always steps", |p| {
        with(p, |t, i, c, j| {
            *c += 1;
            t.at_pointer(i, c, j)
        })
    }),
    ("sorted taxes", |p| {
        let mut sorted = p.to_vec();
        sorted.sort();
        right(&sorted)
    }),
    ("the last tax is not read", |p| right(&p[..p.len() - 1])),
    ("one too many", |p| Some(right(p)? + 1)),
    ("a lone city pays, and the enemy is short-sighted", |p| {
        fill(p, (0..p.len()).rev(), 1, |t, i, _, j| {
            (i..j).map(|k| t.poorer(i, k, j, true)).max().unwrap()
        })
    }),
];

/// These fail only on large sums or many cities.
pub const TOO_SMALL: [(&str, Solution); 8] = [
    ("an infinity of 99,999", |p| {
        with(p, |t, i, c, j| t.at_pointer(i, c, j).min(99_999))
    }),
    ("an infinity of 2^26", |p| {
        with(p, |t, i, c, j| t.at_pointer(i, c, j).min(1 << 26))
    }),
    ("cells of 16 bits", |p| {
        with(p, |t, i, c, j| t.at_pointer(i, c, j) % (1 << 16))
    }),
    ("cells that are floats", |p| {
        with(p, |t, i, c, j| t.at_pointer(i, c, j) as f32 as u64)
    }),
    ("pointers of 8 bits", |p| {
        with(p, |t, i, c, j| {
            t.advance(i, c, j, 255 - (*c - i));
            t.best(i, [c.wrapping_sub(1), *c], j)
        })
    }),
    ("an array of 1,000", |p| {
        right((p.len() <= 1_000).then_some(p)?)
    }),
    ("an array of 2,500, used from 1", |p| {
        right((p.len() < 2_500).then_some(p)?)
    }),
    ("a line of 14,999 bytes", |p| {
        let bytes: usize = p.iter().map(|tax| tax.to_string().len() + 1).sum();
        right((bytes < 15_000).then_some(p)?)
    }),
];
