//! What moves on the swap screen: two cities changing places, or the best game.

use std::time::Duration;

use crate::engine::Game;
use crate::tui::animation::{Animation, confirms};
use crate::tui::keys::{Key, letter};
use crate::tui::widgets::Scene;

const GLIDE: Duration = Duration::from_millis(400);

pub(super) enum Motion {
    Still,
    /// Two cities are changing places, with this much time left.
    Glide(Duration),
    /// The game so far, and its last year being played out.
    Game(Game, Scene),
}

impl Motion {
    pub(super) const GLIDE: Self = Self::Glide(GLIDE);

    /// Starts the animation of the best game's next year, or stops if the game is over.
    pub(super) fn best_year(mut game: Game) -> Self {
        let year = game.best_wall().and_then(|wall| game.build(wall).ok());
        year.map_or(Self::Still, |year| Self::Game(game, Scene::new(year)))
    }

    /// Returns the share of a glide's distance that is left. It starts and stops gently.
    pub(super) fn way_left(&self) -> f64 {
        let Self::Glide(left) = self else { return 0.0 };
        let share = left.div_duration_f64(GLIDE);
        share * share * (3.0 - 2.0 * share)
    }
}

impl Animation for Motion {
    fn is_running(&self) -> bool {
        !matches!(self, Self::Still)
    }

    fn advance(&mut self, elapsed: Duration) {
        *self = match std::mem::replace(self, Self::Still) {
            Self::Still => Self::Still,
            Self::Glide(left) => left.checked_sub(elapsed).map_or(Self::Still, Self::Glide),
            Self::Game(game, scene) => match scene.advanced(elapsed) {
                Some(scene) => Self::Game(game, scene),
                None => Self::best_year(game),
            },
        };
    }

    fn end(&mut self) {
        *self = Self::Still;
    }

    /// During the best game only quitting works, since the result behind it has not been seen.
    fn swallows(&self, key: Key) -> bool {
        match self {
            Self::Game(..) => key != letter('q') && key != Key::Ctrl('c'),
            _ => confirms(key),
        }
    }
}
