//! A press that leads to a new question must not also answer it, if it is made twice.
//!
//! So a double click counts as one in a list, in the footer, or when it builds a wall. A doubled
//! key answers a streak once, and a second Enter after a swap's commit is ignored.

use std::time::Duration;

use ratatui::layout::Position;

use super::keys::Key;

#[derive(Clone, Copy)]
pub(super) enum Press {
    Key(Key),
    Click(Position),
}

impl Press {
    /// Longer than the gap in a double press, and shorter than it takes to read a new realm.
    fn wait(self) -> Duration {
        match self {
            Self::Key(_) => Duration::from_millis(250),
            // What most desktops allow for a double click.
            Self::Click(_) => Duration::from_millis(500),
        }
    }

    fn repeats(self, last: Self) -> bool {
        match (self, last) {
            (Self::Key(key), Self::Key(last)) => key == last,
            // A hand may slip between two clicks.
            (Self::Click(place), Self::Click(last)) => {
                place.x.abs_diff(last.x) <= 2 && place.y.abs_diff(last.y) <= 1
            }
            _ => false,
        }
    }
}

#[derive(Default)]
pub(super) struct DoublePress {
    last: Option<Press>,
    left_to_wait: Duration,
}

impl DoublePress {
    /// The last press has led to a new question.
    pub(super) fn expect(&mut self) {
        self.left_to_wait = self.last.map_or(Duration::ZERO, Press::wait);
    }

    pub(super) fn is_expected(&self) -> bool {
        !self.left_to_wait.is_zero()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.left_to_wait = self.left_to_wait.saturating_sub(elapsed);
    }

    /// Any other press ends the wait.
    pub(super) fn swallows(&mut self, press: Press) -> bool {
        let last = self.last.replace(press);
        let is_doubled = self.is_expected() && last.is_some_and(|last| press.repeats(last));
        match press {
            _ if !is_doubled => self.left_to_wait = Duration::ZERO,
            // Each repeat of a key that is held down starts the wait again.
            Press::Key(_) => self.expect(),
            Press::Click(_) => {}
        }
        is_doubled
    }
}
