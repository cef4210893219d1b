//! Styles by role, from the 16 colours on the terminal's own background.
//!
//! Yellow, green and cyan are faint on white and plain blue is on black, so text never takes them:
//! they fill shapes, or stand behind black text.

use ratatui::style::{Color, Style};

use crate::realm::Side;

pub(super) const PLAIN: Style = ink(Color::Reset);
pub(super) const STRONG: Style = PLAIN.bold();
pub(super) const MUTED: Style = Style::new().fg(Color::DarkGray);
pub(super) const CURSOR: Style = Style::new().fg(MASONRY).bold();
pub(super) const BAD: Style = Style::new().fg(Color::LightRed).bold();
pub(super) const BEST: Style = Style::new().fg(GOOD).bold();
pub(super) const SOLDIER: Style = ink(ENEMY).bold();

pub(super) const GOLD_BADGE: Style = badge(GOLD);
pub(super) const GOOD_BADGE: Style = badge(GOOD);
pub(super) const BAD_BADGE: Style = badge(Color::LightRed);
/// The west's badge. It is light blue, since no text is legible on plain blue in every palette.
pub(super) const WEST_BADGE: Style = badge(Color::LightBlue);
pub(super) const EAST_BADGE: Style = badge(EAST);
pub(super) const SELECTED: Style = STRONG.reversed();

pub(super) const WEST: Color = Color::Blue;
pub(super) const EAST: Color = Color::Green;
pub(super) const ENEMY: Color = Color::Red;
pub(super) const GOOD: Color = Color::Green;
pub(super) const RUBBLE: Color = Color::DarkGray;
pub(super) const MASONRY: Color = Color::Magenta;
pub(super) const GOLD: Color = Color::Yellow;

pub(super) const fn of_side(side: Side) -> Color {
    match side {
        Side::West => WEST,
        Side::East => EAST,
    }
}

const fn badge(colour: Color) -> Style {
    Style::new().fg(Color::Black).bg(colour)
}

pub(super) const fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}
