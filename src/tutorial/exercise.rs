//! A learner's work on one step.

use std::ops::Range;

use super::judge::{self, Answer, Question};
use super::step::{Picture, Step, Task};
use crate::engine::{Game, Year};
use crate::narration;
use crate::realm::{Territory, Wall};
use crate::text::joined;

/// What kind of answer a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Wall,
    Side,
    Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Asking,
    Wrong(String),
    /// Right so far, with more to do.
    Going(String),
    Done(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub step: Step,
    pub status: Status,
    /// The walls looked at in a binary search.
    pub probes: Vec<Wall>,
}

impl Exercise {
    pub(crate) fn new(step: Step) -> Self {
        Self {
            step,
            status: Status::Asking,
            probes: Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.step.game
    }

    /// The territory that the step is about.
    pub(crate) fn subject(&self) -> Territory {
        match self.step.picture {
            Picture::Filling(cell) => cell.into(),
            _ => self.game().held(),
        }
    }

    /// The task, while it is still to be done.
    pub(crate) fn open_task(&self) -> Option<Task> {
        self.step
            .task
            .filter(|_| !matches!(self.status, Status::Done(_)))
    }

    pub(crate) fn input(&self) -> Option<Input> {
        Some(match self.open_task()? {
            Task::Build(_)
            | Task::BuildEven
            | Task::Play
            | Task::FindBest
            | Task::FindCrossing
            | Task::Bisect => Input::Wall,
            Task::Attack(_) => Input::Side,
            Task::Opt(_)
            | Task::Worth(_)
            | Task::CountRoutes(_)
            | Task::CountCells
            | Task::CountWalls
            | Task::CountSteps => Input::Number,
        })
    }

    /// The numbers of the walls that the probes so far have not settled.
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

    /// Judges an answer. If it is right and plays a year, returns that year.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Year> {
        let task = self.open_task()?;
        let remark = match judge::judge(&self.question(task), answer) {
            Ok(remark) => remark,
            Err(reason) => {
                self.status = Status::Wrong(reason);
                return None;
            }
        };
        let year = match (task, answer) {
            (Task::Build(_) | Task::BuildEven | Task::Play, Answer::Wall(wall)) => {
                self.step.game.build(wall).ok()
            }
            (Task::Attack(wall), _) => self.step.game.build(Wall::after(wall)).ok(),
            (Task::Bisect, Answer::Wall(wall)) => {
                self.probes.push(wall);
                None
            }
            _ => None,
        };
        self.status = match task {
            Task::Play if !self.game().is_over() => Status::Going(remark),
            Task::Bisect if !self.in_doubt().is_empty() => Status::Going(remark),
            Task::Bisect => Status::Done(format!(
                "The crossing is at {}.",
                Wall::after(self.in_doubt().start)
            )),
            _ => Status::Done(remark),
        };
        year
    }

    /// Does the rest of the task for the learner, and says how.
    pub(crate) fn reveal(&mut self) -> Option<Year> {
        let (mut walls, mut last_year) = (Vec::new(), None);
        while let Some(answer) = self.solution() {
            last_year = self.answer(answer);
            if let Answer::Wall(wall) = answer {
                walls.push(wall);
            }
        }
        if let (Status::Done(remark), false) = (&mut self.status, walls.is_empty()) {
            let outcome = last_year
                .as_ref()
                .map_or_else(|| remark.clone(), narration::outcome);
            *remark = format!("The answer is {}. {outcome}", joined(walls, ", then "));
        }
        last_year
    }

    /// A right answer to what is being asked now.
    pub(crate) fn solution(&self) -> Option<Answer> {
        judge::solution(&self.question(self.open_task()?))
    }

    fn question(&self, task: Task) -> Question<'_> {
        Question {
            task,
            table: self.game().table(),
            held: self.subject(),
            in_doubt: self.in_doubt(),
        }
    }
}
