//! The pencil: a second cursor, which pins the walls of later years while this year's wall stays.

use super::Draft;
use crate::pencil::{Plan, Stroke};
use crate::realm::{Territory, Wall};
use crate::tui::keys::Action;
use crate::tui::scroll::Windows;
use crate::tui::widgets::WallCursor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pencil {
    pub at: Wall,
    /// The cities split by the pin that the pencil holds, if any. A held pin moves with the pencil.
    pub grip: Option<Territory>,
}

impl Pencil {
    fn free(at: Wall) -> Self {
        Self { at, grip: None }
    }

    /// Returns where ↓ takes the pencil: to the most even wall of the plan's weak point. If there
    /// is none, it goes round the pins that decide the plan's gold, so better places can be tried.
    pub(super) fn next(draft: Draft<'_>, wall: Wall, from: Option<Self>) -> Option<Self> {
        let plan = Plan::new(draft.realm, draft.held, wall, &draft.notes.pins);
        if let Some(weak) = plan.weak_point() {
            return draft.realm.even_walls(weak.cities).next().map(Self::free);
        }
        // After a new pin the round starts at its top, where most is to be gained.
        let held = from.filter(|from| from.grip.is_some()).map(|from| from.at);
        let deeper = plan
            .deciding_pins()
            .skip_while(|&(pin, _)| Some(pin) != held)
            .nth(1);
        if let Some((at, cities)) = deeper.or(plan.deciding_pins().next()) {
            return Some(Self {
                at,
                grip: Some(cities),
            });
        }
        let others = draft.held.walls().filter(|&other| other != wall);
        let beside = others.min_by_key(|other| other.number().abs_diff(wall.number()));
        from.map(|from| from.at).or(beside).map(Self::free)
    }

    /// Moves the pencil for `action`, skipping `wall`. Returns the move of the pin it holds, if
    /// any.
    pub(super) fn slide(
        &mut self,
        action: Action,
        held: Territory,
        wall: Wall,
        windows: &Windows,
    ) -> Option<Stroke> {
        let from = self.at;
        let within = self.grip.unwrap_or(held);
        let mut cursor = WallCursor::new(Some(from));
        cursor.steer(action, within, windows);
        if cursor.wall == Some(wall) {
            let onward = if from < wall {
                Action::Right
            } else {
                Action::Left
            };
            cursor.steer(onward, within, windows);
        }
        self.at = cursor.wall.filter(|&to| to != wall).unwrap_or(from);
        (self.grip.is_some() && self.at != from).then_some(Stroke::Move { from, to: self.at })
    }
}
