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
    /// Move a pin, which keeps its age and so its tier. One in its way changes places with it.
    Move {
        from: Wall,
        to: Wall,
    },
    Clear,
}

impl Pins {
    /// Returns whether anything changed. A wall outside `held` changes nothing.
    pub(crate) fn apply(&mut self, stroke: Stroke, held: Territory) -> bool {
        match stroke {
            Stroke::Clear => return !std::mem::take(&mut self.0).is_empty(),
            Stroke::Toggle(to) | Stroke::Move { to, .. } if !held.has_wall(to) => return false,
            Stroke::Toggle(wall) if self.contains(wall) => self.0.retain(|&pin| pin != wall),
            Stroke::Toggle(wall) => self.0.push(wall),
            Stroke::Move { from, to } if from == to || !self.contains(from) => return false,
            Stroke::Move { from, to } => {
                for pin in self.0.iter_mut().filter(|pin| [from, to].contains(pin)) {
                    *pin = if *pin == from { to } else { from };
                }
            }
        }
        true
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
