//! Describes medals, unfinished games and runs of daily puzzles.

use std::fmt::Display;

use jiff::civil::Date;

use crate::engine::{Game, review};
use crate::level::Kind;
use crate::referee::{Blemish, Bookmark, Medal, Move};
use crate::text::{counted, joined};

/// Describes a wall puzzle whose best medal is `medal`.
pub(crate) const fn standing(medal: Medal) -> &'static str {
    match medal {
        Medal::Finished => "Finished short of par.",
        Medal::Par => "Solved, without a crown.",
        Medal::Crown => "A crown: par on the first try, with no hint or undo.",
    }
}

pub(super) fn no_crown(reasons: &str, best: Option<Medal>) -> String {
    match best {
        Some(Medal::Crown) => {
            format!("You keep your crown, but this game earned none: you {reasons}.")
        }
        _ => format!("No crown: you {reasons}."),
    }
}

/// Lists what cost the player a crown, as a phrase to follow "you". No blemishes give `None`.
pub(crate) fn reasons<'a>(blemishes: impl IntoIterator<Item = &'a Blemish>) -> Option<String> {
    let phrase = |blemish: &Blemish| match blemish {
        Blemish::Hint => "took a hint",
        Blemish::Explorer => "opened the table explorer",
        Blemish::Tutorial => "saw the answer in the tutorial",
        Blemish::OpenPanel => "built with the hint panel open",
        Blemish::TakenBack => "used undo, restart or retry",
        Blemish::Replaced => "changed a wall of your first try",
        Blemish::Streak => "saw its best wall in a streak",
        Blemish::EarlierTry => "had tried it before",
    };
    listed(&Vec::from_iter(blemishes.into_iter().map(phrase)))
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

/// Says how far an unfinished game has come, as in `year 2` or `3 swaps tried`.
pub(crate) fn stage(kind: Kind, bookmark: &Bookmark) -> String {
    match kind {
        Kind::Swaps => format!("{} tried", counted(bookmark.tried.len(), "swap", "swaps")),
        Kind::Walls => format!("year {}", bookmark.year()),
    }
}

pub(crate) fn unfinished(bookmark: &Bookmark) -> String {
    format!("Unfinished, in year {}.", bookmark.year())
}

/// Returns the notice for starting a realm afresh despite an unfinished game or first try.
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

/// Returns a daily result to share. It marks which years were played best, and names no wall.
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

/// Says what finishing a daily puzzle did for the run of days, which is now `run` days long.
pub(crate) fn run(is_on_time: bool, run: usize) -> String {
    match (is_on_time, run) {
        (false, _) => "A day counts only on its own date.".to_owned(),
        (true, 0) => "You first finished this puzzle on its own date.".to_owned(),
        (true, 1) => "Tomorrow has a new one.".to_owned(),
        (true, _) => format!("That is {} in a row.", days(run)),
    }
}
