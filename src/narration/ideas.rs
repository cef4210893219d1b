//! Finds which of the campaign's ideas a wrong first wall overlooked.

use crate::engine::{Prospect, ReviewedYear};
use crate::max_coin_value;
use crate::puzzle::Rule;
use crate::solver::Table;

/// Returns the chapter whose idea explains a wrong wall, if one does, and a sentence on why.
pub(crate) fn missed_idea(
    table: &Table,
    reviewed: &ReviewedYear,
) -> Option<(&'static str, String)> {
    let realm = table.realm();
    let held = reviewed.played.before();
    let left = reviewed.played.left();
    let cities = left.territory;
    let best = reviewed.best.wall();
    let at_least = realm.poorer_half(held, best);
    if left.now < at_least {
        let why = format!(
            "you are left {} a year, where either side of {best} pays {at_least} or more.",
            left.now
        );
        return Some(("Balance", why));
    }
    if cities.is_lone() {
        let why = format!("{cities} pays {} once, and the game is over.", left.now);
        return Some(("A lone city", why));
    }
    if cities.cities() == 2 {
        let why = format!(
            "next year {cities} pay only the smaller of the two, {}.",
            left.opt
        );
        return Some(("Pairs", why));
    }
    let giant = cities
        .numbers()
        .max_by_key(|&city| realm.taxes()[city - 1])?;
    if worth_with_at_an_end(table, left, giant) >= reviewed.best.yields() {
        let why =
            format!("{cities} split badly, for their richest, city {giant}, is not at an end.");
        return Some(("Order matters", why));
    }
    let falls_next = table.best_year(cities)?.taken().territory.contains(giant);
    if falls_next && 2 * u64::from(realm.taxes()[giant - 1]) > left.now {
        let why = format!("city {giant} pays most of that tax, and falls next year.");
        return Some(("A lone city", why));
    }
    let looks_best = Rule::Planner
        .walls(realm, held)
        .contains(&reviewed.played.wall());
    let why = "two years of tax favour your wall, and the years after them do not.";
    looks_best.then(|| ("The long game", why.to_owned()))
}

/// Returns a side's worth with `city` moved to the better end, or 0 if it is at an end already.
fn worth_with_at_an_end(table: &Table, side: Prospect, city: usize) -> u64 {
    let mut others = table.realm().taxes_of(side.territory).to_vec();
    let tax = others.remove(city - side.territory.first());
    let is_inside = side.territory.first() < city && city < side.territory.last();
    let orders = [
        [&[tax], &others[..]].concat(),
        [&others[..], &[tax]].concat(),
    ];
    let later = orders
        .iter()
        .filter_map(|taxes| max_coin_value(taxes).ok())
        .max();
    later
        .filter(|_| is_inside)
        .map_or(0, |later| side.now + later)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::review;
    use crate::level::{Campaign, Kind};
    use crate::{Game, Realm, Wall};

    fn idea(taxes: &[u32], wall: usize) -> Option<(&'static str, String)> {
        let mut game = Game::new(Table::new(Realm::new(taxes).unwrap()).unwrap());
        game.build(Wall::after(wall)).unwrap();
        let reviewed = review(&game)[0];
        assert!(reviewed.cost() > 0);
        missed_idea(game.table(), &reviewed)
    }

    #[test]
    fn each_idea_is_a_chapters_and_is_named_where_it_explains_the_loss() {
        let cases: [(&[u32], usize, &str, &str); 6] = [
            (
                &[8, 6, 2, 4, 2],
                3,
                "Balance",
                "left 6 a year, where either side of 2|3 pays 8",
            ),
            (&[4, 4, 2, 9], 3, "A lone city", "city 4 pays 9 once"),
            (
                &[10, 7, 2, 3, 15],
                3,
                "Pairs",
                "cities 4-5 pay only the smaller of the two, 3",
            ),
            (
                &[11, 13, 4, 6, 14, 6],
                3,
                "Order matters",
                "their richest, city 5,",
            ),
            (
                &[31, 1, 1, 3, 14, 1, 7, 1, 2],
                3,
                "A lone city",
                "city 1 pays most",
            ),
            (
                &[9, 2, 18, 16, 90, 8, 17, 1, 7, 9],
                4,
                "The long game",
                "two years",
            ),
        ];
        assert_eq!(idea(&[41, 34, 27, 20, 40, 32, 66, 82, 17, 2], 6), None);
        let chapters = Campaign::built_in(Kind::Walls).entries;
        for (taxes, wall, name, words) in cases {
            let (named, why) = idea(taxes, wall).unwrap_or_default();
            assert!(
                named == name && why.contains(words),
                "{taxes:?}: {named}: {why}"
            );
            assert!(chapters.iter().any(|entry| entry.chapter == name));
        }
    }
}
