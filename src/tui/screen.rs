//! The trait that every screen implements, and the routes by which one opens another.

use std::rc::Rc;

use anyhow::Context;
use jiff::civil::Date;
use ratatui::layout::Rect;

use super::animation::Animation;
use super::canvas::Canvas;
use super::keys::{Action, Binding, Typing};
use super::prompt::Prompt;
use super::scroll::Windows;
use crate::engine::Game;
use crate::level::{Campaign, Kind, Level};
use crate::narration::{RULES, Summary};
use crate::realm::Territory;
use crate::referee::{Playlist, Referee, Streak, Swaps, Walls};
use crate::session::{Session, Start};
use crate::tutorial::Course;

pub(super) trait Screen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session);

    /// Returns the keys that work now, the most needed first.
    fn bindings(&self, session: &Session) -> Vec<Binding>;

    fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next;

    /// Refreshes the screen when the player comes back to it from one that it opened.
    fn resume(&mut self, _session: &Session) {}

    /// Stores the screen's state when it is closed, or when the program is suspended or ends.
    fn leave(&mut self, _session: &mut Session) {}

    fn typing(&self) -> Typing {
        Typing::Nothing
    }

    /// Returns the paragraphs at the top of the screen's help.
    fn rules(&self) -> Vec<&'static str> {
        vec![RULES]
    }

    fn animation(&mut self) -> Option<&mut dyn Animation> {
        None
    }
}

pub(crate) enum Route {
    Menu,
    Play(Box<Referee<Walls>>),
    /// A campaign's list of levels, and whether they start with hints, if the player has said.
    Levels(Rc<Campaign>, Option<bool>),
    Streak(Box<Streak>),
    Swap(Box<Referee<Swaps>>),
    Ending(Rc<Campaign>),
    Calendar,
    Unfinished,
    NewPuzzle,
    Open,
    Tutorial(Course),
    /// The explorer of a game's table, opened at the given cell.
    Explorer(Game, Territory),
    /// A page of text: its title, and its paragraphs, each with a margin label that may be empty.
    Page(String, Vec<(String, String)>),
}

impl Route {
    pub(super) fn play(
        level: Level,
        playlist: Playlist,
        start: Start,
        session: &mut Session,
    ) -> anyhow::Result<Self> {
        Ok(Self::Play(Box::new(session.start(level, playlist, start)?)))
    }

    pub(super) fn swap(puzzle: (Level, Playlist), session: &mut Session) -> anyhow::Result<Self> {
        Ok(Self::Swap(Box::new(session.start_swaps(puzzle)?)))
    }

    pub(crate) fn streak(seed: Option<u64>, session: &mut Session) -> Self {
        Self::Streak(Box::new(session.open_streak(seed)))
    }

    pub(super) fn daily(kind: Kind, date: Date, session: &mut Session) -> anyhow::Result<Self> {
        let (level, playlist) = Playlist::daily(kind, date);
        match kind {
            Kind::Walls => Self::play(level, playlist, Start::RESUME, session),
            Kind::Swaps => Self::swap((level, playlist), session),
        }
    }

    /// Resumes an unfinished game on the screen of its mode. The most recent has `index` 0.
    pub(super) fn unfinished(index: usize, session: &mut Session) -> anyhow::Result<Self> {
        let games = session.progress().unfinished();
        let key = games
            .get(index)
            .context("There is no unfinished game.")?
            .0
            .clone();
        match key.kind {
            Kind::Walls => Ok(Self::Play(Box::new(session.resume(&key, None)?))),
            Kind::Swaps => Ok(Self::Swap(Box::new(session.resume(&key, None)?))),
        }
    }
}

pub(super) enum Next {
    Stay,
    /// The screen stays, and this text goes to the terminal's clipboard.
    Copy(String),
    Push(Route),
    /// Opens a screen and at once gives it an action, as if the player had pressed its key.
    PushAndAct(Route, Action),
    Replace(Route),
    Ask(Prompt),
    Back,
    Notice(String),
    Quit,
}

impl Next {
    pub(super) fn push_or_notice(route: anyhow::Result<Route>) -> Self {
        route.map_or_else(|error| Self::Notice(error.to_string()), Self::Push)
    }

    pub(super) fn replace_or_notice(route: anyhow::Result<Route>) -> Self {
        route.map_or_else(|error| Self::Notice(error.to_string()), Self::Replace)
    }

    /// Copies a result's line to share to the clipboard, if it has one.
    pub(super) fn share(summary: &Summary) -> Self {
        let line = summary.line_to_share();
        line.map_or(Self::Stay, |line| Self::Copy(line.to_owned()))
    }

    pub(super) fn after_last_level() -> Self {
        Self::Notice("That was the last level. Esc goes back.".to_owned())
    }
}
