//! Fits a finished frame to what the terminal can show, so that no screen has to think of it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::theme;
use crate::text::to_ascii;

const EMOJI_STYLE: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub ascii: bool,
    pub colour: bool,
    pub animated: bool,
}

impl Look {
    pub(crate) fn from_environment() -> Self {
        let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable);
        // Windows has no locale variables, and its console takes Unicode.
        let unicode = locale.map_or(cfg!(windows), |name| {
            name.to_string_lossy()
                .to_lowercase()
                .replace('-', "")
                .contains("utf8")
        });
        Self {
            ascii: !unicode,
            colour: variable("NO_COLOR").is_none(),
            animated: true,
        }
    }

    /// Adapts a finished frame to the terminal's colours and character set. Without colour, a badge
    /// turns to reverse video, a city's window to a hole, and the east is shaded.
    pub(super) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            dim_the_grey(cell);
            // Behind a half block a colour is a window, unless the block is ink on a badge.
            let is_window = matches!(cell.symbol(), "▀" | "▄") && cell.fg != Color::Black;
            if !self.colour {
                if cell.bg != Color::Reset && !is_window {
                    cell.modifier |= Modifier::REVERSED;
                }
                let is_full = cell.symbol() == "█" || (is_window && cell.bg != Color::Reset);
                if cell.fg == theme::EAST && is_full {
                    cell.set_char('▒');
                }
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.ascii && !cell.symbol().is_ascii() {
                if is_window && cell.bg != Color::Reset {
                    let window = std::mem::take(&mut cell.bg);
                    cell.set_char('o').set_fg(window);
                } else {
                    let first = cell.symbol().chars().next().map_or(' ', to_ascii);
                    cell.set_char(first);
                }
            } else if cell.symbol().contains(EMOJI_STYLE) {
                // Terminals disagree on the width of such an emoji, which would shift the rest of
                // its line.
                let narrow = cell.symbol().replace(EMOJI_STYLE, "");
                cell.set_symbol(&narrow);
            }
        }
    }
}

/// Replaces dark grey with dimmed default text, since Solarized Dark has that grey as background.
fn dim_the_grey(cell: &mut Cell) {
    // Only ink can be dimmed, so a half block with grey behind it is turned over.
    if cell.bg == Color::DarkGray {
        std::mem::swap(&mut cell.fg, &mut cell.bg);
        cell.set_char(if cell.symbol() == "▀" { '▄' } else { '▀' });
    }
    if cell.fg == Color::DarkGray {
        cell.fg = Color::Reset;
        cell.modifier = (cell.modifier - Modifier::BOLD) | Modifier::DIM;
    }
}
