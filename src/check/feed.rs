//! The ways in which a program may expect to be run on a realm.

use crate::process::RunOptions;
use crate::realm::Realm;
use crate::text::joined;

/// How a program is run and given its taxes. The default is the way that the manual describes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feed {
    pub count: Count,
    pub options: RunOptions,
    /// Whether a line with other taxes comes first. A driver that calls the program on each line
    /// then shows whether it keeps something between calls.
    pub follows_another: bool,
}

/// Where the number of cities stands before the taxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Count {
    #[default]
    Nowhere,
    OwnLine,
    SameLine,
}

impl Feed {
    /// Lists the forms of input other than the default, those with only one change first.
    pub(super) fn others() -> impl Iterator<Item = Self> {
        let counts = [Count::Nowhere, Count::OwnLine, Count::SameLine];
        let with = move |is_rerouted: bool| {
            counts.map(|count| Self {
                count,
                options: RunOptions {
                    is_rerouted,
                    has_large_stack: false,
                },
                follows_another: false,
            })
        };
        [false, true].into_iter().flat_map(with).skip(1)
    }

    /// Writes the program's input for `realm`.
    pub(super) fn text(self, realm: &Realm) -> String {
        let cities = realm.cities();
        let taxes = joined(realm.taxes(), " ");
        match self.count {
            _ if self.follows_another => {
                let others = joined(realm.taxes().iter().map(|tax| 3 * tax + 1), " ");
                format!("{others}\n{taxes}\n")
            }
            Count::Nowhere => format!("{taxes}\n"),
            Count::OwnLine => format!("{cities}\n{taxes}\n"),
            Count::SameLine => format!("{cities} {taxes}\n"),
        }
    }
}
