//! Turns pointing and typing into answers.

use super::pictures;
use crate::engine::Year;
use crate::realm::{Side, Territory, Wall};
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, Windows};
use crate::tui::widgets::{self, Field, Scene, WallCursor};
use crate::tutorial::{Advance, Answer, Exercise, Input, Picture, Task};

const LONGEST_ANSWER: usize = 9;
const SIDES: [Side; 2] = [Side::West, Side::East];

/// A step of the tutorial, with whatever the learner is pointing at or typing.
pub(super) struct Desk {
    pub exercise: Exercise,
    pub cursor: WallCursor,
    /// The pencil of a step that asks for a pin. It is on no wall until the learner takes it.
    pub pencil: WallCursor,
    /// The index of the marked choice. There is none at first, so that Enter alone answers nothing.
    pub choice: Option<usize>,
    /// The choices that were given as answers.
    pub tried: Vec<usize>,
    pub number: Field,
    /// Whether Enter has just been pressed with no answer to give.
    pub lacks_answer: bool,
    /// The stage of a picture that has several.
    pub dial: usize,
    pub scene: Option<Scene>,
}

impl Desk {
    pub(super) fn new(exercise: Exercise) -> Self {
        let table = exercise.game().table();
        let held = exercise.subject();
        let wall = match (exercise.step.picture, exercise.input()) {
            (Picture::Wall(wall) | Picture::Plan(wall), _) => Some(Wall::after(wall)),
            (Picture::Traced(_), _) => table.best_wall(held),
            (Picture::Shift | Picture::Pointer, _) => Some(Advance::of(table, held).stood),
            (Picture::Filling(_) | Picture::Filled(_), _) | (_, Some(Input::Wall)) => {
                held.walls().next()
            }
            _ => None,
        };
        Self {
            exercise,
            cursor: WallCursor::new(wall),
            pencil: WallCursor::default(),
            choice: None,
            tried: Vec::new(),
            number: Field::default(),
            lacks_answer: false,
            dial: 0,
            scene: None,
        }
    }

