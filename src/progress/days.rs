//! The calendar and the run of days, derived from the dated results.

use jiff::civil::{Date, DateTime};

use super::facts::Finish;
use super::{Progress, RealmKey};
use crate::level::Kind;

/// A puzzle that was begun on its date can be finished until this hour of the next.
const END_OF_GRACE: i8 = 3;

/// What has become of one of a date's two puzzles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Day<'a> {
    pub key: &'a RealmKey,
    pub best: Option<&'a Finish>,
    /// Whether it was finished on its own date, and so is part of a run.
    pub on_time: bool,
}

/// Numbers of dates in a row on which either puzzle was finished on time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs {
    /// The one that can still go on.
    pub current: usize,
    pub longest: usize,
}

impl Progress {
    /// `None` if that puzzle has never been opened.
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

    /// The date that a game which ends `now` counts for.
    pub(super) fn date_of_result(&self, key: &RealmKey, now: DateTime) -> Date {
        let is_its_day = |&day: &Date| self.day(day, key.kind).is_some_and(|it| it.key == key);
        let yesterday = self.day_of_grace(now, key.kind);
        yesterday.filter(is_its_day).unwrap_or(now.date())
    }

    /// Yesterday, while that puzzle of it can still be finished on time.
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
