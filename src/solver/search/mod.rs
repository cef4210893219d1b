//! Finds exact worths without the table, by narrowing the bounds on a territory with loose
//! questions about its sides. SEARCH.md proves that this is exact, and bounds its work.
//!
//! Here a territory is `start..end` in prefix sums, and wall `k` splits it into `start..k` and
//! `k..end`. To "open" a territory is to search its walls.

mod bounds;
mod bracket;
mod ledger;
mod memo;
mod survey;

use self::bounds::Bounds;
use self::bracket::Bracket;
use self::ledger::Ledger;
use self::memo::{Known, Memo};
use self::survey::Survey;
use super::Solver;
use crate::realm::{Realm, Territory, Wall};

/// How often a territory is opened before it gets only cutting questions, which settle it fast.
const FREE_OPENINGS: u32 = 32;
/// A city is small if this many like it would not fill the gap between a question's marks.
const SMALL_CITIES_A_GAP: u64 = 8;

/// Tuning limits of the search, which affect time and memory but never the answer.
#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    /// The most territories that the memo holds.
    pub most_territories: usize,
    /// How many openings pass before the ledger is used, so that an easy realm does not pay for it.
    pub openings_before_lending: u64,
    pub fewest_cities_to_lend: usize,
}

impl Thresholds {
    fn usual(realm: &Realm) -> Self {
        Self {
            most_territories: 1_500_000,
            openings_before_lending: realm.cities() as u64 / 4,
            fewest_cities_to_lend: 256,
        }
    }
}

/// A request to show that a worth is at least `enough`, or that it is under `wanted`. Between the
/// two either answer will do, so the wider apart they are, the less has to be searched.
#[derive(Clone, Copy)]
struct Question {
    enough: u64,
    wanted: u64,
}

impl Question {
    /// Makes a question for which either answer takes more than three eighths off `bounds`.
    fn cutting(bounds: Bounds) -> Self {
        let cut = (bounds.most - bounds.least) * 3 / 8;
        Self {
            enough: bounds.least + cut + 1,
            wanted: bounds.most - cut,
        }
    }

    fn is_met(self, bounds: Bounds) -> bool {
        bounds.least >= self.enough
    }

    fn is_missed(self, bounds: Bounds) -> bool {
        bounds.most < self.wanted
    }

    fn is_open(self, bounds: Bounds) -> bool {
        !self.is_met(bounds) && !self.is_missed(bounds)
    }
}

