//! Chooses which wall the search probes next. A poor choice costs time, never the answer.

use super::memo::Known;
use super::survey::Survey;

/// The walls of one territory that can still matter, and the one being probed.
pub(super) struct Bracket {
    low: usize,
    high: usize,
    wall: usize,
    first_wall: usize,
}

impl Bracket {
    /// Starts with all the walls of `held`, at the one that it remembers or else the most even.
    pub(super) fn new(survey: &Survey<'_>, held: &Known) -> Self {
        let low = held.start + 1;
        let high = held.end - 1;
        let even = || {
            survey
                .wall_near(survey.prefix[held.start] + held.tax / 2)
                .clamp(low, high)
        };
        let wall = held.wall.unwrap_or_else(even);
        Self {
            low,
            high,
            wall,
            first_wall: wall,
        }
    }

    pub(super) fn wall(&self) -> usize {
        self.wall
    }

    /// Drops this wall and all behind it, and moves about `tax` on. Returns whether any is left.
    pub(super) fn advance(&mut self, survey: &Survey<'_>, east: bool, tax: u64) -> bool {
        let prefix = survey.prefix;
        let from = survey.prefix[self.wall];
        if east {
            self.low = self.wall + 1
        } else {
            self.high = self.wall - 1
        }
        if self.low > self.high {
            return false;
        }
        let low = prefix[self.low];
        let high = prefix[self.high];
        let next = if east { low } else { high };
        // The reach grows with the distance already covered, so a far wall takes few probes.
        let reach = tax
            .saturating_sub(next.abs_diff(from))
            .max(2 * from.abs_diff(prefix[self.first_wall]))
            .min(high - low);
        let aim = if east {
            roundest(low, low + reach)
        } else {
            roundest(high - reach, high)
        };
        self.wall = survey.wall_near(aim).clamp(self.low, self.high);
        true
    }
}

/// Returns the number from `low` to `high` that ends in the most zero bits. Similar territories
/// thus choose the same walls, and share what is known of their sides.
fn roundest(low: u64, high: u64) -> u64 {
    let zeros = ((low - 1) ^ high).ilog2();
    high >> zeros << zeros
}
