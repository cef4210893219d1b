//! Quick look-ups for the search, in under three bytes a city: the richest city of a territory, and
//! the wall that has a given tax to its west.

use crate::realm::Realm;

const BLOCK: usize = 32;
/// About this many cities lie between two posts.
const POST_SPACING: u64 = 16;

pub(super) struct Survey<'a> {
    pub taxes: &'a [u32],
    pub prefix: &'a [u64],
    /// Entry `b` of level `k` is the largest tax in 2^k blocks from block `b` on.
    peaks: Vec<Vec<i16>>,
    /// Post `k` is the first wall with at least `k << post_bits` to its west. A binary search of
    /// all prefix sums would miss the cache at each step.
    posts: Vec<u32>,
    post_bits: u32,
}

impl<'a> Survey<'a> {
    pub(super) fn new(realm: &'a Realm) -> Self {
        let taxes = realm.taxes();
        let prefix = realm.prefix();
        let mut peaks: Vec<Vec<i16>> = vec![taxes.chunks(BLOCK).map(peak).collect()];
        while let Some(last) = peaks.last()
            && let Some(later) = last.get(1 << (peaks.len() - 1)..)
        {
            peaks.push(last.iter().zip(later).map(|(&a, &b)| a.max(b)).collect());
        }

        let total = realm.tax(realm.whole());
        let post_bits = (POST_SPACING * total / taxes.len() as u64).ilog2();
        let mut posts = vec![0; (total >> post_bits) as usize + 2];
        for (next_wall, sum) in (1..).zip(prefix) {
            posts[(sum >> post_bits) as usize + 1] = next_wall;
        }
        // A rich city passes several posts.
        for post in 1..posts.len() {
            posts[post] = posts[post].max(posts[post - 1]);
        }
        Self {
            taxes,
            prefix,
            peaks,
            posts,
            post_bits,
        }
    }

    pub(super) fn tax(&self, start: usize, end: usize) -> u64 {
        self.prefix[end] - self.prefix[start]
    }

    pub(super) fn richest(&self, start: usize, end: usize) -> u64 {
        let first = start.div_ceil(BLOCK);
        let last = end / BLOCK;
        if first >= last {
            return peak(&self.taxes[start..end]) as u64;
        }
        let edge = |from: usize| peak(&self.taxes[from..][..BLOCK]);
        let inner = self.peak_of_blocks(first, last);
        inner.max(edge(start)).max(edge(end - BLOCK)) as u64
    }

    /// Returns a quick upper bound on `richest`, by counting a few cities beyond each end too.
    pub(super) fn richest_around(&self, start: usize, end: usize) -> u64 {
        self.peak_of_blocks(start / BLOCK, end.div_ceil(BLOCK)) as u64
    }

    fn peak_of_blocks(&self, first: usize, end: usize) -> i16 {
        let level = (end - first).ilog2();
        let blocks = &self.peaks[level as usize];
        blocks[first].max(blocks[end - (1 << level)])
    }

    /// Finds the wall or end of the realm whose prefix sum is nearest to `aim` (at most the total).
    pub(super) fn wall_near(&self, aim: u64) -> usize {
        let post = (aim >> self.post_bits) as usize;
        let low = self.posts[post] as usize;
        let high = self.posts[post + 1] as usize;
        let above = low + self.prefix[low..high].partition_point(|&sum| sum < aim);
        above - usize::from(above > 0 && aim - self.prefix[above - 1] < self.prefix[above] - aim)
    }
}

/// Returns the largest tax, as `i16`: a tax fits, and any x86-64 compares eight such at once.
#[inline(always)]
fn peak(taxes: &[u32]) -> i16 {
    taxes.iter().fold(0, |most, &tax| most.max(tax as i16))
}
