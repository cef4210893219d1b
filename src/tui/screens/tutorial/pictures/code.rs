//! A program: running beside its table, with what each part is for, or as it changes.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, frame, heading, part};
use crate::tui::scroll::{Pane, around};
use crate::tui::theme;
use crate::tui::widgets::{Grid, Pointer};
use crate::tutorial::{Listing, Moment, Statement, run};

const SHORT_RECURRENCE: &str = " OPT(i,j) = max over k of min(W(i,k), W(k+1,j)) ";
const RECURRENCE: &str = " OPT(i,j) = max, for k = i to j-1, of min(W(i,k), W(k+1,j)) ";

pub(super) fn running(canvas: &mut Canvas<'_>, area: Rect, table: &Table, stage: usize) {
    let moment = &run(table.realm())[stage];
    let least = Grid::new(table).width();
    let code = (code_width() as u16 + PANEL_MARGIN + 2).min(area.width.saturating_sub(least));
    let [left, right] =
        Layout::horizontal([Constraint::Length(code), Constraint::Fill(1)]).areas(area);
    let inner = canvas.panel(left, "The program");
    let current = moment.statement as usize;
    let mark = |line: usize| (line == current).then_some(theme::SELECTED);
    draw(
        canvas,
        inner,
        Listing::Quadratic,
        Focus::Line(current),
        Margin::Marks(&mark),
    );
    state(canvas, right, table, moment);
    let note = Line::styled(format!(" {} ", moment.note), theme::CURSOR);
    let edge = if note.width() + usize::from(PANEL_MARGIN) <= left.width.into() {
        left
    } else {
        area
    };
    canvas.line(edge, edge.height.saturating_sub(1).into(), note.centered());
}

/// Draws a listing with the purpose of each line, and with no side borders, so it can be copied.
/// If it does not fit, it begins at the row `scrolled_to`, or else shows the loop over the walls.
pub(super) fn explained(
    canvas: &mut Canvas<'_>,
    area: Rect,
    listing: Listing,
    scrolled_to: Option<usize>,
) {
    let edges = frame().borders(Borders::TOP | Borders::BOTTOM);
    let inner = edges.inner(area);
    let is_cut = rows(listing, inner.width.into()).len() > inner.height.into();
    let foot = if is_cut && scrolled_to.is_some() {
        " ← → scroll "
    } else if RECURRENCE.len() + usize::from(PANEL_MARGIN) <= area.width.into() {
        RECURRENCE
    } else {
        SHORT_RECURRENCE
    };
    canvas.render(titled(edges, listing, foot), area);
    let walls = listing
        .text()
        .lines()
        .position(|line| line.contains(" k = i"));
    let focus = scrolled_to.map_or(
        Focus::Line(walls.map_or(0, |line| line + 1)),
        Focus::FirstRow,
    );
    draw(canvas, inner, listing, focus, Margin::Purposes);
}

pub(super) fn changing(canvas: &mut Canvas<'_>, area: Rect, is_made: bool) {
    let (listing, foot, style) = if is_made {
        (
            Listing::Quadratic,
            " ▸ marks the lines that have changed ",
            theme::BEST,
        )
    } else {
        (
            Listing::Cubic,
            " ▸ marks the lines that will change ",
            theme::CURSOR,
        )
    };
    let [before, after] = [Listing::Cubic, Listing::Quadratic].map(|code| code.text().lines());
    let differs = Vec::from_iter(before.zip(after).map(|(old, new)| old != new));
    let inner = canvas.framed(area, titled(frame(), listing, foot));
    let mark = |line: usize| differs[line].then_some(style);
    draw(
        canvas,
        inner,
        listing,
        Focus::Line(Statement::Step as usize),
        Margin::Marks(&mark),
    );
}

fn titled<'a>(frame: Block<'a>, listing: Listing, foot: &'static str) -> Block<'a> {
    let foot = Line::styled(foot, theme::CURSOR).centered();
    frame
        .title(heading(listing.title(), theme::STRONG))
        .title_bottom(foot)
}

fn code_width() -> usize {
    Listing::Quadratic
        .text()
        .lines()
        .map(str::len)
        .max()
        .unwrap_or(0)
}

#[derive(Clone, Copy)]
enum Focus {
    Line(usize),
    FirstRow(usize),
}

#[derive(Clone, Copy)]
enum Margin<'a> {
    /// A ▸ on the left of each line for which the function gives a style.
    Marks(&'a dyn Fn(usize) -> Option<Style>),
    /// What each line is for, on its right, where that fits.
    Purposes,
}

/// Wraps a listing into rows, each with its line's number. A long line continues further indented.
fn rows(listing: Listing, width: usize) -> Vec<(usize, String)> {
    let mut rows = Vec::new();
    for (number, line) in listing.text().lines().enumerate() {
        let indent = " ".repeat(line.len() - line.trim_start().len() + 4);
        let options = textwrap::Options::new(width.max(1))
            .subsequent_indent(&indent)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        rows.extend(
            textwrap::wrap(line, options)
                .into_iter()
                .map(|row| (number, row.into_owned())),
        );
    }
    rows
}

/// Draws a listing around `focus`. A line is shown whole or not at all, since half would be wrong.
fn draw(canvas: &mut Canvas<'_>, area: Rect, listing: Listing, focus: Focus, margin: Margin<'_>) {
    let indent = usize::from(matches!(margin, Margin::Marks(_)));
    let width = usize::from(area.width).saturating_sub(indent);
    let height = usize::from(area.height);
    let rows = rows(listing, width);
    let rows_of = |line: usize| {
        rows.partition_point(|row| row.0 < line)..rows.partition_point(|row| row.0 <= line)
    };
    let wanted = match focus {
        Focus::Line(line) => around(rows_of(line).end - 1, height),
        Focus::FirstRow(row) => row..=row + height.saturating_sub(1),
    };
    let shown = canvas.window(Pane::Walls, 0..rows.len(), wanted, height);
    canvas.more(area, &shown, &(0..rows.len()));
    for (row, (number, text)) in rows[shown.clone()].iter().enumerate() {
        let own = rows_of(*number);
        if own.start < shown.start || own.end > shown.end {
            continue;
        }
        match margin {
            Margin::Marks(mark) => match mark(*number) {
                Some(style) => canvas.text(area, 0, row, &format!("▸{text:width$}"), style),
                None => canvas.text(area, indent, row, text, theme::PLAIN),
            },
            Margin::Purposes => {
                canvas.text(area, 0, row, text, theme::PLAIN);
                let purpose = listing.purposes().get(*number).copied().unwrap_or("");
                let column = code_width().max(text.len()) + 2;
                if own.len() == 1 && !purpose.is_empty() && column + purpose.len() <= width {
                    canvas.text(area, column, row, purpose, theme::CURSOR);
                }
            }
        }
    }
}

fn state(canvas: &mut Canvas<'_>, area: Rect, table: &Table, moment: &Moment) {
    let inner = canvas.panel(area, "OPT; ▲ at c[i]");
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
    let rows = grid_rows + 1..grid_rows + 1 + arrays.len();
    canvas.more(inner, &(0..inner.height.into()), &(0..rows.end));
    for (row, (name, values)) in (rows.start..inner.height.into()).zip(arrays) {
        canvas.text(inner, 0, row, name, theme::MUTED);
        canvas.text(inner, 3, row, &values, theme::PLAIN);
    }
}
