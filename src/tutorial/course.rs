//! A course is a sequence of tutorial steps: the written lessons, or a walk through one realm.

use super::lessons::{self, LessonError};
use super::step::Step;
use super::trace::{GAME_CHAPTER, TABLE_CHAPTER, Trace};
use crate::engine::Game;

#[derive(Clone, Debug)]
pub(crate) enum Course {
    Lessons(Vec<Step>),
    Trace(Trace),
}

impl Course {
    pub(crate) fn lessons() -> Result<Self, LessonError> {
        lessons::load().map(Self::Lessons)
    }

    pub(crate) fn trace(game: Game) -> Self {
        Self::Trace(Trace::new(game))
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Lessons(steps) => steps.len(),
            Self::Trace(trace) => trace.len(),
        }
    }

    /// Returns the step at `index`, which counts from 0 and must be below `len`.
    pub(crate) fn step(&self, index: usize) -> Step {
        match self {
            Self::Lessons(steps) => steps[index].clone(),
            Self::Trace(trace) => trace.step(index),
        }
    }

    /// Returns a step's number within its part of the course, from 1, and that part's length.
    pub(crate) fn place_in_part(&self, index: usize) -> (usize, usize) {
        let Self::Lessons(steps) = self else {
            return (index + 1, self.len());
        };
        let opens_part = |&step: &usize| steps[step].opens_part.is_some();
        let start = (0..=index).rfind(opens_part).unwrap_or(0);
        let end = (index + 1..steps.len()).find(opens_part);
        (index - start + 1, end.unwrap_or(steps.len()) - start)
    }

    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        let Self::Lessons(steps) = self else {
            return None;
        };
        steps
            .iter()
            .position(|step| step.id.iter().chain(&step.absorbs).any(|own| own == id))
    }

    /// Lists the index of each chapter's first step, with the chapter's title.
    pub(crate) fn chapters(&self) -> Vec<(usize, &str)> {
        let mut chapters: Vec<(usize, &str)> = match self {
            Self::Lessons(steps) => steps
                .iter()
                .map(|step| step.chapter.as_str())
                .enumerate()
                .collect(),
            Self::Trace(trace) => {
                vec![
                    (0, GAME_CHAPTER),
                    (trace.table_start(), TABLE_CHAPTER),
                    (trace.len() - 1, "The last cell"),
                ]
            }
        };
        chapters.dedup_by_key(|&mut (_, title)| title);
        chapters
    }
}
