//! The referee, which turns commands into events in every mode. It uses no files and no clock.

mod command;
mod medal;
mod mode;
mod opening;
mod playlist;
mod streak;
mod swaps;
mod tally;
mod walls;

pub(crate) use command::{Command, Event, Ruling};
pub(crate) use medal::{Award, Blemish, FirstTry, Medal};
pub(crate) use mode::{Hints, Mode, Move, Refusal, Score};
pub(crate) use opening::{Aim, Bookmark, Opening, Panel, Tried};
pub(crate) use playlist::Playlist;
pub(crate) use streak::{Answered, Guess, MOST_MISSES, Scorecard, Streak};
pub(crate) use swaps::{Clue, Commit, Swaps};
pub(crate) use tally::{Standing, Tally};
pub(crate) use walls::Walls;

use crate::level::{Level, Story};
use crate::realm::Wall;

#[derive(Debug)]
pub(crate) struct Referee<M> {
    mode: M,
    story: Story,
    playlist: Playlist,
    bookmark: Bookmark,
    first_try: FirstTry,
    /// The wall where the nudge was asked for. Following the cursor would reveal the best wall.
    nudged_from: Option<Wall>,
    answers_asked_for: bool,
    /// The medal, fixed when the game ends so that reading the review takes no crown away.
    award: Option<Award>,
}

impl<M: Mode> Referee<M> {
    pub(crate) fn open(
        level: Level,
        playlist: Playlist,
        opening: Opening,
    ) -> Result<Self, Refusal> {
        let panel = match M::HINTS {
            Hints::Panel => opening.panel(matches!(playlist, Playlist::Free) && !level.is_authored),
            Hints::Stages(_) => Panel::Closed,
        };
        let Opening {
            mut first_try,
            bookmark,
            hints,
        } = opening;
        if hints == Some(true) {
            first_try.mark(Blemish::Hint);
        }
        let bookmark = Bookmark {
            panel,
            ..bookmark.unwrap_or_default()
        };
        Ok(Self {
            mode: M::set_up(level.realm, &bookmark.moves)?,
            story: level.story,
            playlist,
            bookmark,
            first_try,
            nudged_from: None,
            answers_asked_for: false,
            award: None,
        })
    }

    /// Merges in the saved first try, which another copy of the game may have changed.
    pub(crate) fn merge_saved(&mut self, first_try: &FirstTry) {
        self.first_try.merge(first_try);
    }

    pub(crate) fn aim(&mut self, aim: Aim) {
        self.bookmark.aim = aim;
        self.bookmark.note_trial();
    }

    pub(crate) fn obey(&mut self, command: Command) -> Ruling<M> {
        let is_over = self.is_over();
        Ok(match command {
            Command::Play(chosen) => {
                let outcome = self.play(chosen)?;
                self.bookmark.undone.clear();
                self.with_any_result(Event::Played(outcome))
            }
            Command::Redo => {
                let Some(&undone) = self.bookmark.undone.first() else {
                    return Ok(Vec::new());
                };
                self.play(undone)?;
                self.bookmark.undone.remove(0);
                self.with_any_result(Event::Redone)
            }
            Command::Undo => self.rewind(self.bookmark.moves.len().saturating_sub(1)),
            Command::Rewind(moves) => self.rewind(moves),
            Command::Retry if self.offers_retry() => self.rewind(0),
            Command::Pencil(stroke) if !is_over => {
                let has_changed = self.bookmark.notes.apply(stroke, self.mode.realm().whole());
                self.bookmark.note_trial();
                Vec::from_iter(has_changed.then_some(Event::Noted))
            }
            Command::TurnPanel(from) if !is_over => self.turn_panel(from),
            Command::Retry | Command::Pencil(_) | Command::TurnPanel(_) => Vec::new(),
            Command::Hint => {
                if let Hints::Stages(stages) = M::HINTS {
                    self.bookmark.hints = self.bookmark.hints.saturating_add(1).min(stages);
                }
                self.help(Blemish::Hint)
            }
            Command::Explore => self.help(Blemish::Explorer),
        })
    }

