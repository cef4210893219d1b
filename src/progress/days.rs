//! Derives the calendar of daily puzzles, and the runs of days in a row, from the results.

use jiff::civil::{Date, DateTime};

use super::facts::Finish;
use super::{Progress, RealmKey};
use crate::level::Kind;

/// A daily puzzle that was begun on its date is on time until this hour of the next day.
const END_OF_GRACE: i8 = 3;

/// The player's result on one of a date's two daily puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Day<'a> {
    pub key: &'a RealmKey,
    pub best: Option<&'a Finish>,
    /// Whether the puzzle was finished on its own date, and so is part of a run.
    pub on_time: bool,
}

/// The lengths of runs, which are days in a row with either daily puzzle finished on time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs {
    /// The length of the run that can still be extended.
    pub current: usize,
    pub longest: usize,
}

impl Progress {
    /// Returns the result on a daily puzzle, or `None` if the puzzle has never been opened.
    pub(crate) fn day(&self, date: Date, kind: Kind) -> Option<Day<'_>> {
        let key = &self.days.get(&(date, kind))?.key;
        Some(Day {
            key,
            best: self.results(key).next_back(),
            on_time: self.was_finished_on(key, date),
        })
    }

    pub(crate) fn runs(&self, now: DateTime) -> Runs {
        let mut on_time = Vec::from_iter(
            self.days
                .iter()
                .filter(|&(&(date, _), daily)| self.was_finished_on(&daily.key, date))
                .map(|(&(date, _), _)| date),
        );
        on_time.dedup();
        let runs = || on_time.chunk_by(|day, &next| day.tomorrow().ok() == Some(next));
        let today = now.date();
        let grace = Kind::ALL
            .into_iter()
            .find_map(|kind| self.day_of_grace(now, kind));
        let before_grace = grace.and_then(|day| day.yesterday().ok());
        // After a flight west, the last puzzle finished may be tomorrow's.
        let alive = [
            Some(today),
            today.yesterday().ok(),
            before_grace,
            today.tomorrow().ok(),
        ];
        let current = alive
            .iter()
            .flatten()
            .find_map(|day| runs().find(|run| run.contains(day)));
        Runs {
            current: current.map_or(0, <[Date]>::len),
            longest: runs().map(<[Date]>::len).max().unwrap_or(0),
        }
    }

    /// Returns the date that a game which ends `now` counts for.
    pub(super) fn date_of_result(&self, key: &RealmKey, now: DateTime) -> Date {
        let is_its_day = |&date: &Date| self.day(date, key.kind).is_some_and(|day| day.key == key);
        let yesterday = self.day_of_grace(now, key.kind);
        yesterday.filter(is_its_day).unwrap_or(now.date())
    }

    /// Returns yesterday's date if its daily puzzle can still be finished on time.
    pub(crate) fn day_of_grace(&self, now: DateTime, kind: Kind) -> Option<Date> {
        let yesterday = now.date().yesterday().ok()?;
        let was_begun = self.days.get(&(yesterday, kind))?.begun_on_its_date;
        (was_begun && now.hour() < END_OF_GRACE).then_some(yesterday)
    }

    pub(crate) fn is_on_time(&self, date: Date, kind: Kind) -> bool {
        self.day(date, kind).is_some_and(|day| day.on_time)
    }

    fn was_finished_on(&self, key: &RealmKey, date: Date) -> bool {
        self.results(key).any(|result| result.date == Some(date))
    }
}
