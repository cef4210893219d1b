//! One puzzle for each date.

use jiff::civil::{Date, DateTime, Weekday};

use super::{Difficulty, generate, graded_swap};
use crate::realm::Realm;

/// The local date and time.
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

/// The seed is the date's digits: 20261225.
pub(crate) fn daily(date: Date) -> Realm {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    generate(Difficulty::on(date), digits.unsigned_abs())
}

/// The seed counts the days, so that neighbouring days turn on different ideas.
pub(crate) fn daily_swap(date: Date) -> Realm {
    let days = date.duration_since(Date::MIN).as_hours().unsigned_abs() / 24;
    graded_swap(Difficulty::on(date), days).realm().clone()
}
