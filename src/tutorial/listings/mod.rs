//! The programs that the lessons show.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Listing {
    Cubic,
    /// The cubic program in Java, written as a student should hand it in.
    Java,
    /// The one method of the Java program that changes for a binary search.
    JavaSearch,
    Memoised,
    /// Line for line with the cubic one, so that the change stands out. REPORT.md has it too.
    Quadratic,
}

impl Listing {
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Cubic => include_str!("cubic.txt"),
            Self::Java => include_str!("java.txt"),
            Self::JavaSearch => include_str!("java-search.txt"),
            Self::Memoised => include_str!("memoised.txt"),
            Self::Quadratic => include_str!("quadratic.txt"),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Cubic => "Every wall: O(n³)",
            Self::Java => "Every wall, in Java: O(n³)",
            Self::JavaSearch => "Binary search, in Java: O(n² log n)",
            Self::Memoised => "Every wall, memoised: O(n³)",
            Self::Quadratic => "One pointer a row: O(n²)",
        }
    }

    /// What each line is for, where that needs saying.
    pub(crate) fn purposes(self) -> [&'static str; 11] {
        let table = |[first, second, third]: [&'static str; 3]| {
            [
                "worth: now plus later",
                "P: prefix sums of p",
                "",
                "lone cities gain 0",
                "short territories first",
                "",
                "",
                first,
                second,
                third,
                "par",
            ]
        };
        match self {
            Self::Cubic => table(["the best so far", "every wall", "the recurrence"]),
            Self::Quadratic => table([
                "on to the crossing,",
                "never back",
                "the better of two walls",
            ]),
            // The Java listings have comments of their own.
            Self::Java | Self::JavaSearch => [""; 11],
            Self::Memoised => [
                "worth: now plus later",
                "",
                "all cells start empty",
                "",
                "none for a lone city",
                "the recurrence",
                "",
                "P: prefix sums of p",
                "",
                "",
                "par",
            ],
        }
    }
}
