//! Judges answers that name a wall or a side.

use std::cmp::Ordering;

use super::{Case, worths};
use crate::engine::Year;
use crate::narration::{leaves, outcome};
use crate::realm::{Side, Territory, Wall};
use crate::solver::Table;
use crate::tutorial::step::{Judgement, Task};

pub(super) fn wall(table: &Table, task: Task, year: &Year) -> Judgement {
    let held = year.before();
    let wall = year.wall();
    let taxes = format!(
        "{} in the west and {} in the east",
        year.west.now, year.east.now
    );
    match task {
        Task::Build(asked) if wall.number() != asked => Err(format!(
            "That is {wall}, with {taxes}. This time, build at {}.",
            Wall::after(asked)
        )),
        Task::BuildEven if table.realm().even_walls(held).all(|even| even != wall) => Err(format!(
            "{wall} has {taxes}. Another wall brings them closer."
        )),
        Task::PlayBest | Task::FindBest if table.cost(held, wall) > 0 => Err(format!(
            "{} Another wall leaves you {} more.",
            leaves(year),
            table.cost(held, wall)
        )),
        Task::FindBest => Ok(leaves(year)),
        Task::FindCrossing => match wall.cmp(&table.crossing(held)) {
            Ordering::Less => Err(format!("{}: the west is still behind.", worths(year))),
            Ordering::Greater => Err(format!(
                "{}, but the west had caught up before that.",
                worths(year)
            )),
            Ordering::Equal => Ok(format!("{}.", worths(year))),
        },
        _ => Ok(outcome(year)),
    }
}

pub(super) fn pin(table: &Table, cities: Territory, pin: Wall) -> Judgement {
    if !cities.has_wall(pin) {
        return Err(format!("{pin} is not inside {cities}."));
    }
    let now = table.realm().tax(cities);
    let later = table.year(cities, pin).yields();
    let sum = format!(
        "With a pin at {pin}, {cities} pay {now} now + {later} later = {}.",
        now + later
    );
    match table.cost(cities, pin) {
        0 => Ok(sum),
        _ => Err(format!("{sum} Try another.")),
    }
}

pub(super) fn probe(case: &Case<'_>, year: &Year) -> Judgement {
    let doubt = &case.in_doubt;
    let wall = year.wall();
    let first = Wall::after(doubt.start);
    let last = Wall::after(doubt.end - 1);
    if !doubt.contains(&wall.number()) {
        return Err(format!(
            "You know about {wall} already. In doubt are {first} to {last}."
        ));
    }
    let to_west = wall.number() - doubt.start;
    let to_east = doubt.end - 1 - wall.number();
    if to_west.abs_diff(to_east) > 1 {
        return Err(format!(
            "A look at {wall} leaves {to_west} in doubt to its west and {to_east} to its east. \
             Split them evenly."
        ));
    }
    let crossed = case.table.has_crossed(year.before(), wall);
    Ok(format!(
        "{}, so the crossing is {}.",
        worths(year),
        if crossed {
            "here or further west"
        } else {
            "further east"
        }
    ))
}

/// Judges a guess at the enemy's side. It speaks of payments, as worth has not been taught yet.
pub(super) fn attack(year: &Year, side: Side) -> Judgement {
    let left = year.side(side.opposite());
    let payments = match left.opt {
        0 => format!("pays {}, and the game is over", left.now),
        more => format!("pay {} and then {more} more", left.now),
    };
    let result = format!(
        "An attack from the {side} leaves {}, which {payments}.",
        left.territory
    );
    if side == year.attack() {
        Ok(result)
    } else {
        Err(format!(
            "{result} The enemy can leave less than {}.",
            left.worth()
        ))
    }
}
