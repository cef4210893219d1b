//! Describes what a swap does: what each side gains or loses, and which cities pay again.

use super::medals::listed;
use crate::engine::Prospect;
use crate::puzzle::Cause;
use crate::realm::Side;
use crate::text::{capitalised, grouped, joined};

/// The most cities that are named by their taxes. A longer run is named by its city numbers.
const MOST_NAMED: usize = 4;

/// Describes the swap's effect in a line for each side, starting with the one that gains more.
pub(crate) fn told(cause: &Cause) -> String {
    let mut sides = [Side::West, Side::East];
    sides.sort_by_key(|&side| -cause.gain(side, Prospect::worth));
    let [first, second] = sides.map(|side| of_side(cause, side));
    format!(
        "At {} {first}.\n{}.",
        cause.after.year.wall(),
        capitalised(&second)
    )
}

/// Spells out each side's worth as a sum of taxes times payments, for those without the board.
pub(crate) fn sums(cause: &Cause) -> String {
    let after = &cause.after;
    let [west, east] = [after.year.west, after.year.east].map(|side| {
        let paid = |city| format!("{}×{}", after.tax(city), after.payments.times(city));
        let sum = joined(side.territory.numbers().map(paid), " + ");
        format!("{sum} = {}", side.worth())
    });
    format!("Each tax times how often it is paid: west {west}, east {east}.")
}

pub(super) fn often(times: usize) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        3 => "three times".to_owned(),
        4 => "four times".to_owned(),
        _ => format!("{times} times"),
    }
}

fn of_side(cause: &Cause, side: Side) -> String {
    let gain = cause.gain(side, Prospect::worth);
    let worth = grouped(cause.after.year.side(side).worth());
    let verb = match gain {
        0 => return format!("the {side} stays at {worth}"),
        1.. => "rises",
        _ => "falls",
    };
    let why = match cause.lone_change(side) {
        Some(city) => one_place(cause, city),
        None => now_and_later(cause, side),
    };
    let was = grouped(cause.before.year.side(side).worth());
    format!("the {side} {verb} from {was} to {worth}: {why}")
}

fn one_place(cause: &Cause, city: usize) -> String {
    let old = cause.before.tax(city);
    let new = cause.after.tax(city);
    let pays = match (cause.after.payments.times(city), old.abs_diff(new)) {
        (1, _) => "only once".to_owned(),
        (2, change) => format!("twice (2 × a difference of {change})"),
        (times, change) => format!("{times} times ({times} × a difference of {change})"),
    };
    format!("the {new} replaces the {old} in a place that pays {pays}")
}

fn now_and_later(cause: &Cause, side: Side) -> String {
    let now = cause.gain(side, |prospect| prospect.now);
    let later = cause.gain(side, |prospect| prospect.opt);
    let change = |gold: i64| {
        let way = if gold > 0 { "more" } else { "less" };
        format!("{} {way}", grouped(gold.unsigned_abs()))
    };
    let tax = match (now * later).signum() {
        _ if later == 0 => return "all of it in this year's tax".to_owned(),
        0 => String::new(),
        1 => format!("{} now, and ", change(now)),
        _ => format!("{} now, but ", change(now)),
    };
    let who = paying_again(cause, side).unwrap_or_default();
    let later = change(later);
    format!("{tax}{later} later, as the enemy leaves {who} to pay again")
}

fn paying_again(Cause { after, .. }: &Cause, side: Side) -> Option<String> {
    let cities = after.paying_again(side)?;
    if cities.cities() > MOST_NAMED {
        return Some(cities.to_string());
    }
    let taxes = Vec::from_iter(cities.numbers().map(|city| after.tax(city)));
    Some(format!("the {}", listed(&taxes)?))
}
