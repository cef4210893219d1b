//! Medals, tries and days in words.

use std::fmt::Display;

use jiff::civil::Date;

use crate::engine::{Game, review};
use crate::level::Kind;
use crate::referee::{Award, Blemish, Bookmark, Medal, Move};
use crate::text::{counted, joined};

/// How a realm stands with this as its best medal.
pub(crate) const fn standing(medal: Medal) -> &'static str {
    match medal {
        Medal::Finished => "Finished short of par.",
        Medal::Par => "Solved, without a crown.",
        Medal::Crown => "A crown: par on the first try, with no hint or undo.",
    }
}

/// Why par earned no crown this time. `best` is the realm's best medal.
pub(crate) fn no_crown(award: &Award, best: Option<Medal>) -> Option<String> {
    Some(withheld(&reasons(&award.withheld_for)?, best))
}

pub(super) fn withheld(reasons: &str, best: Option<Medal>) -> String {
    match best {
        Some(Medal::Crown) => {
            format!("You keep your crown, but this game earned none: you {reasons}.")
        }
        _ => format!("No crown: you {reasons}."),
    }
}

/// What the player did, to follow `you`.
pub(crate) fn reasons<'a>(blemishes: impl IntoIterator<Item = &'a Blemish>) -> Option<String> {
    let deed = |blemish: &Blemish| match blemish {
        Blemish::Hint => "took a hint",
        Blemish::Explorer => "opened the table explorer",
        Blemish::Tutorial => "saw the answer in the tutorial",
        Blemish::OpenPanel => "built with the hint panel open",
        Blemish::TakenBack => "used undo, restart or retry",
        Blemish::Replaced => "changed a wall of your first try",
        Blemish::Streak => "saw its best wall in a streak",
        Blemish::EarlierTry => "had tried it before",
    };
    listed(&Vec::from_iter(blemishes.into_iter().map(deed)))
}

pub(super) fn listed(items: &[impl Display]) -> Option<String> {
    Some(match items.split_last()? {
        (only, []) => only.to_string(),
        (last, others) => format!("{} and {last}", joined(others, ", ")),
    })
}

pub(crate) fn moves(moves: &[Move]) -> String {
    let named = |chosen: &Move| match chosen {
        Move::Wall(wall) => wall.to_string(),
        Move::Swap(swap) => swap.to_string(),
    };
    joined(moves.iter().map(named), ", then ")
}

/// How far an unfinished game has come.
pub(crate) fn stage(kind: Kind, bookmark: &Bookmark) -> String {
    match kind {
        Kind::Swaps => format!("{} tried", counted(bookmark.tried.len(), "swap", "swaps")),
        Kind::Walls => format!("year {}", bookmark.year()),
    }
}

pub(crate) fn unfinished(bookmark: &Bookmark) -> String {
    format!("Unfinished, in year {}.", bookmark.year())
}

/// What to know on starting afresh a realm that has an unfinished game, or a first try under way.
pub(crate) fn fresh_start(unfinished: Option<&Bookmark>, to_retrace: &[Move]) -> Option<String> {
    let resume = unfinished.map(|bookmark| {
        format!(
            "Starting afresh. Your unfinished game, in year {}, is kept until you build: the menu \
             resumes it, and so does this command with `--resume`.",
            bookmark.year()
        )
    });
    let retrace = (!to_retrace.is_empty()).then(|| {
        format!(
            "A crown needs the same walls again: build {}.",
            moves(to_retrace)
        )
    });
    Some(joined(resume.iter().chain(&retrace), " ")).filter(|notice| !notice.is_empty())
}

/// A daily result to pass on. It tells which years were best, and names no wall.
pub(crate) fn daily_line(date: Date, medal: Medal, game: &Game) -> String {
    let marks: String = review(game)
        .iter()
        .map(|reviewed| if reviewed.cost() == 0 { '✓' } else { '✗' })
        .collect();
    format!("Last Wall {date} {} {marks}", medal.name())
}

pub(crate) fn days(count: usize) -> String {
    counted(count, "day", "days")
}

/// What a finished daily puzzle did for the run, which is now `run` days long.
pub(crate) fn run(is_on_time: bool, run: usize) -> String {
    match (is_on_time, run) {
        (false, _) => "A day counts only on its own date.".to_owned(),
        (true, 0) => "You first finished this puzzle on its own date.".to_owned(),
        (true, 1) => "Tomorrow has a new one.".to_owned(),
        (true, _) => format!("That is {} in a row.", days(run)),
    }
}
