//! What a player writes down: pins, in the order that decides how they nest, and crosses.

use crate::realm::{Territory, Wall};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub pins: Pins,
    pub crosses: Vec<Cross>,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pins(Vec<Wall>);

/// A wall that is wrong in one year may be right in the next, so a cross holds for one territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross {
    pub held: Territory,
    pub wall: Wall,
}

/// A change to the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Pin or unpin.
    Toggle(Wall),
    /// Move a pin, which keeps its age and so its tier. One in its way changes places with it.
    Move {
        from: Wall,
        to: Wall,
    },
    ClearPins,
    /// Cross out or restore.
    Cross(Cross),
}

impl Notes {
    /// Returns whether anything changed. A wall outside `held` changes nothing.
    pub(crate) fn apply(&mut self, stroke: Stroke, held: Territory) -> bool {
        let pins = &mut self.pins.0;
        match stroke {
            Stroke::ClearPins => return !std::mem::take(pins).is_empty(),
            Stroke::Toggle(to)
            | Stroke::Move { to, .. }
            | Stroke::Cross(Cross { wall: to, .. })
                if !held.has_wall(to) =>
            {
                return false;
            }
            Stroke::Toggle(wall) => toggle(pins, wall),
            Stroke::Cross(cross) => toggle(&mut self.crosses, cross),
            Stroke::Move { from, to } if from == to || !pins.contains(&from) => return false,
            Stroke::Move { from, to } => {
                for pin in pins.iter_mut().filter(|pin| [from, to].contains(pin)) {
                    *pin = if *pin == from { to } else { from };
                }
            }
        }
        true
    }

    /// From the west.
    pub(crate) fn crossed_out(&self, held: Territory) -> Vec<Wall> {
        let own = self.crosses.iter().filter(|it| it.held == held);
        let mut walls = Vec::from_iter(own.map(|it| it.wall).filter(|&it| held.has_wall(it)));
        walls.sort();
        walls
    }
}

fn toggle<T: PartialEq>(marks: &mut Vec<T>, mark: T) {
    if marks.contains(&mark) {
        marks.retain(|it| *it != mark)
    } else {
        marks.push(mark)
    }
}

impl Pins {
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
