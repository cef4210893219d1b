//! Counts how often each city pays its tax. Gold is the sum of each tax times that count.

use super::Plan;
use crate::engine::Year;
use crate::realm::{Realm, Territory};

/// The territories that pay tax in a game or a plan, with one entry for each payment.
#[derive(Clone, Debug)]
pub(crate) struct Payments(Vec<Territory>);

impl Payments {
    pub(crate) fn of_game(years: &[Year]) -> Self {
        Self(years.iter().map(Year::held).collect())
    }

    /// Lists the payments of both sides of the plan's wall, each as if the enemy had left it.
    pub(crate) fn of_plan(plan: &Plan, realm: &Realm) -> Self {
        let mut paying = Vec::new();
        for stretch in plan
            .sides()
            .into_iter()
            .flat_map(|side| plan.years_from(side))
        {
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
        self.0.iter().filter(|payer| payer.contains(city)).count()
    }
}
