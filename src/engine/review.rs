//! Reviews a game, to show how much gold each year's wall gave up.

use super::{Game, Year};

/// A year as it was played, beside the best that could have been done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReviewedYear {
    pub number: usize,
    pub played: Year,
    /// The best year that was possible. It is `played` if that was one of the best.
    pub best: Year,
}

impl ReviewedYear {
    pub(crate) fn cost(&self) -> u64 {
        self.best.yields() - self.played.yields()
    }
}

/// Compares each year played with the best. A finished game's costs add up to par minus gold.
pub(crate) fn review(game: &Game) -> Vec<ReviewedYear> {
    let judge = |(number, played): (usize, Year)| {
        let better = game
            .table()
            .best_year(played.before())
            .filter(|best| best.yields() > played.yields());
        ReviewedYear {
            number,
            played,
            best: better.unwrap_or(played),
        }
    };
    (1..).zip(game.years()).map(judge).collect()
}
