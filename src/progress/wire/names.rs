//! The enums and small records that all versions share. Renaming one would change the format.

use serde::{Deserialize, Serialize};

use crate::realm::Wall;
use crate::{level, progress, puzzle, referee};

/// Defines a serializable copy of one of the game's enums, with conversions both ways.
macro_rules! mirror_enum {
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

mirror_enum!(level::Kind: Walls, Swaps);
mirror_enum!(referee::Medal: Finished, Par, Crown);
mirror_enum!(referee::Panel: Closed, Nudge, Full);
mirror_enum!(referee::Blemish:
    Hint, Explorer, Tutorial, OpenPanel, TakenBack, Replaced, Streak, EarlierTry);
mirror_enum!(puzzle::Difficulty: Easy, Medium, Hard, Expert);
mirror_enum!(progress::Place:
    Menu, Tutorial, SwapPuzzle, EasySwap, MediumSwap, HardSwap, ExpertSwap);

impl Kind {
    pub(super) fn key(self, taxes: Vec<u32>) -> progress::RealmKey {
        let kind = self.into();
        progress::RealmKey { kind, taxes }
    }
}

/// A saved move. It needs no tag, since a wall is a number and a swap is a pair.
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
    fn from(story: level::Story) -> Self {
        Self {
            title: story.title,
            intro: story.intro,
            lesson: story.lesson,
        }
    }
}

impl From<Story> for level::Story {
    fn from(story: Story) -> Self {
        Self {
            title: story.title,
            intro: story.intro,
            lesson: story.lesson,
        }
        .cleaned()
    }
}

/// Converts each item with `Into`.
pub(super) fn each<'a, A: Copy + Into<B> + 'a, B>(
    items: impl IntoIterator<Item = &'a A>,
) -> Vec<B> {
    items.into_iter().map(|&item| item.into()).collect()
}
