//! Something that moves on a screen. The app runs it, and ends it at a key or a click.

use std::time::Duration;

use super::keys::{ENTER, Key, letter};

pub(super) trait Animation {
    fn is_running(&self) -> bool;

    fn advance(&mut self, elapsed: Duration);

    fn end(&mut self);

    /// Whether a key that ends it does nothing else, so that a hasty press makes no move.
    fn swallows(&self, key: Key) -> bool {
        confirms(key)
    }
}

pub(super) fn confirms(key: Key) -> bool {
    key == ENTER || key == letter(' ')
}
