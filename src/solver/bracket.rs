//! Chooses which wall the search probes next. A poor choice costs time, never the answer.

/// The walls of one territory that can still be best, and the one being probed.
pub(super) struct Bracket<'a> {
    prefix: &'a [u64],
    low: usize,
    high: usize,
    pub wall: usize,
    /// The shortest next step if it goes the same way. It doubles, so a far wall takes few probes.
    stride: usize,
    went_east: bool,
}

impl<'a> Bracket<'a> {
    /// Starts at the wall nearest to half the tax.
    pub(super) fn new(prefix: &'a [u64], start: usize, end: usize) -> Self {
        let (low, high) = (start + 1, end - 1);
        let wall = nearest(prefix, low, high, (prefix[start] + prefix[end]) / 2);
        Self {
            prefix,
            low,
            high,
            wall,
            stride: 1,
            went_east: false,
        }
    }

    /// Drops this wall and all behind it, and moves about `tax` further. False if no wall is left.
    pub(super) fn advance(&mut self, east: bool, tax: u64) -> bool {
        let from = self.wall;
        if east {
            self.low = from + 1
        } else {
            self.high = from - 1
        }
        if self.low > self.high {
            return false;
        }
        let stride = if east == self.went_east {
            self.stride
        } else {
            1
        };
        (self.stride, self.went_east) = (2 * stride, east);
        // Never past the middle: an aim that overshoots each way would drop one wall a probe.
        let middle = (self.low + self.high) / 2;
        self.wall = if east {
            nearest(
                self.prefix,
                (from + stride).min(middle),
                middle,
                self.prefix[from] + tax,
            )
        } else {
            let high = from.saturating_sub(stride).max(middle);
            nearest(
                self.prefix,
                middle,
                high,
                self.prefix[from].saturating_sub(tax),
            )
        };
        true
    }
}

/// The wall from `low` to `high` whose prefix sum is nearest to `aim`.
fn nearest(prefix: &[u64], low: usize, high: usize, aim: u64) -> usize {
    let above = low + prefix[low..high].partition_point(|&sum| sum < aim);
    above - usize::from(above > low && aim - prefix[above - 1] < prefix[above].saturating_sub(aim))
}
