//! Times a scene, the animation of one year: the wall rises, the army sweeps in, gold is counted.

use std::collections::VecDeque;
use std::time::Duration;

use crate::engine::{Game, Year};
use crate::tui::animation::Animation;

const LENGTH: Duration = Duration::from_millis(720);

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Scene {
    pub year: Year,
    elapsed: Duration,
}

impl Scene {
    pub(in crate::tui) fn new(year: Year) -> Self {
        Self {
            year,
            elapsed: Duration::ZERO,
        }
    }

    /// Returns the scene as it is `time` later, or `None` if it is over by then.
    pub(in crate::tui) fn advanced(self, time: Duration) -> Option<Self> {
        Some(Self {
            elapsed: self.elapsed + time,
            ..self
        })
        .filter(|scene| scene.elapsed < LENGTH)
    }

    /// Returns the game and gold to draw. In a scene, that is the game before the scene's year,
    /// with its gold counting up.
    pub(in crate::tui) fn shown(scene: Option<Self>, game: &Game) -> (Game, u64) {
        let mut shown = game.clone();
        let counted = scene.map_or(0, |scene| {
            let years = game.years();
            shown.rewind(years.iter().take_while(|&&year| year != scene.year).count());
            (scene.year.tax() as f64 * scene.paid()) as u64
        });
        let gold = shown.gold() + counted;
        (shown, gold)
    }

    pub(super) fn risen(self) -> f64 {
        self.phase(0.0, 0.2)
    }

    pub(super) fn swept(self) -> f64 {
        self.phase(0.15, 0.7)
    }

    pub(super) fn paid(self) -> f64 {
        self.phase(0.65, 0.95)
    }

    /// Returns the progress, from 0 to 1, through the part of the scene from `start` to `end`.
    fn phase(self, start: f64, end: f64) -> f64 {
        ((self.elapsed.div_duration_f64(LENGTH) - start) / (end - start)).clamp(0.0, 1.0)
    }
}

impl Animation for Option<Scene> {
    fn is_running(&self) -> bool {
        self.is_some()
    }

    fn advance(&mut self, elapsed: Duration) {
        *self = self.and_then(|scene| scene.advanced(elapsed));
    }

    fn end(&mut self) {
        *self = None;
    }
}

/// A queue of scenes plays one year after another.
impl Animation for VecDeque<Scene> {
    fn is_running(&self) -> bool {
        !self.is_empty()
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(scene) = self.pop_front().and_then(|scene| scene.advanced(elapsed)) {
            self.push_front(scene);
        }
    }

    fn end(&mut self) {
        self.clear();
    }
}
