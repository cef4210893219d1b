//! The messages of a streak, in which the player finds one best wall after another.

use crate::referee::{Answered, Scorecard};

pub(crate) const STREAK_RULES: &str = "Find the one best first wall of each realm. Par is hidden \
     and there is no hint, but you may pin and plan. The third miss ends the streak.";

pub(crate) fn right(answered: &Answered) -> String {
    let year = answered.reviewed.played;
    format!("Right: {} yields {}.", year.wall(), year.yields())
}

pub(crate) fn miss(answered: &Answered) -> String {
    let played = answered.reviewed.played;
    let best = answered.reviewed.best;
    format!(
        "{} yields {}, but {} yields {}.",
        played.wall(),
        played.yields(),
        best.wall(),
        best.yields()
    )
}

/// Says how a streak compares with the record, which now stands at `best`.
pub(crate) fn record(card: &Scorecard, is_record: bool, best: usize) -> String {
    match best {
        _ if card.is_chosen => "A streak on a chosen seed sets no record.".to_owned(),
        _ if is_record => "That is your new record.".to_owned(),
        0 => "Your first right answer will set a record.".to_owned(),
        _ => format!("Your record is {best}."),
    }
}

pub(crate) fn streak_command(card: &Scorecard) -> String {
    format!("lastwall streak --seed {}", card.seed)
}

pub(crate) fn streak_over(card: &Scorecard) -> String {
    format!("Streak over. Score {}.", card.score())
}
