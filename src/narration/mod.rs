//! The sentences about a game that the screen, `--plain` and `--explain` share. Before a number,
//! "year", "gold", "par" and "wall" are in lower case, since a capital would make them a label.

pub(crate) mod argument;
pub(crate) mod cause;
mod chapters;
mod ideas;
mod medals;
pub(crate) mod passages;
mod plans;
mod streaks;
mod summary;
pub(crate) mod swaps;
pub(crate) mod twists;

pub(crate) use chapters::{chapter_closes, ending};
pub(crate) use ideas::missed_idea;
pub(crate) use medals::{
    daily_line, days, fresh_start, moves, reasons, stage, standing, unfinished,
};
pub(crate) use plans::{
    FIGURES, Goal, OLDEST_FIRST, crosses, figures, marked_figure, outlook, pins, sum_in_words,
    worth,
};
pub(crate) use streaks::{STREAK_RULES, miss, record, right, streak_command, streak_over};
pub(crate) use summary::{History, Narrated, Summary};

use std::ops::RangeInclusive;

use crate::engine::{Game, Nudge, Prospect, ReviewedYear, Year};
use crate::realm::{Realm, Wall};
use crate::text::{grouped, joined};

/// The command that plays a realm without hints, once its taxes are added.
pub(crate) const PLAY_COMMAND: &str = "lastwall play --no-hints";

/// The most characters in a command to share. Beyond that, a file is easier to pass on.
const LONGEST_SHARE: usize = 200;

pub(crate) const RULES: &str = "Each year, build one wall. The enemy takes every city on one side \
     of it, and the rest pay you their tax. It always picks the side that leaves you least, now \
     and later. The game ends at one city. Par is the most gold that can be collected.";

/// Writes a side's worth as a sum, such as `8 now + 2 later = 10`.
pub(crate) fn sum(prospect: Prospect) -> String {
    format!(
        "{} now + {} later = {}",
        grouped(prospect.now),
        grouped(prospect.opt),
        grouped(prospect.worth())
    )
}

/// Says what the enemy took in a year and what was paid, without revealing any side's worth.
pub(crate) fn outcome(year: &Year) -> String {
    let attack = year.attack();
    let taken = year.taken().territory;
    format!(
        "The enemy came from the {attack} and took {taken}; {} paid {}.",
        year.held(),
        grouped(year.tax())
    )
}

/// Says what the enemy leaves at a wall, and what that is worth.
pub(crate) fn leaves(year: &Year) -> String {
    format!(
        "At {} the enemy leaves {}: {}.",
        year.wall(),
        year.held(),
        sum(year.left())
    )
}

/// Explains in three lines why the enemy attacks from the side that it does.
pub(crate) fn reason(year: &Year) -> String {
    let west = year.west;
    let east = year.east;
    let choice = if west.worth() != east.worth() {
        "The enemy leaves the side worth less"
    } else if west.now != east.now {
        "They are worth the same, so the enemy leaves the side with less tax"
    } else {
        "They are alike, so the enemy comes from the west and leaves"
    };
    format!(
        "West of {}: {}.\nEast: {}.\n{choice}: {}.",
        year.wall(),
        sum(west),
        sum(east),
        year.held()
    )
}

/// Says which way the best wall lies from `asked`.
pub(crate) fn nudge(game: &Game, asked: Wall) -> String {
    let place = match game.nudge(asked) {
        Nudge::West => "west of",
        Nudge::Here => "right at",
        Nudge::East => "east of",
    };
    format!("The best wall is {place} {asked}.")
}

/// Writes a range of realm sizes, such as `5-7 cities`.
pub(crate) fn sizes(cities: RangeInclusive<u32>) -> String {
    match cities.into_inner() {
        (fewest, most) if fewest == most => format!("{most} cities"),
        (fewest, most) => format!("{fewest}-{most} cities"),
    }
}

/// Says how a finished game compares with par.
pub(crate) fn result(game: &Game) -> String {
    match game.short_of_par() {
        _ if game.realm().cities() == 1 => {
            "A lone city has no room for a wall, so there is no tax.".to_owned()
        }
        0 => "You reached par. No plan collects more.".to_owned(),
        short => format!("You fell {} short of par.", grouped(short)),
    }
}

/// Says which years lost gold and how much, if any did, without naming a better wall.
pub(crate) fn losses(years: &[ReviewedYear]) -> Option<String> {
    let costly = years.iter().filter(|reviewed| reviewed.cost() > 0);
    let list = joined(
        costly.map(|reviewed| format!("{} in year {}", grouped(reviewed.cost()), reviewed.number)),
        ", ",
    );
    (!list.is_empty()).then(|| format!("You lost {list}."))
}

/// Appends the realm's taxes to `command`, or returns `None` if that exceeds `most` bytes. The
/// result is one line, since shells differ in how they continue a line.
pub(crate) fn share_command(command: &str, realm: &Realm, most: usize) -> Option<String> {
    // This runs on every frame, so a huge realm is turned down before it is formatted.
    let line = (realm.cities() < most).then(|| format!("{command} {}", joined(realm.taxes(), ",")));
    line.filter(|line| line.len() <= most)
}
