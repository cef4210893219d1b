//! Facts about a winning swap that go against the habit of balancing the two sides' taxes.

use strum::VariantArray;

use super::Cause;
use crate::puzzle::difficulty::is_trap;

/// A `Coin` swap's taxes differ by at most this, and par gains `GAIN_PER_COIN` or more for each.
const SMALL_CHANGE: u32 = 2;
const GAIN_PER_COIN: u64 = 3;

/// A surprising feature of a winning swap. If a swap has several, the player is told the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Twist {
    /// Both swapped cities lie on one side of the winning wall.
    Quiet,
    /// The winning wall leaves a single city on one side.
    Alone,
    /// A coin or two cross the wall, and par gains at least three times as much.
    Coin,
    /// The one richest city pays more than once.
    Giant,
    /// Every wall that splits the tax most evenly loses gold.
    Uneven,
    /// The swap crosses the wall, and leaves the poorer half of the tax smaller than it was.
    Uphill,
}

impl Twist {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Lists the twists of `won`, which is a winning swap at its best wall.
    pub(crate) fn all_of(won: &Cause) -> Vec<Self> {
        let holds = |twist: &Self| twist.holds(won);
        Self::ALL.into_iter().filter(holds).collect()
    }

    fn holds(self, won: &Cause) -> bool {
        let year = won.after.year;
        let crosses = won.swap.span().has_wall(year.wall());
        match self {
            Self::Quiet => !crosses,
            Self::Alone => year.west.territory.is_lone() || year.east.territory.is_lone(),
            Self::Coin => {
                let coins = won.coins_moved();
                crosses
                    && coins <= SMALL_CHANGE
                    && won.par_gained() >= GAIN_PER_COIN * u64::from(coins)
            }
            Self::Giant => won
                .after
                .richest()
                .is_some_and(|city| won.after.payments.times(city) > 1),
            Self::Uneven => is_trap(&won.after.table, year.before()),
            Self::Uphill => crosses && won.after.poorer_half() < won.before.poorer_half(),
        }
    }
}
