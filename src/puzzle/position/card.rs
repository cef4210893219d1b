//! The requirements for one position of a streak, and how far a realm is from meeting them.

use std::cmp::Ordering;

use crate::puzzle::dice::Dice;
use crate::puzzle::difficulty::{Rule, clear_loss};
use crate::realm::{Realm, Wall};
use crate::solver::Table;

/// What each gap that the best wall is out of place adds to a realm's distance from its card, in
/// thousandths of par.
const PER_GAP: u64 = 50;
/// The fewest cities for which the best wall is kept off the middle. Fewer leave little else.
const FEWEST_TO_AVOID_THE_MIDDLE: usize = 6;

/// Where the best wall stands relative to the nearest wall that splits the tax most evenly.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Offset {
    Even,
    /// The best wall is one gap further from the realm's middle.
    Outward,
    /// The best wall is one gap nearer to the realm's middle.
    Inward,
    /// The best wall is two or more gaps away.
    Far,
}

/// How far ahead a player must look to find the best wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    /// `Rule::Planner`, which looks one year ahead, finds the wall.
    NextYear,
    /// `Rule::Planner` picks a wrong wall.
    Years,
    /// `Rule::Penciller` picks a wrong wall, because a later year has a trap of its own.
    Traps,
}

/// The requirements for one position of a streak.
pub(super) struct Card {
    pub offset: Offset,
    pub fools_discounter: bool,
    pub depth: Depth,
}

impl Card {
    /// Draws the number of cities: more as the streak goes on, and enough for the card to be met.
    pub(super) fn cities(&self, index: usize, dice: &mut Dice) -> u32 {
        let usual = match index {
            0..3 => 4,
            3..6 => 5,
            6..10 => 6,
            10..15 => 7,
            15..20 => 8,
            20..30 => 9,
            30.. => 10,
        };
        let fewest = match (self.depth, self.offset, self.fools_discounter) {
            (Depth::Traps, ..) => 9,
            (_, Offset::Outward, true) => 8,
            (.., true) => 7,
            (_, Offset::Outward, _) => 6,
            (_, Offset::Far, _) => 5,
            _ => 4,
        };
        (usual + dice.below(3)).max(fewest)
    }

    /// Measures how far the realm, or its mirror image, is from meeting this card. 0 is a fit.
    pub(super) fn distance(&self, table: &Table) -> u64 {
        let realm = table.realm();
        let whole = realm.whole();
        let Some(best) = table.best_wall(whole) else {
            return u64::MAX;
        };
        let rivals = whole.walls().filter(|&wall| wall != best);
        let clear = clear_loss(table, whole);
        let unclear: u64 = rivals
            .map(|wall| clear.saturating_sub(table.cost(whole, wall)))
            .sum();
        // A rule that has to guess between walls is neither fooled nor right.
        let errs = |rule: Rule, is_to_be_fooled: bool| {
            let mut scores = rule.scores(realm, whole);
            let own = scores.swap_remove(best.number() - 1);
            let rival = scores.into_iter().max().unwrap_or(0);
            let (lower, higher) = if is_to_be_fooled {
                (own, rival)
            } else {
                (rival, own)
            };
            (lower + 1).saturating_sub(higher)
        };
        let looking_ahead = match self.depth {
            Depth::NextYear => errs(Rule::Planner, false),
            Depth::Years => errs(Rule::Planner, true),
            Depth::Traps => errs(Rule::Penciller, true),
        };
        let gold = unclear + errs(Rule::Discounter, self.fools_discounter) + looking_ahead;
        (1000 * gold).div_ceil(table.par()) + PER_GAP * self.gaps_amiss(realm, best) as u64
    }

    fn gaps_amiss(&self, realm: &Realm, best: Wall) -> usize {
        let evens = Vec::from_iter(realm.even_walls(realm.whole()).map(Wall::number));
        let gaps = evens
            .iter()
            .map(|even| even.abs_diff(best.number()))
            .min()
            .unwrap_or(0);
        let off_middle = |wall: usize| (2 * wall).abs_diff(realm.cities());
        let beside = |order: Ordering| {
            let leans = |&even: &usize| off_middle(best.number()).cmp(&off_middle(even)) == order;
            gaps.abs_diff(1) + usize::from(!evens.iter().all(leans))
        };
        // Left to chance, a middle wall would be best in nearly half of all positions.
        let avoids_middle = self.depth == Depth::NextYear
            && !self.fools_discounter
            && realm.cities() >= FEWEST_TO_AVOID_THE_MIDDLE;
        let from_offset = match self.offset {
            Offset::Even => gaps + evens.len() - 1,
            Offset::Outward => beside(Ordering::Greater),
            Offset::Inward => beside(Ordering::Less),
            Offset::Far => 2_usize.saturating_sub(gaps),
        };
        from_offset + usize::from(avoids_middle && off_middle(best.number()) <= 1)
    }
}
