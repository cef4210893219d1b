//! A program: running beside its table, with what each part is for, or as it changes.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::realm::{Territory, Wall};
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, frame, heading, part};
use crate::tui::scroll::{Pane, around};
use crate::tui::theme;
use crate::tui::widgets::{Grid, Pointer};
use crate::tutorial::{Listing, Moment, Statement, run};

const RECURRENCE: &str = " OPT(i,j) = max, for k = i to j-1, of min(W(i,k), W(k+1,j)) ";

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
    let current = moment.statement as usize;
    let mark = |line: usize| (line == current).then_some(theme::SELECTED);
    draw(canvas, inner, Listing::Quadratic, current, Some(&mark));
    state(canvas, right, table, moment);
}

/// A screen too small for all the lines keeps `scrolled_to` in view, or else the loop over walls.
pub(super) fn explained(
    canvas: &mut Canvas<'_>,
    area: Rect,
    listing: Listing,
    scrolled_to: Option<usize>,
) {
    let lines = Vec::from_iter(listing.text().lines());
    let is_cut = usize::from(area.height.saturating_sub(FRAME_ROWS)) < lines.len();
    let foot = match is_cut && scrolled_to.is_some() {
        true => " ← → scroll ",
        false => RECURRENCE,
    };
    let inner = framed(canvas, area, listing, foot);
    let walls = lines.iter().position(|line| line.contains(" k = i"));
    let first = draw(
        canvas,
        inner,
        listing,
        scrolled_to.or(walls).unwrap_or(0),
        None,
    );
    for (row, (line, purpose)) in lines.iter().zip(listing.purposes()).skip(first).enumerate() {
        let column = code_width().max(line.len()) + 2;
        if column + purpose.chars().count() <= inner.width.into() {
            canvas.text(inner, column, row, purpose, theme::CURSOR);
        }
    }
}

pub(super) fn changing(canvas: &mut Canvas<'_>, area: Rect, is_made: bool) {
    let (listing, foot, style) = match is_made {
        false => (
            Listing::Cubic,
            " ▸ marks the lines that will change ",
            theme::CURSOR,
        ),
        true => (
            Listing::Quadratic,
            " ▸ marks the lines that have changed ",
            theme::BEST,
        ),
    };
    let [before, after] = [Listing::Cubic, Listing::Quadratic].map(|it| it.text().lines());
    let differs = Vec::from_iter(before.zip(after).map(|(old, new)| old != new));
    let inner = framed(canvas, area, listing, foot);
    let mark = |line: usize| differs[line].then_some(style);
    draw(
        canvas,
        inner,
        listing,
        Statement::Step as usize,
        Some(&mark),
    );
}

fn framed(canvas: &mut Canvas<'_>, area: Rect, listing: Listing, foot: &'static str) -> Rect {
    let title = heading(listing.title(), theme::STRONG);
    let foot = Line::styled(foot, theme::CURSOR).centered();
    canvas.framed(area, frame().title(title).title_bottom(foot))
}

fn code_width() -> usize {
    Listing::Quadratic
        .text()
        .lines()
        .map(str::len)
        .max()
        .unwrap_or(0)
}

/// Keeps line `current` in view, and returns the first row that is. `mark` gives the style of each
/// line that it marks. A line that is too long continues under its own indent.
fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    listing: Listing,
    current: usize,
    mark: Option<&dyn Fn(usize) -> Option<Style>>,
) -> usize {
    let margin = usize::from(mark.is_some());
    let width = usize::from(area.width).saturating_sub(margin).max(1);
    let mut rows = Vec::new();
    for (number, line) in listing.text().lines().enumerate() {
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
        match mark.and_then(|mark| mark(*number)) {
            Some(style) => canvas.text(area, 0, row, &format!("▸{text:width$}"), style),
            None => canvas.text(area, margin, row, text, theme::PLAIN),
        };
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
