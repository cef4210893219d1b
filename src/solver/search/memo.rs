//! The search's cache of the territories that it has opened, at 16 bytes each. Whatever is evicted
//! can be found again, so its limit costs only time.

use hashbrown::HashTable;

use super::bounds::Bounds;

/// Sets the width of a shard: territories whose middles lie within 512 cities share a hash table.
/// The search works locally, so that table stays in the cache, and it grows on its own.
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
    /// The wall to probe first: where its last search ended, or else a similar territory's.
    pub wall: Option<usize>,
    pub openings: u32,
}

/// A packed `Known`. Bounds are distances below twice the tax, which need 20 bits instead of 36.
#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    least_below: u32,
    most_below: u32,
    openings_and_wall: u32,
}

impl Entry {
    fn cities(&self) -> u32 {
        self.key & ((1 << SIZE_BITS) - 1)
    }
}

pub(super) struct Memo {
    shards: Vec<HashTable<Entry>>,
    entries: usize,
    limit: usize,
}

impl Memo {
    pub(super) fn new(cities: usize, limit: usize) -> Self {
        Self {
            shards: vec![HashTable::new(); place(cities, cities).0 + 1],
            entries: 0,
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

    pub(super) fn set(&mut self, known: &Known) {
        let (shard, key) = place(known.start, known.end);
        let shard = &mut self.shards[shard];
        if shard.capacity() == 0 {
            shard.reserve(FIRST_CAPACITY, rehash);
        }
        let entry = Entry {
            key,
            least_below: (2 * known.tax - known.bounds.least) as u32,
            most_below: (2 * known.tax - known.bounds.most) as u32,
            openings_and_wall: known.openings << SIZE_BITS | known.wall.unwrap_or(0) as u32,
        };
        let before = shard.len();
        shard
            .entry(hash(key), |entry| entry.key == key, rehash)
            .insert(entry);
        self.entries += shard.len() - before;
        if self.entries > self.limit {
            self.forget();
        }
    }

    /// Evicts the smaller half or more of the territories, since the larger cost more to learn.
    #[cold]
    fn forget(&mut self) {
        let mut sizes = Vec::with_capacity(self.entries);
        sizes.extend(self.shards.iter().flatten().map(Entry::cities));
        let median = *sizes.select_nth_unstable(self.entries / 2).1;
        for shard in &mut self.shards {
            // A new table, for one that has had entries removed may grow while it is mostly empty.
            let mut kept = HashTable::new();
            for entry in shard.iter().filter(|entry| entry.cities() > median) {
                kept.insert_unique(rehash(entry), *entry, rehash);
            }
            *shard = kept;
        }
        self.entries = self.shards.iter().map(HashTable::len).sum();
    }
}

/// Returns a territory's shard and its key there, made from the sum of its ends and its size.
fn place(start: usize, end: usize) -> (usize, u32) {
    let ends = start + end;
    (
        ends >> SHARD_BITS,
        ((ends & ((1 << SHARD_BITS) - 1)) << SIZE_BITS | (end - start)) as u32,
    )
}

fn rehash(entry: &Entry) -> u64 {
    hash(entry.key)
}

fn hash(key: u32) -> u64 {
    let product = u64::from(key).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ (product >> 32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_memo_keeps_its_largest_territories_and_gives_room_back() {
        let mut memo = Memo::new(100_000, 20_000);
        let bounds = Bounds { least: 1, most: 1 };
        for end in 1..=100_000 {
            let start = 0;
            let tax = 1;
            let wall = None;
            let openings = 1;
            memo.set(&Known {
                start,
                end,
                tax,
                bounds,
                wall,
                openings,
            });
            assert!(memo.entries <= 20_000);
        }
        assert!(memo.get(0, 80_000, 1).is_none() && memo.get(0, 90_001, 1).is_some());
        let bytes: usize = memo.shards.iter().map(HashTable::allocation_size).sum();
        assert!(bytes <= 39 * 20_000, "{bytes}");
    }
}
