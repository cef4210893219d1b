//! Territories, walls and sides in a line of cities, which are numbered from 1, west to east.

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) const MAX_TAX: u32 = 30_000;
pub(crate) const MAX_CITIES: usize = 1_000_000;

/// An unbroken run of one or more cities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Territory {
    first: usize,
    last: usize,
}

impl Territory {
    /// Cities `first` to `last`, both included, or `None` unless `1 <= first <= last`.
    pub fn new(first: usize, last: usize) -> Option<Self> {
        (1..=last).contains(&first).then_some(Self { first, last })
    }

    pub(crate) fn span(first: usize, last: usize) -> Self {
        debug_assert!((1..=last).contains(&first));
        Self { first, last }
    }

    /// The number of its westernmost city.
    pub fn first(self) -> usize {
        self.first
    }

    /// The number of its easternmost city.
    pub fn last(self) -> usize {
        self.last
    }

    pub(crate) fn cities(self) -> usize {
        self.last - self.first + 1
    }

    pub(crate) fn is_lone(self) -> bool {
        self.first == self.last
    }

    pub(crate) fn numbers(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    pub(crate) fn contains(self, city: usize) -> bool {
        self.numbers().contains(&city)
    }

    pub(crate) fn has_wall(self, wall: Wall) -> bool {
        (self.first..self.last).contains(&wall.0)
    }

    pub(crate) fn walls(self) -> impl DoubleEndedIterator<Item = Wall> + Clone {
        (self.first..self.last).map(Wall)
    }

    /// Returns this territory's wall nearest to wall `number`, or `None` for a lone city.
    pub(crate) fn nearest_wall(self, number: usize) -> Option<Wall> {
        (!self.is_lone()).then(|| Wall(number.clamp(self.first, self.last - 1)))
    }

    /// Returns the wall after the middle city. It depends on no tax, so it gives no answer away.
    pub(crate) fn middle_wall(self) -> Option<Wall> {
        self.nearest_wall((self.first + self.last) / 2)
    }

    /// Lists both sides of each wall, which is everything that could be held a year later.
    pub(crate) fn sides(self) -> impl Iterator<Item = Self> {
        self.walls()
            .flat_map(move |wall| <[Self; 2]>::from(self.split(wall)))
    }

    /// Returns the parts west and east of `wall`.
    pub(crate) fn split(self, wall: Wall) -> (Self, Self) {
        (
            Self::span(self.first, wall.0),
            Self::span(wall.0 + 1, self.last),
        )
    }
}

impl fmt::Display for Territory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_lone() {
            f.pad(&format!("city {}", self.first))
        } else {
            f.pad(&format!("cities {}-{}", self.first, self.last))
        }
    }
}

/// A wall between two cities. Wall 2 stands between cities 2 and 3, and is shown as `2|3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wall(usize);

impl Wall {
    /// The wall just east of `city`.
    pub fn after(city: usize) -> Self {
        Self(city)
    }

    /// The number of the city just west of it.
    pub fn number(self) -> usize {
        self.0
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}|{}", self.0, self.0 as u128 + 1))
    }
}

/// Where an attack comes *from*. The cities on that side of the wall fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the side of city 1.
    West,
    /// From the side of the last city.
    East,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::West, Self::East];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::West => "west",
            Self::East => "east",
        })
    }
}
