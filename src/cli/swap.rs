//! `lastwall swap`

use std::ffi::OsString;
use std::rc::Rc;

use super::Console;
use super::args::{Display, PuzzleChoice};
use super::plain::{SwapLines, converse};
use super::play::{Playable, full_screen, look};
use crate::level::Kind;
use crate::session::Session;
use crate::tui::Route;

pub(super) fn run(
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
        let lines = SwapLines::new(referee);
        return Ok(converse(lines, session, look(display).ascii, console)?);
    }
    full_screen(Route::Swap(Box::new(referee)), session, display, console)
}
