//! The planning commands `look`, `pin`, `clear` and `cross`, which every `--plain` mode shares.

use super::{lines, wall_in};
use crate::engine::Game;
use crate::narration::{self, Goal, OLDEST_FIRST};
use crate::pencil::{Cross, Notes, Plan, Stroke};
use crate::realm::Territory;
use crate::text::{grouped, sentence};

pub(super) const COMMANDS: &str = "look 2 (the tax and the pencil figure on each side of it), \
     pin 2 (pin or unpin a later wall), clear (the pins), cross 2 (cross a wall out, or \
     restore it)";

/// A planning command, parsed from a line of input.
pub(super) enum Request {
    /// Change the player's pins or crosses, and then list them.
    Stroke(Stroke),
    Look(Plan),
    /// The command names a wall that cannot be built, for this reason.
    Refused(String),
}

impl Request {
    pub(super) fn in_line(line: &str, game: &Game, notes: &Notes) -> Option<Self> {
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let wall = match word {
            "clear" if argument.is_empty() => return Some(Self::Stroke(Stroke::ClearPins)),
            "look" | "pin" | "cross" | "x" => wall_in(argument)?,
            _ => return None,
        };
        let held = game.held();
        Some(match game.preview(wall) {
            Err(refusal) => Self::Refused(sentence(refusal)),
            Ok(_) if word == "pin" => Self::Stroke(Stroke::Toggle(wall)),
            Ok(_) if word == "look" => Self::Look(Plan::new(game.realm(), held, wall, &notes.pins)),
            Ok(_) => Self::Stroke(Stroke::Cross(Cross { held, wall })),
        })
    }
}

/// Lists the crossed-out walls if `stroke` changed those, or else the pins.
pub(super) fn listed(stroke: Stroke, notes: &Notes, held: Territory) -> String {
    match stroke {
        Stroke::Cross(_) => narration::crosses(&notes.crossed_out(held)),
        _ => narration::pins(&notes.pins, held),
    }
}

/// Lists the crossed-out walls, or returns `None` if there are none.
pub(super) fn crosses(notes: &Notes, held: Territory) -> Option<String> {
    let walls = notes.crossed_out(held);
    (!walls.is_empty()).then(|| narration::crosses(&walls))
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
