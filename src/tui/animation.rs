//! A screen's animation, which the app advances, and ends early at a key or a click.

use std::time::Duration;

use super::keys::{ENTER, Key, letter};

pub(super) trait Animation {
    fn is_running(&self) -> bool;

    fn advance(&mut self, elapsed: Duration);

    fn end(&mut self);

    /// Whether `key` only ends the animation, so that a hasty press makes no move.
    fn swallows(&self, key: Key) -> bool {
        confirms(key)
    }
}

pub(super) fn confirms(key: Key) -> bool {
    key == ENTER || key == letter(' ')
}
