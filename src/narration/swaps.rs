//! The messages of swap puzzles.

use jiff::civil::Date;

use super::medals::listed;
use super::plans::worth;
use super::twists;
use crate::engine::Year;
use crate::level::Story;
use crate::pencil::{Plan, Stretch};
use crate::puzzle::{Difficulty, Swap};
use crate::realm::{Realm, Side};
use crate::referee::{Blemish, Clue, Medal};
use crate::text::{capitalised, counted, grouped};

pub(crate) const COMMAND: &str = "lastwall swap";

pub(crate) const GOAL: &str = "Swap two cities so that both sides of some wall are worth at least \
     the target: tax now, plus later. Trying swaps is counted, but costs no crown.";

pub(crate) const RULES: &str = "In a swap puzzle you swap two cities, once, so that par reaches \
     the target. It does if both sides of any one wall are worth that much. You may try swaps \
     before you commit one as your answer. They are counted, but they cost no crown.";

pub(crate) fn intro(story: &Story) -> &str {
    story.intro.as_deref().unwrap_or(GOAL)
}

/// Says how far a side is from `target`. If its figure is a lower bound, it only "may" be short.
fn need(side: &Stretch, target: u64) -> String {
    match target.saturating_sub(side.figure()) {
        0 => "has enough".to_owned(),
        more if side.is_exact => format!("is {} short", grouped(more)),
        owed if side.wants_pin() => format!("must earn {} later", grouped(owed)),
        most => format!("may be {} short", grouped(most)),
    }
}

/// Says what each side lacks at the plan's wall, tersely if the sentence would exceed `width`. It
/// names the wall, since a swap that falls short there may win at another.
pub(crate) fn needs(plan: &Plan, target: u64, width: usize) -> String {
    let wall = plan.wall();
    let [west, east] = plan.sides().map(|side| need(side, target));
    Some(format!(
        "At this wall, {wall}, the west {west} and the east {east}."
    ))
    .filter(|sentence| sentence.len() <= width)
    .unwrap_or_else(|| format!("At {wall}: west {west}, east {east}."))
}

pub(crate) fn no_change(swap: Swap) -> String {
    capitalised(&format!("{swap} pay the same, so nothing has changed"))
}

/// Names a swap's cities and their taxes, as in `cities 1 and 3 (the 4 and the 11)`.
pub(crate) fn pair(swap: Swap, realm: &Realm) -> String {
    let [west, east] = swap.taxes(realm);
    format!("{swap} (the {west} and the {east})")
}

/// Describes a swap that was tried, with the figures of the player's own plan for it.
pub(crate) fn tried(swap: Swap, plan: Option<&Plan>, realm: &Realm) -> String {
    let swap = capitalised(&pair(swap, realm));
    let Some(plan) = plan else {
        return format!("{swap}, at no wall yet.");
    };
    let wall = plan.wall();
    let [west, east] = plan.sides().map(worth);
    format!("{swap}: at {wall} the west is worth {west}, and the east {east}.")
}

/// Words a hint. `realm` must be the puzzle's realm before any swap.
pub(crate) fn clue(clue: Clue, realm: &Realm) -> String {
    match clue {
        Clue::Idea(twist) => twists::hint(twist).to_owned(),
        Clue::WallAndCity(wall, city) => {
            let tax = realm.taxes()[city - 1];
            format!(
                "Move the {tax}, which starts as city {city}. After the right swap, {wall} is the best wall."
            )
        }
        Clue::Both(swap) => format!("Swap {}.", pair(swap, realm)),
    }
}

/// Returns a daily result to share, which names no city.
pub(crate) fn daily_line(date: Date, medal: Medal, tries: Option<usize>) -> String {
    let result = with_tries(medal, tries);
    format!("Last Wall swap {date} {} {result}", Difficulty::on(date))
}

/// Writes a medal's name with any count of tries, as in `crown, 3 tries`.
pub(crate) fn with_tries(medal: Medal, tries: Option<usize>) -> String {
    match tries {
        Some(tries) => format!("{}, {}", medal.name(), counted(tries, "try", "tries")),
        None => medal.name().to_owned(),
    }
}

pub(super) fn solved_in(tries: usize) -> String {
    match tries {
        1 => "Solved on your first swap!".to_owned(),
        _ => format!("Solved, with {tries} swaps tried."),
    }
}

/// Returns the heading for a wrong swap. `best` is the best first year after that swap.
pub(crate) fn miss(best: &Year, target: u64) -> String {
    let short = grouped(target - best.yields());
    format!(
        "Wrong swap: {short} short at its best wall, {}",
        best.wall()
    )
}

/// Says how each side of the best wall compares with the target.
pub(crate) fn sides(best: &Year, target: u64) -> String {
    let judged = |side: Side| {
        let worth = best.side(side).worth();
        let verdict = match target.saturating_sub(worth) {
            0 => "which is enough".to_owned(),
            short => format!("and falls {} short", grouped(short)),
        };
        format!("the {side} is worth {}, {verdict}", grouped(worth))
    };
    format!(
        "The best wall is {}. There {}. {}.",
        best.wall(),
        judged(Side::West),
        capitalised(&judged(Side::East))
    )
}

pub(crate) fn result(par: u64, target: u64) -> String {
    match target - par {
        0 => "You reached the target. No swap does better.".to_owned(),
        short => format!("You fell {} short of the target.", grouped(short)),
    }
}

/// Describes a swap puzzle whose best medal is `medal`.
pub(crate) const fn standing(medal: Medal) -> &'static str {
    match medal {
        Medal::Finished => "Tried, and not yet solved.",
        Medal::Par => "Solved, without a crown.",
        Medal::Crown => "A crown: your first answer was right, with no hint.",
    }
}

/// Says whether a crown or only a medal can still be won, before the player gives an answer.
pub(crate) fn prospect<'a>(blemishes: impl IntoIterator<Item = &'a Blemish>) -> String {
    match reasons(blemishes) {
        Some(reasons) => format!("The target still wins a medal, though you {reasons}."),
        None => "A right first answer, with no hint, wins a crown.".to_owned(),
    }
}

pub(super) fn reasons<'a>(blemishes: impl IntoIterator<Item = &'a Blemish>) -> Option<String> {
    let phrase = |blemish: &Blemish| match blemish {
        Blemish::Hint => "took a hint",
        _ => "had given an answer before",
    };
    let mut phrases = Vec::from_iter(blemishes.into_iter().map(phrase));
    phrases.dedup();
    listed(&phrases)
}
