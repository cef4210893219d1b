//! Medals, as a mark in a list and as a picture.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Pixels;
use crate::referee::Medal;
use crate::tui::canvas::{Canvas, part};
use crate::tui::theme;

/// The columns and rows that `medal_art` takes.
pub(in crate::tui) const MEDAL_SIZE: (usize, usize) = (CROWN[0].len(), CROWN.len() / 2);

const CROWN: [&str; 12] = [
    ".............",
    "......o......",
    "o....ooo....o",
    "oo...ooo...oo",
    "oo..ooooo..oo",
    "ooo.ooooo.ooo",
    "ooooooooooooo",
    "ooooooooooooo",
    "oo#ooo#ooo#oo",
    "oo#ooo#ooo#oo",
    "ooooooooooooo",
    ".............",
];
const STAR: [&str; 12] = [
    "......#......",
    "......#......",
    ".....###.....",
    ".....###.....",
    "#############",
    ".###########.",
    "...#######...",
    "....#####....",
    "...#######...",
    "...###.###...",
    "..###...###..",
    "..#.......#..",
];
const SHIELD: [&str; 12] = [
    ".............",
    ".###########.",
    ".#####.#####.",
    ".#####.#####.",
    ".##.......##.",
    ".#####.#####.",
    ".#####.#####.",
    "..####.####..",
    "...#######...",
    "....#####....",
    "......#......",
    ".............",
];

/// Returns a medal's glyph for a list. It has no background, which would fuse into a stripe.
pub(in crate::tui) fn medal_mark(medal: Option<Medal>) -> Span<'static> {
    match medal {
        Some(Medal::Crown) => Span::styled(" ♛ ", theme::STRONG),
        Some(Medal::Par) => Span::styled(" ★ ", theme::BEST),
        Some(Medal::Finished) => Span::styled(" ✓ ", theme::PLAIN),
        None => Span::styled(" · ", theme::MUTED),
    }
}

/// Returns a medal's glyph on its colour, for use outside a list.
pub(in crate::tui) fn medal_badge(medal: Option<Medal>) -> Span<'static> {
    match medal {
        Some(Medal::Crown) => medal_mark(medal).style(theme::GOLD_BADGE),
        Some(Medal::Par) => medal_mark(medal).style(theme::GOOD_BADGE),
        _ => medal_mark(medal),
    }
}

/// Returns the medals' badges side by side, with a space before each.
pub(in crate::tui) fn medal_row(medals: &[Option<Medal>]) -> impl Iterator<Item = Span<'static>> {
    medals
        .iter()
        .flat_map(|&medal| [Span::raw(" "), medal_badge(medal)])
}

/// Explains the marks of the medals that have been `earned`, the best first.
pub(in crate::tui) fn medal_legend(
    earned: impl IntoIterator<Item = Medal>,
    mark: fn(Option<Medal>) -> Span<'static>,
) -> Line<'static> {
    let explained = |medal: Medal| {
        [
            Span::raw(" "),
            mark(Some(medal)),
            Span::raw(format!(" {} ", medal.name())),
        ]
    };
    BTreeSet::from_iter(earned)
        .into_iter()
        .rev()
        .flat_map(explained)
        .collect()
}

/// Draws a large picture of the medal, centred at the top of `area`.
pub(in crate::tui) fn medal_art(canvas: &mut Canvas<'_>, area: Rect, medal: Medal) {
    let column = usize::from(area.width).saturating_sub(MEDAL_SIZE.0) / 2;
    let area = part(area, column, 0, MEDAL_SIZE.0, MEDAL_SIZE.1);
    let (picture, colour) = match medal {
        Medal::Crown => (CROWN, theme::ENEMY),
        Medal::Par => (STAR, theme::GOOD),
        Medal::Finished => (SHIELD, theme::RUBBLE),
    };
    let mut pixels = Pixels::new(area);
    pixels.stamp(0, &picture, colour, false);
    pixels.draw(canvas);
}
