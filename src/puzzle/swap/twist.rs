//! Facts about a winning swap that go against the habit of balancing the two sides' taxes.

use super::Cause;
use crate::realm::{Side, Wall};

/// The most by which the taxes of a `Coin` differ, and the least that par gains for each.
const SMALL_CHANGE: u32 = 2;
const GAIN_A_COIN: u64 = 3;

/// Where a swap has several, the first is the one that is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Twist {
    /// Both cities lie on one side of the wall.
    Quiet,
    /// One side is a single city.
    Alone,
    /// A coin or two cross the wall, and par gains at least three times as much.
    Coin,
    /// The one richest city pays more than once.
    Giant,
    /// A wall that splits the tax more evenly loses.
    Uneven,
    /// The swap crosses the wall, and leaves the poorer half of the tax smaller than it was.
    Uphill,
}

impl Twist {
    pub(crate) const ALL: [Self; 6] = [
        Self::Quiet,
        Self::Alone,
        Self::Coin,
        Self::Giant,
        Self::Uneven,
        Self::Uphill,
    ];

    /// `won` is a winning swap at its best wall.
    pub(crate) fn all_of(won: &Cause) -> Vec<Self> {
        Self::ALL.into_iter().filter(|it| it.holds(won)).collect()
    }

    fn holds(self, won: &Cause) -> bool {
        let year = won.after.year;
        let table = &won.after.table;
        let whole = year.before();
        let crosses = won.swap.span().has_wall(year.wall());
        match self {
            Self::Quiet => !crosses,
            Self::Alone => Side::BOTH
                .iter()
                .any(|&it| year.side(it).territory.is_lone()),
            Self::Coin => {
                let coins = won.coins_moved();
                crosses
                    && coins <= SMALL_CHANGE
                    && won.par_gained() >= GAIN_A_COIN * u64::from(coins)
            }
            Self::Giant => won
                .after
                .richest()
                .is_some_and(|it| won.after.payments.times(it) > 1),
            Self::Uneven => {
                let loses = |wall: Wall| table.cost(whole, wall) > 0;
                table.realm().even_walls(whole).all(loses)
            }
            Self::Uphill => crosses && won.after.poorer_half() < won.before.poorer_half(),
        }
    }
}
