//! Starts the menu, `play`, `streak`, `swap` and `tutorial`. Bad input fails before a screen opens.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::IsTerminal;
use std::rc::Rc;

use super::args::{Display, Play, PuzzleChoice};
use super::plain::{StreakLines, SwapLines, WallLines, converse};
use super::{Console, Usage, one_source};
use crate::engine::Game;
use crate::level::{Campaign, Kind, Level, Source};
use crate::progress::{RealmKey, SavedGame};
use crate::puzzle::Difficulty;
use crate::referee::{Blemish, Panel, Playlist, Walls};
use crate::session::{Session, Start, playlist_of};
use crate::solver::Table;
use crate::tui::{self, Look, Route};
use crate::tutorial::Course;

const HINTS_ARE_SHOWN: &str = "Building with the hints shown rules out this realm's crown. \
     To play for it, type quit and add --no-hints.";

const TWO_USES_OF_INPUT: Usage = Usage(Cow::Borrowed(
    "--plain reads moves from standard input, so the realm cannot come from there too",
));

pub(super) fn menu(display: Display, console: &mut Console<'_>) -> anyhow::Result<()> {
    tui::require_terminal()?;
    full_screen(Route::Menu, Session::open_default(), display, console)
}

pub(super) fn play(
    arguments: &Play,
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let playable = Playable::checked(
        Kind::Walls,
        &arguments.source,
        &arguments.new,
        arguments.plain,
    )?;
    let mut session = Session::open_default();
    let start = Start {
        resume: arguments.resume,
        hints: arguments.hints(),
    };
    let mut unfinished = None;
    while start.resume && unfinished.is_none() {
        let Some(key) = playable.unfinished(&session) else {
            session.tell([nothing_to_resume(&session)]);
            break;
        };
        match session.resume::<Walls>(&key, start.hints) {
            Err(gone) => session.tell([gone.to_string()]),
            Ok(referee) => unfinished = Some(referee),
        }
    }
    let referee = match (playable, unfinished) {
        (Playable::Level(playlist, level), _) => session.start(*level, playlist, start)?,
        (Playable::From(_), Some(referee)) => referee,
        (Playable::From(campaign), None) if campaign.folder.is_some() && !arguments.plain => {
            return full_screen(
                Route::Levels(Rc::new(campaign), start.hints),
                session,
                display,
                console,
            );
        }
        (Playable::From(campaign), None) => {
            let (level, playlist) = session.unsolved_level(campaign)?;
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

pub(super) fn swap(
    source: &[OsString],
    new: &PuzzleChoice,
    plain: bool,
    display: Display,
    console: &mut Console<'_>,
) -> anyhow::Result<()> {
    let playable = Playable::checked(Kind::Swaps, source, new, plain)?;
    let mut session = Session::open_default();
    let puzzle = match playable {
        Playable::Level(playlist, level) => (*level, playlist),
        Playable::From(campaign) if campaign.folder.is_some() && !plain => {
            let list = Route::Levels(Rc::new(campaign), None);
            return full_screen(list, session, display, console);
        }
        Playable::From(campaign) => session.unsolved_swap(campaign)?,
    };
    let referee = session.start_swaps(puzzle)?;
    if plain {
        let lines = SwapLines { referee };
        return Ok(converse(lines, session, look(display).ascii, console)?);
    }
    full_screen(Route::Swap(Box::new(referee)), session, display, console)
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
            session.count_help(&RealmKey::of::<Walls>(&level.realm), Blemish::Tutorial);
            Course::trace(Game::new(Table::new(level.realm)?))
        }
    };
    full_screen(Route::Tutorial(course), session, display, console)
}

enum Playable {
    Level(Playlist, Box<Level>),
    From(Campaign),
}

impl Playable {
    /// Loads the level or campaign that the arguments name, and requires a terminal unless `plain`.
    fn checked(
        kind: Kind,
        arguments: &[OsString],
        new: &PuzzleChoice,
        plain: bool,
    ) -> anyhow::Result<Self> {
        let playable = match one_source(arguments)? {
            Some(Source::Stdin) if plain => return Err(TWO_USES_OF_INPUT.into()),
            None => match new.chosen() {
                Some((difficulty, seed)) => Self::new_puzzle(kind, difficulty, seed),
                None => Self::From(Campaign::built_in(kind)),
            },
            Some(Source::Folder(folder)) => Self::From(Campaign::in_folder(kind, &folder)?),
            Some(source) => {
                let level = source.load_as(kind)?;
                Self::Level(playlist_of(kind, &source, &level), Box::new(level))
            }
        };
        if !plain {
            tui::require_terminal()?;
        }
        Ok(playable)
    }

    fn new_puzzle(kind: Kind, difficulty: Difficulty, seed: u64) -> Self {
        let (level, playlist) = match kind {
            Kind::Walls => Playlist::puzzle(difficulty, seed),
            // In its series, this puzzle would overwrite the player's place there.
            Kind::Swaps => (Level::swap_puzzle(difficulty, seed), Playlist::Free),
        };
        Self::Level(playlist, Box::new(level))
    }

    /// Finds the latest unfinished game of this level or folder. For the campaign, any game counts.
    fn unfinished(&self, session: &Session) -> Option<RealmKey> {
        let fits = |key: &&RealmKey| {
            let is_its_realm = |level: &Level| level.realm.taxes() == key.taxes;
            match self {
                Self::Level(_, level) => is_its_realm(level),
                Self::From(campaign) if campaign.folder.is_none() => true,
                Self::From(campaign) => campaign.levels().any(|(_, level)| is_its_realm(level)),
            }
        };
        wall_games(session).map(|(key, _)| key).find(fits).cloned()
    }
}

/// Lists the unfinished games of wall puzzles, the most recent first.
fn wall_games(session: &Session) -> impl Iterator<Item = (&RealmKey, &SavedGame)> {
    let games = session.progress().unfinished().into_iter();
    games.filter(|(key, _)| key.kind == Kind::Walls)
}

/// Says that nothing was resumed. It names the last game, since `daily` changes at midnight.
fn nothing_to_resume(session: &Session) -> String {
    match wall_games(session).next() {
        None => "There is no unfinished game to resume, so this one starts afresh.".to_owned(),
        Some((_, last)) => format!(
            "There is no unfinished game here, so this one starts afresh. \
             `lastwall play --resume` alone resumes your last: {}.",
            last.story.title
        ),
    }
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
