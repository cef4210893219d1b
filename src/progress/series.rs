//! How the player stands on swap puzzles, beyond each one's medal.

use std::collections::BTreeSet;

use super::facts::Finish;
use super::{Place, Progress, RealmKey};
use crate::level::{Campaign, Kind};
use crate::puzzle::{Cause, Difficulty, Twist};
use crate::realm::Realm;
use crate::referee::{Medal, Move};

const FIRST_SEED: u64 = 1;

impl Progress {
    /// The difficulty in which the player last came to a new puzzle, and at first the easy one.
    pub(crate) fn latest_swap_difficulty(&self) -> Difficulty {
        let turn =
            |&difficulty: &Difficulty| Some(self.places.get(&Place::of_swaps(difficulty))?.0);
        let latest = Difficulty::ALL.into_iter().rev().max_by_key(turn);
        latest.unwrap_or(Difficulty::Easy)
    }

    /// That of the puzzle which was opened last in this difficulty.
    pub(crate) fn swap_seed(&self, difficulty: Difficulty) -> u64 {
        let last = self.place(Place::of_swaps(difficulty));
        last.and_then(|id| id.parse().ok()).unwrap_or(FIRST_SEED)
    }

    /// How many swap puzzles have a crown, beyond the built-in `levels`.
    pub(crate) fn crowned_swaps(&self, levels: &Campaign) -> usize {
        let counts = |key: &&RealmKey| {
            self.medal(key) == Some(Medal::Crown)
                && levels.levels().all(|(_, it)| it.realm.taxes() != key.taxes)
        };
        self.swap_keys().filter(counts).count()
    }

    /// Those of every swap that has won.
    pub(crate) fn twists_found(&self) -> BTreeSet<Twist> {
        let mut found = BTreeSet::new();
        for key in self.swap_keys() {
            let wins = self.results(key).filter(|it| it.medal >= Medal::Par);
            found.extend(
                wins.filter_map(|it| cause(key, it))
                    .flat_map(|it| Twist::all_of(&it)),
            );
            if found.len() == Twist::ALL.len() {
                break;
            }
        }
        found
    }

    fn swap_keys(&self) -> impl Iterator<Item = &RealmKey> {
        self.realms.keys().filter(|key| key.kind == Kind::Swaps)
    }
}

fn cause(key: &RealmKey, result: &Finish) -> Option<Cause> {
    let [Move::Swap(swap)] = result.moves[..] else {
        return None;
    };
    let realm = Realm::new(key.taxes.as_slice()).ok()?;
    Cause::new(&realm, swap.checked(&realm).ok()?, None)
}
