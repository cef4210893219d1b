//! The table of OPT: a row for each first city, a column for each last.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::digits;
use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, frame, heading, part, with_padding};
use crate::tui::keys::Action;
use crate::tui::scroll::Pane;
use crate::tui::theme;

pub(in crate::tui) struct Grid<'a> {
    pub table: &'a Table,
    pub focus: Option<Territory>,
    /// A wall of the focused cell. The two cells that it splits the focus into are marked.
    pub wall: Option<Wall>,
    pub is_filled: &'a dyn Fn(Territory) -> bool,
    /// The cells that a game has passed through, which are starred.
    pub trail: &'a [Territory],
    /// The cells to mark with a pointer. Where two pointers share a cell, the first shows.
    pub pointers: &'a [(Territory, Pointer)],
}

/// The current or an earlier place of the pointer that a row of the table keeps to its crossing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tui) enum Pointer {
    Now,
    Before,
}

impl Pointer {
    pub(in crate::tui) fn glyph(self) -> &'static str {
        match self {
            Self::Now => "▲",
            Self::Before => "△",
        }
    }
}

impl<'a> Grid<'a> {
    /// Makes a grid of the whole table, with nothing marked.
    pub(in crate::tui) fn new(table: &'a Table) -> Self {
        Self {
            table,
            focus: None,
            wall: None,
            is_filled: &|_| true,
            trail: &[],
            pointers: &[],
        }
    }

    /// Returns the least width that shows every column, including the frame.
    pub(in crate::tui) fn width(&self) -> u16 {
        let cities = self.table.realm().cities();
        (digits(cities) + 1 + cities * self.narrowest()) as u16 + PANEL_MARGIN
    }

    pub(in crate::tui) fn draw_framed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = framed(canvas, area);
        self.draw(canvas, inner);
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.draw_cells(canvas, area, &|cell| self.value(cell));
    }

    /// Draws a framed grid with each cell's range of cities. A cell with no style stays empty.
    pub(in crate::tui) fn draw_names(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        style: &dyn Fn(Territory) -> Option<Style>,
    ) {
        let inner = framed(canvas, area);
        self.draw_cells(canvas, inner, &|cell| match style(cell) {
            Some(style) => (format!("{}-{} ", cell.first(), cell.last()), style),
            None => (String::new(), theme::PLAIN),
        });
    }

    pub(super) fn pointer_at(&self, cell: Territory) -> Option<Pointer> {
        let found = self.pointers.iter().find(|&&(marked, _)| marked == cell);
        found.map(|&(_, pointer)| pointer)
    }

    fn narrowest(&self) -> usize {
        digits(self.table.par()).max(digits(self.table.realm().cities())) + 2
    }

    fn draw_cells(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        label: &dyn Fn(Territory) -> (String, Style),
    ) {
        let cities = self.table.realm().cities();
        let gutter = digits(cities) + 1;
        let room = usize::from(area.width).saturating_sub(gutter);
        let narrowest = self.narrowest();
        let width = (room / cities).clamp(narrowest, narrowest + 3);
        let columns = (room / width).clamp(1, cities);
        let rows = usize::from(area.height).saturating_sub(1).clamp(1, cities);
        let pitch = if usize::from(area.height) > 2 * cities {
            2
        } else {
            1
        };
        let focus = self.focus.unwrap_or(Territory::span(1, 1));
        // The row's pointers stay in view with the focus, as far as there is room.
        let in_row = self
            .pointers
            .iter()
            .filter(|(cell, _)| cell.first() == focus.first());
        let in_reach = in_row
            .map(|(cell, _)| cell.last())
            .filter(|last| last + columns > focus.last());
        let westmost = in_reach.fold(focus.last(), usize::min);
        let all = 1..cities + 1;
        let firsts = canvas.window(Pane::Rows, all.clone(), focus.first()..=focus.first(), rows);
        let lasts = canvas.window(Pane::Columns, all.clone(), westmost..=focus.last(), columns);
        let (top, left) = (firsts.start, lasts.start);
        let lit = |is_focus: bool| {
            if is_focus && self.focus.is_some() {
                theme::CURSOR
            } else {
                theme::MUTED
            }
        };

        for last in lasts.clone() {
            let column = gutter + (last - left) * width;
            canvas.text(
                area,
                column,
                0,
                &format!("{last:>0$} ", width - 1),
                lit(last == focus.last()),
            );
            for first in top..firsts.end.min(last + 1) {
                let cell = Territory::span(first, last);
                let place = part(area, column, (first - top + 1) * pitch, width, 1);
                let (text, style) = label(cell);
                canvas.text(
                    place,
                    width.saturating_sub(text.chars().count()),
                    0,
                    &text,
                    style,
                );
                canvas.target(place, Action::ClickCell(cell));
            }
        }
        canvas.more(below(area, 1), &firsts, &all);
        if lasts.start > all.start {
            canvas.text(with_padding(area), 0, 0, "←", theme::CURSOR);
        }
        if lasts.end < all.end {
            canvas.text(with_padding(area), area.width.into(), 0, "→", theme::CURSOR);
        }
        for first in firsts {
            canvas.text(
                area,
                0,
                (first - top + 1) * pitch,
                &format!("{first:>0$}", gutter - 1),
                lit(first == focus.first()),
            );
        }
    }

    /// Returns a cell's text and style. Digits are not grouped, to match `lastwall table`.
    fn value(&self, cell: Territory) -> (String, Style) {
        let read = self
            .focus
            .zip(self.wall)
            .map(|(focus, wall)| focus.split(wall));
        let is_focus = self.focus == Some(cell);
        let is_filled = (self.is_filled)(cell);
        let value = match (is_filled, is_focus) {
            (true, _) => self.table.opt_of(cell).to_string(),
            (_, true) => "?".to_owned(),
            _ => "·".to_owned(),
        };
        let pointer = self.pointer_at(cell);
        let (open, close, style) = match read {
            _ if is_focus => ("[", "]", theme::GOLD_BADGE),
            Some((west, east)) if !is_filled && (cell == west || cell == east) => {
                ("(", ")", theme::BAD_BADGE)
            }
            Some((west, _)) if west == cell => ("(", ")", theme::WEST_BADGE),
            Some((_, east)) if east == cell => ("(", ")", theme::EAST_BADGE),
            _ if self.trail.contains(&cell) => ("", "★", theme::CURSOR),
            _ if pointer.is_some() => ("", " ", theme::CURSOR),
            _ if is_filled => ("", " ", theme::PLAIN),
            _ => ("", " ", theme::MUTED),
        };
        match pointer {
            Some(pointer) => (format!("{}{value} ", pointer.glyph()), style),
            None => (format!("{open}{value}{close}"), style),
        }
    }
}

fn framed(canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let axes = if area.width > 24 {
        " ↓ first city  → last "
    } else {
        " ↓ first  → last "
    };
    let title = heading("Table", theme::STRONG);
    let axes = Line::from(axes).centered();
    canvas.framed(area, frame().title(title).title_bottom(axes))
}
