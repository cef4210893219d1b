//! Turns pointing and typing into answers.

use super::race;
use crate::realm::{Side, Wall};
use crate::tui::keys::Action;
use crate::tui::scroll::Windows;
use crate::tui::widgets::{self, Field, Scene, WallCursor};
use crate::tutorial::{Answer, Exercise, Input, Picture, Status};

const LONGEST_ANSWER: usize = 9;

/// One step, with whatever the learner is pointing at or typing.
pub(super) struct Desk {
    pub exercise: Exercise,
    pub cursor: WallCursor,
    pub side: Option<Side>,
    pub number: Field,
    /// How far a picture that grows has been grown.
    pub dial: usize,
    pub scene: Option<Scene>,
}

impl Desk {
    pub(super) fn new(exercise: Exercise) -> Self {
        let held = exercise.subject();
        let wall = match (exercise.step.picture, exercise.input()) {
            (Picture::Wall(wall), _) => Some(Wall::after(wall)),
            (Picture::Board, None | Some(Input::Number))
            | (Picture::Tree | Picture::EmptyTable, _) => None,
            (Picture::Filling(_), None) => exercise.game().table().best_wall(held),
            _ => held.walls().next(),
        };
        Self {
            exercise,
            cursor: WallCursor::new(wall),
            side: None,
            number: Field::default(),
            dial: 0,
            scene: None,
        }
    }

    pub(super) fn last_dial(&self) -> Option<usize> {
        match self.exercise.step.picture {
            Picture::Growth => Some(self.exercise.subject().cities() - 2),
            Picture::Race => Some(race::SIZES.len() - 1),
            _ => None,
        }
    }

    /// Points at what the action asks for.
    /// Returns the action, or `Confirm` for a click that answers.
    pub(super) fn point(&mut self, action: Action, windows: &Windows) -> Action {
        if self.exercise.input() == Some(Input::Number) && self.number.edit(action) {
            self.number.text.truncate(LONGEST_ANSWER);
        } else if let Some(last) = self.last_dial() {
            let mapped = match action {
                Action::Left => Action::Up,
                Action::Right => Action::Down,
                other => other,
            };
            widgets::move_selection(&mut self.dial, mapped, last + 1, windows);
        } else if self.exercise.input() == Some(Input::Side) {
            match action {
                Action::Left => self.side = Some(Side::West),
                Action::Right => self.side = Some(Side::East),
                Action::ClickSide(side) => {
                    self.side = Some(side);
                    return Action::Confirm;
                }
                _ => {}
            }
        } else if self.cursor.steer(action, self.exercise.subject(), windows) == Action::Confirm
            && self.exercise.input() == Some(Input::Wall)
        {
            return Action::Confirm;
        }
        action
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        match self.exercise.input()? {
            Input::Wall => self.cursor.wall.map(Answer::Wall),
            Input::Side => self.side.map(Answer::Side),
            Input::Number => self.number.text.parse().ok().map(Answer::Number),
        }
    }

    /// Submits an answer, or with `None` has it shown.
    pub(super) fn submit(&mut self, answer: Option<Answer>) {
        let solution = self.exercise.solution();
        let year = match answer {
            Some(answer) => self.exercise.answer(answer),
            None => self.exercise.reveal(),
        };
        self.number = Field::default();
        let (picture, held) = (self.exercise.step.picture, self.exercise.subject());
        let is_done = matches!(self.exercise.status, Status::Done(_));
        match (year, picture, solution) {
            (Some(year), Picture::Board | Picture::Wall(_), _) => {
                (self.scene, self.side) = (Some(Scene::new(year)), None);
                self.cursor.move_to(held.middle_wall().filter(|_| !is_done));
            }
            (Some(_), ..) => self.cursor.move_to(held.walls().next()),
            (_, Picture::Filling(_), _) if is_done => {
                self.cursor
                    .move_to(self.exercise.game().table().best_wall(held));
            }
            (_, Picture::Growth, _) if is_done => self.dial = self.last_dial().unwrap_or(0),
            (.., Some(Answer::Wall(wall))) if answer.is_none() => self
                .cursor
                .move_to(self.exercise.probes.last().copied().or(Some(wall))),
            _ => {}
        }
    }
}
