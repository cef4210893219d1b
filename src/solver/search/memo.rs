//! What the search remembers of each territory that it has opened, in 16 bytes.

use hashbrown::HashTable;

use super::bounds::Bounds;
use crate::Error;

/// Territories whose middles lie within 512 cities share a hash table. The search works on one part
/// of the realm at a time, so that table stays in the cache, and growing it never doubles the
/// whole.
const SHARD_BITS: u32 = 10;
const SIZE_BITS: u32 = 20;
const FIRST_CAPACITY: usize = 50;

/// A territory, and what the search knows of it.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub start: usize,
    pub end: usize,
    pub tax: u64,
    pub bounds: Bounds,
    /// Where its last opening ended.
    pub wall: Option<usize>,
    pub openings: u32,
}

/// A worth needs 36 bits, but its distance below twice the tax only 20.
#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    least_below: u32,
    most_below: u32,
    openings_and_wall: u32,
}

/// The memo is at its limit. It carries nothing, so that the recursion's results stay small.
#[derive(Debug)]
pub(super) struct Full;

pub(super) struct Memo {
    shards: Vec<HashTable<Entry>>,
    bytes: usize,
    limit: usize,
}

impl Memo {
    pub(super) fn new(cities: usize, limit: usize) -> Self {
        Self {
            shards: vec![HashTable::new(); place(cities, cities).0 + 1],
            bytes: 0,
            limit,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, start: usize, end: usize, tax: u64) -> Option<Known> {
        let (shard, key) = place(start, end);
        let entry = self.shards[shard].find(hash(key), |entry| entry.key == key)?;
        Some(Known {
            start,
            end,
            tax,
            bounds: Bounds {
                least: 2 * tax - u64::from(entry.least_below),
                most: 2 * tax - u64::from(entry.most_below),
            },
            wall: Some((entry.openings_and_wall & ((1 << SIZE_BITS) - 1)) as usize),
            openings: entry.openings_and_wall >> SIZE_BITS,
        })
    }

    pub(super) fn set(&mut self, known: &Known) -> Result<(), Full> {
        let (shard, key) = place(known.start, known.end);
        let shard = &mut self.shards[shard];
        let rehash = |entry: &Entry| hash(entry.key);
        if shard.len() == shard.capacity() {
            let before = shard.allocation_size();
            // A table doubles when it grows.
            if self.bytes + before > self.limit {
                return Err(Full);
            }
            shard.reserve(shard.len().max(FIRST_CAPACITY), rehash);
            self.bytes += shard.allocation_size() - before;
        }
        let entry = Entry {
            key,
            least_below: (2 * known.tax - known.bounds.least) as u32,
            most_below: (2 * known.tax - known.bounds.most) as u32,
            openings_and_wall: known.openings << SIZE_BITS | known.wall.unwrap_or(0) as u32,
        };
        shard
            .entry(hash(key), |entry| entry.key == key, rehash)
            .insert(entry);
        Ok(())
    }

    pub(super) fn full_error(&self) -> Error {
        Error::MemoFull { limit: self.limit }
    }
}

/// A territory's shard, and its key there: the sum of its ends and its size name it.
fn place(start: usize, end: usize) -> (usize, u32) {
    let ends = start + end;
    (
        ends >> SHARD_BITS,
        ((ends & ((1 << SHARD_BITS) - 1)) << SIZE_BITS | (end - start)) as u32,
    )
}

fn hash(key: u32) -> u64 {
    let product = u64::from(key).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ (product >> 32)
}
