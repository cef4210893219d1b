//! The cases of `lastwall check`. The written ones catch every wrong solution in its tests by
//! themselves, so no seed is lenient; the drawn ones are for the bugs that nobody foresaw.

use std::ops::RangeInclusive;

use crate::assignment::LARGE_CITIES;
use crate::puzzle::Dice;
use crate::realm::{MAX_TAX, Realm};

pub(crate) const DEFAULT_SUITE_SEED: u64 = 0;

#[derive(Clone)]
pub(crate) struct Case {
    /// The case's name, such as `02-pair`, or the name of the source that it came from.
    pub name: String,
    pub realm: Realm,
}

/// The written cases. Few share a size, as a program that hangs takes the whole limit on each.
const SMALL: [(&str, &[u32]); 19] = [
    ("pair-with-no-crossing", &[3, 7]),
    ("pair", &[7, 3]),
    ("richer-side-is-worth-less", &[3, 2, 6]),
    ("tied-worths", &[4, 2, 8]),
    ("tied-taxes", &[9, 5, 4]),
    ("best-wall-at-the-east-end", &[1, 2, 1, 9]),
    ("best-wall-at-the-west-end", &[9, 2, 1, 1]),
    ("even-wall-loses", &[4, 4, 2, 9]),
    ("reference", &[8, 6, 2, 4, 2]),
    ("equal-taxes", &[5, 5, 5, 5, 5]),
    ("giant-in-the-middle", &[2, 3, 40, 5, 1]),
    ("pointer-leaps", &[1, 1, 1, 1, 1, 6]),
    ("two-best-walls", &[2, 1, 4, 4, 1, 2]),
    ("doubling-taxes", &[1, 2, 4, 8, 16, 32, 64]),
    ("halving-taxes", &[64, 32, 16, 8, 4, 2, 1]),
    ("giants-at-both-ends", &[20, 1, 3, 2, 1, 4, 2, 17]),
    ("long-game", &[9, 8, 2, 4, 6, 3, 5, 1, 7]),
    ("far-from-even", &[5, 4, 2, 9, 12, 12, 1, 2, 2, 2, 3, 52]),
    ("far-from-even", &[52, 3, 2, 2, 2, 1, 12, 12, 9, 2, 4, 5]),
];

/// The drawn cases. Few are large, and none lies between 300 and 600, so that a slow language gets
/// through. The further cases fill that gap.
const LARGER: [(Layout, &[usize]); 9] = [
    (Layout::Tiny, &[8, 11, 16, 33, 70]),
    (
        Layout::Skewed,
        &[9, 10, 14, 20, 28, 50, 90, 200, 1_200, 2_500],
    ),
    (Layout::Uniform, &[13, 24, 80, 300, 2_500]),
    (Layout::Richest, &[6, 17, 2_500]),
    (Layout::NearlyRichest, &[2_499]),
    (Layout::Rising, &[40]),
    (Layout::Falling, &[45]),
    (Layout::GiantInTheEast, &[22, 100, 600]),
    (Layout::GiantInTheWest, &[26, 99]),
];

/// The ranges from each of which one further case draws its size.
const BETWEEN: [(Layout, RangeInclusive<u32>); 5] = [
    (Layout::Uniform, 101..=180),
    (Layout::Tiny, 181..=260),
    (Layout::Skewed, 261..=340),
    (Layout::NearlyRichest, 341..=420),
    (Layout::Uniform, 421..=498),
];
/// The further cases at the sizes where a course's groups of tests end and begin.
const EDGES: [(Layout, u32); 4] = [
    (Layout::Skewed, 499),
    (Layout::Uniform, 500),
    (Layout::Richest, 500),
    (Layout::Uniform, 2_000),
];
/// This case catches a memo that is keyed by two numbers joined as text, and so takes (1, 323) for
/// (13, 23). Its par is the worth of that first range. At this size a scan, a binary search and a
/// pointer all visit the second, whether they count cities from 0 or from 1.
const COLLIDING_KEYS: (Layout, u32) = (Layout::RichestInTheWest, 324);

