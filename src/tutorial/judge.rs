//! Right answers, and why another is wrong in its own numbers.

use std::cmp::Ordering;
use std::ops::Range;

use super::step::Task;
use crate::engine::Year;
use crate::narration::{leaves, outcome, sum};
use crate::realm::{Side, Territory, Wall};
use crate::solver::{Effort, Table};
use crate::text::{capitalised, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Wall(Wall),
    Side(Side),
    Number(u64),
}

/// A task, and all that its answer depends on.
pub(super) struct Question<'a> {
    pub task: Task,
    pub table: &'a Table,
    pub held: Territory,
    /// The numbers of the walls that a binary search has not settled.
    pub in_doubt: Range<usize>,
}

/// A remark on a right answer, or the reason that it is wrong.
type Judgement = Result<String, String>;

pub(super) fn solution(question: &Question<'_>) -> Option<Answer> {
    let Question {
        task, table, held, ..
    } = *question;
    Some(match task {
        Task::Build(wall) => Answer::Wall(Wall::after(wall)),
        Task::BuildEven => Answer::Wall(table.realm().even_walls(held).next()?),
        Task::Play | Task::FindBest => Answer::Wall(table.best_wall(held)?),
        Task::FindCrossing => Answer::Wall(table.crossing(held)),
        Task::Bisect => Answer::Wall(Wall::after(
            question.in_doubt.start + question.in_doubt.len() / 2,
        )),
        Task::Attack(wall) => Answer::Side(table.year(held, Wall::after(wall)).attack()),
        Task::Opt(cities) => Answer::Number(table.opt_of(cities.into())),
        Task::Worth(cities) => Answer::Number(table.worth(cities.into())),
        Task::CountRoutes(cities) => Answer::Number(routes(held, cities.into()).len() as u64),
        Task::CountCells => Answer::Number(Effort::cells(held.cities())),
        Task::CountWalls => Answer::Number(Effort::every_wall(held.cities())),
        Task::CountSteps => Answer::Number((table.crossing(held).number() - held.first()) as u64),
    })
}

pub(super) fn judge(question: &Question<'_>, answer: Answer) -> Judgement {
    let Question {
        task, table, held, ..
    } = *question;
    match (task, answer, solution(question)) {
        (Task::Bisect, Answer::Wall(wall), _) => probe(question, &table.year(held, wall)),
        (_, Answer::Wall(wall), _) => judge_wall(table, task, &table.year(held, wall)),
        (Task::Attack(wall), Answer::Side(side), _) => {
            attack(&table.year(held, Wall::after(wall)), side)
        }
        (Task::Opt(cities), Answer::Number(number), _) => opt(table, cities.into(), number),
        (Task::Worth(cities), Answer::Number(number), _) => worth(table, cities.into(), number),
        (_, Answer::Number(number), Some(Answer::Number(right))) => {
            count(table, task, number, right)
        }
        _ => Err("That is another kind of answer.".to_owned()),
    }
}

fn worths(year: &Year) -> String {
    format!(
        "At {} the west is worth {} and the east {}",
        year.wall(),
        year.west.worth(),
        year.east.worth()
    )
}

fn judge_wall(table: &Table, task: Task, year: &Year) -> Judgement {
    let (held, wall) = (year.before(), year.wall());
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
        Task::Play | Task::FindBest if table.cost(held, wall) > 0 => Err(format!(
            "{} Another wall yields {} more.",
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

fn probe(question: &Question<'_>, year: &Year) -> Judgement {
    let (doubt, wall) = (&question.in_doubt, year.wall());
    let (first, last) = (Wall::after(doubt.start), Wall::after(doubt.end - 1));
    if !doubt.contains(&wall.number()) {
        return Err(format!(
            "You know about {wall} already. In doubt are {first} to {last}."
        ));
    }
    let (to_west, to_east) = (wall.number() - doubt.start, doubt.end - 1 - wall.number());
    if to_west.abs_diff(to_east) > 1 {
        return Err(format!(
            "A look at {wall} leaves {to_west} in doubt to its west and {to_east} to its east. \
             Split them evenly."
        ));
    }
    let crossed = question.table.has_crossed(year.before(), wall);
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

fn attack(year: &Year, side: Side) -> Judgement {
    let left = year.side(side.opposite());
    let result = format!(
        "An attack from the {side} leaves {}: {}.",
        left.territory,
        sum(left)
    );
    if side == year.attack() {
        Ok(result)
    } else {
        Err(format!("{result} The enemy can leave less than that."))
    }
}

fn opt(table: &Table, cell: Territory, number: u64) -> Judgement {
    let Some(best) = table.best_year(cell) else {
        let no_wall = format!("There is no room for a wall in {cell} alone");
        return if number == 0 {
            Ok(format!("{no_wall}, so the gain is 0."))
        } else {
            Err(format!("{no_wall}. Who would pay the {number}?"))
        };
    };
    let years = || cell.walls().map(|wall| table.year(cell, wall));
    Err(if number == best.yields() {
        return Ok(leaves(&best));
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

fn worth(table: &Table, cities: Territory, number: u64) -> Judgement {
    let (now, opt) = (table.realm().tax(cities), table.opt_of(cities));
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

fn count(table: &Table, task: Task, number: u64, right: u64) -> Judgement {
    let whole = table.realm().whole();
    let cities = whole.cities();
    let (sum, advice) = match task {
        Task::CountRoutes(target) => {
            let ways = routes(whole, target.into())
                .into_iter()
                .map(|from| format!("after {from}"));
            (
                format!("Once {}", joined(ways, ", and once ")),
                "Look along every branch".to_owned(),
            )
        }
        Task::CountCells => (
            joined((1..=cities).rev(), " + "),
            "Count the cells row by row, lone cities too".to_owned(),
        ),
        Task::CountWalls => {
            let terms = (2..=cities).map(|size| format!("{}×{}", cities + 1 - size, size - 1));
            (
                joined(terms, " + "),
                format!(
                    "Start with the {} pairs of one wall each, then take the longer stretches",
                    cities - 1
                ),
            )
        }
        _ => {
            let reached = Wall::after((number as usize).saturating_add(1));
            (
                format!("From 1|2 to {}", table.crossing(whole)),
                format!("That many steps from 1|2 would end at {reached}"),
            )
        }
    };
    match number.cmp(&right) {
        Ordering::Equal => Ok(format!("{sum}: that makes {right}.")),
        Ordering::Less => Err(format!("{number} is too few. {advice}.")),
        Ordering::Greater => Err(format!("{number} is too many. {advice}.")),
    }
}

/// For each game from `held` that comes to hold `target`, what was held the year before.
fn routes(held: Territory, target: Territory) -> Vec<Territory> {
    held.sides()
        .flat_map(|side| {
            if side == target {
                vec![held]
            } else {
                routes(side, target)
            }
        })
        .collect()
}
