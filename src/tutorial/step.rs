//! A tutorial step has a few sentences, a picture, and the questions that it asks.

use serde::Deserialize;

use super::listings::Listing;
use crate::engine::Game;
use crate::realm::Territory;

#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// The name under which the learner's place is saved. Only written lessons have one.
    pub id: Option<String>,
    /// The ids of former steps that were merged into this one, so that old saves resume here.
    pub absorbs: Vec<String>,
    /// The name of the part that begins with this step, if one does.
    pub opens_part: Option<String>,
    pub chapter: String,
    pub title: String,
    pub game: Game,
    pub picture: Picture,
    pub text: String,
    pub questions: Vec<Question>,
    /// The text shown once every question has been answered.
    pub conclusion: String,
    pub offers_campaign: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub task: Task,
    pub ask: String,
    /// The answers on offer, if the task is multiple choice.
    pub choices: Vec<Choice>,
}

/// The verdict on an answer: `Ok` with a remark if it is right, or `Err` with why it is wrong.
pub(super) type Judgement = Result<String, String>;

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub label: String,
    pub judgement: Judgement,
}

/// A territory as a lesson file writes it: its first and last city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Cities(pub usize, pub usize);

impl From<Cities> for Territory {
    fn from(Cities(first, last): Cities) -> Self {
        Self::span(first, last)
    }
}

impl From<Territory> for Cities {
    fn from(cities: Territory) -> Self {
        Self(cities.first(), cities.last())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Picture {
    #[default]
    Board,
    /// The board, with a wall standing after this city.
    Wall(usize),
    /// The board with a pencilled plan under it, and the wall starting after this city.
    Plan(usize),
    /// The tree of every game that the realm allows, with each territory's worth.
    Tree,
    /// The game tree, with as many territories merged into the table as the learner chooses.
    Fold,
    EmptyTable,
    /// The table up to this cell, whose sums are left to the learner.
    Filling(Cities),
    /// The whole table, with this cell worked.
    Filled(Cities),
    /// The table up to this cell, with its row's pointer.
    Traced(Cities),
    /// The whole table, showing the cell of the cities held.
    Table,
    /// The worths of longer and longer territories.
    Land,
    /// A plot of both sides' worths at each wall.
    Plot,
    /// The plot of worths, with a mark where the crossing was without the last city.
    Shift,
    /// The table and the plot of its last cell, with the first row's pointer.
    Pointer,
    /// The `Pointer` picture, for as many cities as the learner chooses.
    Growth,
    /// The work that three methods do, on as many cities as the learner chooses.
    Race,
    /// The taxes over their prefix sums.
    Sums,
    /// Three orders of the loops, side by side.
    Orders,
    /// The quadratic program beside its table, run as far as the learner chooses.
    Run,
    /// A program, with what each part is for.
    Code(Listing),
    /// The cubic or the quadratic program, as the learner chooses, with their differences marked.
    Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Build the wall after this city.
    Build(usize),
    /// Build a wall that splits the tax most evenly.
    BuildEven,
    /// Reach par. Any wall is built, and a poor one loses the game.
    Play,
    /// Build best walls until the game ends. A poor one is refused.
    PlayBest,
    /// Point to a best wall.
    FindBest,
    /// Pin next year's best wall inside these cities, which are the west side of this year's wall.
    Pin(Cities),
    FindCrossing,
    /// Find the crossing (the first wall where west >= east) by binary search.
    Bisect,
    /// Pick the enemy's side at this wall.
    Attack(usize),
    /// Pick one of the question's choices.
    Choose,
    /// Pick the order of the loops that works.
    ChooseOrder,
    /// Type these cities' OPT, the most gold still to gain from them.
    Opt(Cities),
    Worth(Cities),
    Tax(Cities),
    /// Type the smaller worth at this wall.
    Yield(usize),
    CountCells,
    CountWalls,
    /// Count the pointer's steps along the first row.
    CountSteps,
    /// Count the steps of every row's pointer.
    CountAllSteps,
}