pub(crate) struct Search<'a> {
    realm: &'a Realm,
    survey: Survey<'a>,
    memo: Memo,
    ledger: Option<Ledger>,
    thresholds: Thresholds,
    opened: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(realm: &'a Realm) -> Self {
        Self::with(realm, Thresholds::usual(realm))
    }

    pub(super) fn with(realm: &'a Realm, thresholds: Thresholds) -> Self {
        Self {
            realm,
            survey: Survey::new(realm),
            memo: Memo::new(realm.cities(), thresholds.most_territories),
            ledger: None,
            thresholds,
            opened: 0,
        }
    }

    pub(crate) fn par(&mut self) -> u64 {
        self.watched_par(drop)
    }

    /// Finds par, and meanwhile tells `watch` how far apart the bounds on it are.
    pub(crate) fn watched_par(&mut self, watch: impl Fn(u64)) -> u64 {
        let known = self.settle(self.realm.whole(), watch);
        known.bounds.least - known.tax
    }

    /// Counts how often the walls of a territory were searched, which is the measure of work.
    pub(crate) fn territories_opened(&self) -> u64 {
        self.opened
    }

    #[inline(always)]
    fn known(&self, start: usize, end: usize) -> Known {
        let tax = self.survey.tax(start, end);
        self.memo.get(start, end, tax).unwrap_or_else(|| Known {
            start,
            end,
            tax,
            bounds: Bounds::at_sight(&self.survey, start, end),
            wall: None,
            openings: 0,
        })
    }

    /// Narrows the bounds on `territory` until they meet.
    fn settle(&mut self, territory: Territory, watch: impl Fn(u64)) -> Known {
        let mut known = self.known(territory.first() - 1, territory.last());
        loop {
            watch(known.bounds.most - known.bounds.least);
            if known.bounds.least == known.bounds.most {
                return known;
            }
            let question = Question::cutting(known.bounds);
            self.narrow(&mut known, question);
        }
    }

    /// Opens a territory whose bounds leave `question` open, and remembers what that shows.
    fn narrow(&mut self, known: &mut Known, question: Question) {
        let question = if known.openings < FREE_OPENINGS {
            question
        } else {
            Question::cutting(known.bounds)
        };
        let (found, wall) = self.open(known, question);
        known.bounds = known.bounds.and(found);
        known.wall = Some(wall);
        known.openings += 1;
        self.memo.set(known);
        if self.opened > self.thresholds.openings_before_lending {
            let new = || Ledger::new(self.realm.cities(), self.thresholds.fewest_cities_to_lend);
            self.ledger
                .get_or_insert_with(new)
                .note(&self.survey, known, wall);
        }
    }

    /// Searches the walls of `held` for bounds that answer `question`, and returns them with the
    /// last wall probed. If the bounds meet the question, that wall is the one that does.
    fn open(&mut self, held: &Known, question: Question) -> (Bounds, usize) {
        self.opened += 1;
        let question = Question {
            enough: question.enough - held.tax,
            wanted: question.wanted - held.tax,
        };
        let mut bracket = Bracket::new(&self.survey, held);
        // These bound the best wall so far from below, and each end's dropped walls from above.
        let mut least = 0;
        let mut west_most = 0;
        let mut east_most = 0;
        let most = loop {
            let mut sides = self.probe(held, bracket.wall(), question);
            self.ask_other_side(&mut sides, question);
            let [west, east] = sides.map(|side| side.bounds);
            least = least.max(west.least.min(east.least));
            let west_is_short = question.is_missed(west);
            let east_is_short = question.is_missed(east);
            if least >= question.enough || west_is_short == east_is_short {
                // Every wall has a side that lies within one of these two.
                break west.most.max(east.most);
            }
            if west_is_short {
                west_most = west.most;
            } else {
                east_most = east.most;
            }
            // The looser the question, the further apart the walls that can answer it.
            let reach = (question.wanted - question.enough) / 4;
            if !bracket.advance(&self.survey, west_is_short, reach) {
                break west_most.max(east_most);
            }
        };
        let found = Bounds {
            least: held.tax + least,
            most: held.tax + most,
        };
        (found, bracket.wall())
    }

    /// Narrows the sides of `wall`, the weaker first, until one misses `question` or both meet it.
    #[inline(always)]
    fn probe(&mut self, held: &Known, wall: usize, question: Question) -> [Known; 2] {
        let mut sides = [self.known(held.start, wall), self.known(wall, held.end)];
        if let Some(ledger) = &self.ledger {
            for side in sides
                .iter_mut()
                .filter(|side| question.is_open(side.bounds))
            {
                ledger.lend(&self.survey, side);
            }
        }
        while !sides.iter().any(|side| question.is_missed(side.bounds))
            && let Some(weaker) = sides
                .iter_mut()
                .filter(|side| !question.is_met(side.bounds))
                .min_by_key(|side| side.bounds.guess())
        {
            self.narrow(weaker, question);
        }
        sides
    }

    /// If one side has missed, and the next wall lies only a small city on, opens the other side.
    /// The walls among small cities tend to fail alike. Two sides that miss here rule them all out,
    /// where a search among them would bring new territories at each wall, year after year.
    #[inline(always)]
    fn ask_other_side(&mut self, [west, east]: &mut [Known; 2], question: Question) {
        let (short, next_city, other) = if question.is_missed(west.bounds) {
            (west, east.start, east)
        } else {
            (east, west.end - 1, west)
        };
        let is_small = SMALL_CITIES_A_GAP * u64::from(self.survey.taxes[next_city])
            < question.wanted - question.enough;
        // The bounds on work and on the stack need this: no side is opened at a very uneven wall.
        let is_even_enough = question.wanted < 2 * short.tax;
        if is_small && question.is_open(other.bounds) && is_even_enough {
            self.narrow(other, question);
        }
    }
}

impl Solver for Search<'_> {
    fn realm(&self) -> &Realm {
        self.realm
    }

    fn opt(&mut self, territory: Territory) -> u64 {
        let known = self.settle(territory, drop);
        known.bounds.least - known.tax
    }

    fn any_best_wall(&mut self, territory: Territory) -> Wall {
        let known = self.settle(territory, drop);
        let exact = Question {
            enough: known.bounds.least,
            wanted: known.bounds.least,
        };
        Wall::after(self.open(&known, exact).1)
    }
}

#[cfg(test)]
mod tests;
