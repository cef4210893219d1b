//! Finds the right answer to a question, and explains why any other answer is wrong.

mod amounts;
mod counts;
mod walls;

use std::ops::Range;

use self::counts::Count;
use super::step::{Judgement, Question, Task};
use crate::engine::Year;
use crate::realm::{Side, Territory, Wall};
use crate::solver::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Wall(Wall),
    Side(Side),
    /// An index into the question's choices.
    Choice(usize),
    Number(u64),
}

/// A question, with everything that its answer depends on.
pub(super) struct Case<'a> {
    pub question: &'a Question,
    pub table: &'a Table,
    pub held: Territory,
    /// The numbers of the walls that a binary search has yet to rule on.
    pub in_doubt: Range<usize>,
}

impl Case<'_> {
    fn year(&self, wall: usize) -> Year {
        self.table.year(self.held, Wall::after(wall))
    }

    fn count(&self) -> Option<Count> {
        let cities = self.held.cities();
        match self.question.task {
            Task::CountCells => Some(Count::cells(cities)),
            Task::CountWalls => Some(Count::walls(cities)),
            Task::CountSteps => Some(Count::steps(self.table, 1)),
            Task::CountAllSteps => Some(Count::steps(self.table, cities - 1)),
            _ => None,
        }
    }
}

pub(super) fn solution(case: &Case<'_>) -> Option<Answer> {
    let table = case.table;
    let held = case.held;
    let choices = &case.question.choices;
    Some(match case.question.task {
        Task::Build(wall) => Answer::Wall(Wall::after(wall)),
        Task::BuildEven => Answer::Wall(table.realm().even_walls(held).next()?),
        Task::Play | Task::PlayBest | Task::FindBest => Answer::Wall(table.best_wall(held)?),
        Task::Pin(cities) => Answer::Wall(table.best_wall(cities.into())?),
        Task::FindCrossing => Answer::Wall(table.crossing(held)),
        Task::Bisect => Answer::Wall(Wall::after(case.in_doubt.start + case.in_doubt.len() / 2)),
        Task::Attack(wall) => Answer::Side(case.year(wall).attack()),
        Task::Choose | Task::ChooseOrder => {
            Answer::Choice(choices.iter().position(|choice| choice.judgement.is_ok())?)
        }
        Task::Opt(cities) => Answer::Number(table.opt_of(cities.into())),
        Task::Worth(cities) => Answer::Number(table.worth(cities.into())),
        Task::Tax(cities) => Answer::Number(table.realm().tax(cities.into())),
        Task::Yield(wall) => Answer::Number(case.year(wall).yields()),
        Task::CountCells | Task::CountWalls | Task::CountSteps | Task::CountAllSteps => {
            Answer::Number(case.count()?.total)
        }
    })
}

pub(super) fn judge(case: &Case<'_>, answer: Answer) -> Judgement {
    let table = case.table;
    let choices = &case.question.choices;
    let judgement = match (case.question.task, answer) {
        (Task::Bisect, Answer::Wall(wall)) => Some(walls::probe(case, &case.year(wall.number()))),
        (Task::Pin(cities), Answer::Wall(pin)) => Some(walls::pin(table, cities.into(), pin)),
        (task, Answer::Wall(wall)) => Some(walls::wall(table, task, &case.year(wall.number()))),
        (Task::Attack(wall), Answer::Side(side)) => Some(walls::attack(&case.year(wall), side)),
        (_, Answer::Side(_)) => None,
        (_, Answer::Choice(index)) => choices.get(index).map(|choice| choice.judgement.clone()),
        (task, Answer::Number(number)) => match task {
            Task::Opt(cities) => Some(amounts::opt(table, cities.into(), number)),
            Task::Worth(cities) => Some(amounts::worth(table, cities.into(), number)),
            Task::Tax(cities) => Some(amounts::tax(table.realm(), cities.into(), number)),
            Task::Yield(wall) => Some(amounts::yields(&case.year(wall), number)),
            _ => case.count().map(|count| count.judge(number)),
        },
    };
    judgement.unwrap_or_else(|| Err("That is another kind of answer.".to_owned()))
}

fn worths(year: &Year) -> String {
    format!(
        "At {} the west is worth {} and the east {}",
        year.wall(),
        year.west.worth(),
        year.east.worth()
    )
}
