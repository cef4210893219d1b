//! The panel beside the list: what the selected level is, and how the player stands on it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::title;
use crate::level::{Entry, Kind, Level};
use crate::narration::{self, swaps};
use crate::progress::{Progress, RealmKey};
use crate::text;
use crate::tui::canvas::{Canvas, below, part, shortened, wrap};
use crate::tui::theme;
use crate::tui::widgets::{Board, Era};

/// The fewest rows that the panel needs to show a picture of the level.
const ROWS_FOR_BOARD: u16 = 16;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    kind: Kind,
    entry: &Entry,
    is_chapter_closed: bool,
    progress: &Progress,
) {
    let name = shortened(title(entry), usize::from(area.width).saturating_sub(6));
    let inner = canvas.panel(area, &name);
    let level = match &entry.level {
        Ok(level) => level,
        Err(error) => {
            return canvas.lines(inner, wrap(&error.to_string(), inner.width, theme::BAD));
        }
    };
    let board_rows = if inner.height >= ROWS_FOR_BOARD {
        usize::from(inner.height / 3) + 1
    } else {
        0
    };
    let board = Board {
        era: Era::Peace,
        ..Board::scenery(&level.realm)
    };
    board.draw(canvas, part(inner, 0, 0, inner.width.into(), board_rows));

    let mut lines = vec![Line::styled(
        text::cities(level.realm.cities()),
        theme::STRONG,
    )];
    let intro = level.story.intro.iter();
    lines.extend(intro.flat_map(|intro| wrap(intro, inner.width, theme::PLAIN)));
    lines.push(Line::default());
    lines.extend(wrap(
        &standing(kind, level, progress),
        inner.width,
        theme::MUTED,
    ));
    if is_chapter_closed {
        lines.push(Line::default());
        lines.extend(wrap(&entry.idea, inner.width, theme::PLAIN));
    }
    canvas.lines(below(inner, board_rows), lines);
}

fn standing(kind: Kind, level: &Level, progress: &Progress) -> String {
    let key = RealmKey::of_kind(kind, &level.realm);
    let first_try = progress.first_try(&key);
    match (kind, progress.game(&key), progress.medal(&key)) {
        (Kind::Swaps, _, Some(medal)) => swaps::standing(medal).to_owned(),
        (Kind::Swaps, ..) => swaps::prospect(first_try.blemishes()),
        (_, Some(game), _) => narration::unfinished(&game.bookmark),
        (.., Some(medal)) => narration::standing(medal).to_owned(),
        _ if level.realm.cities() == 1 => "A lone city earns no medal.".to_owned(),
        _ => match narration::reasons(first_try.blemishes()) {
            Some(reasons) => format!("Par still wins a medal, though you {reasons}."),
            None => "Solve it on your first try, with no hint or undo, to win a crown.".to_owned(),
        },
    }
}
