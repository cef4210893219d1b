//! The facts of the course's assignment: its sizes, points and limits, each written once.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The Java class that students hand in.
pub(crate) const CLASS: &str = "Program3";

/// The most cities of a small case. A cubic program is quick enough for these.
pub(crate) const MOST_SMALL_CITIES: usize = 500;
/// The sizes of the assignment's large cases.
pub(crate) const LARGE_CITIES: RangeInclusive<usize> = 2_000..=2_500;

pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(10);
pub(crate) const MEGABYTES: f64 = 128.0;
pub(crate) const STACK_MEGABYTES: u64 = 64;
/// The fastest growth of steps that earns the large points. It lies between the 2.2 that
/// n² log n reads at the large sizes and the 3 of n³.
pub(crate) const MAX_GROWTH: f64 = 2.6;

/// A range of sizes whose cases share some points.
pub(crate) struct Band {
    pub sizes: RangeInclusive<usize>,
    pub points: u32,
}

/// The bands of the small cases. Most of their points lie where a course's own tests do.
pub(crate) const SMALL_BANDS: [Band; 3] = [
    Band {
        sizes: 1..=20,
        points: 10,
    },
    Band {
        sizes: 21..=100,
        points: 10,
    },
    Band {
        sizes: 101..=MOST_SMALL_CITIES,
        points: 50,
    },
];
pub(crate) const SMALL_POINTS: u32 =
    SMALL_BANDS[0].points + SMALL_BANDS[1].points + SMALL_BANDS[2].points;
/// The band of every larger case, which includes a teacher's own of any size.
pub(crate) const LARGE_BAND: Band = Band {
    sizes: MOST_SMALL_CITIES + 1..=usize::MAX,
    points: 30,
};

/// Returns the run times that another machine or day could put on the other side of `limit`.
pub(crate) fn near_the_limit(limit: Duration) -> RangeInclusive<Duration> {
    limit / 2..=limit.saturating_mul(2)
}
