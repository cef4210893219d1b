//! Every game from a small realm, as a tree of what is held.

use ratatui::layout::Rect;

use crate::realm::Territory;
use crate::tui::canvas::{Canvas, part};
use crate::tui::theme;

const GUTTER: usize = "year 1  ".len();
const LEAF_WIDTH: usize = 3;

struct Tree<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    area: Rect,
    rows_a_level: usize,
    lit: Option<Territory>,
    leaves_drawn: usize,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, realm: Territory, lit: Option<Territory>) {
    let (levels, height) = (realm.cities(), usize::from(area.height));
    let rows_a_level = (height.saturating_sub(1) / (levels - 1)).clamp(1, 3);
    let width = leaves(realm) * LEAF_WIDTH;
    let gutter = if width + GUTTER <= area.width.into() {
        GUTTER
    } else {
        0
    };
    let top = height.saturating_sub(rows_a_level * (levels - 1) + 1) / 2;
    let area = part(
        area,
        usize::from(area.width).saturating_sub(width + gutter) / 2,
        top,
        width + gutter,
        height,
    );
    for level in (0..levels).filter(|_| gutter > 0) {
        let name = if level == 0 {
            "start".to_owned()
        } else {
            format!("year {level}")
        };
        canvas.text(area, 0, level * rows_a_level, &name, theme::MUTED);
    }
    Tree {
        canvas,
        area: part(area, gutter, 0, width, height),
        rows_a_level,
        lit,
        leaves_drawn: 0,
    }
    .node(realm, 0);
}

fn leaves(held: Territory) -> usize {
    held.sides().map(leaves).sum::<usize>().max(1)
}

impl Tree<'_, '_> {
    /// Draws a node over its children, and returns its column.
    fn node(&mut self, held: Territory, row: usize) -> usize {
        let children: Vec<usize> = held
            .sides()
            .map(|side| self.node(side, row + self.rows_a_level))
            .collect();
        let (column, name) = if let [first, .., last] = children[..] {
            self.branches(&children, first.midpoint(last), row);
            (
                first.midpoint(last),
                format!("{}-{}", held.first(), held.last()),
            )
        } else {
            self.leaves_drawn += 1;
            (self.leaves_drawn * LEAF_WIDTH - 2, held.first().to_string())
        };
        let style = match held {
            _ if self.lit == Some(held) => theme::GOLD_BADGE,
            _ if held.is_lone() => theme::PLAIN,
            _ => theme::STRONG,
        };
        self.canvas.centred(self.area, column, row, &name, style);
        column
    }

    fn branches(&mut self, children: &[usize], parent: usize, row: usize) {
        let (first, last) = (children[0], children[children.len() - 1]);
        for column in (first..=last).filter(|_| self.rows_a_level > 1) {
            let glyph = match (children.contains(&column), column == parent) {
                _ if column == first => "╭",
                _ if column == last => "╮",
                (true, true) => "┼",
                (true, false) => "┬",
                (false, true) => "┴",
                (false, false) => "─",
            };
            self.canvas
                .text(self.area, column, row + 1, glyph, theme::MUTED);
        }
        for &column in children.iter().filter(|_| self.rows_a_level > 2) {
            self.canvas
                .text(self.area, column, row + 2, "│", theme::MUTED);
        }
    }
}
