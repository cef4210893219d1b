//! The marks that a player makes on walls: pins for walls planned, crosses for walls ruled out.

use crate::realm::{Territory, Wall};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub pins: Pins,
    pub crosses: Vec<Cross>,
}

/// The walls that the player plans for later years, oldest first. That order is how they nest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pins(Vec<Wall>);

/// A wall crossed out for one territory only, since it may be right in another year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cross {
    pub held: Territory,
    pub wall: Wall,
}

/// A change to the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Pins a wall, or unpins it.
    Toggle(Wall),
    /// Moves a pin, which keeps its place in the order. A pin already at `to` goes to `from`.
    Move {
        from: Wall,
        to: Wall,
    },
    ClearPins,
    /// Crosses a wall out, or restores it.
    Cross(Cross),
}

impl Notes {
    /// Makes the change and returns whether it had any effect. A wall outside `held` has none.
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

    /// Returns the walls crossed out for `held`, from west to east.
    pub(crate) fn crossed_out(&self, held: Territory) -> Vec<Wall> {
        let own = self.crosses.iter().filter(|cross| cross.held == held);
        let mut walls = Vec::from_iter(own.map(|cross| cross.wall));
        walls.retain(|&wall| held.has_wall(wall));
        walls.sort();
        walls
    }
}

fn toggle<T: PartialEq>(marks: &mut Vec<T>, mark: T) {
    if marks.contains(&mark) {
        marks.retain(|other| *other != mark)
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

    /// Lists the pins within `held`, oldest first. The others stay stored, in case of an undo.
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
