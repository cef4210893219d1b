//! One wall and the enemy's reply to it.

use crate::realm::{Side, Territory, Wall};
use crate::solver::{Solver, Table};

/// What a territory would bring if the enemy left it to the ruler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub territory: Territory,
    pub now: u64,
    /// The most gold that the territory yields in the years after this one.
    pub opt: u64,
}

impl Prospect {
    fn of(solver: &mut impl Solver, territory: Territory) -> Self {
        Self {
            territory,
            now: solver.realm().tax(territory),
            opt: solver.opt(territory),
        }
    }

    pub(crate) fn worth(self) -> u64 {
        self.now + self.opt
    }
}

/// A wall, the attack that answers it, and what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Year {
    pub(crate) west: Prospect,
    pub(crate) east: Prospect,
}

impl Year {
    pub(crate) fn of(solver: &mut impl Solver, held: Territory, wall: Wall) -> Self {
        let (west, east) = held.split(wall);
        Self {
            west: Prospect::of(solver, west),
            east: Prospect::of(solver, east),
        }
    }

    /// Returns the only possible year of a territory of two cities, which needs no solver.
    #[cfg(feature = "game")]
    pub(crate) fn of_pair(realm: &crate::Realm, pair: Territory) -> Self {
        let (west, east) = pair.split(Wall::after(pair.first()));
        let lone = |territory: Territory| Prospect {
            territory,
            now: realm.tax(territory),
            opt: 0,
        };
        Self {
            west: lone(west),
            east: lone(east),
        }
    }

    /// The wall that was built.
    pub fn wall(&self) -> Wall {
        Wall::after(self.west.territory.last())
    }

    /// Where the enemy attacks from. It leaves the side that is worth less; of two worth the same,
    /// the one with less tax; and if that is equal too it attacks from the west.
    pub fn attack(&self) -> Side {
        if (self.east.worth(), self.east.now) <= (self.west.worth(), self.west.now) {
            Side::West
        } else {
            Side::East
        }
    }

    /// The cities still held after the attack.
    pub fn held(&self) -> Territory {
        self.left().territory
    }

    /// The tax that the cities still held pay this year.
    pub fn tax(&self) -> u64 {
        self.left().now
    }

    /// The gold of this and all later years, with best play after this wall.
    ///
    /// ```
    /// use lastwall::{Game, Realm, Table, Wall};
    ///
    /// let mut game = Game::new(Table::new(Realm::new([4, 4, 2, 9])?)?);
    /// let year = game.build(Wall::after(2))?;
    /// assert_eq!((year.tax(), year.yields()), (8, 12));
    /// # Ok::<(), lastwall::Error>(())
    /// ```
    pub fn yields(&self) -> u64 {
        self.left().worth()
    }

    pub(crate) fn side(&self, side: Side) -> Prospect {
        match side {
            Side::West => self.west,
            Side::East => self.east,
        }
    }

    pub(crate) fn left(&self) -> Prospect {
        self.side(self.attack().opposite())
    }

    pub(crate) fn taken(&self) -> Prospect {
        self.side(self.attack())
    }

    /// Returns the territory that was held when the wall was built.
    pub(crate) fn before(&self) -> Territory {
        Territory::span(self.west.territory.first(), self.east.territory.last())
    }
}

impl Table {
    /// Returns the year that building `wall` in `held` would bring.
    pub(crate) fn year(&self, held: Territory, wall: Wall) -> Year {
        Year::of(&mut &*self, held, wall)
    }

    /// Returns how much less gold `wall` yields than a best wall.
    pub(crate) fn cost(&self, held: Territory, wall: Wall) -> u64 {
        self.opt_of(held) - self.year(held, wall).yields()
    }
}