/// A pattern of taxes for a case of any size.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    Tiny,
    Skewed,
    Uniform,
    Richest,
    /// Taxes just under the maximum, whose sums, unlike `Richest`'s, do not fit a 32-bit float.
    NearlyRichest,
    Rising,
    Falling,
    /// The last city has about the tax of all the others, so the best wall is far from even.
    GiantInTheEast,
    GiantInTheWest,
    /// The first city outweighs all the others, so par is what those are worth together.
    RichestInTheWest,
}

impl Layout {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tiny => "many-ties",
            Self::Skewed => "skewed-taxes",
            Self::Uniform => "uniform-taxes",
            Self::Richest => "largest-sums",
            Self::NearlyRichest => "large-odd-sums",
            Self::Rising => "rising-taxes",
            Self::Falling => "falling-taxes",
            Self::GiantInTheEast => "giant-in-the-east",
            Self::GiantInTheWest => "giant-in-the-west",
            Self::RichestInTheWest => "richest-in-the-west",
        }
    }

    pub(crate) fn taxes(self, cities: u32, dice: &mut Dice) -> Vec<u32> {
        let tax = |city: u32| match self {
            Self::Tiny => 1 + dice.below(3),
            Self::Skewed => dice.log_uniform(MAX_TAX),
            Self::Uniform => 1 + dice.below(MAX_TAX),
            Self::Richest => MAX_TAX,
            Self::NearlyRichest => MAX_TAX - city * city % 101,
            Self::Rising => city,
            Self::Falling => cities + 1 - city,
            Self::GiantInTheEast if city == cities => 2 * cities,
            Self::GiantInTheWest if city == 1 => 2 * cities,
            Self::RichestInTheWest if city == 1 => MAX_TAX,
            Self::GiantInTheEast | Self::GiantInTheWest | Self::RichestInTheWest => 1 + city % 3,
        };
        (1..=cities).map(tax).collect()
    }
}

/// Builds the main cases of `check`, smallest first.
pub(crate) fn suite(seed: u64) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    let mut cases = Vec::from(SMALL.map(|(name, taxes)| (name, taxes.to_vec())));
    for (layout, sizes) in LARGER {
        for &cities in sizes {
            cases.push((layout.name(), layout.taxes(cities as u32, &mut dice)));
        }
    }
    cases.sort_by_key(|(_, taxes)| taxes.len());
    let case = |(number, (name, taxes)): (u32, (&str, Vec<u32>))| {
        Some(Case {
            name: format!("{number:02}-{name}"),
            realm: Realm::new(taxes).ok()?,
        })
    };
    (1..).zip(cases).filter_map(case).collect()
}

/// Builds the cases for a program that passes the suite, smallest first. They have the sizes that
/// the suite lacks, up to and including `most_cities`.
pub(crate) fn further_cases(seed: u64, most_cities: Option<usize>) -> Vec<Case> {
    let mut dice = Dice::on_stream(seed, 1);
    let drawn = BETWEEN.map(|(layout, sizes)| (layout, dice.within(sizes)));
    let mut wanted = [&drawn[..], &EDGES].concat();
    if let Some(most) = most_cities.map(|most| most.min(*LARGE_CITIES.end()) as u32) {
        wanted.retain(|&(_, cities)| cities <= most);
        let is_new = wanted.iter().all(|&(_, cities)| cities < most);
        wanted.extend(is_new.then_some((Layout::Uniform, most)));
    }
    let fits = most_cities.is_none_or(|most| COLLIDING_KEYS.1 as usize <= most);
    wanted.extend(fits.then_some(COLLIDING_KEYS));
    wanted.sort_by_key(|&(_, cities)| cities);
    let case = |(layout, cities): (Layout, u32)| {
        Some(Case {
            name: format!("further-{cities}-{}", layout.name()),
            realm: Realm::new(layout.taxes(cities, &mut dice)).ok()?,
        })
    };
    wanted.into_iter().filter_map(case).collect()
}
