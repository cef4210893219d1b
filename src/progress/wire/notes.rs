//! The saved form of the player's pins, crosses and tried swaps.

use serde::{Deserialize, Serialize};

use crate::pencil::{self, Pins};
use crate::puzzle::Swap;
use crate::realm::{Territory, Wall};
use crate::referee;

/// The pins and crosses, which are flattened into the object of a game or a streak.
#[derive(Serialize, Deserialize)]
pub(super) struct Notes {
    pins: Vec<usize>,
    /// The crossed-out walls, which are saved from version 6 on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crosses: Vec<Cross>,
}

#[derive(Serialize, Deserialize)]
struct Cross {
    /// The first and the last city that were held when the wall was crossed out.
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
        let cross = |cross: &pencil::Cross| Cross {
            held: [cross.held.first(), cross.held.last()],
            wall: cross.wall.number(),
        };
        Self {
            pins: numbers(&notes.pins),
            crosses: notes.crosses.iter().map(cross).collect(),
        }
    }
}

impl From<Notes> for pencil::Notes {
    fn from(notes: Notes) -> Self {
        let cross = |cross: Cross| {
            Some(pencil::Cross {
                held: Territory::new(cross.held[0], cross.held[1])?,
                wall: Wall::after(cross.wall),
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
