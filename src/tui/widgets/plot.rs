//! The worth of the west and of the east at each wall, as pairs of bars.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::{block, digits};
use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::tui::canvas::{Canvas, below, frame, heading, part};
use crate::tui::keys::Action;
use crate::tui::theme;

const GUTTER: usize = 5;
const NARROWEST_PAIR: usize = 3;
const WIDEST_PAIR: usize = 9;

pub(in crate::tui) struct Plot<'a> {
    pub table: &'a Table,
    pub held: Territory,
    /// The cities that set the range of both axes, so that the axes stay still while `held` grows.
    pub scale: Territory,
    pub cursor: Option<Wall>,
    /// The walls to mark, each with the glyph to draw under it.
    pub marks: &'a [(Wall, &'static str)],
    /// Gives the glyph to draw in place of a wall's bars, if they are hidden.
    pub hidden: &'a dyn Fn(Wall) -> Option<&'static str>,
}

impl Plot<'_> {
    pub(in crate::tui) fn draw_framed(&self, canvas: &mut Canvas<'_>, area: Rect, title: &str) {
        let [west, east] = if area.width >= 34 {
            [" west (left) ", " east (right) "]
        } else {
            [" west ", " east "]
        };
        let legend = Line::from(vec![
            Span::styled(" █", theme::ink(theme::WEST)),
            Span::raw(west),
            Span::styled("█", theme::ink(theme::EAST)),
            Span::raw(east),
        ]);
        let inner = canvas.framed(
            area,
            frame()
                .title(heading(title, theme::STRONG))
                .title_bottom(legend.centered()),
        );
        self.draw(canvas, inner);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let room = usize::from(area.width).saturating_sub(GUTTER);
        let walls = self.sampled_walls(room / NARROWEST_PAIR);
        let pitch = (room / walls.len().max(1)).min(WIDEST_PAIR);
        let highest = self
            .scale
            .sides()
            .map(|side| self.table.worth(side))
            .max()
            .unwrap_or(1);
        let has_numbers = digits(highest) < pitch && area.height >= 7;
        let names: &[&str] = if has_numbers {
            &["west", "east", "wall"]
        } else {
            &["wall"]
        };
        let bar_rows = usize::from(area.height).saturating_sub(names.len() + 1);
        let bars = part(area, 0, 0, area.width.into(), bar_rows);
        let labels = below(area, bar_rows);
        canvas.lines(
            labels,
            names.iter().map(|&name| Line::styled(name, theme::MUTED)),
        );

        let start = GUTTER + (room - pitch * walls.len()) / 2;
        let bar_width = (pitch.saturating_sub(1) / 2).min(3);
        // Where names would touch, some are left out, but never the cursor's.
        let widest_name = walls.last().map_or(0, |wall| wall.to_string().len());
        let cursor_index = walls.iter().position(|&wall| self.cursor == Some(wall));
        let cursor_middle = cursor_index.map(|index| start + index * pitch + bar_width);
        let mut label_end = 0;
        for (index, &wall) in walls
            .iter()
            .enumerate()
            .filter(|&(_, &wall)| self.held.has_wall(wall))
        {
            let left = start + index * pitch;
            let year = self.table.year(self.held, wall);
            let middle = left + bar_width;
            let is_cursor = self.cursor == Some(wall);
            if let Some(mark) = (self.hidden)(wall) {
                canvas.text(bars, middle, bar_rows.saturating_sub(1), mark, theme::PLAIN);
            } else {
                let sides = [(year.west, theme::WEST), (year.east, theme::EAST)];
                let style = if is_cursor {
                    theme::STRONG
                } else {
                    theme::PLAIN
                };
                for (index, (side, colour)) in sides.into_iter().enumerate() {
                    let place = part(bars, left + index * bar_width, 0, bar_width, bar_rows);
                    bar(canvas, place, side.worth() as f64 / highest as f64, colour);
                    if has_numbers {
                        canvas.centred(labels, middle, index, &side.worth().to_string(), style);
                    }
                }
            }
            let name = wall.to_string();
            let crowds_cursor =
                cursor_middle.is_some_and(|other| other.abs_diff(middle) <= widest_name);
            if is_cursor || (middle.saturating_sub(name.len() / 2) > label_end && !crowds_cursor) {
                let style = if is_cursor {
                    theme::CURSOR
                } else {
                    theme::MUTED
                };
                canvas.centred(labels, middle, names.len() - 1, &name, style);
                label_end = middle + name.len().div_ceil(2);
            }
            let mark = self.marks.iter().find(|&&(marked, _)| marked == wall);
            if let Some(&(_, glyph)) = mark {
                canvas.text(
                    labels,
                    middle - usize::from(is_cursor),
                    names.len(),
                    glyph,
                    theme::STRONG,
                );
            }
            if is_cursor {
                canvas.text(labels, middle, names.len(), "▲", theme::CURSOR);
            }
            canvas.target(
                part(area, left, 0, pitch, area.height.into()),
                Action::ClickWall(wall),
            );
        }
    }

    /// Returns at most `most` evenly spaced walls to plot, among them the cursor and the marks.
    fn sampled_walls(&self, most: usize) -> Vec<Wall> {
        let count = self.scale.cities() - 1;
        if count <= most || most < 2 {
            return self.scale.walls().take(most).collect();
        }
        let mut walls: Vec<Wall> = (0..most)
            .map(|index| Wall::after(self.scale.first() + index * (count - 1) / (most - 1)))
            .collect();
        for wanted in self.marks.iter().map(|&(wall, _)| wall).chain(self.cursor) {
            let is_mark =
                |wall: Wall| wall != wanted && self.marks.iter().any(|&(marked, _)| marked == wall);
            let free = walls.iter_mut().filter(|wall| !is_mark(**wall));
            if let Some(nearest) = free.min_by_key(|wall| wall.number().abs_diff(wanted.number())) {
                *nearest = wanted;
            }
        }
        walls.sort_unstable();
        walls
    }
}

fn bar(canvas: &mut Canvas<'_>, area: Rect, share: f64, colour: Color) {
    let rows = usize::from(area.height);
    for level in 0..rows {
        let filled = share * rows as f64 - level as f64;
        if filled >= 0.125 || level == 0 {
            let blocks = block(filled).repeat(area.width.into());
            canvas.text(area, 0, rows - 1 - level, &blocks, theme::ink(colour));
        }
    }
}
