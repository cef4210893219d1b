//! The cases that every program of a class gets.

use std::ops::RangeInclusive;

use crate::check::{Case, Layout, suite};
use crate::engine::best_line;
use crate::puzzle::Dice;
use crate::realm::Realm;
use crate::solver::Search;

/// The layouts of the cases of over 100 cities, each with the range that its size is drawn from.
const LARGER: [(Layout, RangeInclusive<u32>); 18] = [
    (Layout::Uniform, 101..=140),
    (Layout::GiantInTheEast, 141..=185),
    (Layout::Skewed, 186..=230),
    (Layout::Uniform, 231..=275),
    (Layout::GiantInTheWest, 276..=320),
    (Layout::Skewed, 321..=365),
    (Layout::NearlyRichest, 366..=410),
    (Layout::Uniform, 411..=455),
    (Layout::Skewed, 456..=498),
    (Layout::Skewed, 499..=499),
    (Layout::Uniform, 500..=500),
    (Layout::Richest, 500..=500),
    (Layout::Uniform, 2_000..=2_000),
    (Layout::Skewed, 2_001..=2_165),
    (Layout::NearlyRichest, 2_166..=2_330),
    (Layout::Skewed, 2_331..=2_499),
    (Layout::Uniform, 2_500..=2_500),
    (Layout::Richest, 2_500..=2_500),
];

/// The cases of a whole class. They are fixed beforehand, so no program can change them.
pub(crate) struct Exam {
    cases: Vec<Case>,
}

impl Exam {
    pub(crate) fn new(mut cases: Vec<Case>) -> Self {
        cases.sort_by_key(|case| case.realm.cities());
        Self { cases }
    }

    /// Returns the cases, the smallest first.
    pub(crate) fn cases(&self) -> &[Case] {
        &self.cases
    }
}

pub(crate) fn built_in_cases(seed: u64) -> Vec<Case> {
    let mut cases = suite(seed);
    cases.retain(|case| case.realm.cities() <= 100);
    let mut dice = Dice::on_stream(seed, 2);
    for (layout, sizes) in LARGER {
        let cities = dice.within(sizes);
        let realm = match layout {
            Layout::Richest => Realm::new(layout.taxes(cities, &mut dice)).ok(),
            _ => std::iter::repeat_with(|| with_a_valley(layout, cities, &mut dice))
                .flatten()
                .find(defeats_the_shortcuts),
        };
        cases.extend(realm.map(|realm| Case {
            name: format!("{cities}-{}", layout.name()),
            realm,
        }));
    }
    cases
}

/// Draws a realm with a run of poor cities at the wall that splits its taxes most evenly. Without
/// that run the best wall is nearly always beside the even one, so a greedy program passes.
fn with_a_valley(layout: Layout, cities: u32, dice: &mut Dice) -> Option<Realm> {
    let width = dice.within(cities / 20..=cities / 8);
    let hills = Realm::new(layout.taxes(cities - width, dice)).ok()?;
    let even = hills.even_walls(hills.whole()).next()?.number();
    let mean_tax = hills.tax(hills.whole()) as u32 / cities;
    let valley = (0..width).map(|_| dice.within(1..=1 + mean_tax / 50));
    let mut taxes = hills.taxes().to_vec();
    taxes.splice(even..even, valley);
    Realm::new(taxes).ok()
}

/// Whether the best first walls are far from the most even ones. A program that looks only near
/// those then gets less than par. One whose enemy compares taxes gets more, at a wall between the
/// two, where the poorer side is worth more.
fn defeats_the_shortcuts(realm: &Realm) -> bool {
    /// The least distance, which allows for a second best wall and a neighbour of the even one.
    const FAR: usize = 4;
    let years = best_line(&mut Search::new(realm));
    years.first().is_some_and(|first| {
        let mut even = realm.even_walls(realm.whole());
        even.all(|wall| wall.number().abs_diff(first.wall().number()) >= FAR)
    })
}