    /// Returns the labels to choose from, or none if the question is not one of choice.
    pub(super) fn choices(&self) -> Vec<String> {
        match (self.exercise.input(), self.exercise.question()) {
            (Some(Input::Side), _) => SIDES.map(|side| format!("from the {side}")).into(),
            (_, Some(question)) => question
                .choices
                .iter()
                .map(|choice| choice.label.clone())
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn side(&self) -> Option<Side> {
        let chosen = self
            .choice
            .filter(|_| self.exercise.input() == Some(Input::Side));
        chosen.map(|index| SIDES[index])
    }

    /// Whether ← and → have anything to move.
    pub(super) fn can_point(&self) -> bool {
        pictures::stages(&self.exercise).is_some()
            || self.moves_wall()
            || self.pencil.wall.is_some()
            || !self.choices().is_empty()
    }

    /// Whether the arrows move the wall. A wall that a question is about stays where it is.
    fn moves_wall(&self) -> bool {
        let is_fixed = match self.exercise.step.picture {
            Picture::Wall(_) => self.exercise.question().is_some(),
            Picture::Shift | Picture::Plan(_) => self.exercise.input() != Some(Input::Wall),
            Picture::Pointer => self
                .exercise
                .input()
                .is_some_and(|input| input != Input::Wall),
            _ => false,
        };
        self.cursor.wall.is_some() && !is_fixed
    }

    /// Moves the cursor, pencil, dial or choice, or edits the number, as `action` asks.
    /// Returns the action, or `Confirm` for a click that answers.
    pub(super) fn point(&mut self, action: Action, windows: &Windows) -> Action {
        self.lacks_answer = false;
        let input = self.exercise.input();
        let choices = self.choices().len();
        let along = match action {
            Action::Left => Action::Up,
            Action::Right => Action::Down,
            other => other,
        };
        if input == Some(Input::Number) && self.number.edit(action) {
            self.number.text.truncate(LONGEST_ANSWER);
        } else if let Some(Task::Pin(cities)) = self.exercise.task() {
            // As in the game, a click or ↓ takes the pencil.
            match (action, self.pencil.wall) {
                (Action::Down | Action::ClickWall(_), None) => {
                    self.pencil.move_to(Territory::from(cities).walls().last());
                }
                _ => return self.pencil.steer(action, cities.into(), windows),
            }
        } else if let Some(mut stages) = pictures::stages(&self.exercise) {
            // Only the last frame knows how far a listing can scroll.
            if matches!(self.exercise.step.picture, Picture::Code(_)) {
                stages = windows.of(Pane::Walls).furthest + 1;
                self.dial = self.dial.min(stages - 1);
            }
            widgets::move_selection(&mut self.dial, along, stages, windows);
        } else if choices > 0 {
            self.choice = match (action, self.choice) {
                (Action::Right, None) if input == Some(Input::Side) => Some(1),
                (Action::Left | Action::Right, None) | (Action::Home, _) => Some(0),
                (Action::Left, Some(index)) => Some(index.saturating_sub(1)),
                (Action::Right, Some(index)) => Some((index + 1).min(choices - 1)),
                (Action::End, _) => Some(choices - 1),
                (Action::ClickItem(index), _) if index < choices => {
                    self.choice = Some(index);
                    return Action::Confirm;
                }
                _ => self.choice,
            };
        } else if self.moves_wall()
            && self.cursor.steer(action, self.exercise.subject(), windows) == Action::Confirm
            && input == Some(Input::Wall)
        {
            return Action::Confirm;
        }
        action
    }

    /// Gives the answer that is pointed at or typed.
    pub(super) fn submit(&mut self) {
        let answer = match self.exercise.input() {
            Some(Input::Wall) => self.cursor.wall.map(Answer::Wall),
            Some(Input::Pin) => self.pencil.wall.map(Answer::Wall),
            Some(Input::Side) => self.side().map(Answer::Side),
            Some(Input::Choice) => self.choice.map(Answer::Choice),
            Some(Input::Number) => self.number.text.parse().ok().map(Answer::Number),
            None => None,
        };
        self.lacks_answer = answer.is_none();
        if let Some(answer) = answer {
            self.tried.extend(self.choice);
            let asked = self.exercise.answered;
            let year = self.exercise.answer(answer);
            self.follow(asked, year);
        }
    }

    pub(super) fn reveal(&mut self) {
        let asked = self.exercise.answered;
        let solution = self.exercise.solution();
        let year = self.exercise.reveal();
        if let Some(Answer::Wall(wall)) = solution {
            self.cursor
                .move_to(self.exercise.probes.last().copied().or(Some(wall)));
        }
        self.follow(asked, year);
    }

    /// Updates the picture after an answer to question `asked`, which may have played a year.
    fn follow(&mut self, asked: usize, year: Option<Year>) {
        let exercise = &self.exercise;
        let table = exercise.game().table();
        let held = exercise.subject();
        self.number = Field::default();
        if exercise.answered > asked {
            self.choice = None;
            self.pencil.move_to(None);
        }
        match (year, exercise.step.picture, exercise.task()) {
            (Some(year), Picture::Board | Picture::Wall(_), _) => {
                self.scene = Some(Scene::new(year));
                let asks_for_wall = exercise.input() == Some(Input::Wall);
                self.cursor
                    .move_to(held.walls().next().filter(|_| asks_for_wall));
            }
            (Some(_), ..) => self.cursor.move_to(held.walls().next()),
            (_, _, Some(Task::Pin(cities))) => self.cursor.move_to(Some(Wall::after(cities.1))),
            (_, Picture::Plan(wall), Some(_)) if exercise.answered > asked => {
                self.cursor.move_to(Some(Wall::after(wall)));
            }
            (_, Picture::Filling(_), None) => self.cursor.move_to(table.best_wall(held)),
            (_, Picture::Filling(_), Some(Task::Yield(wall))) => {
                self.cursor.move_to(Some(Wall::after(wall)))
            }
            (.., None) => self.dial = pictures::stages(exercise).map_or(0, |stages| stages - 1),
            _ => {}
        }
    }
}
