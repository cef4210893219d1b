//! One step: a few sentences, a picture, and perhaps a task.

use serde::Deserialize;

use crate::engine::Game;
use crate::realm::Territory;

#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// What progress remembers. A trace's steps have none.
    pub id: Option<String>,
    /// The name of the part that begins with this step, if one does.
    pub opens_part: Option<String>,
    pub chapter: String,
    pub title: String,
    pub game: Game,
    pub picture: Picture,
    pub text: String,
    pub task: Option<Task>,
    pub question: String,
    /// What follows from the right answer.
    pub conclusion: String,
    pub offers_campaign: bool,
}

/// First and last city, as a lesson writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Cities(pub usize, pub usize);

impl From<Cities> for Territory {
    fn from(Cities(first, last): Cities) -> Self {
        Self::span(first, last)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Picture {
    #[default]
    Board,
    /// The board, with a wall standing here.
    Wall(usize),
    /// Every game from the realm.
    Tree,
    /// The table with no cell filled.
    EmptyTable,
    /// The table, filled up to this cell.
    Filling(Cities),
    /// The whole table, with the cell of what is held.
    Table,
    /// The worth of both sides at each wall.
    Plot,
    /// The plot, with a mark where the crossing was without the last city.
    GrownPlot,
    /// The plot of the first cities, as many as the learner dials.
    Growth,
    /// The effort of three methods, on as many cities as the learner dials.
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Task {
    /// Build this very wall.
    Build(usize),
    /// Build a wall that splits the tax most evenly.
    BuildEven,
    /// Build best walls until the game ends.
    Play,
    /// Point to a best wall.
    FindBest,
    FindCrossing,
    /// Find the crossing by probing the middle of what is left.
    Bisect,
    /// Pick the enemy's side at this wall.
    Attack(usize),
    /// Type the OPT of these cities.
    Opt(Cities),
    Worth(Cities),
    /// Count the games that end up holding these cities.
    CountRoutes(Cities),
    CountCells,
    CountWalls,
    /// Count the pointer's steps along the first row.
    CountSteps,
}

/// Sorts cells as they are filled: short territories first, then west to east.
pub(crate) fn fill_order(cell: Territory) -> (usize, usize) {
    (cell.cities(), cell.first())
}
