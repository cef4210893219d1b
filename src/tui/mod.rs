//! The full-screen game. Only this module knows ratatui and crossterm.

mod animation;
mod app;
mod canvas;
mod display;
mod event_loop;
mod input;
mod keys;
mod look;
mod press_guard;
mod prompt;
mod screen;
mod screens;
mod scroll;
mod signals;
mod terminal;
mod theme;
mod widgets;

pub(crate) use event_loop::run;
pub(crate) use look::Look;
pub(crate) use screen::Route;
pub(crate) use terminal::require_terminal;

#[cfg(test)]
mod tests;
