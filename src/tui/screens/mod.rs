//! One module a screen. They reach each other only through a `Route`.

mod explorer;
mod levels;
mod menu;
mod new_puzzle;
mod open;
mod page;
mod play;
mod review;
mod tutorial;

use super::screen::{Route, Screen};
use crate::progress::Progress;

pub(super) fn open(route: Route, progress: &Progress) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu::new()),
        Route::Play(attempt) => Box::new(play::Play::new(attempt)),
        Route::Review(attempt) => Box::new(review::Review::new(attempt)),
        Route::Levels(campaign, hints) => Box::new(levels::Levels::new(campaign, hints, progress)),
        Route::NewPuzzle => Box::new(new_puzzle::NewPuzzle::default()),
        Route::Open => Box::new(open::Open::new(std::env::current_dir().unwrap_or_default())),
        Route::Tutorial(course) => Box::new(tutorial::Tutorial::new(course, progress)),
        Route::Explorer(game, cell) => Box::new(explorer::Explorer::new(game, cell)),
        Route::Page(title, paragraphs) => Box::new(page::Page::new(title, paragraphs)),
    }
}
