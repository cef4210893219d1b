//! Wrong ways in which students' programs are known to answer.

mod known;
mod method;

#[cfg(test)]
pub(crate) use self::known::ALL;
use self::method::{Method, Opt, Tie};
use crate::realm::Realm;

/// Most of the methods try every wall, so none is run on a larger realm.
pub(crate) fn is_small(realm: &Realm) -> bool {
    realm.cities() <= 100
}

/// A behaviour. Answers alone cannot tell which bug is behind it.
#[derive(Debug)]
pub(crate) struct Mistake {
    /// Scripts read it. Two kinds of one mistake share it.
    pub name: &'static str,
    /// It completes "a program that ...".
    pub does: &'static str,
    /// The same with what is right instead, for a student who knows none of the game's words.
    pub plainly: &'static str,
    /// The ways in which it is written.
    forms: &'static [Opt],
    /// The ways in which it may choose between two walls.
    wall_ties: &'static [Tie],
    /// The ways in which its enemy may choose between two sides.
    side_ties: &'static [Tie],
}

impl Mistake {
    /// Those that give each realm its answer, with one way of breaking ties throughout. Of those
    /// that share a name, only the first.
    pub(crate) fn giving(answers: &[(&Realm, u64)]) -> Vec<&'static Self> {
        if !answers.iter().all(|(realm, _)| is_small(realm)) {
            return Vec::new();
        }
        let mut found = Vec::from_iter(known::ALL.iter().filter(|it| it.gives(answers)));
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
