//! Pencil walls, in the order that decides how they nest.

use crate::realm::{Territory, Wall};

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pins(Vec<Wall>);

/// A change to the pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Pin or unpin.
    Toggle(Wall),
    /// Pin with this many before it, so that a pin that was lifted keeps its tier.
    Place(Wall, usize),
    Clear,
}

impl Pins {
    /// Returns whether anything changed. A wall outside `held` changes nothing.
    pub(crate) fn apply(&mut self, stroke: Stroke, held: Territory) -> bool {
        match stroke {
            Stroke::Clear => return !std::mem::take(&mut self.0).is_empty(),
            Stroke::Toggle(wall) | Stroke::Place(wall, _) if !held.has_wall(wall) => return false,
            Stroke::Toggle(wall) if self.contains(wall) => self.0.retain(|&pin| pin != wall),
            Stroke::Toggle(wall) => self.0.push(wall),
            Stroke::Place(wall, _) if self.contains(wall) => return false,
            Stroke::Place(wall, rank) => self.0.insert(rank.min(self.0.len()), wall),
        }
        true
    }

    /// How many are older than this one.
    pub(crate) fn rank(&self, wall: Wall) -> Option<usize> {
        self.0.iter().position(|&pin| pin == wall)
    }

    pub(crate) fn contains(&self, wall: Wall) -> bool {
        self.0.contains(&wall)
    }

    pub(crate) fn walls(&self) -> &[Wall] {
        &self.0
    }

    /// Those in fallen land are kept too, for an undo.
    pub(crate) fn inside(&self, held: Territory) -> impl Iterator<Item = Wall> {
        self.0
            .iter()
            .copied()
            .filter(move |&pin| held.has_wall(pin))
    }
}

impl FromIterator<Wall> for Pins {
    fn from_iter<I: IntoIterator<Item = Wall>>(walls: I) -> Self {
        Self(Vec::from_iter(walls))
    }
}
