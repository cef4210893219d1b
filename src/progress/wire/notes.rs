//! What the player has written down, as it is saved.

use serde::{Deserialize, Serialize};

use crate::pencil::{self, Pins};
use crate::puzzle::Swap;
use crate::realm::{Territory, Wall};
use crate::referee;

/// A part of a game's or a streak's own object.
#[derive(Serialize, Deserialize)]
pub(super) struct Notes {
    pins: Vec<usize>,
    /// From version 6 on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crosses: Vec<Cross>,
}

#[derive(Serialize, Deserialize)]
struct Cross {
    /// The first and the last city.
    held: [usize; 2],
    wall: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Tried {
    swap: [usize; 2],
    wall: Option<usize>,
    pins: Vec<usize>,
}

fn numbers(pins: &Pins) -> Vec<usize> {
    pins.walls().iter().map(|pin| pin.number()).collect()
}

impl From<&pencil::Notes> for Notes {
    fn from(notes: &pencil::Notes) -> Self {
        let cross = |it: &pencil::Cross| Cross {
            held: [it.held.first(), it.held.last()],
            wall: it.wall.number(),
        };
        Self {
            pins: numbers(&notes.pins),
            crosses: notes.crosses.iter().map(cross).collect(),
        }
    }
}

impl From<Notes> for pencil::Notes {
    fn from(notes: Notes) -> Self {
        let cross = |it: Cross| {
            Some(pencil::Cross {
                held: Territory::new(it.held[0], it.held[1])?,
                wall: Wall::after(it.wall),
            })
        };
        Self {
            pins: notes.pins.into_iter().map(Wall::after).collect(),
            crosses: notes.crosses.into_iter().filter_map(cross).collect(),
        }
    }
}

impl From<&referee::Tried> for Tried {
    fn from(tried: &referee::Tried) -> Self {
        Self {
            swap: tried.swap.cities(),
            wall: tried.wall.map(Wall::number),
            pins: numbers(&tried.pins),
        }
    }
}

impl From<Tried> for referee::Tried {
    fn from(tried: Tried) -> Self {
        Self {
            swap: Swap::of(tried.swap[0], tried.swap[1]),
            wall: tried.wall.map(Wall::after),
            pins: tried.pins.into_iter().map(Wall::after).collect(),
        }
    }
}
