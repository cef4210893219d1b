//! Turns the cases that a program has passed into points. Nothing else affects the points.

use std::fmt::{self, Display};
use std::iter::Sum;
use std::time::Duration;

use super::exam::Exam;
use crate::assignment::{Band, LARGE_BAND, SMALL_BANDS, SMALL_POINTS};
use crate::check::{Trial, Verdict};
use crate::process::Clock;

/// A number of points, kept in hundredths so that the figures on a sheet add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(u32);

impl Points {
    pub(super) const fn whole(points: u32) -> Self {
        Self(points * 100)
    }

    fn share(self, part: usize, of: usize) -> Self {
        let hundredths = f64::from(self.0) * part as f64 / of.max(1) as f64;
        Self(hundredths.round() as u32)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|part| part.0).sum())
    }
}

impl Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 100.0).fmt(out)
    }
}

/// A program's result in one band, which is a range of case sizes with points of its own.
pub(crate) struct BandMark {
    /// The numbers of cities in the band's smallest case and in its largest.
    pub cities: [usize; 2],
    pub passed: usize,
    pub cases: usize,
    pub most_points: Points,
}

impl BandMark {
    /// Counts the passes in `band`. Returns `None` if the exam has no case in it.
    fn of(band: &Band, exam: &Exam, passes: &[bool]) -> Option<Self> {
        let sizes = exam.cases().iter().map(|case| case.realm.cities());
        let is_in_band = |(_, size): &(usize, usize)| band.sizes.contains(size);
        let own = Vec::from_iter(sizes.enumerate().filter(is_in_band));
        let passed = own
            .iter()
            .filter(|(index, _)| passes.get(*index) == Some(&true));
        Some(Self {
            cities: [own.first()?.1, own.last()?.1],
            passed: passed.count(),
            cases: own.len(),
            most_points: Points::whole(band.points),
        })
    }

    pub(crate) fn points(&self) -> Points {
        self.most_points.share(self.passed, self.cases)
    }
}

/// A program's result in each band for which the exam has cases.
pub(crate) struct Mark {
    pub small: Vec<BandMark>,
    pub large: Option<BandMark>,
}

impl Mark {
    /// Marks an exam from one flag for each case, in order. A case without a flag has failed.
    pub(crate) fn of(exam: &Exam, passes: &[bool]) -> Self {
        let in_band = |band: &Band| BandMark::of(band, exam, passes);
        let mut small = Vec::from_iter(SMALL_BANDS.iter().filter_map(in_band));
        // A band without cases hands its points to the others.
        let all = Points::whole(SMALL_POINTS);
        let present: Points = small.iter().map(|band| band.most_points).sum();
        for band in &mut small {
            band.most_points = all.share(band.most_points.0 as usize, present.0 as usize);
        }
        Self {
            small,
            large: in_band(&LARGE_BAND),
        }
    }

    /// Returns the mark that `trials` would have earned with a time limit of `limit`. Once a case
    /// is over the limit, the larger ones count as failed.
    pub(super) fn within(exam: &Exam, trials: &[Trial], limit: Duration) -> Self {
        let is_in_time = |trial: &Trial| trial.run.time_by(Clock::Cpu) <= limit;
        let late = trials.iter().find(|trial| !is_in_time(trial));
        let most_cities = late.map_or(usize::MAX, |trial| trial.realm.cities());
        let passes = trials.iter().map(|trial| {
            trial.verdict == Verdict::Pass
                && is_in_time(trial)
                && trial.realm.cities() <= most_cities
        });
        Self::of(exam, &Vec::from_iter(passes))
    }

    pub(super) fn is_full(&self) -> bool {
        self.total() == self.most_points()
    }

    pub(crate) fn bands(&self) -> impl Iterator<Item = &BandMark> {
        self.small.iter().chain(&self.large)
    }

    pub(crate) fn small_points(&self) -> Points {
        self.small.iter().map(BandMark::points).sum()
    }

    pub(crate) fn large_points(&self) -> Points {
        self.large.iter().map(BandMark::points).sum()
    }

    pub(crate) fn total(&self) -> Points {
        self.bands().map(BandMark::points).sum()
    }

    pub(crate) fn most_points(&self) -> Points {
        self.bands().map(|band| band.most_points).sum()
    }
}
