//! Every game from a small realm, as a tree of what is held: with its worths, or folding into the
//! table.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, frame, heading, part};
use crate::tui::theme;
use crate::tui::widgets::Grid;
use crate::tutorial::{Exercise, Order, Task};

const GUTTER: usize = "to gain  ".len();
const LEAF_WIDTH: usize = 3;
/// The row of the first year's nodes, which is below the root, its walls and their forks.
const FIRST_NODE_ROW: usize = 3;

type Label = (String, Style);

/// The labels of a game tree: its root, its walls, and what each wall leaves, year by year.
struct Tree<'a> {
    /// Gives the labels of a node, from the top down.
    node: &'a dyn Fn(Territory) -> Vec<Label>,
    root: Label,
    /// Gives the label on the fork of each of the root's walls.
    fork: &'a dyn Fn(Wall) -> Option<Label>,
}

pub(super) fn valued(canvas: &mut Canvas<'_>, area: Rect, exercise: &Exercise) {
    let table = exercise.game().table();
    let whole = exercise.subject();
    let tasks = Vec::from_iter(exercise.step.questions.iter().map(|question| question.task));
    let figure = |value: u64, task: Task| {
        if exercise.task() == Some(task) {
            (" ? ".to_owned(), theme::GOLD_BADGE)
        } else if tasks[exercise.answered..].contains(&task) {
            ("?".to_owned(), theme::PLAIN)
        } else {
            (value.to_string(), theme::CURSOR)
        }
    };
    // A row of figures appears with the step that teaches it.
    let has_gain = tasks.contains(&Task::Opt(whole.into()));
    let has_yields = has_gain || tasks.iter().any(|task| matches!(task, Task::Yield(_)));
    let tree = Tree {
        node: &|held| {
            vec![
                (name(held), theme::MUTED),
                (table.worth(held).to_string(), theme::STRONG),
            ]
        },
        root: if has_gain {
            figure(table.par(), Task::Opt(whole.into()))
        } else {
            (name(whole), theme::MUTED)
        },
        fork: &|wall| {
            let yields = table.year(whole, wall).yields();
            has_yields.then(|| figure(yields, Task::Yield(wall.number())))
        },
    };
    let inner = canvas.panel(
        area,
        &format!(
            "Every game from the taxes {}",
            joined(table.realm().taxes(), " ")
        ),
    );
    let year = ["cities", "worth", ""]
        .into_iter()
        .cycle()
        .take(3 * (whole.cities() - 1));
    let root = if has_gain { "to gain" } else { "cities" };
    let legend: Vec<&str> = [root, "wall", if has_yields { "yields" } else { "" }]
        .into_iter()
        .chain(year)
        .collect();
    tree.draw(canvas, inner, whole, &legend);
}

/// Draws the tree folding into the table. It is whole at `stage` 0, and each stage merges a cell.
pub(super) fn folding(canvas: &mut Canvas<'_>, area: Rect, table: &Table, stage: usize) {
    let whole = table.realm().whole();
    let cells = Order::Sizes.cells(whole);
    let merged = &cells[..stage.saturating_sub(1)];
    let merging = stage
        .checked_sub(1)
        .and_then(|index| cells.get(index).copied());
    let label = |held: Territory| match held {
        _ if merging == Some(held) => (name(held), theme::GOLD_BADGE),
        _ if merged.contains(&held) => ("·".to_owned(), theme::MUTED),
        _ => (name(held), theme::STRONG),
    };
    let grid = Grid::new(table);
    let tree_width = (leaves(whole) * LEAF_WIDTH) as u16 + PANEL_MARGIN;
    // With room for one of them, the table takes over when the tree is gone.
    let tree_width = match (
        tree_width + grid.width() <= area.width,
        merged.len() == cells.len(),
    ) {
        (true, _) => tree_width.max(area.width * 2 / 3),
        (_, true) => 0,
        _ => area.width,
    };
    let [left, right] =
        Layout::horizontal([Constraint::Length(tree_width), Constraint::Fill(1)]).areas(area);
    let note = merging.map(|cell| match copies(whole, cell) {
        1 => format!(" {cell}: one entry → one cell "),
        copies => format!(" {cell}: {copies} entries → one cell "),
    });
    let note = Line::styled(note.unwrap_or_default(), theme::CURSOR).centered();
    let inner = canvas.framed(
        left,
        frame()
            .title(heading("Tree", theme::STRONG))
            .title_bottom(note),
    );
    let tree = Tree {
        node: &|held| vec![label(held)],
        root: label(whole),
        fork: &|_| None,
    };
    if !left.is_empty() {
        tree.draw(canvas, inner, whole, &[]);
    }
    if right.is_empty() {
        return;
    }
    grid.draw_names(canvas, right, &|cell| match cell {
        _ if merging == Some(cell) => Some(theme::GOLD_BADGE),
        _ => merged.contains(&cell).then_some(theme::STRONG),
    });
}

