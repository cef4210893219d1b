//! A player's try at a realm: the game, the help taken, the medal earned, and saving all of it.

use std::collections::BTreeSet;
use std::path::Path;

use crate::Error;
use crate::engine::{Game, Year};
use crate::level::{Campaign, Level, Story};
use crate::progress::{Medal, Origin, Panel, Progress, SavedGame, Store};
use crate::puzzle::fresh_seed;
use crate::realm::{Realm, Wall};
use crate::solver::Table;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    game: Game,
    story: Story,
    origin: Origin,
    panel: Panel,
    pins: BTreeSet<Wall>,
    first_try: bool,
    /// Fixed when the game ends, so that reading the review afterwards does not take a crown away.
    medal: Option<Medal>,
    /// What the player should know about the level's file.
    notes: Vec<String>,
}

impl Attempt {
    /// Starts afresh. `hints` overrides the panel, which is otherwise open only in free play.
    /// An unfinished game stays saved until this one has its first move.
    pub(crate) fn start(
        level: Level,
        origin: Origin,
        hints: Option<bool>,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let table = Table::new(level.realm.clone())?;
        let notes = level.remarks(table.par());
        let mut attempt = Self {
            game: Game::new(table),
            story: level.story,
            panel: if hints.unwrap_or(origin == Origin::Free) {
                Panel::Full
            } else {
                Panel::Closed
            },
            origin,
            pins: BTreeSet::new(),
            first_try: !store.progress().record(&level.realm).tried,
            medal: None,
            notes,
        };
        if attempt.game.is_over() {
            attempt.save_move(store, false);
        } else if attempt.panel == Panel::Full {
            store.update(|progress| progress.record_mut(&level.realm).hinted = true);
        }
        Ok(attempt)
    }

    pub(crate) fn resume(saved: &SavedGame) -> Result<Self, Error> {
        let mut game = Game::new(Table::new(Realm::new(saved.taxes.as_slice())?)?);
        for &wall in saved.walls.iter().chain(&saved.redo) {
            game.build(Wall::after(wall))?;
        }
        game.rewind(saved.walls.len());

        Ok(Self {
            game,
            story: saved.story.cleaned(),
            origin: saved.origin.clone(),
            panel: saved.panel,
            pins: saved.pins.iter().copied().map(Wall::after).collect(),
            first_try: saved.first_try,
            medal: None,
            notes: Vec::new(),
        })
    }

    /// Picks up the unfinished game if it is on this realm, where starting afresh would spend the first try.
    pub(crate) fn resume_or_start(
        level: Level,
        origin: Origin,
        hints: Option<bool>,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let saved = store
            .progress()
            .game
            .as_ref()
            .filter(|saved| saved.taxes == level.realm.taxes() && saved.origin == origin);
        match saved.map(Self::resume) {
            Some(Ok(attempt)) => Ok(attempt),
            _ => Self::start(level, origin, hints, store),
        }
    }

    /// Whether a campaign or a grade may have another realm to follow this one.
    pub(crate) fn has_sequel(&self) -> bool {
        matches!(self.origin, Origin::Campaign { .. } | Origin::Puzzle { .. })
    }

    /// The next level of its campaign that can be played, or another puzzle of its grade.
    pub(crate) fn sequel(&self, store: &mut Store) -> Option<Self> {
        let level = match &self.origin {
            Origin::Puzzle { difficulty } => Level::puzzle(*difficulty, fresh_seed()),
            Origin::Campaign { folder } => {
                let campaign = Campaign::open(folder.as_deref().map(Path::new)).ok()?;
                let levels = campaign
                    .entries
                    .into_iter()
                    .filter_map(|entry| entry.level.ok());
                let is_this = |level: &Level| {
                    level.realm == *self.game.realm() && level.story.title == self.story.title
                };
                levels.skip_while(|level| !is_this(level)).nth(1)?
            }
            Origin::Free | Origin::Daily => return None,
        };
        Self::start(level, self.origin.clone(), None, store).ok()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn story(&self) -> &Story {
        &self.story
    }

    pub(crate) fn panel(&self) -> Panel {
        self.panel
    }

    pub(crate) fn pins(&self) -> &BTreeSet<Wall> {
        &self.pins
    }

    pub(crate) fn medal(&self) -> Option<Medal> {
        self.medal
    }

    pub(crate) fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Whether the best walls and the lesson can be shown unasked, as they spoil nothing.
    pub(crate) fn shows_answers(&self) -> bool {
        self.panel == Panel::Full || (self.game.is_over() && self.game.short_of_par() == 0)
    }

    pub(crate) fn build(&mut self, wall: Wall, store: &mut Store) -> Result<Year, Error> {
        let year = self.game.build(wall)?;
        self.save_move(store, false);
        Ok(year)
    }

    /// Goes back to just after the first `years`. Returns whether anything was taken back.
    pub(crate) fn rewind(&mut self, years: usize, store: &mut Store) -> bool {
        let changed = self.game.rewind(years);
        if changed {
            self.save_move(store, true);
        }
        changed
    }

    pub(crate) fn undo(&mut self, store: &mut Store) -> bool {
        self.rewind(self.game.years().len().saturating_sub(1), store)
    }

    pub(crate) fn redo(&mut self, store: &mut Store) -> bool {
        let changed = self.game.redo();
        if changed {
            self.save_move(store, false);
        }
        changed
    }

    pub(crate) fn set_panel(&mut self, panel: Panel, store: &mut Store) {
        self.panel = panel;
        if panel == Panel::Closed {
            store.update(|progress| self.save_game(progress))
        } else {
            self.count_hint(store)
        }
    }

    pub(crate) fn count_hint(&self, store: &mut Store) {
        store.update(|progress| {
            progress.record_mut(self.game.realm()).hinted = true;
            self.save_game(progress);
        });
    }

    pub(crate) fn toggle_pin(&mut self, wall: Wall, store: &mut Store) {
        if !self.pins.remove(&wall) {
            self.pins.insert(wall);
        }
        store.update(|progress| self.save_game(progress));
    }

    fn save_move(&mut self, store: &mut Store, undone: bool) {
        store.update(|progress| {
            let record = progress.record_mut(self.game.realm());
            record.tried = true;
            record.undone |= undone;
            let unaided = self.first_try && !record.hinted && !record.undone;
            self.medal = self
                .game
                .is_over()
                .then(|| match self.game.short_of_par() == 0 {
                    true if unaided => Medal::Crown,
                    true => Medal::Par,
                    false => Medal::Finished,
                });
            record.medal = record.medal.max(self.medal);
            self.save_game(progress);
        });
    }

    fn save_game(&self, progress: &mut Progress) {
        let taxes = self.game.realm().taxes();
        if self.game.is_over() {
            progress.game.take_if(|saved| saved.taxes == taxes);
            return;
        }
        let numbers = |walls: &[Wall]| walls.iter().map(|wall| wall.number()).collect();
        let (walls, redo) = self.game.history();
        progress.game = Some(SavedGame {
            story: self.story.clone(),
            origin: self.origin.clone(),
            taxes: taxes.to_vec(),
            walls: numbers(walls),
            redo: numbers(redo),
            pins: self.pins.iter().map(|wall| wall.number()).collect(),
            panel: self.panel,
            first_try: self.first_try,
        });
    }
}

#[cfg(test)]
mod tests;
