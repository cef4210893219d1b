//! Scroll positions: which part of a long list, board or table is in view.
//!
//! Only a frame knows how much fits. So a frame takes the windows of the one before it and returns
//! its own, as it returns its places to click; no screen holds or changes one.

use std::ops::{Range, RangeInclusive};

/// The kinds of scrolling area. A screen has at most one of each.
#[derive(Clone, Copy)]
pub(super) enum Pane {
    Cities,
    Walls,
    List,
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Windows([Window; Pane::Columns as usize + 1]);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window {
    first: usize,
    length: usize,
    /// The largest value of `first`, at which the last item is in view.
    pub furthest: usize,
}

impl Windows {
    pub(super) fn of(&self, pane: Pane) -> Window {
        self.0[pane as usize]
    }

    pub(super) fn set(&mut self, pane: Pane, window: Window) {
        self.0[pane as usize] = window;
    }
}

impl Window {
    /// Returns a window on `length` items of `all` that has `wanted` in view. It stays still if it
    /// can, follows a short move, and centres after a jump.
    pub(super) fn following(
        self,
        all: Range<usize>,
        wanted: RangeInclusive<usize>,
        length: usize,
    ) -> Self {
        let (start, end) = wanted.into_inner();
        let nearest = self.first.max((end + 1).saturating_sub(length)).min(start);
        let jumped = self.length == 0 || nearest.abs_diff(self.first) > length / 2;
        let first = if jumped {
            (start + end + 1).saturating_sub(length) / 2
        } else {
            nearest
        };
        let furthest = all.end.saturating_sub(length).max(all.start);
        Self {
            first: first.clamp(all.start, furthest),
            length,
            furthest,
        }
    }

    pub(super) fn first(self) -> usize {
        self.first
    }

    pub(super) fn length(self) -> usize {
        self.length
    }

    /// Returns how many items a page key moves by.
    pub(super) fn page(self) -> usize {
        self.length.saturating_sub(1).max(1)
    }
}

/// Returns the range of `length` items that has `index` in its middle.
pub(super) fn around(index: usize, length: usize) -> RangeInclusive<usize> {
    let first = index.saturating_sub(length / 2);
    first..=first + length.saturating_sub(1)
}
