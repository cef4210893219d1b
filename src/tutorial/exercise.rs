//! Tracks a learner's answers to the questions of one tutorial step.

use std::ops::Range;

use super::judge::{self, Answer, Case};
use super::step::{Picture, Question, Step, Task};
use crate::engine::{Game, Year, review};
use crate::narration;
use crate::realm::{Territory, Wall};
use crate::text::joined;

/// The kind of answer that a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Wall,
    /// The task is answered by pinning a wall for a later year.
    Pin,
    Side,
    Choice,
    Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Asking,
    Wrong(String),
    /// A year has been played in a game that accepts any wall, and the game goes on.
    Playing(String),
    /// The game has ended short of par.
    Lost(String),
    /// The last answer was right, and the step has more to ask.
    Going(String),
    Done(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub step: Step,
    pub status: Status,
    /// How many of the step's questions have been answered.
    pub answered: usize,
    /// The walls that the learner has looked at in a binary search for the crossing.
    pub probes: Vec<Wall>,
    /// How many years were already played when the step began.
    given_years: usize,
}

impl Exercise {
    pub(crate) fn new(step: Step) -> Self {
        Self {
            given_years: step.game.years().len(),
            step,
            status: Status::Asking,
            answered: 0,
            probes: Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.step.game
    }

    /// Returns the territory that the step is about: the pictured cell, or else the cities held.
    pub(crate) fn subject(&self) -> Territory {
        match self.step.picture {
            Picture::Filling(cell) | Picture::Filled(cell) | Picture::Traced(cell) => cell.into(),
            _ => self.game().held(),
        }
    }

    /// Returns the question being asked, or `None` once the step is done.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.step.questions.get(self.answered)
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.question().map(|question| question.task)
    }

    /// Lists the tasks of the questions that have been answered.
    pub(crate) fn done(&self) -> impl Iterator<Item = Task> {
        let settled = &self.step.questions[..self.answered];
        settled.iter().map(|question| question.task)
    }

    /// Lists the pins (walls planned for later years) that the learner has placed.
    pub(crate) fn pins(&self) -> impl Iterator<Item = Wall> {
        self.done().filter_map(|task| match task {
            Task::Pin(cities) => self.game().table().best_wall(cities.into()),
            _ => None,
        })
    }

    pub(crate) fn is_lost(&self) -> bool {
        matches!(self.status, Status::Lost(_))
    }

    pub(crate) fn input(&self) -> Option<Input> {
        Some(match self.task().filter(|_| !self.is_lost())? {
            Task::Build(_)
            | Task::BuildEven
            | Task::Play
            | Task::PlayBest
            | Task::FindBest
            | Task::FindCrossing
            | Task::Bisect => Input::Wall,
            Task::Pin(_) => Input::Pin,
            Task::Attack(_) => Input::Side,
            Task::Choose | Task::ChooseOrder => Input::Choice,
            Task::Opt(_)
            | Task::Worth(_)
            | Task::Tax(_)
            | Task::Yield(_)
            | Task::CountCells
            | Task::CountWalls
            | Task::CountSteps
            | Task::CountAllSteps => Input::Number,
        })
    }

    /// Whether the learner has worked out the worth of `side`, or has finished the step.
    pub(crate) fn has_worked(&self, side: Territory) -> bool {
        self.question().is_none()
            || self.done().any(|task| match task {
                Task::Worth(cities) => side == cities.into(),
                Task::Yield(wall) => {
                    let (west, east) = self.subject().split(Wall::after(wall));
                    side == west || side == east
                }
                _ => false,
            })
    }

    /// Returns the numbers of the walls that the binary search has yet to rule on.
    pub(crate) fn in_doubt(&self) -> Range<usize> {
        let held = self.subject();
        self.probes
            .iter()
            .fold(held.first()..held.last(), |doubt, &wall| {
                if self.game().table().has_crossed(held, wall) {
                    doubt.start..wall.number()
                } else {
                    wall.number() + 1..doubt.end
                }
            })
    }

    /// Judges an answer and updates the status. Returns the year that the answer played, if any.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Year> {
        let case = self.case()?;
        let task = case.question.task;
        let remark = match judge::judge(&case, answer) {
            Ok(remark) => remark,
            Err(reason) => {
                self.status = Status::Wrong(reason);
                return None;
            }
        };
        let year = match (task, answer) {
            (
                Task::Build(_) | Task::BuildEven | Task::Play | Task::PlayBest,
                Answer::Wall(wall),
            ) => self.step.game.build(wall).ok(),
            (Task::Attack(wall), _) => self.step.game.build(Wall::after(wall)).ok(),
            (Task::Bisect, Answer::Wall(wall)) => {
                self.probes.push(wall);
                None
            }
            _ => None,
        };
        let game = self.game();
        self.status = match task {
            Task::Play if !game.is_over() => Status::Playing(remark),
            Task::Play if game.short_of_par() > 0 => Status::Lost(self.loss(&remark)),
            Task::PlayBest if !game.is_over() => Status::Going(remark),
            Task::Bisect if !self.in_doubt().is_empty() => Status::Going(remark),
            Task::Bisect => {
                let crossing = Wall::after(self.in_doubt().start);
                self.settle(format!("The crossing is at {crossing}."))
            }
            _ => self.settle(remark),
        };
        year
    }

    /// Answers the current question for the learner. Returns the last year that this played.
    pub(crate) fn reveal(&mut self) -> Option<Year> {
        if self.task() == Some(Task::Play) {
            self.step.game.rewind(self.given_years);
        }
        let asked = self.answered;
        let mut walls = Vec::new();
        let mut last_year = None;
        let mut shown = None;
        while let Some(answer) = self.solution().filter(|_| self.answered == asked) {
            match answer {
                Answer::Wall(wall) => {
                    walls.push(wall);
                    shown = Some(joined(&walls, ", then "));
                }
                Answer::Choice(index) => {
                    let label = &self.step.questions[asked].choices[index].label;
                    shown = Some(format!("“{label}”"));
                }
                Answer::Side(_) | Answer::Number(_) => {}
            }
            last_year = self.answer(answer);
        }
        if let (Status::Going(remark) | Status::Done(remark), Some(shown)) =
            (&mut self.status, shown)
        {
            let outcome = last_year
                .as_ref()
                .map_or_else(|| remark.clone(), narration::outcome);
            *remark = format!("The answer is {shown}. {outcome}");
        }
        last_year
    }

    /// Returns a right answer to the current question.
    pub(crate) fn solution(&self) -> Option<Answer> {
        judge::solution(&self.case()?)
    }

    fn settle(&mut self, remark: String) -> Status {
        self.answered += 1;
        match self.question() {
            Some(_) => Status::Going(remark),
            None => Status::Done(remark),
        }
    }

    fn loss(&self, outcome: &str) -> String {
        let game = self.game();
        let losses = narration::losses(&review(game)).unwrap_or_default();
        format!("{outcome} {} {losses}", narration::result(game))
    }

    fn case(&self) -> Option<Case<'_>> {
        Some(Case {
            question: self.question()?,
            table: self.game().table(),
            held: self.subject(),
            in_doubt: self.in_doubt(),
        })
    }
}
