//! Bounds on a territory's worth before any of its walls is tried. SEARCH.md proves each one.

use super::survey::Survey;

/// The range in which a worth lies, from `least` to `most` inclusive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: u64,
    pub most: u64,
}

impl Bounds {
    fn exactly(worth: u64) -> Self {
        Self {
            least: worth,
            most: worth,
        }
    }

    /// Estimates the worth, leaning to the upper bound because most worths lie nearer to it.
    pub(super) fn guess(self) -> u64 {
        self.most - (self.most - self.least) / 3
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            most: self.most.min(other.most),
        }
    }

    #[inline(always)]
    pub(super) fn at_sight(survey: &Survey<'_>, start: usize, end: usize) -> Self {
        if let Some(worth) = short_worth(&survey.taxes[start..end]) {
            return Self::exactly(worth.into());
        }
        let tax = survey.tax(start, end);
        let richest = survey.richest(start, end);
        let cities = (end - start) as u64;
        if tax == richest * cities {
            // Equal cities halve each year: n + ⌊n/2⌋ + ⌊n/4⌋ + … is 2n less the ones in n.
            return Self::exactly(2 * tax - richest * u64::from(cities.count_ones()));
        }
        // The shortfall is richest × log₂(1 + tax ÷ richest), linear between the powers of two.
        let halvings = (1 + tax / richest).ilog2();
        let shortfall = richest * u64::from(halvings - 1) + ((tax + richest) >> halvings);
        Self {
            least: 2 * tax - shortfall,
            most: (2 * tax - 1).min(3 * tax - 2 * richest),
        }
    }
}

/// Computes the exact worth of up to four cities directly, which is cheaper than a search.
#[inline(always)]
fn short_worth(taxes: &[u32]) -> Option<u32> {
    let two = |a: u32, b: u32| a + b + a.min(b);
    let three = |a: u32, b: u32, c: u32| a + b + c + a.min(two(b, c)).max(two(a, b).min(c));
    Some(match *taxes {
        [a] => a,
        [a, b] => two(a, b),
        [a, b, c] => three(a, b, c),
        [a, b, c, d] => {
            a + b
                + c
                + d
                + a.min(three(b, c, d))
                    .max(two(a, b).min(two(c, d)))
                    .max(three(a, b, c).min(d))
        }
        _ => return None,
    })
}
