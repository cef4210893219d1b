//! Pins and their figures in words.

use crate::engine::Game;
use crate::pencil::{Pins, Plan, Stretch};
use crate::realm::{Territory, Wall};
use crate::text::{grouped, joined};

/// A list of more pins than this is no use read aloud.
const MOST_LISTED: usize = 30;

pub(crate) const OLDEST_FIRST: &str = "An older pin is built first";

pub(crate) const FIGURES: &str = "A pin △ marks a wall for a later year, and ✎ tries one. The bracket under each \
    side then adds up its tax now and what it pays later, and the enemy leaves you the thick one. \
    31+ means 31 or more, and 31+? that a part has no pin yet.";

/// What a plan has to reach. It is never more than the screen shows, so a streak has none.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// With the gold that is still lacking.
    Par(u64),
    Target(u64),
}

impl Goal {
    pub(crate) fn par(game: &Game) -> Self {
        Self::Par(game.table().par() - game.gold())
    }

    /// The words for a plan that reaches it.
    pub(crate) fn reached_by(self, plan: &Plan) -> Option<&'static str> {
        let (gold, words) = match self {
            Self::Par(gold) => (gold, "This plan is enough for par"),
            Self::Target(gold) => (gold, "This plan is enough for the target"),
        };
        plan.reaches(gold).then_some(words)
    }
}

/// `31` if it cannot be wrong, `31+` for a floor, and `31+?` if more pins would raise that.
pub(crate) fn marked_figure(stretch: &Stretch) -> String {
    let mark = match stretch {
        Stretch { is_exact: true, .. } => "",
        _ if stretch.is_unfinished => "+?",
        _ => "+",
    };
    format!("{}{mark}", stretch.figure())
}

/// A stretch's sum with its parts named, as in `6 now + 2 later = 8`, from the fullest wording to
/// the shortest. A lone city has no later years, and so no sum.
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

/// `exactly 12` or `at least 31`
pub(crate) fn worth(stretch: &Stretch) -> String {
    let bound = if stretch.is_exact {
        "exactly"
    } else {
        "at least"
    };
    format!("{bound} {}", grouped(stretch.figure()))
}

/// `Pencil: west 31, east 34.`
pub(crate) fn figures(plan: &Plan) -> String {
    let [west, east] = plan.sides().map(|side| side.figure());
    format!("Pencil: west {west}, east {east}.")
}

/// What the enemy would do about a plan, and where it is unfinished.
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
