//! Shares bounds between territories with nearly the same ends. Later gold never falls when a
//! territory gains a city, so it lies between that of any part and that of any superset.

use super::bounds::Bounds;
use super::memo::Known;
use super::survey::Survey;

/// How many notes a group keeps. A new one replaces the oldest.
const NOTES: usize = 16;
/// The ledger has a group for about this many cities. A million get 32,768 groups, in 11 MB.
const CITIES_A_GROUP: usize = 32;

/// The key shared by territories whose ends lie within about half a richest city of each other. It
/// is the tax to the west of each end, rounded down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Likeness([u64; 2]);

impl Likeness {
    /// Computes the key, rounding by the territory's own richest city: poor parts can be hard too.
    #[inline(always)]
    fn of(survey: &Survey<'_>, known: &Known) -> Self {
        let richest = survey.richest_around(known.start, known.end);
        let bits = richest.ilog2().saturating_sub(1);
        Self([known.start, known.end].map(|end| survey.prefix[end] >> bits << bits))
    }

    /// Returns the worth that a group's bounds are offsets from. Each is within a million of it.
    fn base(self, known: &Known) -> u64 {
        known.tax + self.0[1] - self.0[0]
    }

    fn slot(self, slots: usize) -> usize {
        let mixed = self.0[0].wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ self.0[1];
        (mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 40) as usize & (slots - 1)
    }
}

/// Notes on territories with one key. Signed columns let any x86-64 compare four at once.
#[derive(Clone, Copy, Default)]
struct Group {
    likeness: Likeness,
    latest: usize,
    starts: [i32; NOTES],
    ends: [i32; NOTES],
    /// Bounds on worth, as offsets from `Likeness::base`.
    least: [i32; NOTES],
    most: [i32; NOTES],
    walls: [i32; NOTES],
}

/// A fixed-size cache of bounds on recent territories. A new group evicts the one in its slot.
pub(super) struct Ledger {
    groups: Vec<Group>,
    /// The size below which a territory neither lends bounds nor borrows them.
    fewest_cities: usize,
}

impl Ledger {
    pub(super) fn new(cities: usize, fewest_cities: usize) -> Self {
        let slots = (cities / CITIES_A_GROUP).max(64).next_power_of_two();
        Self {
            groups: vec![Group::default(); slots],
            fewest_cities,
        }
    }

    /// Records the bounds of a territory that has just been searched, and the last wall probed.
    pub(super) fn note(&mut self, survey: &Survey<'_>, known: &Known, wall: usize) {
        if known.end - known.start < self.fewest_cities {
            return;
        }
        let likeness = Likeness::of(survey, known);
        let slot = likeness.slot(self.groups.len());
        let group = &mut self.groups[slot];
        let [start, end] = [known.start as i32, known.end as i32];
        let notes = if group.likeness == likeness && group.is_in_use() {
            let own =
                (0..NOTES).find(|&note| group.starts[note] == start && group.ends[note] == end);
            let note = own.unwrap_or_else(|| group.next_note());
            note..note + 1
        } else {
            // Copies of the first note fill a new group, so that none is ever empty.
            group.likeness = likeness;
            0..NOTES
        };
        let [least, most] = counted_from(likeness.base(known), known.bounds);
        for note in notes {
            group.starts[note] = start;
            group.ends[note] = end;
            group.least[note] = least;
            group.most[note] = most;
            group.walls[note] = wall as i32;
        }
    }

    /// Narrows `known` from notes on similar territories, and suggests a first wall if it has none.
    #[inline(always)]
    pub(super) fn lend(&self, survey: &Survey<'_>, known: &mut Known) {
        if known.end - known.start < self.fewest_cities {
            return;
        }
        let likeness = Likeness::of(survey, known);
        let group = &self.groups[likeness.slot(self.groups.len())];
        if group.likeness != likeness || !group.is_in_use() {
            return;
        }
        let [start, end] = [known.start as i32, known.end as i32];
        let base = likeness.base(known);
        let [mut least, mut most] = counted_from(base, known.bounds);
        for note in 0..NOTES {
            let is_within = (group.starts[note] >= start) & (group.ends[note] <= end);
            let is_around = (group.starts[note] <= start) & (group.ends[note] >= end);
            least = least.max(if is_within {
                group.least[note]
            } else {
                i32::MIN
            });
            most = most.min(if is_around {
                group.most[note]
            } else {
                i32::MAX
            });
        }
        known.bounds = Bounds {
            least: base.wrapping_add_signed(least.into()),
            most: base.wrapping_add_signed(most.into()),
        };
        if known.wall.is_none() {
            let wall = group.nearest_wall(start, end);
            known.wall = Some(wall.clamp(known.start + 1, known.end - 1));
        }
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.groups[..])
    }
}

impl Group {
    fn is_in_use(&self) -> bool {
        self.ends[0] > 0
    }

    fn next_note(&mut self) -> usize {
        self.latest = (self.latest + 1) % NOTES;
        self.latest
    }

    fn nearest_wall(&self, start: i32, end: i32) -> usize {
        let distance =
            |&note: &usize| self.starts[note].abs_diff(start) + self.ends[note].abs_diff(end);
        self.walls[(0..NOTES).min_by_key(distance).unwrap_or(0)] as usize
    }
}

fn counted_from(base: u64, bounds: Bounds) -> [i32; 2] {
    [bounds.least, bounds.most].map(|worth| worth.wrapping_sub(base) as i32)
}
