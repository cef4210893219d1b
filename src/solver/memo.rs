//! What the search remembers: two bounds on the worth of each territory it has opened, in 12 bytes.

use hashbrown::HashTable;

use crate::Error;

/// Territories whose middles lie within 512 cities share a hash table. The search works on one part
/// of the realm at a time, so that table stays in the cache, and growing it never doubles the
/// whole.
const SHARD_BITS: u32 = 10;
const SIZE_BITS: u32 = 20;
const KEY_BITS: u32 = SHARD_BITS + SIZE_BITS;
const FIRST_CAPACITY: usize = 200;

/// The most visits that an entry can count.
pub(super) const MAX_VISITS: u32 = u32::MAX >> KEY_BITS;

/// Bounds on a territory's *shortfall*: twice its tax less its worth.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub least: u32,
    pub most: u32,
    pub visits: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    key_and_visits: u32,
    least: u32,
    most: u32,
}

impl Entry {
    fn key(&self) -> u32 {
        self.key_and_visits & ((1 << KEY_BITS) - 1)
    }
}

/// The memo is at its limit. It carries nothing, so that the recursion's results stay in registers.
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

    pub(super) fn get(&self, start: usize, end: usize) -> Option<Known> {
        let (shard, key) = place(start, end);
        let entry = self.shards[shard].find(hash(key), |entry| entry.key() == key)?;
        Some(Known {
            least: entry.least,
            most: entry.most,
            visits: entry.key_and_visits >> KEY_BITS,
        })
    }

    pub(super) fn set(&mut self, start: usize, end: usize, known: Known) -> Result<(), Full> {
        let (shard, key) = place(start, end);
        let shard = &mut self.shards[shard];
        let rehash = |entry: &Entry| hash(entry.key());
        if shard.len() == shard.capacity() {
            let before = shard.allocation_size();
            // A table doubles when it grows.
            if self.bytes + before > self.limit {
                return Err(Full);
            }
            shard.reserve(shard.len().max(FIRST_CAPACITY), rehash);
            self.bytes += shard.allocation_size() - before;
        }
        let key_and_visits = known.visits.min(MAX_VISITS) << KEY_BITS | key;
        let entry = Entry {
            key_and_visits,
            least: known.least,
            most: known.most,
        };
        shard
            .entry(hash(key), |entry| entry.key() == key, rehash)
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
