//! How the player stands on the swap puzzles that follow the levels.

use super::{Key, Place, Progress};
use crate::level::{Campaign, Kind};
use crate::puzzle::{Difficulty, SwapPuzzle};
use crate::realm::Realm;
use crate::referee::Medal;

impl Progress {
    /// The four grades, and the series without one for a player who has begun it.
    pub(crate) fn swap_series(&self) -> Vec<Option<Difficulty>> {
        let ungraded = self.place(Place::SwapPuzzle).map(|_| None);
        Difficulty::ALL
            .map(Some)
            .into_iter()
            .chain(ungraded)
            .collect()
    }

    /// The one in which the player last came to a new puzzle, and at first the easy one.
    pub(crate) fn latest_swap_series(&self) -> Option<Difficulty> {
        let turn = |&grade: &Option<Difficulty>| Some(self.places.get(&Place::of_swaps(grade))?.0);
        let latest = self.swap_series().into_iter().rev().max_by_key(turn);
        latest.unwrap_or(Some(Difficulty::Easy))
    }

    /// The grade of each swap puzzle that has a crown, beyond the built-in `levels`.
    pub(crate) fn crowned_swaps(&self, levels: &Campaign) -> Vec<Option<Difficulty>> {
        let counts = |key: &&Key| {
            key.kind == Kind::Swaps
                && self.medal(key) == Some(Medal::Crown)
                && levels.levels().all(|(_, it)| it.realm.taxes() != key.taxes)
        };
        let grade = |key: &Key| {
            SwapPuzzle::new(Realm::new(key.taxes.as_slice()).ok()?)
                .ok()?
                .grade()
        };
        let keys = self.realms.keys().filter(|_| levels.is_endless());
        keys.filter(counts).map(grade).collect()
    }
}
