//! Wrong ways in which students' programs are known to answer.

mod known;
mod method;

#[cfg(test)]
pub(crate) use self::known::ALL;
use self::method::{Method, Opt, Tie};
use crate::realm::Realm;

/// Whether a realm is small enough to run the mistakes on, most of which try every wall.
pub(crate) fn is_small(realm: &Realm) -> bool {
    realm.cities() <= 100
}

/// A known wrong way to compute par. It is a behaviour, which different bugs may cause.
#[derive(Debug)]
pub(crate) struct Mistake {
    /// The stable name that scripts read. Variants of one mistake share it.
    pub name: &'static str,
    /// A description that completes "a program that ...".
    pub does: &'static str,
    /// The description and what is right instead, for a student who knows none of the game's words.
    pub plainly: &'static str,
    /// The formulas by which a program may make this mistake.
    forms: &'static [Opt],
    /// The ways in which it may choose between two walls.
    wall_ties: &'static [Tie],
    /// The ways in which its enemy may choose between two sides.
    side_ties: &'static [Tie],
}

impl Mistake {
    /// Finds the mistakes that give every realm its answer, each with one way of breaking ties
    /// throughout. Only the first of each name is returned, and none if a realm is too large.
    pub(crate) fn giving(answers: &[(&Realm, u64)]) -> Vec<&'static Self> {
        if !answers.iter().all(|(realm, _)| is_small(realm)) {
            return Vec::new();
        }
        let mut found = Vec::from_iter(known::ALL.iter().filter(|mistake| mistake.gives(answers)));
        found.dedup_by_key(|mistake| mistake.name);
        found
    }

    /// Whether it misses `par` on this realm however it breaks its ties.
    pub(crate) fn always_misses(&self, realm: &Realm, par: u64) -> bool {
        !self.gives(&[(realm, par)])
    }

    fn gives(&self, answers: &[(&Realm, u64)]) -> bool {
        let with = |opt: Opt, wall_tie: Tie, side_tie: Tie| {
            answers
                .iter()
                .all(|&(realm, answer)| Method::answer(realm, opt, wall_tie, side_tie) == answer)
        };
        self.forms.iter().any(|&opt| {
            let mut wall_ties = self.wall_ties.iter();
            wall_ties.any(|&wall| self.side_ties.iter().any(|&side| with(opt, wall, side)))
        })
    }
}
