//! Judges answers that are an amount of gold, and names the likely cause of a wrong one.

use super::worths;
use crate::engine::Year;
use crate::narration::leaves;
use crate::realm::{Realm, Territory};
use crate::solver::Table;
use crate::text::capitalised;
use crate::tutorial::step::Judgement;

pub(super) fn opt(table: &Table, cell: Territory, number: u64) -> Judgement {
    let Some(best) = table.best_year(cell) else {
        let no_wall = format!("There is no room for a wall in {cell} alone");
        return if number == 0 {
            Ok(format!("{no_wall}, so the gain is 0."))
        } else {
            Err(format!(
                "{no_wall}. With no wall there is no next year, and no {number} to collect."
            ))
        };
    };
    let years = || cell.walls().map(|wall| table.year(cell, wall));
    Err(if number == best.yields() {
        return Ok(match cell.cities() {
            2 => leaves(&best),
            _ => format!("{} No wall does better.", leaves(&best)),
        });
    } else if number == table.worth(cell) {
        format!(
            "{number} is the worth of {cell}, with their own tax. Count only what a wall yields."
        )
    } else if let Some(year) = years().find(|year| year.yields() == number) {
        format!(
            "{number} is what {} yields, but another wall does better.",
            year.wall()
        )
    } else if let Some(year) = years().find(|year| year.taken().worth() == number) {
        format!(
            "{}, but the enemy would not leave you the {number}.",
            worths(&year)
        )
    } else if let Some(year) = years().find(|year| year.tax() == number) {
        format!(
            "{number} is only what {} pay now. Add what they gain later.",
            year.held()
        )
    } else if number > best.yields() {
        format!("No wall has two sides that are both worth {number} or more.")
    } else {
        format!("There is a wall where both sides are worth more than {number}.")
    })
}

pub(super) fn worth(table: &Table, cities: Territory, number: u64) -> Judgement {
    let now = table.realm().tax(cities);
    let opt = table.opt_of(cities);
    match number.checked_sub(now) {
        Some(gain) if gain == opt => Ok(format!(
            "{}: {now} now + {opt} later = {number}.",
            capitalised(&cities.to_string())
        )),
        Some(0) => Err(format!(
            "{number} is what they pay now. Add what they will pay next year."
        )),
        Some(gain) => Err(format!(
            "{number} would be {now} now and {gain} later. Which city will the enemy leave you?"
        )),
        None => Err(format!(
            "{number} is less than the {now} that they pay this year alone."
        )),
    }
}

pub(super) fn yields(year: &Year, number: u64) -> Judgement {
    let wall = year.wall();
    Err(if number == year.yields() {
        return Ok(format!("{}, so it yields {number}.", worths(year)));
    } else if number == year.taken().worth() {
        format!("{number} is the larger worth at {wall}. The enemy takes that side.")
    } else if let Some(side) = [year.west, year.east]
        .iter()
        .find(|side| side.now == number)
    {
        format!(
            "{number} is only what {} pay now. Compare the worths.",
            side.territory
        )
    } else {
        format!("Neither side of {wall} is worth {number}. Find both worths, and take the smaller.")
    })
}

pub(super) fn tax(realm: &Realm, cities: Territory, number: u64) -> Judgement {
    let first = cities.first();
    let last = cities.last();
    let sums = realm.prefix();
    let is_right = number == realm.tax(cities);
    match first {
        1 if is_right => Ok(format!(
            "P[{last}] = P[{}] + p[{last}] = {} + {} = {number}.",
            last - 1,
            sums[last - 1],
            number - sums[last - 1]
        )),
        1 => Err(format!(
            "It is not {number}. P[{}] has all the cities but the last one.",
            last - 1
        )),
        _ if is_right => Ok(format!(
            "P[{last}] - P[{}] = {} - {} = {number}.",
            first - 1,
            sums[last],
            sums[first - 1]
        )),
        _ if number == sums[last] - sums[first] => Err(format!(
            "{number} is P[{last}] - P[{first}], which takes away city {first} as well."
        )),
        _ => Err(format!(
            "It is not {number}. Start from P[{last}], and take away the cities before city {first}."
        )),
    }
}
