//! A press that leads to a new question must not also answer it, if it is made twice.

use std::time::Duration;

use super::keys::Key;

/// Longer than the gap in a double press, and shorter than it takes to read a new realm.
const WAIT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Press {
    Key(Key),
    Click,
}

#[derive(Default)]
pub(super) struct DoublePress {
    last: Option<Press>,
    left_to_wait: Duration,
}

impl DoublePress {
    /// The last press has led to a new question.
    pub(super) fn expect(&mut self) {
        self.left_to_wait = WAIT;
    }

    pub(super) fn is_expected(&self) -> bool {
        !self.left_to_wait.is_zero()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.left_to_wait = self.left_to_wait.saturating_sub(elapsed);
    }

    /// Each repeat of a key that is held down starts the wait again, and any other press ends it.
    pub(super) fn swallows(&mut self, press: Press) -> bool {
        let is_doubled = self.last.replace(press) == Some(press) && self.is_expected();
        self.left_to_wait = if is_doubled { WAIT } else { Duration::ZERO };
        is_doubled
    }
}
