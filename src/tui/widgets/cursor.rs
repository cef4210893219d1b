//! The cursor that chooses a wall, and how keys and clicks move it.

use crate::realm::{Territory, Wall};
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, Windows};

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct WallCursor {
    /// The wall that the cursor is on, or `None` when only one city is left.
    pub wall: Option<Wall>,
    /// Whether a click put it there. The view then stays, so a second click meets the same gap.
    pub clicked: bool,
}

impl WallCursor {
    pub(in crate::tui) fn new(wall: Option<Wall>) -> Self {
        Self {
            wall,
            clicked: false,
        }
    }

    /// Moves the cursor within `held` if the action is a movement, and returns the action. A click
    /// on the cursor itself is returned as `Confirm`.
    pub(in crate::tui) fn steer(
        &mut self,
        action: Action,
        held: Territory,
        windows: &Windows,
    ) -> Action {
        let Some(here) = self.wall.map(Wall::number) else {
            return action;
        };
        let page = windows.of(Pane::Cities).page();
        let wheel_step = if held.cities() > page + 1 { 3 } else { 1 };
        let there = match action {
            Action::ClickWall(wall) if Some(wall) == self.wall => return Action::Confirm,
            Action::ClickWall(wall) | Action::ClickMap(wall) => wall.number(),
            Action::Left => here - 1,
            Action::Right => here + 1,
            Action::WheelUp => here.saturating_sub(wheel_step),
            Action::WheelDown => here + wheel_step,
            Action::PageUp => here.saturating_sub(page),
            Action::PageDown => here + page,
            Action::Home => held.first(),
            Action::End => held.last(),
            _ => return action,
        };
        self.move_to(held.nearest_wall(there));
        self.clicked = matches!(action, Action::ClickWall(_));
        action
    }

    pub(in crate::tui) fn move_to(&mut self, wall: Option<Wall>) {
        *self = Self::new(wall);
    }
}
