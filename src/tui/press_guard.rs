//! The rule against accidents: a press acts only on a screen that the player has had time to see.
//!
//! Enter and Space make the moves that matter, so they are ignored for a moment after one of them
//! was pressed, and after a screen has moved on by itself. That covers a doubled key, a held key,
//! and a terminal that sends CR LF. A double click counts once in the same way.

use std::time::Duration;

use ratatui::layout::Position;

/// How long a second Enter is ignored: longer than a double press, shorter than reading a board.
const WAIT_FOR_ENTER: Duration = Duration::from_millis(250);
/// How long a second click is ignored. Most desktops allow this long for a double click.
const WAIT_FOR_CLICK: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(super) enum Press {
    /// Enter or Space, where it is not typed as text.
    Enter,
    OtherKey,
    Click(Position),
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Enter, Self::Enter) => true,
            // A hand may slip between two clicks.
            (Self::Click(place), Self::Click(first)) => {
                place.x.abs_diff(first.x) <= 2 && place.y.abs_diff(first.y) <= 1
            }
            _ => false,
        }
    }
}

/// Remembers which press would be an accident just now, and for how much longer.
#[derive(Default)]
pub(super) struct PressGuard(Option<(Press, Duration)>);

impl PressGuard {
    /// Starts a short wait, during which a repeat of `press` is ignored.
    pub(super) fn hold_back(&mut self, press: Press) {
        self.0 = match press {
            Press::Enter => Some((press, WAIT_FOR_ENTER)),
            Press::Click(_) => Some((press, WAIT_FOR_CLICK)),
            Press::OtherKey => None,
        };
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.0 = self
            .0
            .filter(|&(_, left)| left > elapsed)
            .map(|(press, left)| (press, left - elapsed));
    }

    /// Records a press, and returns whether to ignore it. A different press ends the wait.
    pub(super) fn ignores(&mut self, press: Press) -> bool {
        let is_accident = self.0.is_some_and(|(held, _)| press.repeats(held));
        match press {
            Press::Click(_) if is_accident => {}
            Press::Click(_) => self.0 = None,
            key => self.hold_back(key),
        }
        is_accident
    }
}
