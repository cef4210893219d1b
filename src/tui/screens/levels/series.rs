//! The swap puzzles without end that follow the levels: a row and a preview for each grade.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::TITLE_WIDTH;
use crate::narration;
use crate::puzzle::Difficulty;
use crate::referee::Medal;
use crate::text::{capitalised, counted};
use crate::tui::canvas::{Canvas, below, fitted, wrap};
use crate::tui::theme;
use crate::tui::widgets::{self, MEDAL_SIZE, Row, medal_mark};

/// With this many rows, a crown is pictured above the words.
const ROWS_FOR_CROWN: u16 = 16;

fn name(grade: Option<Difficulty>) -> String {
    capitalised(grade.map_or("ungraded", Difficulty::name))
}

pub(super) fn row(grade: Option<Difficulty>, crowns: usize) -> Row<'static> {
    let name = Span::raw(fitted(&name(grade), TITLE_WIDTH) + " ");
    let mark = medal_mark((crowns > 0).then_some(Medal::Crown));
    let style = if crowns > 0 {
        theme::PLAIN
    } else {
        theme::MUTED
    };
    let count = Span::styled(format!(" {}", counted(crowns, "crown", "crowns")), style);
    Row::Item(Line::from(vec![name, mark, count]))
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, grade: Option<Difficulty>, crowns: usize) {
    let mut inner = canvas.panel(area, &format!("{} swaps", name(grade)));
    if crowns > 0 && inner.height >= ROWS_FOR_CROWN {
        widgets::medal_art(canvas, inner, Medal::Crown);
        inner = below(inner, MEDAL_SIZE.1 + 1);
    }
    let about = match grade {
        Some(Difficulty::Easy) => "The winning wall cuts off two cities or one.",
        Some(Difficulty::Medium) => {
            "The best wall stays where it is, and at most two swaps come near."
        }
        Some(Difficulty::Hard) => "The swap moves the best wall, and several swaps come near.",
        Some(Difficulty::Expert) => "Long sides, and up to five swaps that come near.",
        None => "Five to eight cities. Some can be solved only by trying.",
    };
    let sizes = grade.map(|it| Line::styled(narration::sizes(it.new_swap_cities()), theme::STRONG));
    let mut lines = Vec::from_iter(sizes);
    lines.extend(wrap(about, inner.width, theme::PLAIN));
    lines.push(Line::default());
    let rest = "They have no end, and you go on where you stopped.";
    lines.extend(wrap(rest, inner.width, theme::MUTED));
    canvas.lines(inner, lines);
}