fn name(held: Territory) -> String {
    if held.is_lone() {
        held.first().to_string()
    } else {
        format!("{}-{}", held.first(), held.last())
    }
}

fn leaves(held: Territory) -> usize {
    held.sides().map(leaves).sum::<usize>().max(1)
}

fn copies(held: Territory, cell: Territory) -> usize {
    usize::from(held == cell) + held.sides().map(|side| copies(side, cell)).sum::<usize>()
}

/// A tree that is laid out, and not yet drawn.
#[derive(Default)]
struct Sketch {
    /// The labels and lines, each centred on its column. Later ones lie on top.
    stamps: Vec<Stamp>,
    leaves: usize,
}

struct Stamp {
    column: usize,
    row: usize,
    label: Label,
}

impl Tree<'_> {
    /// Draws the tree, with `legend` naming its rows if there is room beside it.
    fn draw(&self, canvas: &mut Canvas<'_>, frame: Rect, whole: Territory, legend: &[&str]) {
        let width = leaves(whole) * LEAF_WIDTH;
        let room = usize::from(frame.width);
        let height = usize::from(frame.height);
        let node_rows = (self.node)(whole).len();
        let all = 0..2 + (whole.cities() - 1) * (node_rows + 1);
        // The questions are about the first year, so its last row is always in sight.
        let first = (FIRST_NODE_ROW + node_rows).saturating_sub(height);
        let shown = first..all.end.min(first + height);
        canvas.more(frame, &shown, &all);

        let has_legend = !legend.is_empty() && width + GUTTER <= room;
        let gutter = if has_legend { GUTTER } else { 0 };
        let left = room.saturating_sub(width + gutter) / 2;
        let area = part(
            frame,
            left,
            (height - shown.len()) / 2,
            width + gutter,
            shown.len(),
        );
        let names = legend.iter().skip(first).take(shown.len());
        for (row, name) in names.enumerate().filter(|_| has_legend) {
            canvas.text(area, 0, row, name, theme::MUTED);
        }
        let area = part(area, gutter, 0, width, shown.len());
        let stamps = self.sketch(whole).stamps;
        for stamp in stamps.iter().filter(|stamp| shown.contains(&stamp.row)) {
            let (text, style) = &stamp.label;
            canvas.centred(area, stamp.column, stamp.row - first, text, *style);
        }
    }

    fn sketch(&self, whole: Territory) -> Sketch {
        let mut sketch = Sketch::default();
        let mut forks = Vec::new();
        for wall in whole.walls() {
            let sides: [Territory; 2] = whole.split(wall).into();
            let ends = sides.map(|side| self.subtree(&mut sketch, side, FIRST_NODE_ROW));
            let column = sketch.branches(&ends, 2);
            if let Some(label) = (self.fork)(wall) {
                sketch.put(column, 2, label);
            }
            forks.push(column);
        }
        let root = sketch.branches(&[forks[0], forks[forks.len() - 1]], 1);
        for (wall, column) in whole.walls().zip(forks) {
            sketch.put(column, 1, (wall.to_string(), theme::PLAIN));
        }
        sketch.put(root, 0, self.root.clone());
        sketch
    }

    /// Lays out a node over its children, and returns its column.
    fn subtree(&self, sketch: &mut Sketch, held: Territory, row: usize) -> usize {
        let labels = (self.node)(held);
        let below = row + labels.len();
        let children = Vec::from_iter(
            held.sides()
                .map(|side| self.subtree(sketch, side, below + 1)),
        );
        let column = if children.is_empty() {
            sketch.leaves += 1;
            sketch.leaves * LEAF_WIDTH - 2
        } else {
            sketch.branches(&children, below)
        };
        for (row, label) in (row..).zip(labels) {
            sketch.put(column, row, label);
        }
        column
    }
}

impl Sketch {
    fn put(&mut self, column: usize, row: usize, label: Label) {
        self.stamps.push(Stamp { column, row, label });
    }

    fn rule(&mut self, start: usize, row: usize, text: String) {
        self.put(start + text.chars().count() / 2, row, (text, theme::MUTED));
    }

    /// Draws a fork along `row` over each pair of `sides`, and returns the column of their parent.
    fn branches(&mut self, sides: &[usize], row: usize) -> usize {
        let first = sides[0];
        let last = sides[sides.len() - 1];
        self.rule(first, row, "╌".repeat(last - first));
        for fork in sides.chunks_exact(2) {
            let span = "─".repeat(fork[1] - fork[0] - 1);
            self.rule(fork[0], row, format!("╭{span}╮"));
        }
        let parent = first.midpoint(last);
        self.rule(parent, row, "┴".to_owned());
        parent
    }
}
