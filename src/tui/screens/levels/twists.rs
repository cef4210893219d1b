//! The twists (kinds of surprise in a swap) that the player has found. The others show as `?`.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::narration::twists::{meaning, name};
use crate::puzzle::Twist;
use crate::text::capitalised;
use crate::tui::canvas::wrap;
use crate::tui::theme;

pub(super) fn row(found: &BTreeSet<Twist>) -> Line<'static> {
    let mut line = Line::from(Span::styled(" Twists found", theme::STRONG));
    for twist in Twist::ALL {
        line.push_span(" ");
        line.push_span(if found.contains(&twist) {
            Span::styled(format!(" {} ", name(twist)), theme::GOOD_BADGE)
        } else {
            Span::styled("  ?  ", theme::MUTED)
        });
    }
    line
}

pub(super) fn explained(found: &BTreeSet<Twist>, width: u16) -> Vec<Line<'static>> {
    let explained = |&twist: &Twist| {
        let text = format!("{}: {}.", capitalised(name(twist)), meaning(twist));
        wrap(&text, width, theme::PLAIN)
    };
    found.iter().flat_map(explained).collect()
}
