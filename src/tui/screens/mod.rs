//! The screens, each in its own module. They reach each other only through a `Route`.

mod calendar;
mod ending;
mod explorer;
mod levels;
mod menu;
mod new_puzzle;
mod open;
mod page;
mod play;
mod streak;
mod swap;
mod tutorial;
mod unfinished;

use super::keys::Binding;
use super::screen::{Route, Screen};
use crate::session::Session;

/// Returns the keys that move through a list, followed by a screen's `own`.
fn list_bindings(own: impl IntoIterator<Item = Binding>) -> Vec<Binding> {
    Binding::list().into_iter().chain(own).collect()
}

pub(super) fn open(route: Route, session: &Session) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu::new()),
        Route::Play(referee) => Box::new(play::Play::new(*referee)),
        Route::Calendar => Box::new(calendar::Calendar::new(session)),
        Route::Unfinished => Box::new(unfinished::Unfinished::at(0, session)),
        Route::Levels(campaign, hints) => Box::new(levels::Levels::new(campaign, hints, session)),
        Route::Ending(campaign) => Box::new(ending::Ending(campaign)),
        Route::Streak(streak) => Box::new(streak::StreakScreen::new(*streak)),
        Route::Swap(referee) => Box::new(swap::SwapScreen::new(*referee)),
        Route::NewPuzzle => Box::new(new_puzzle::NewPuzzle::default()),
        Route::Open => Box::new(open::Open::new(std::env::current_dir().unwrap_or_default())),
        Route::Tutorial(course) => Box::new(tutorial::Tutorial::new(course, session)),
        Route::Explorer(game, cell) => Box::new(explorer::Explorer::new(game, cell)),
        Route::Page(title, paragraphs) => Box::new(page::Page::new(title, paragraphs)),
    }
}
