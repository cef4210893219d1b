//! Finds best walls and perfect games, breaking ties in the same way for every solver.

use super::Year;
use crate::realm::{Territory, Wall};
use crate::solver::{Solver, Table};

/// Returns the year of the best wall (the western of two), or `None` for a lone city.
fn best_year(solver: &mut impl Solver, held: Territory) -> Option<Year> {
    if held.is_lone() {
        return None;
    }
    let found = solver.any_best_wall(held);
    let year = Year::of(solver, held, found);
    // Two best walls are neighbours, and then the eastern one leaves the east.
    let neighbour = Wall::after(found.number() - 1);
    if held.has_wall(neighbour) && year.east.worth() < year.west.worth() {
        let western = Year::of(solver, held, neighbour);
        if western.yields() == year.yields() {
            return Some(western);
        }
    }
    Some(year)
}

/// Returns the years of a perfect game, which collects par.
pub(crate) fn best_line(solver: &mut impl Solver) -> Vec<Year> {
    let mut held = solver.realm().whole();
    let mut years = Vec::new();
    while let Some(year) = best_year(solver, held) {
        held = year.held();
        years.push(year);
    }
    years
}

impl Table {
    pub(crate) fn best_year(&self, held: Territory) -> Option<Year> {
        best_year(&mut &*self, held)
    }

    /// Returns the best wall (the western of two), or `None` for a lone city.
    pub(crate) fn best_wall(&self, held: Territory) -> Option<Wall> {
        self.best_year(held).map(|year| year.wall())
    }

    pub(crate) fn best_line(&self) -> Vec<Year> {
        best_line(&mut &*self)
    }

    /// Returns every best wall, west to east: none for a lone city, else one or two.
    pub(crate) fn best_walls(&self, held: Territory) -> Vec<Wall> {
        let Some(western) = self.best_wall(held) else {
            return Vec::new();
        };
        let candidates = [western, Wall::after(western.number() + 1)];
        candidates
            .into_iter()
            .filter(|&wall| held.has_wall(wall) && self.cost(held, wall) == 0)
            .collect()
    }
}
