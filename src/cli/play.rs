//! The menu, `play`, `streak` and `tutorial`. All is checked before the screen is taken.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::rc::Rc;

use anyhow::Context;

use super::args::{Display, Play};
use super::plain::{StreakLines, WallLines, converse};
use super::{Console, Usage, one_source};
use crate::engine::Game;
use crate::level::{Campaign, Level, Source};
use crate::progress::Key;
use crate::referee::{Blemish, Mode, Panel, Playlist, Walls};
use crate::session::{Session, Start, playlist_of};
use crate::solver::Table;
use crate::tui::{self, Look, Route};
use crate::tutorial::Course;

const HINTS_ARE_SHOWN: &str = "Building with the hints shown rules out this realm's crown. \
     To play for it, type quit and add --no-hints.";

pub(super) fn menu(display: Display, console: &mut Console<'_>) -> anyhow::Result<()> {
    tui::require_terminal()?;
    full_screen(Route::Menu, Session::open_default(), display, console)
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
        Some(source) => {
            let level = source.load_playable()?;
            Choice::Level(playlist_of(source, &level), Box::new(level))
        }
    };
    if !arguments.plain {
        tui::require_terminal()?;
    }
    let mut session = Session::open_default();
    let start = Start {
        resume: arguments.resume,
        hints: arguments.hints(),
    };
    let unfinished = start.resume.then(|| choice.unfinished(&session)).flatten();
    if start.resume && unfinished.is_none() {
        session.tell([nothing_to_resume(&session)]);
    }
    let referee = match (choice, unfinished) {
        (Choice::Level(playlist, level), _) => session.start(*level, playlist, start)?,
        (Choice::From(_), Some(key)) => session.resume(&key, start.hints)?,
        (Choice::From(campaign), None) if campaign.folder.is_some() && !arguments.plain => {
            return full_screen(
                Route::Levels(Rc::new(campaign), start.hints),
                session,
                display,
                console,
            );
        }
        (Choice::From(campaign), None) => {
            let (level, playlist) = next_level(campaign, &session)?;
            session.start(level, playlist, start)?
        }
    };
    if arguments.plain {
        // A script cannot act on the warning, and may expect silence.
        let is_hinted = referee.bookmark().panel == Panel::Full;
        if is_hinted && session.is_crown_at_stake(&referee) && std::io::stdin().is_terminal() {
            session.tell([HINTS_ARE_SHOWN.to_owned()]);
        }
        let lines = WallLines {
            referee,
            resumes: start.resume,
        };
        return Ok(converse(lines, session, look(display).ascii, console)?);
    }
    full_screen(Route::Play(Box::new(referee)), session, display, console)
}

pub(super) fn streak(
    seed: Option<u64>,
    plain: bool,
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    if !plain {
        tui::require_terminal()?;
    }
    let mut session = Session::open_default();
    if plain {
        let lines = StreakLines(session.open_streak(seed));
        return Ok(converse(lines, session, look(display).ascii, console)?);
    }
    full_screen(Route::streak(seed, &mut session), session, display, console)
}

pub(super) fn tutorial(
    arguments: &[OsString],
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let level = one_source(arguments)?
        .map(|source| source.load_playable())
        .transpose()?;
    tui::require_terminal()?;
    let mut session = Session::open_default();
    let course = match level {
        None => Course::lessons()?,
        Some(level) => {
            session.tell(level.remarks());
            session.count_help(&Key::of::<Walls>(&level.realm), Blemish::Tutorial);
            Course::trace(Game::new(Table::new(level.realm)?))
        }
    };
    full_screen(Route::Tutorial(course), session, display, console)
}

enum Choice {
    Level(Playlist, Box<Level>),
    From(Campaign),
}

impl Choice {
    /// The most recent unfinished game that it could mean. Without a SOURCE, that is any.
    fn unfinished(&self, session: &Session) -> Option<Key> {
        let fits = |key: &&Key| {
            let is_its_realm = |level: &Level| level.realm.taxes() == key.taxes;
            match self {
                Self::Level(_, level) => is_its_realm(level),
                Self::From(campaign) if campaign.folder.is_none() => true,
                Self::From(campaign) => campaign.levels().any(|(_, level)| is_its_realm(level)),
            }
        };
        let keys = session
            .progress()
            .unfinished()
            .into_iter()
            .map(|(key, _)| key);
        keys.filter(|key| key.mode == Walls::NAME)
            .find(fits)
            .cloned()
    }
}

/// It names the last game, for just after midnight `daily` no longer means that one.
fn nothing_to_resume(session: &Session) -> String {
    match session.progress().unfinished().first() {
        None => "There is no unfinished game to resume, so this one starts afresh.".to_owned(),
        Some((_, last)) => format!(
            "There is no unfinished game here, so this one starts afresh. \
             `lastwall play --resume` alone resumes your last: {}.",
            last.story.title
        ),
    }
}

/// The next unsolved level, or the first once all are solved.
fn next_level(campaign: Campaign, session: &Session) -> anyhow::Result<(Level, Playlist)> {
    let position = session
        .progress()
        .next_unsolved::<Walls>(&campaign, 0)
        .or_else(|| Some(campaign.levels().next()?.0))
        .unwrap_or(0);
    let level = campaign
        .entries
        .get(position)
        .context("there are no levels")?
        .level
        .clone()?;
    Ok((
        level,
        Playlist::Campaign {
            campaign: Rc::new(campaign),
            position,
        },
    ))
}

fn full_screen(
    route: Route,
    session: Session,
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    console.notes(tui::run(route, session, look(display))?);
    Ok(())
}

fn look(display: Display) -> Look {
    let look = Look::from_environment();
    Look {
        ascii: look.ascii || display.ascii,
        animated: !display.no_animation,
        ..look
    }
}