    fn play(&mut self, chosen: Move) -> Result<M::Outcome, Refusal> {
        let outcome = self.mode.play(chosen)?;
        self.bookmark.moves.push(chosen);
        let asked_for_hints = self.first_try.blemishes().contains(&Blemish::Hint);
        if self.bookmark.panel != Panel::Closed && !asked_for_hints {
            self.first_try.mark(Blemish::OpenPanel);
        }
        self.first_try.follow(&self.bookmark.moves);
        self.enter_position();
        Ok(outcome)
    }

    fn rewind(&mut self, moves: usize) -> Vec<Event<M::Outcome>> {
        if moves >= self.bookmark.moves.len() {
            return Vec::new();
        }
        self.mode.rewind(moves);
        let taken_back = self.bookmark.moves.drain(moves..);
        self.bookmark.undone.splice(..0, taken_back);
        self.first_try.mark(Blemish::TakenBack);
        self.enter_position();
        vec![Event::TakenBack]
    }

    fn enter_position(&mut self) {
        self.nudged_from = None;
        self.answers_asked_for = false;
        self.bookmark.aim = Aim::default();
        self.award = self.mode.score().map(|score| self.first_try.award(score));
    }

    fn with_any_result(&self, event: Event<M::Outcome>) -> Vec<Event<M::Outcome>> {
        let result = self
            .award
            .as_ref()
            .map(|award| Event::Finished(award.medal));
        [event].into_iter().chain(result).collect()
    }

    fn turn_panel(&mut self, from: Wall) -> Vec<Event<M::Outcome>> {
        self.nudged_from = Some(from);
        self.bookmark.panel = match self.bookmark.panel {
            Panel::Closed => Panel::Nudge,
            Panel::Nudge => Panel::Full,
            Panel::Full => Panel::Closed,
        };
        let mut events = vec![Event::PanelTurned];
        if self.bookmark.panel != Panel::Closed {
            events.extend(self.help(Blemish::Hint));
        }
        events
    }

    fn help(&mut self, kind: Blemish) -> Vec<Event<M::Outcome>> {
        self.first_try.mark(kind);
        self.answers_asked_for = self.is_over();
        vec![Event::Helped]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.mode.is_over()
    }

    pub(crate) fn mode(&self) -> &M {
        &self.mode
    }

    pub(crate) fn story(&self) -> &Story {
        &self.story
    }

    pub(crate) fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    pub(crate) fn bookmark(&self) -> &Bookmark {
        &self.bookmark
    }

    pub(crate) fn first_try(&self) -> &FirstTry {
        &self.first_try
    }

    /// Returns the moves that the first try made from here. Any other move would cost the crown.
    pub(crate) fn moves_to_retrace(&self) -> &[Move] {
        self.first_try
            .moves()
            .get(self.bookmark.moves.len()..)
            .unwrap_or_default()
    }

    pub(crate) fn nudged_from(&self) -> Option<Wall> {
        self.nudged_from
    }

    pub(crate) fn award(&self) -> Option<&Award> {
        self.award.as_ref()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.mode.score() == Some(Score::OnTarget)
    }

    /// Whether the game has ended short of its target.
    pub(crate) fn offers_retry(&self) -> bool {
        self.mode.score() == Some(Score::Short)
    }

    /// Whether the game is over, and its best moves and its lesson would spoil nothing.
    pub(crate) fn answers_are_free(&self) -> bool {
        let is_seen = self.bookmark.panel == Panel::Full || !self.offers_retry();
        self.is_over() && is_seen
    }

    pub(crate) fn shows_answers(&self) -> bool {
        self.answers_are_free() || self.answers_asked_for
    }
}

#[cfg(test)]
mod tests;
