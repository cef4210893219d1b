//! The daily puzzles: one wall puzzle and one swap puzzle for each date.

use jiff::civil::{Date, DateTime, Weekday};

use super::swap::swap_of_day;
use super::{Difficulty, generate};
use crate::realm::Realm;

pub(crate) fn now() -> DateTime {
    jiff::ZonedDateTime::now().datetime()
}

impl Difficulty {
    pub(crate) fn on(date: Date) -> Self {
        match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Self::Easy,
            Weekday::Wednesday | Weekday::Thursday => Self::Medium,
            Weekday::Friday | Weekday::Saturday => Self::Hard,
            Weekday::Sunday => Self::Expert,
        }
    }
}

/// Generates the wall puzzle of a date. Its seed is the date's digits, such as 20261225.
pub(crate) fn daily(date: Date) -> Realm {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    generate(Difficulty::on(date), digits.unsigned_abs())
}

pub(crate) fn daily_swap(date: Date) -> Realm {
    // The earliest date is a Monday.
    let day = date.duration_since(Date::MIN).as_hours().unsigned_abs() / 24;
    swap_of_day(Difficulty::on(date), day).realm().clone()
}
