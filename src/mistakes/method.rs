//! The memoised building blocks from which each wrong method is put together.

use std::cmp::Ordering;

use crate::realm::{Realm, Territory, Wall};

/// A method's formula, right or wrong, for the most gold still to gain from a territory.
pub(super) type Opt = fn(&mut Method<'_>, Territory) -> u64;

/// Which of two walls, or of two sides, a method takes when its own rule sees no difference.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tie {
    West,
    East,
    WorthMore,
    WorthLess,
}

impl Tie {
    fn pick(self, west: u64, east: u64) -> u64 {
        match self {
            Self::West => west,
            Self::East => east,
            Self::WorthMore => west.max(east),
            Self::WorthLess => west.min(east),
        }
    }
}

/// One run of a wrong method on one realm, with its memo.
pub(super) struct Method<'a> {
    pub realm: &'a Realm,
    opt: Opt,
    wall_tie: Tie,
    side_tie: Tie,
    worths: Vec<Option<u64>>,
    pointers: Vec<Option<usize>>,
}

impl Method<'_> {
    pub(super) fn answer(realm: &Realm, opt: Opt, wall_tie: Tie, side_tie: Tie) -> u64 {
        let mut method = Method {
            realm,
            opt,
            wall_tie,
            side_tie,
            worths: vec![None; realm.cities().pow(2)],
            pointers: vec![None; realm.cities().pow(2)],
        };
        opt(&mut method, realm.whole())
    }

    fn cell(&self, territory: Territory) -> usize {
        (territory.first() - 1) * self.realm.cities() + territory.last() - 1
    }

    pub(super) fn worth(&mut self, side: Territory) -> u64 {
        let cell = self.cell(side);
        let known = self.worths[cell];
        let worth = known.unwrap_or_else(|| self.realm.tax(side) + (self.opt)(self, side));
        *self.worths[cell].insert(worth)
    }

    pub(super) fn worths(&mut self, held: Territory, wall: Wall) -> (u64, u64) {
        let (west, east) = held.split(wall);
        (self.worth(west), self.worth(east))
    }

    pub(super) fn lesser_worth(&mut self, held: Territory, wall: Wall) -> u64 {
        let (west, east) = self.worths(held, wall);
        west.min(east)
    }

    pub(super) fn worth_of_poorer(&mut self, held: Territory, wall: Wall) -> u64 {
        let (west, east) = held.split(wall);
        match self.realm.tax(west).cmp(&self.realm.tax(east)) {
            Ordering::Less => self.worth(west),
            Ordering::Greater => self.worth(east),
            Ordering::Equal => self.side_tie.pick(self.worth(west), self.worth(east)),
        }
    }

    pub(super) fn every_wall(&mut self, held: Territory) -> u64 {
        best(held.walls(), |wall| self.lesser_worth(held, wall))
    }

    pub(super) fn at_even_wall(
        &mut self,
        held: Territory,
        gold: impl Fn(&mut Self, Territory, Wall) -> u64,
    ) -> u64 {
        let walls = self.realm.even_walls(held);
        self.at_one_of(walls, |method, wall| gold(method, held, wall))
    }

    pub(super) fn at_one_of(
        &mut self,
        walls: impl Iterator<Item = Wall>,
        gold: impl Fn(&mut Self, Wall) -> u64,
    ) -> u64 {
        let tie = self.wall_tie;
        let golds = walls.map(|wall| gold(self, wall));
        golds.reduce(|west, east| tie.pick(west, east)).unwrap_or(0)
    }

    /// Returns the first wall at which the enemy would leave the east, or else the last city.
    pub(super) fn crossing(&mut self, held: Territory) -> usize {
        self.advance(held, held.first(), usize::MAX)
    }

    /// Returns the wall where the row's pointer stops, if it moves up to `steps` walls a cell. In a
    /// wrong table that need not be the crossing.
    pub(super) fn pointer(&mut self, held: Territory, steps: usize) -> usize {
        let Some(shorter) = Territory::new(held.first(), held.last() - 1) else {
            return held.first();
        };
        let cell = self.cell(held);
        let pointer = self.pointers[cell].unwrap_or_else(|| {
            let from = self.pointer(shorter, steps);
            self.advance(held, from, steps)
        });
        *self.pointers[cell].insert(pointer)
    }

    fn advance(&mut self, held: Territory, from: usize, steps: usize) -> usize {
        let end = from.saturating_add(steps).min(held.last());
        let has_crossed = |wall: &usize| {
            let (west, east) = self.worths(held, Wall::after(*wall));
            west > east || (west == east && matches!(self.side_tie, Tie::East))
        };
        (from..end).find(has_crossed).unwrap_or(end)
    }

    /// Returns the worths west of the wall before the pointer and east of the one at it, or 0s.
    pub(super) fn beside_pointer(&mut self, held: Territory, steps: usize) -> (u64, u64) {
        let pointer = self.pointer(held, steps);
        let sides = [
            Territory::new(held.first(), pointer - 1),
            Territory::new(pointer + 1, held.last()),
        ];
        sides
            .map(|side| side.map_or(0, |part| self.worth(part)))
            .into()
    }

    /// Returns what the wall with this number yields or, if there is none, the nearest wall.
    pub(super) fn at_wall(&mut self, held: Territory, number: usize) -> u64 {
        best(held.nearest_wall(number), |wall| {
            self.lesser_worth(held, wall)
        })
    }
}

pub(super) fn best(walls: impl IntoIterator<Item = Wall>, gold: impl FnMut(Wall) -> u64) -> u64 {
    walls.into_iter().map(gold).max().unwrap_or(0)
}
