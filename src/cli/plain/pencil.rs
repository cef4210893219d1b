//! `look`, `pin` and `clear`, which every mode with walls shares.

use super::{lines, wall_in};
use crate::engine::Game;
use crate::narration::{self, Goal, OLDEST_FIRST};
use crate::pencil::{Pins, Plan, Stroke};
use crate::text::{grouped, sentence};

pub(super) const COMMANDS: &str = "look 2 (the tax and the pencil figure on each side of it), \
     pin 2 (pin or unpin a later wall), clear (the pins)";

/// What a line asks of the pencil.
pub(super) enum Request {
    /// Change the pins, and then list them.
    Stroke(Stroke),
    Look(Plan),
    /// Why the wall is none.
    Refused(String),
}

impl Request {
    pub(super) fn in_line(line: &str, game: &Game, pins: &Pins) -> Option<Self> {
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let wall = match word {
            "clear" if argument.is_empty() => return Some(Self::Stroke(Stroke::Clear)),
            "look" | "pin" => wall_in(argument)?,
            _ => return None,
        };
        Some(match game.preview(wall) {
            Err(refusal) => Self::Refused(sentence(refusal)),
            Ok(_) if word == "pin" => Self::Stroke(Stroke::Toggle(wall)),
            Ok(_) => Self::Look(Plan::new(game.realm(), game.held(), wall, pins)),
        })
    }
}

pub(super) fn look(plan: &Plan, goal: Option<Goal>) -> String {
    let wall = plan.wall();
    let [west, east] = plan.sides().map(|side| grouped(side.tax));
    let taxes = format!("At {wall} the west pays {west} a year and the east {east}.");
    let [west, east] = plan.sides().map(narration::worth);
    lines([
        Some(taxes),
        Some(narration::figures(plan)),
        Some(narration::outlook(plan, goal)),
        Some(format!("The west is worth {west}, and the east {east}.")),
        plan.has_nested_pins().then(|| sentence(OLDEST_FIRST)),
    ])
}
