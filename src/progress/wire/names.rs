//! The words and small records that the versions share. None may be renamed.

use serde::{Deserialize, Serialize};

use crate::realm::Wall;
use crate::{level, progress, puzzle, referee};

/// A twin of one of the game's enums, which converts both ways.
macro_rules! twin {
    ($module:ident::$name:ident: $($variant:ident),+) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(super) enum $name {
            $($variant),+
        }

        impl From<$module::$name> for $name {
            fn from(value: $module::$name) -> Self {
                match value {
                    $($module::$name::$variant => Self::$variant),+
                }
            }
        }

        impl From<$name> for $module::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}

twin!(level::Kind: Walls, Swaps);
twin!(referee::Medal: Finished, Par, Crown);
twin!(referee::Panel: Closed, Nudge, Full);
twin!(referee::Blemish:
    Hint, Explorer, Tutorial, OpenPanel, TakenBack, Replaced, Streak, EarlierTry);
twin!(puzzle::Difficulty: Easy, Medium, Hard, Expert);
twin!(progress::Place:
    Menu, Tutorial, SwapPuzzle, EasySwap, MediumSwap, HardSwap, ExpertSwap);

/// Each kind of move has a shape of its own.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Move {
    Wall(usize),
    Swap([usize; 2]),
}

impl From<referee::Move> for Move {
    fn from(chosen: referee::Move) -> Self {
        match chosen {
            referee::Move::Wall(wall) => Self::Wall(wall.number()),
            referee::Move::Swap(swap) => Self::Swap(swap.cities()),
        }
    }
}

impl From<Move> for referee::Move {
    fn from(written: Move) -> Self {
        match written {
            Move::Wall(number) => Self::Wall(Wall::after(number)),
            Move::Swap([one, other]) => Self::Swap(puzzle::Swap::of(one, other)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Story {
    pub title: String,
    #[serde(deserialize_with = "Option::deserialize")]
    intro: Option<String>,
    #[serde(deserialize_with = "Option::deserialize")]
    lesson: Option<String>,
}

impl From<level::Story> for Story {
    fn from(
        level::Story {
            title,
            intro,
            lesson,
        }: level::Story,
    ) -> Self {
        Self {
            title,
            intro,
            lesson,
        }
    }
}

impl From<Story> for level::Story {
    fn from(
        Story {
            title,
            intro,
            lesson,
        }: Story,
    ) -> Self {
        Self {
            title,
            intro,
            lesson,
        }
        .cleaned()
    }
}

/// Converts each item.
pub(super) fn each<'a, A: Copy + Into<B> + 'a, B>(
    items: impl IntoIterator<Item = &'a A>,
) -> Vec<B> {
    items.into_iter().map(|&item| item.into()).collect()
}
