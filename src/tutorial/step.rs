//! One step: a few sentences, a picture, and the questions that it asks.

use serde::Deserialize;

use super::listings::Listing;
use crate::engine::Game;
use crate::realm::Territory;

#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// What progress remembers. A trace's steps have none.
    pub id: Option<String>,
    /// The ids of other steps whose saved places open here.
    pub absorbs: Vec<String>,
    /// The name of the part that begins with this step, if one does.
    pub opens_part: Option<String>,
    pub chapter: String,
    pub title: String,
    pub game: Game,
    pub picture: Picture,
    pub text: String,
    pub questions: Vec<Question>,
    /// What follows from the right answers.
    pub conclusion: String,
    pub offers_campaign: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub task: Task,
    pub ask: String,
    /// Empty unless the task is to choose.
    pub choices: Vec<Choice>,
}

/// A remark on a right answer, or the reason that it is wrong.
pub(super) type Judgement = Result<String, String>;

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub label: String,
    pub judgement: Judgement,
}

/// First and last city, as a lesson writes them.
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
    /// The board, with a wall standing here.
    Wall(usize),
    /// The board with the plan's rows under it, and the wall starting here.
    Plan(usize),
    /// Every game from the realm, with the worths.
    Tree,
    /// The tree, with as many territories merged into the table as the learner dials.
    Fold,
    /// The table with no cell filled.
    EmptyTable,
    /// The table up to this cell, whose sums are left to the learner.
    Filling(Cities),
    /// The whole table, with this cell worked.
    Filled(Cities),
    /// The table up to this cell, with its row's pointer.
    Traced(Cities),
    /// The whole table, with the cell of what is held.
    Table,
    /// The worths of ever more cities.
    Land,
    /// The worth of both sides at each wall.
    Plot,
    /// The same, with a mark where the crossing was without the last city.
    Shift,
    /// The table and the plot of its last cell, with the first row's pointer.
    Pointer,
    /// The same, for as many cities as the learner dials.
    Growth,
    /// The effort of three methods, on as many cities as the learner dials.
    Race,
    /// The taxes over their prefix sums.
    Sums,
    /// Three orders of the loops, side by side.
    Orders,
    /// The quadratic program beside its table, run as far as the learner dials.
    Run,
    /// A program, with what each part is for.
    Code(Listing),
    /// The cubic program or the quadratic one, as the learner dials, with what differs marked.
    Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Build this very wall.
    Build(usize),
    /// Build a wall that splits the tax most evenly.
    BuildEven,
    /// Reach par. Any wall is built, and a poor one loses the game.
    Play,
    /// Build best walls until the game ends. A poor one is refused.
    PlayBest,
    /// Point to a best wall.
    FindBest,
    /// Pin the best wall for next year inside these cities, the west of the wall just after them.
    Pin(Cities),
    FindCrossing,
    /// Find the crossing by probing the middle of what is left.
    Bisect,
    /// Pick the enemy's side at this wall.
    Attack(usize),
    /// Pick one of the question's choices.
    Choose,
    /// Pick the order of the loops that works.
    ChooseOrder,
    /// Type the OPT of these cities.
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
