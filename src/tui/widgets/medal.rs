//! Medals, as a mark in a list and as a picture.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Pixels;
use crate::referee::Medal;
use crate::tui::canvas::{Canvas, part};
use crate::tui::theme;

/// The columns and rows of a picture.
pub(in crate::tui) const MEDAL_SIZE: (usize, usize) = (CROWN[0].len(), CROWN.len() / 2);

const CROWN: [&str; 8] = [
    "o....o....o",
    "o...ooo...o",
    "oo..ooo..oo",
    "ooo.ooo.ooo",
    "ooooooooooo",
    "oo#oo#oo#oo",
    "ooooooooooo",
    "...........",
];
const STAR: [&str; 8] = [
    ".....o.....",
    "....ooo....",
    "ooooooooooo",
    ".ooooooooo.",
    "..ooooooo..",
    "..ooooooo..",
    ".ooo...ooo.",
    ".o.......o.",
];
const SHIELD: [&str; 8] = [
    ".#########.",
    ".####.####.",
    ".##.....##.",
    ".####.####.",
    "..###.###..",
    "...#####...",
    "....###....",
    ".....#.....",
];

pub(in crate::tui) fn medal_mark(medal: Option<Medal>) -> Span<'static> {
    match medal {
        Some(Medal::Crown) => Span::styled(" ♛ ", theme::GOLD_BADGE),
        Some(Medal::Par) => Span::styled(" ★ ", theme::GOOD_BADGE),
        Some(Medal::Finished) => Span::styled(" ✓ ", theme::STRONG),
        None => Span::styled(" · ", theme::MUTED),
    }
}

pub(in crate::tui) fn medal_legend() -> Line<'static> {
    let explained = |medal: Medal| {
        [
            Span::raw(" "),
            medal_mark(Some(medal)),
            Span::raw(format!(" {} ", medal.name())),
        ]
    };
    [Medal::Crown, Medal::Par, Medal::Finished]
        .into_iter()
        .flat_map(explained)
        .collect()
}

/// Draws it in the corner of `area`.
pub(in crate::tui) fn medal_art(canvas: &mut Canvas<'_>, area: Rect, medal: Medal) {
    let (picture, colour) = match medal {
        Medal::Crown => (CROWN, theme::ENEMY),
        Medal::Par => (STAR, theme::GOLD),
        Medal::Finished => (SHIELD, theme::RUBBLE),
    };
    let mut pixels = Pixels::new(part(area, 0, 0, MEDAL_SIZE.0, MEDAL_SIZE.1));
    pixels.stamp(0, &picture, colour, false);
    pixels.draw(canvas);
}
