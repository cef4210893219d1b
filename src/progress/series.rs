//! Progress across swap puzzles: the place in each series, the crowns and the twists found.

use std::collections::BTreeSet;

use super::facts::Finish;
use super::{Place, Progress, RealmKey};
use crate::level::{Campaign, Kind};
use crate::puzzle::{Cause, Difficulty, Twist};
use crate::realm::Realm;
use crate::referee::{Medal, Move};

const FIRST_SEED: u64 = 1;

impl Progress {
    /// Returns the difficulty in which a new swap puzzle was last opened, or easy if none was.
    pub(crate) fn latest_swap_difficulty(&self) -> Difficulty {
        let turn =
            |&difficulty: &Difficulty| Some(self.places.get(&Place::of_swaps(difficulty))?.0);
        let latest = Difficulty::ALL.into_iter().rev().max_by_key(turn);
        latest.unwrap_or(Difficulty::Easy)
    }

    /// Returns the seed of the swap puzzle last opened in this difficulty, or the first seed.
    pub(crate) fn swap_seed(&self, difficulty: Difficulty) -> u64 {
        let last = self.place(Place::of_swaps(difficulty));
        last.and_then(|id| id.parse().ok()).unwrap_or(FIRST_SEED)
    }

    /// Counts the swap puzzles that have a crown, except those among `levels`.
    pub(crate) fn crowned_swaps(&self, levels: &Campaign) -> usize {
        let counts = |key: &&RealmKey| {
            self.medal(key) == Some(Medal::Crown)
                && levels
                    .levels()
                    .all(|(_, level)| level.realm.taxes() != key.taxes)
        };
        self.swap_keys().filter(counts).count()
    }

    /// Collects the twists (kinds of surprise) of every swap that the player has won with.
    pub(crate) fn twists_found(&self) -> BTreeSet<Twist> {
        let mut found = BTreeSet::new();
        for key in self.swap_keys() {
            let causes = self.wins(key).filter_map(|win| cause(key, win));
            found.extend(causes.flat_map(|cause| Twist::all_of(&cause)));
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
