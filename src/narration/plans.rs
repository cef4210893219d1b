//! Describes a player's pencilled plan: its pins, its crossed-out walls and its figures.

use crate::engine::Game;
use crate::pencil::{Pins, Plan, Stretch};
use crate::realm::{Territory, Wall};
use crate::text::{grouped, joined};

/// The most pins or crossed-out walls that are listed. A longer list is no use read aloud.
const MOST_LISTED: usize = 30;

pub(crate) const OLDEST_FIRST: &str = "An older pin is built first";

pub(crate) const FIGURES: &str = "A pin △ marks a wall for a later year, and ✎ tries one. The bracket under each \
    side then adds up its tax now and what it pays later. The lower sum so far has a thick bracket. \
    31+ means 31 or more. A ? and dashes mark a part that has no pin yet.";

/// The gold that a plan has to reach. A streak hides par, and so has no goal.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Par, with the gold that is still needed to reach it.
    Par(u64),
    Target(u64),
}

impl Goal {
    pub(crate) fn par(game: &Game) -> Self {
        Self::Par(game.table().par() - game.gold())
    }

    /// Returns a message that `plan` is enough, if it reaches this goal.
    pub(crate) fn reached_by(self, plan: &Plan) -> Option<&'static str> {
        let (gold, words) = match self {
            Self::Par(gold) => (gold, "This plan is enough for par"),
            Self::Target(gold) => (gold, "This plan is enough for the target"),
        };
        plan.reaches(gold).then_some(words)
    }
}

/// Writes a planned worth: `31` if exact, `31+` if a lower bound, and `31+?` if a part lacks a pin.
pub(crate) fn marked_figure(stretch: &Stretch) -> String {
    let mark = match stretch {
        Stretch { is_exact: true, .. } => "",
        _ if stretch.is_unfinished => "+?",
        _ => "+",
    };
    format!("{}{mark}", stretch.figure())
}

/// Lists wordings of a stretch's planned worth, such as `6 now + 2 later = 8`, longest first. A
/// lone city has no later years, and so gets none.
pub(crate) fn sum_in_words(stretch: &Stretch) -> Vec<String> {
    let Stretch { tax, later, .. } = stretch;
    let sum = format!("{tax} now + {later} later = {}", stretch.figure());
    match stretch {
        _ if stretch.cities.is_lone() => Vec::new(),
        _ if stretch.wants_pin() => vec![format!("{tax} now + ? later"), format!("{tax} + ?")],
        Stretch { is_exact: true, .. } => vec![sum],
        _ => vec![format!("{sum} or more"), format!("{sum}+")],
    }
}

/// Writes the planned worth of a stretch of cities, as in `exactly 12` or `at least 31`.
pub(crate) fn worth(stretch: &Stretch) -> String {
    let bound = if stretch.is_exact {
        "exactly"
    } else {
        "at least"
    };
    format!("{bound} {}", grouped(stretch.figure()))
}

/// Writes both sides' planned worths, as in `Pencil: west 31, east 34.`
pub(crate) fn figures(plan: &Plan) -> String {
    let [west, east] = plan.sides().map(|side| side.figure());
    format!("Pencil: west {west}, east {east}.")
}

/// Says that a plan reaches `goal`, or else which side the enemy leaves and where a pin is missing.
pub(crate) fn outlook(plan: &Plan, goal: Option<Goal>) -> String {
    if let Some(enough) = goal.and_then(|goal| goal.reached_by(plan)) {
        return format!("{enough}.");
    }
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

pub(crate) fn crosses(walls: &[Wall]) -> String {
    match walls.len() {
        0 => "No wall is crossed out.".to_owned(),
        1..=MOST_LISTED => format!("Crossed out: {}.", joined(walls, ", ")),
        count => format!("{count} walls are crossed out."),
    }
}
