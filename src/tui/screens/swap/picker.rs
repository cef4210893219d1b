//! Picking two cities. Nothing here is a move: only a commit reaches the referee.

use crate::puzzle::Swap;
use crate::realm::Territory;
use crate::tui::keys::Action;
use crate::tui::scroll::{Pane, Windows};

#[derive(Clone, Copy)]
pub(super) struct Picker {
    /// The city under the cursor.
    pub over: usize,
    pub picked: Option<usize>,
    /// The swap being tried.
    pub trial: Option<Swap>,
    /// Whether the arrow keys move the picker, and not the wall.
    pub has_keys: bool,
}

impl Picker {
    pub(super) fn over(city: usize) -> Self {
        Self {
            over: city,
            picked: None,
            trial: None,
            has_keys: true,
        }
    }

    /// Moves the picker along the cities, and returns whether `action` was a movement.
    pub(super) fn slide(&mut self, action: Action, cities: Territory, windows: &Windows) -> bool {
        let page = windows.of(Pane::Cities).page();
        let there = match action {
            Action::Left | Action::WheelUp => self.over - 1,
            Action::Right | Action::WheelDown => self.over + 1,
            Action::PageUp => self.over.saturating_sub(page),
            Action::PageDown => self.over + page,
            Action::Home => cities.first(),
            Action::End => cities.last(),
            Action::ClickMap(wall) => wall.number(),
            _ => return false,
        };
        self.over = there.clamp(cities.first(), cities.last());
        true
    }

    /// Picks a city. A first pick puts the last pair back, for there is only one swap. A second
    /// completes the swap, and hands the keys to the wall.
    pub(super) fn pick(&mut self, city: usize) {
        let first = self.picked;
        *self = Self::over(city);
        match first {
            None => self.picked = Some(city),
            Some(first) if first == city => {}
            Some(first) => (self.trial, self.has_keys) = (Some(Swap::of(first, city)), false),
        }
    }
}
