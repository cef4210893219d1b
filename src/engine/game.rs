//! A game in progress, with undo and redo.

use std::sync::Arc;

use super::Year;
use crate::Error;
use crate::realm::{Realm, Territory, Wall};
use crate::solver::Table;

/// A game against the perfect enemy. Clones share one table.
///
/// ```
/// use lastwall::{Game, Realm, Side, Table};
///
/// let mut game = Game::new(Table::new(Realm::new([8, 6, 2, 4, 2])?)?);
/// while let Some(wall) = game.best_wall() {
///     game.build(wall)?;
/// }
/// assert_eq!(game.gold(), 10);
/// assert_eq!(game.years()[0].attack(), Side::West);
/// # Ok::<(), lastwall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    table: Arc<Table>,
    walls: Vec<Wall>,
    played: usize,
}

impl Game {
    /// Starts in year 1, with every city held.
    pub fn new(table: impl Into<Arc<Table>>) -> Self {
        Self {
            table: table.into(),
            walls: Vec::new(),
            played: 0,
        }
    }

    /// Starts a game on `realm` and builds `walls` in order.
    pub(crate) fn replay(
        realm: Realm,
        walls: impl IntoIterator<Item = Wall>,
    ) -> Result<Self, Error> {
        let mut game = Self::new(Table::new(realm)?);
        for wall in walls {
            game.build(wall)?;
        }
        Ok(game)
    }

    /// The table that the enemy reads.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The years played so far. There are few, since each more than halves the worth that is left.
    pub fn years(&self) -> Vec<Year> {
        let mut held = self.realm().whole();
        let play = |&wall: &Wall| {
            let year = self.table.year(held, wall);
            held = year.held();
            year
        };
        self.walls[..self.played].iter().map(play).collect()
    }

    /// The cities still held.
    pub fn held(&self) -> Territory {
        self.years().last().map_or(self.realm().whole(), Year::held)
    }

    /// The gold collected so far.
    pub fn gold(&self) -> u64 {
        self.years().iter().map(Year::tax).sum()
    }

    /// Whether only one city is left.
    pub fn is_over(&self) -> bool {
        self.held().is_lone()
    }

    /// The best wall now (the western one of two), or `None` once the game is over.
    pub fn best_wall(&self) -> Option<Wall> {
        self.table.best_wall(self.held())
    }

    /// Builds `wall` and lets the enemy attack. Years that were undone can no longer be redone.
    ///
    /// # Errors
    /// If the game is over, or the wall is not between two held cities.
    pub fn build(&mut self, wall: Wall) -> Result<Year, Error> {
        let year = self.preview(wall)?;
        self.walls.truncate(self.played);
        self.walls.push(wall);
        self.played += 1;
        Ok(year)
    }

    /// Takes back the last year. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.played > 0 && self.rewind(self.played - 1)
    }

    /// Plays an undone year again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.played < self.walls.len();
        self.played += usize::from(possible);
        possible
    }

    /// Takes back every year; they can still be redone. Returns whether there were any.
    pub fn restart(&mut self) -> bool {
        self.rewind(0)
    }

    /// Takes back all but the first `years`. Returns whether that changed anything.
    pub(crate) fn rewind(&mut self, years: usize) -> bool {
        let possible = years < self.played;
        self.played = self.played.min(years);
        possible
    }

    /// The year that building `wall` would bring. Nothing is built.
    ///
    /// ```
    /// use lastwall::{Game, Realm, Side, Table, Wall};
    ///
    /// let game = Game::new(Table::new(Realm::new([4, 4, 2, 9])?)?);
    /// let even = game.preview(Wall::after(3))?;
    /// assert_eq!((even.attack(), even.yields()), (Side::West, 9));
    /// assert!(game.preview(Wall::after(4)).is_err());
    /// # Ok::<(), lastwall::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or the wall is not between two held cities.
    pub fn preview(&self, wall: Wall) -> Result<Year, Error> {
        let held = self.held();
        if held.is_lone() {
            return Err(Error::GameOver);
        }
        if !held.has_wall(wall) {
            return Err(Error::WallOutside { wall, held });
        }
        Ok(self.table.year(held, wall))
    }

    /// The [`preview`](Self::preview) of every wall that can be built now, west to east.
    ///
    /// ```
    /// use lastwall::{Game, Realm, Table};
    ///
    /// let game = Game::new(Table::new(Realm::new([8, 6, 2, 4, 2])?)?);
    /// let yields: Vec<u64> = game.previews().map(|year| year.yields()).collect();
    /// assert_eq!(yields, [8, 10, 8, 2]);
    /// # Ok::<(), lastwall::Error>(())
    /// ```
    pub fn previews(&self) -> impl Iterator<Item = Year> {
        let held = self.held();
        held.walls().map(move |wall| self.table.year(held, wall))
    }

    pub(crate) fn realm(&self) -> &Realm {
        self.table.realm()
    }

    pub(crate) fn year_number(&self) -> usize {
        self.played + 1
    }

    /// Returns par less the gold so far. Once the game is over, that is what its mistakes cost.
    pub(crate) fn short_of_par(&self) -> u64 {
        self.table.par() - self.gold()
    }

    /// Returns the most gold still to gain from the cities held.
    pub(crate) fn opt(&self) -> u64 {
        self.table.opt_of(self.held())
    }

    pub(crate) fn best_walls(&self) -> Vec<Wall> {
        self.table.best_walls(self.held())
    }

    pub(crate) fn nudge(&self, wall: Wall) -> Nudge {
        let best = self.best_walls();
        match best.first() {
            Some(&western) if !best.contains(&wall) && western < wall => Nudge::West,
            Some(&western) if western > wall => Nudge::East,
            _ => Nudge::Here,
        }
    }
}

/// The direction in which a best wall lies from a given wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    West,
    Here,
    East,
}
