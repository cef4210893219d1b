//! The menu, `lastwall play` and `lastwall tutorial`: everything is checked before the screen is taken over.

use std::ffi::OsString;

use anyhow::anyhow;

use super::args::{Display, Play};
use super::plain::Plain;
use super::{Console, Usage, one_source};
use crate::attempt::Attempt;
use crate::engine::Game;
use crate::level::{Campaign, Level, Source};
use crate::progress::{Origin, Store};
use crate::solver::Table;
use crate::tui::{self, Look, Route};
use crate::tutorial::Course;

pub(super) fn menu(display: Display) -> anyhow::Result<()> {
    tui::require_terminal()?;
    Ok(tui::run(
        Route::Menu,
        Vec::new(),
        Store::open_default(),
        look(display),
    )?)
}

pub(super) fn play(
    arguments: &Play,
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let source = one_source(&arguments.source)?;
    if arguments.plain && source == Some(Source::Stdin) {
        return Err(Usage(
            "--plain reads moves from standard input, so the realm cannot come from there too",
        )
        .into());
    }
    let choice = match &source {
        None => Choice::From(Campaign::built_in()),
        Some(Source::Folder(folder)) => Choice::From(Campaign::in_folder(folder)?),
        Some(source) => Choice::Level(Box::new(source.load_playable()?), Origin::of_source(source)),
    };
    if !arguments.plain {
        tui::require_terminal()?;
    }
    let mut store = Store::open_default();
    let (level, origin) = match choice {
        Choice::Level(level, origin) => (*level, origin),
        Choice::From(campaign) if campaign.folder.is_some() && !arguments.plain => {
            return Ok(tui::run(
                Route::Levels(campaign, arguments.hints()),
                Vec::new(),
                store,
                look(display),
            )?);
        }
        Choice::From(campaign) => (next_level(&campaign, &store)?, Origin::of(&campaign)),
    };
    let attempt = Attempt::start(level, origin, arguments.hints(), &mut store)?;
    if arguments.plain {
        let plain = Plain {
            attempt,
            store,
            console,
            ascii: look(display).ascii,
        };
        return Ok(plain.play(&mut std::io::stdin().lock())?);
    }
    Ok(tui::run(
        Route::Play(attempt),
        Vec::new(),
        store,
        look(display),
    )?)
}

pub(super) fn tutorial(arguments: &[OsString], display: Display) -> anyhow::Result<()> {
    let (course, notes) = match one_source(arguments)? {
        None => (Course::lessons()?, Vec::new()),
        Some(source) => {
            let level = source.load_playable()?;
            let table = Table::new(level.realm.clone())?;
            let notes = level.remarks(table.par());
            (Course::trace(Game::new(table)), notes)
        }
    };
    tui::require_terminal()?;
    Ok(tui::run(
        Route::Tutorial(course),
        notes,
        Store::open_default(),
        look(display),
    )?)
}

enum Choice {
    Level(Box<Level>, Origin),
    From(Campaign),
}

/// The next unsolved level, or the first once all are solved.
fn next_level(campaign: &Campaign, store: &Store) -> anyhow::Result<Level> {
    let readable = || {
        campaign
            .entries
            .iter()
            .position(|entry| entry.level.is_ok())
    };
    let position = store
        .progress()
        .next_unsolved(campaign, 0)
        .or_else(readable)
        .unwrap_or(0);
    Ok(campaign
        .entries
        .get(position)
        .ok_or_else(|| anyhow!("there are no levels"))?
        .level
        .clone()?)
}

fn look(display: Display) -> Look {
    let look = Look::from_environment();
    Look {
        ascii: look.ascii || display.ascii,
        animated: !display.no_animation,
        ..look
    }
}
