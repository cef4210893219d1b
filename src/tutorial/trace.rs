//! Makes the steps that walk through any realm, on demand: its best game, then its table's cells.

use super::pointer::Advance;
use super::step::{Cities, Picture, Step};
use crate::engine::{Game, Year};
use crate::narration;
use crate::realm::{Territory, Wall};
use crate::solver::Effort;
use crate::text::{self, capitalised, grouped, joined};

pub(super) const GAME_CHAPTER: &str = "The best game";
pub(super) const TABLE_CHAPTER: &str = "Filling the table";

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    /// The best game, played to its end.
    game: Game,
}

impl Trace {
    pub(super) fn new(mut game: Game) -> Self {
        while game
            .best_wall()
            .is_some_and(|wall| game.build(wall).is_ok())
        {}
        Self { game }
    }

    pub(super) fn len(&self) -> usize {
        let cities = self.game.realm().cities();
        self.table_start() + 1 + Effort::cells(cities) as usize - cities
    }

    /// Returns the index of the table's first step, which follows the years and the result.
    pub(super) fn table_start(&self) -> usize {
        self.game.years().len() + 1
    }

    pub(super) fn step(&self, index: usize) -> Step {
        let years = self.game.years();
        match index.checked_sub(self.table_start()) {
            None => years
                .get(index)
                .map_or_else(|| self.result(&years), |year| self.year(index, year)),
            Some(0) => self.diagonal(),
            Some(number) => self.cell(nth_cell(self.game.realm().cities(), number - 1)),
        }
    }

    fn year(&self, played: usize, year: &Year) -> Step {
        let table = self.game.table();
        let held = year.before();
        let neighbours = [year.wall().number() - 1, year.wall().number() + 1].map(Wall::after);
        let others = neighbours.into_iter().filter(|&wall| held.has_wall(wall));
        let others = joined(
            others
                .map(|wall| format!("{wall} yields {}", grouped(table.year(held, wall).yields()))),
            " and ",
        );
        let comparison = if others.is_empty() {
            "It is the only wall.".to_owned()
        } else {
            format!("Beside it, {others}.")
        };
        let text = format!(
            "Build at {}. {comparison}\n{}",
            year.wall(),
            narration::reason(year)
        );
        self.new_step(
            GAME_CHAPTER,
            format!("The wall of year {}", played + 1),
            played,
            Picture::Wall(year.wall().number()),
            text,
        )
    }

    fn result(&self, years: &[Year]) -> Step {
        let payments = joined(years.iter().map(|year| grouped(year.tax())), " + ");
        let sum = match years.len() {
            0 => narration::result(&self.game),
            _ => format!(
                "Only {} is left. The years paid {payments}.",
                self.game.held()
            ),
        };
        let text = format!(
            "{sum} So par is {}. Next, see how the table finds that.",
            grouped(self.game.gold())
        );
        self.new_step(
            GAME_CHAPTER,
            "The result".to_owned(),
            years.len(),
            Picture::Board,
            text,
        )
    }

    fn diagonal(&self) -> Step {
        let cities = self.game.realm().cities();
        let text = format!(
            "Each cell holds OPT, the most gold still to gain from a territory: its row is the \
             first city and its column the last. A lone city gains 0, which fills the diagonal \
             for all {}. Longer territories follow, shortest first. Each row i has a pointer \
             c[i] to its crossing, the first wall where west >= east. It starts at i: the wall \
             after city i.",
            text::cities(cities)
        );
        self.new_step(
            TABLE_CHAPTER,
            "Lone cities".to_owned(),
            0,
            Picture::Traced(Cities(cities, cities)),
            text,
        )
    }

    fn cell(&self, cell: Territory) -> Step {
        let table = self.game.table();
        let par = if cell == table.realm().whole() {
            " That is par."
        } else {
            ""
        };
        let text = format!(
            "{}\nNo other wall can do better, so the cell holds {}.{par}",
            Advance::of(table, cell).describe(table),
            grouped(table.opt_of(cell))
        );
        let picture = Picture::Traced(cell.into());
        self.new_step(
            TABLE_CHAPTER,
            capitalised(&cell.to_string()),
            0,
            picture,
            text,
        )
    }

    fn new_step(
        &self,
        chapter: &str,
        title: String,
        played: usize,
        picture: Picture,
        text: String,
    ) -> Step {
        let mut game = self.game.clone();
        game.rewind(played);
        Step {
            id: None,
            absorbs: Vec::new(),
            opens_part: None,
            chapter: chapter.to_owned(),
            title,
            game,
            picture,
            text,
            questions: Vec::new(),
            conclusion: String::new(),
            offers_campaign: false,
        }
    }
}

/// Returns the cell that is filled after `skipped` others, not counting lone cities.
fn nth_cell(cities: usize, mut skipped: usize) -> Territory {
    let mut size = 2;
    while skipped > cities - size {
        skipped -= cities - size + 1;
        size += 1;
    }
    Territory::span(skipped + 1, skipped + size)
}
