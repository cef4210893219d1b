//! How often each city pays. Gold is the sum of each tax times that.

use super::Plan;
use crate::engine::Year;
use crate::realm::{Realm, Territory};

/// A territory for each time that one pays its tax.
#[derive(Clone, Debug)]
pub(crate) struct Payments(Vec<Territory>);

impl Payments {
    pub(crate) fn of_game(years: &[Year]) -> Self {
        Self(years.iter().map(Year::held).collect())
    }

    /// Each side pays as if the enemy had left it, so each adds up to its figure.
    pub(crate) fn of_plan(plan: &Plan, realm: &Realm) -> Self {
        let mut paying = Vec::new();
        for stretch in plan.sides().into_iter().flat_map(|it| plan.years_from(it)) {
            let cities = stretch.cities;
            paying.push(cities);
            // A plan does not split a pair.
            if cities.cities() == 2 {
                paying.push(Year::of_pair(realm, cities).held());
            }
        }
        Self(paying)
    }

    pub(crate) fn times(&self, city: usize) -> usize {
        self.0.iter().filter(|it| it.contains(city)).count()
    }
}
