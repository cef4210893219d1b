//! The wall cursor, and the window that follows a cursor along something too long to show.

use std::cell::Cell;
use std::ops::RangeInclusive;

use crate::realm::{Territory, Wall};
use crate::tui::keys::Action;

/// Only drawing knows how much fits, so drawing moves the window: its one side effect.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Scroll {
    first: Cell<usize>,
    length: Cell<usize>,
}

impl Scroll {
    /// The first of `length` items from `all` to show, so that `wanted` is among them.
    /// The window stays if it can, follows a short move, and centres after a jump.
    pub(super) fn follow(
        &self,
        all: RangeInclusive<usize>,
        wanted: RangeInclusive<usize>,
        length: usize,
    ) -> usize {
        let (start, end) = (*wanted.start(), *wanted.end());
        let nearest = self
            .first
            .get()
            .max((end + 1).saturating_sub(length))
            .min(start);
        let jumped = self.length.get() == 0 || nearest.abs_diff(self.first.get()) > length / 2;
        let first = if jumped {
            (start + end + 1).saturating_sub(length) / 2
        } else {
            nearest
        };
        let first = first
            .min((all.end() + 1).saturating_sub(length))
            .max(*all.start());
        self.first.set(first);
        self.length.set(length);
        first
    }

    /// How far a page key moves.
    pub(in crate::tui) fn page(&self) -> usize {
        self.length.get().saturating_sub(1).max(1)
    }
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct WallCursor {
    /// `None` when one city is left.
    pub wall: Option<Wall>,
    pub scroll: Scroll,
    /// After a click the view must stay, so that a second click meets the same gap.
    pub clicked: bool,
}

impl WallCursor {
    pub(in crate::tui) fn new(wall: Option<Wall>) -> Self {
        Self {
            wall,
            scroll: Scroll::default(),
            clicked: false,
        }
    }

    /// Moves within `held` if the action is a movement. A click on the cursor itself becomes `Confirm`.
    pub(in crate::tui) fn steer(&mut self, action: Action, held: Territory) -> Action {
        let Some(here) = self.wall.map(Wall::number) else {
            return action;
        };
        let wheel_step = if held.cities() > self.scroll.page() + 1 {
            3
        } else {
            1
        };
        let there = match action {
            Action::ClickWall(wall) if Some(wall) == self.wall => return Action::Confirm,
            Action::ClickWall(wall) | Action::ClickMap(wall) => wall.number(),
            Action::Left => here - 1,
            Action::Right => here + 1,
            Action::WheelUp => here.saturating_sub(wheel_step),
            Action::WheelDown => here + wheel_step,
            Action::PageUp => here.saturating_sub(self.scroll.page()),
            Action::PageDown => here + self.scroll.page(),
            Action::Home => held.first(),
            Action::End => held.last(),
            _ => return action,
        };
        self.move_to(held.nearest_wall(there));
        self.clicked = matches!(action, Action::ClickWall(_));
        action
    }

    pub(in crate::tui) fn move_to(&mut self, wall: Option<Wall>) {
        (self.wall, self.clicked) = (wall, false);
    }
}
