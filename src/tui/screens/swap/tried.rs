//! The row that lists the swaps tried before the one in hand.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::puzzle::Swap;
use crate::referee::{Referee, Swaps};
use crate::tui::theme;

const HEADING: &str = "Tried before:";
const MORE: &str = " … i lists all";

/// Lists the latest swaps that fit, by their cities. It gives no figures, since those hold for one
/// wall only, and a swap that is short there may win at another.
pub(super) fn line(
    referee: &Referee<Swaps>,
    in_hand: Option<Swap>,
    width: u16,
) -> Option<Line<'static>> {
    let earlier = referee.tried().filter(|&(swap, _)| Some(swap) != in_hand);
    let mut names = Vec::from_iter(earlier.map(|(swap, _)| {
        let [west, east] = swap.cities();
        format!("  {west}↔{east}")
    }));
    let pitch = names.iter().map(|name| name.width()).max()?;
    let room = usize::from(width) - HEADING.len() - MORE.width();
    let hidden = names.len().saturating_sub(room / pitch);
    Some(Line::from(vec![
        Span::styled(HEADING, theme::MUTED),
        Span::raw(names.split_off(hidden).concat()),
        Span::styled(if hidden > 0 { MORE } else { "" }, theme::MUTED),
    ]))
}
