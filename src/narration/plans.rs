//! Pins and their figures in words.

use crate::pencil::{Pins, Plan};
use crate::realm::Territory;
use crate::text::joined;

/// A list of more pins than this is no use read aloud.
const MOST_LISTED: usize = 30;

/// `Pencil: west 31, east 34.`
pub(crate) fn figures(plan: &Plan) -> String {
    let [west, east] = plan.sides().map(|side| side.figure());
    format!("Pencil: west {west}, east {east}.")
}

/// What the enemy would do about a plan, and where it is unfinished.
pub(crate) fn outlook(plan: &Plan) -> String {
    let side = plan.left().0;
    match plan.weak_point() {
        Some(weak) => format!(
            "So far the enemy leaves you the {side}, but {} have no pin yet.",
            weak.cities
        ),
        None => format!("By this plan the enemy leaves you the {side}."),
    }
}

pub(crate) fn pins(pins: &Pins, held: Territory) -> String {
    let inside = Vec::from_iter(pins.inside(held));
    match inside.len() {
        0 => "There are no pins.".to_owned(),
        1..=MOST_LISTED => format!("Pins, oldest first: {}.", joined(inside, ", ")),
        count => format!("There are {count} pins."),
    }
}
