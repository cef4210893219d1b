//! Best walls and the best line, with the same ties for every solver.

use super::Year;
use crate::realm::{Territory, Wall};
use crate::solver::{Solver, Table};

/// The year of the western best wall, or `None` for a lone city.
fn best_year<S: Solver>(solver: &mut S, held: Territory) -> Result<Option<Year>, S::Error> {
    if held.is_lone() {
        return Ok(None);
    }
    let found = solver.any_best_wall(held)?;
    let year = Year::of(solver, held, found)?;
    // Two best walls are neighbours, and then the eastern one leaves the east.
    let neighbour = Wall::after(found.number() - 1);
    if held.has_wall(neighbour) && year.east.worth() < year.west.worth() {
        let western = Year::of(solver, held, neighbour)?;
        if western.yields() == year.yields() {
            return Ok(Some(western));
        }
    }
    Ok(Some(year))
}

/// The years of a game that collects par.
pub(crate) fn best_line<S: Solver>(solver: &mut S) -> Result<Vec<Year>, S::Error> {
    let mut held = solver.realm().whole();
    let mut years = Vec::new();
    while let Some(year) = best_year(solver, held)? {
        held = year.held();
        years.push(year);
    }
    Ok(years)
}

impl Table {
    pub(crate) fn best_year(&self, held: Territory) -> Option<Year> {
        let Ok(year) = best_year(&mut &*self, held);
        year
    }

    /// The western best wall, or `None` for a lone city.
    pub(crate) fn best_wall(&self, held: Territory) -> Option<Wall> {
        self.best_year(held).map(|year| year.wall())
    }

    pub(crate) fn best_line(&self) -> Vec<Year> {
        let Ok(years) = best_line(&mut &*self);
        years
    }

    /// Every best wall, west to east: none for a lone city, else one or two.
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
