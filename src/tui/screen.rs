//! What a screen is, and how one leads to another without knowing it.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::{Action, Binding, Typing};
use super::prompt::Prompt;
use super::scroll::Windows;
use super::widgets::Scene;
use crate::attempt::Attempt;
use crate::engine::Game;
use crate::level::Campaign;
use crate::progress::{Progress, Store};
use crate::realm::Territory;
use crate::tutorial::Course;

pub(super) trait Screen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, progress: &Progress);

    /// The keys that work now, the most needed first.
    fn bindings(&self) -> Vec<Binding>;

    fn act(&mut self, action: Action, store: &mut Store, windows: &Windows) -> Next;

    /// Called when Esc uncovers this screen again.
    fn resume(&mut self, _progress: &Progress) {}

    fn typing(&self) -> Typing {
        Typing::Nothing
    }

    /// Where the screen keeps the year being played out, if it has scenes. The app runs and ends it.
    fn scene(&mut self) -> Option<&mut Option<Scene>> {
        None
    }
}

pub(crate) enum Route {
    Menu,
    Play(Attempt),
    Review(Attempt),
    /// A campaign, and whether its levels start with hints, if that was asked for.
    Levels(Campaign, Option<bool>),
    NewPuzzle,
    Open,
    Tutorial(Course),
    /// The table of a game, opened at a cell.
    Explorer(Game, Territory),
    /// A title, and paragraphs that may each have a lead in the margin.
    Page(String, Vec<(String, String)>),
}

pub(super) enum Next {
    Stay,
    Push(Route),
    /// Opens a screen as if the player then did this there.
    PushAndAct(Route, Action),
    Replace(Route),
    Ask(Prompt),
    Back,
    Notice(String),
    Quit,
}

impl Next {
    pub(super) fn push_or_notice(route: Result<Route, impl ToString>) -> Self {
        route.map_or_else(|error| Self::Notice(error.to_string()), Self::Push)
    }
}
