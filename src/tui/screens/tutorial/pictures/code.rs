//! The pseudocode: running beside its table, or with what each part is for.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, frame, heading, part};
use crate::tui::scroll::{Pane, around};
use crate::tui::theme;
use crate::tui::widgets::{Grid, Pointer};
use crate::tutorial::{Moment, PSEUDOCODE, Statement, run};

const RECURRENCE: &str = " OPT(i,j) = max, for k = i to j-1, of min(W(i,k), W(k+1,j)) ";
const PURPOSES: [(Statement, &str); 8] = [
    (Statement::Worth, "worth: now plus later"),
    (Statement::EmptySum, "P: prefix sums of p"),
    (Statement::LoneCity, "lone cities gain 0"),
    (Statement::ForSize, "short territories first"),
    (Statement::While, "on to the crossing,"),
    (Statement::Step, "never back"),
    (Statement::Fill, "the better of two walls"),
    (Statement::Return, "par, in O(n²)"),
];

pub(super) fn running(canvas: &mut Canvas<'_>, area: Rect, table: &Table, stage: usize) {
    let moment = &run(table.realm())[stage];
    let least = Grid::new(table).width();
    let code = (code_width() as u16 + PANEL_MARGIN + 2).min(area.width.saturating_sub(least));
    let [left, right] =
        Layout::horizontal([Constraint::Length(code), Constraint::Fill(1)]).areas(area);
    let note = Line::styled(format!(" {} ", moment.note), theme::CURSOR);
    let inner = canvas.framed(
        left,
        frame()
            .title(heading("The program", theme::STRONG))
            .title_bottom(note.centered()),
    );
    listing(canvas, inner, moment.statement as usize, true);
    state(canvas, right, table, moment);
}

/// `line` is kept in view, on a screen too small for all of them.
pub(super) fn summary(canvas: &mut Canvas<'_>, area: Rect, line: usize) {
    let is_cut = usize::from(area.height.saturating_sub(FRAME_ROWS)) < PSEUDOCODE.lines().count();
    let foot = Line::styled(
        if is_cut {
            " ← → scroll "
        } else {
            RECURRENCE
        },
        theme::CURSOR,
    );
    let title = heading("The whole algorithm", theme::STRONG);
    let inner = canvas.framed(area, frame().title(title).title_bottom(foot.centered()));
    let first = listing(canvas, inner, line, false);
    for (statement, purpose) in PURPOSES {
        let fits = code_width() + 2 + purpose.chars().count() <= inner.width.into();
        if let Some(row) = (statement as usize).checked_sub(first).filter(|_| fits) {
            canvas.text(inner, code_width() + 2, row, purpose, theme::CURSOR);
        }
    }
}

fn code_width() -> usize {
    PSEUDOCODE.lines().map(str::len).max().unwrap_or(0)
}

/// Returns the first row in view. A line that is too long continues under its own indent.
fn listing(canvas: &mut Canvas<'_>, area: Rect, current: usize, is_running: bool) -> usize {
    let margin = usize::from(is_running);
    let width = usize::from(area.width).saturating_sub(margin).max(1);
    let mut rows = Vec::new();
    for (number, line) in PSEUDOCODE.lines().enumerate() {
        let indent = " ".repeat(line.len() - line.trim_start().len() + 4);
        let options = textwrap::Options::new(width)
            .subsequent_indent(&indent)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        rows.extend(
            textwrap::wrap(line, options)
                .into_iter()
                .map(|row| (number, row.into_owned())),
        );
    }
    let (height, start) = (
        area.height.into(),
        rows.partition_point(|&(number, _)| number < current),
    );
    let shown = canvas.window(Pane::Walls, 0..rows.len(), around(start, height), height);
    for (row, (number, text)) in rows[shown.clone()].iter().enumerate() {
        if is_running && *number == current {
            canvas.text(area, 0, row, &format!("▸{text:width$}"), theme::SELECTED);
        } else {
            canvas.text(area, margin, row, text, theme::PLAIN);
        }
    }
    shown.start
}

fn state(canvas: &mut Canvas<'_>, area: Rect, table: &Table, moment: &Moment) {
    let inner = canvas.panel(area, "OPT, and ▲ at c[i]");
    let rows = (1..).zip(&moment.pointers);
    let pointers: Vec<_> = rows
        .map(|(row, &k)| (Territory::span(row, k), Pointer::Now))
        .collect();
    let wall = moment
        .cell
        .filter(|_| moment.statement == Statement::While)
        .and_then(|cell| {
            Some(Wall::after(moment.pointers[cell.first() - 1])).filter(|&wall| cell.has_wall(wall))
        });
    let arrays = [
        ("p", joined(table.realm().taxes(), " ")),
        ("P", joined(&moment.sums, " ")),
        ("c", joined(&moment.pointers, " ")),
    ];
    let grid_rows = table.realm().cities() + 1;
    Grid {
        focus: moment.cell,
        wall,
        is_filled: &|cell| moment.filled.contains(&cell),
        pointers: &pointers,
        ..Grid::new(table)
    }
    .draw(canvas, part(inner, 0, 0, inner.width.into(), grid_rows));
    for (row, (name, values)) in (grid_rows + 1..).zip(arrays) {
        canvas.text(inner, 0, row, name, theme::MUTED);
        canvas.text(inner, 3, row, &values, theme::PLAIN);
    }
}
