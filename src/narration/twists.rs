//! Words a swap's twist (its surprising feature) as a hint, and as one sentence after the win.

use super::cause::often;
use crate::puzzle::{Cause, Twist};
use crate::realm::Side;
use crate::text::{counted, grouped};

pub(crate) const fn name(twist: Twist) -> &'static str {
    match twist {
        Twist::Quiet => "quiet",
        Twist::Alone => "alone",
        Twist::Coin => "coin",
        Twist::Giant => "giant",
        Twist::Uneven => "uneven",
        Twist::Uphill => "uphill",
    }
}

/// Defines a twist, in a phrase to follow its name.
pub(crate) const fn meaning(twist: Twist) -> &'static str {
    match twist {
        Twist::Quiet => "both cities lie on one side of the wall",
        Twist::Alone => "one side is a single city",
        Twist::Coin => "a coin or two cross the wall, and count many times over",
        Twist::Giant => "the richest city pays more than once",
        Twist::Uneven => "a wall that splits the tax more evenly loses",
        Twist::Uphill => "the swap makes the two sides' taxes less even",
    }
}

/// Returns the first hint, which is about the right swap and not the board on the screen.
pub(super) const fn hint(twist: Option<Twist>) -> &'static str {
    match twist {
        Some(Twist::Quiet) => "The right swap moves nothing across its wall. Order matters too.",
        Some(Twist::Alone) => "After the right swap, one side of the best wall is a single city.",
        Some(Twist::Coin) => "The right swap moves only a coin or two across its wall.",
        Some(Twist::Giant) => "After the right swap, even the richest city can pay again.",
        Some(Twist::Uneven) => {
            "After the right swap, the wall that splits the tax most evenly is not the best."
        }
        Some(Twist::Uphill) => {
            "The right swap makes the tax on the two sides of its wall less even."
        }
        None => "No trick here: the right swap helps the weaker side of its wall.",
    }
}

/// Names and defines each twist of a winning swap.
pub(super) fn defined(won: &Cause) -> String {
    let defined = |&twist: &Twist| format!("Twist \"{}\": {}.", name(twist), meaning(twist));
    match Vec::from_iter(Twist::all_of(won).iter().map(defined)).join(" ") {
        none if none.is_empty() => {
            "Some puzzles have no twist, so the plain move is worth a look.".to_owned()
        }
        all => all,
    }
}

/// Sums up a winning swap's idea, going by its first twist.
pub(crate) fn idea(won: &Cause) -> String {
    let year = won.after.year;
    match Twist::all_of(won).first() {
        Some(Twist::Quiet) => format!("Nothing crossed the wall: in this order {}.", gainer(won)),
        Some(Twist::Alone) => alone(won),
        Some(Twist::Coin) => format!(
            "Just {} crossed the wall, but par rose by {}, and {}.",
            counted(won.coins_moved() as usize, "coin", "coins"),
            grouped(won.par_gained()),
            gainer(won)
        ),
        Some(Twist::Giant) => format!(
            "On its side of the wall, the enemy has to spare the richest city: {}.",
            paying(won, won.after.richest().unwrap_or(1))
        ),
        Some(Twist::Uneven) => uneven(won),
        Some(Twist::Uphill) => format!(
            "Less even is better. At {} the swap tips the tax from {} and {} to {} and {}, but {}.",
            year.wall(),
            grouped(won.before.year.west.now),
            grouped(won.before.year.east.now),
            grouped(year.west.now),
            grouped(year.east.now),
            gainer(won)
        ),
        None => plain(won),
    }
}

fn alone(won: &Cause) -> String {
    let year = won.after.year;
    let side = if year.west.territory.is_lone() {
        Side::West
    } else {
        Side::East
    };
    let others = year.side(side.opposite());
    format!(
        "The {} stands alone, and the other {} cities pay {} now and {} later.",
        year.side(side).now,
        others.territory.cities(),
        grouped(others.now),
        grouped(others.opt)
    )
}

fn uneven(won: &Cause) -> String {
    let year = won.after.year;
    let side = if year.west.now < year.east.now {
        Side::West
    } else {
        Side::East
    };
    let poorer = year.side(side);
    let later_gold =
        |&city: &usize| won.after.tax(city) as usize * (won.after.payments.times(city) - 1);
    let cities = poorer.territory;
    let city = cities
        .numbers()
        .max_by_key(later_gold)
        .unwrap_or(cities.first());
    format!(
        "The most even wall, {}, loses to {}. There the {side} has a tax of just {} against {}, \
         but {}.",
        won.after.even_wall(),
        year.wall(),
        grouped(poorer.now),
        grouped(year.side(side.opposite()).now),
        paying(won, city)
    )
}

fn plain(won: &Cause) -> String {
    let short = won.before.year.attack().opposite();
    let cities = won.after.year.side(short).territory;
    let [west, east] = won.swap.cities();
    let newcomer = if cities.contains(west) { west } else { east };
    format!(
        "At {} the {short} was worth {} before the swap. With the {} in place of the {}, it is \
         worth {}.",
        won.after.year.wall(),
        grouped(won.before.year.side(short).worth()),
        won.after.tax(newcomer),
        won.before.tax(newcomer),
        grouped(won.after.year.side(short).worth()),
    )
}

/// Says how often a city pays, for the city whose payments gained the most gold by the swap.
fn gainer(won: &Cause) -> String {
    let cities = won.after.year.before();
    let gain = |&city: &usize| {
        let more = won.times_gained_by_city(city) as i64;
        (
            more * i64::from(won.after.tax(city)),
            won.after.payments.times(city),
        )
    };
    paying(
        won,
        cities.numbers().max_by_key(gain).unwrap_or(cities.first()),
    )
}

fn paying(won: &Cause, city: usize) -> String {
    let article = if won.after.is_only_of_its_tax(city) {
        "the"
    } else {
        "one"
    };
    let times = often(won.after.payments.times(city));
    format!("{article} {} pays {times}", won.after.tax(city))
}
