//! Clipped drawing, which also records scroll positions and what a click on each place does.

use std::ops::{Range, RangeInclusive};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::keys::Action;
use super::scroll::{Pane, Windows};
use super::theme;

/// One frame being drawn. Its methods count columns and rows from the corner of the given area.
pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: Vec<(Rect, Action)>,
    /// The scroll positions, which start as those of the previous frame.
    pub windows: Windows,
    /// Where to show the terminal's own cursor, if text is being typed.
    pub caret: Option<Position>,
    /// The texts that were cut short or drawn over other words, for tests to report.
    #[cfg(test)]
    pub spoilt: Vec<String>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, windows: Windows) -> Self {
        Self {
            buffer,
            targets: Vec::new(),
            windows,
            caret: None,
            #[cfg(test)]
            spoilt: Vec::new(),
        }
    }

    pub(super) fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub(super) fn text(&mut self, area: Rect, column: usize, row: usize, text: &str, style: Style) {
        let place = part(area, column, row, text.width(), 1);
        self.line(place, 0, Span::styled(text, style));
    }

    /// Draws text centred on `column`, but shifted if need be to stay inside the area.
    pub(super) fn centred(
        &mut self,
        area: Rect,
        column: usize,
        row: usize,
        text: &str,
        style: Style,
    ) {
        let last_start = usize::from(area.width).saturating_sub(text.width());
        let start = column.saturating_sub(text.width() / 2).min(last_start);
        self.text(area, start, row, text, style);
    }

    pub(super) fn line<'l>(&mut self, area: Rect, row: usize, line: impl Into<Line<'l>>) {
        let line = line.into();
        let place = part(area, 0, row, area.width.into(), 1);
        #[cfg(test)]
        self.note_if_spoilt(&line, place);
        self.render(line, place);
    }

    #[cfg(test)]
    fn note_if_spoilt(&mut self, line: &Line<'_>, place: Rect) {
        let text = line.to_string();
        let is_cut = text.trim_end().width() > place.area() as usize;
        let is_written = |at: Position| {
            self.buffer
                .cell(at)
                .is_some_and(|cell| cell.symbol().contains(char::is_alphanumeric))
        };
        let covers =
            line.alignment.is_none() && place.positions().take(text.width()).any(is_written);
        self.spoilt.extend((is_cut || covers).then_some(text));
    }

    /// Draws scroll arrows to the right of `area`, if `shown` is only a part of `all` the rows.
    pub(super) fn more(&mut self, area: Rect, shown: &Range<usize>, all: &Range<usize>) {
        self.scroll_arrows(area, shown, all, theme::CURSOR);
    }

    pub(super) fn scroll_arrows(
        &mut self,
        area: Rect,
        shown: &Range<usize>,
        all: &Range<usize>,
        style: Style,
    ) {
        let column = area.width.into();
        if shown.start > all.start {
            self.text(with_padding(area), column, 0, "↑", style);
        }
        if shown.end < all.end {
            let last_row = area.height.saturating_sub(1).into();
            self.text(with_padding(area), column, last_row, "↓", style);
        }
    }

    /// Draws a line in each row. If some do not fit, the last one drawn ends in an ellipsis.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        let mut lines = lines.into_iter();
        let mut last = None;
        for (row, line) in lines.by_ref().take(area.height.into()).enumerate() {
            last = Some((row, line.width()));
            self.line(area, row, line);
        }
        if let Some((row, end)) = last
            && lines.any(|line| line.width() > 0)
        {
            // After a full line, the ellipsis stands in the panel's padding.
            let column = (end + 1).min(area.width.into());
            self.text(with_padding(area), column, row, "…", theme::CURSOR);
        }
    }

    /// Draws a frame and returns the padded space inside it.
    pub(super) fn framed(&mut self, area: Rect, frame: Block<'_>) -> Rect {
        let inner = frame.inner(area);
        self.render(frame, area);
        inner
    }

    pub(super) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = shortened(title, area.width.saturating_sub(TITLE_MARGIN).into());
        self.framed(area, frame().title(heading(&title, theme::STRONG)))
    }

    /// Draws a panel of `rows` at the foot of `area`. Returns the area above it, and its inside.
    pub(super) fn foot_panel(&mut self, area: Rect, rows: usize, title: &str) -> (Rect, Rect) {
        let rows = Constraint::Length(rows as u16 + FRAME_ROWS);
        let [above, panel] = Layout::vertical([Constraint::Fill(1), rows]).areas(area);
        (above, self.panel(panel, title))
    }

    /// Scrolls `pane` to keep `wanted` in view, and returns the `length` items of `all` to draw.
    pub(super) fn window(
        &mut self,
        pane: Pane,
        all: Range<usize>,
        wanted: RangeInclusive<usize>,
        length: usize,
    ) -> Range<usize> {
        let window = self.windows.of(pane).following(all.clone(), wanted, length);
        self.windows.set(pane, window);
        window.first()..all.end.min(window.first() + length)
    }

    pub(super) fn target(&mut self, area: Rect, action: Action) {
        self.targets.push((area, action));
    }

    /// Returns what a click at `position` does. Where targets overlap, the last one drawn wins.
    pub(super) fn action_at(&self, position: Position) -> Option<Action> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, action)| action)
    }
}

/// The columns that a panel's frame and padding take.
pub(super) const PANEL_MARGIN: u16 = 4;
/// The columns that a panel's frame takes around its title.
pub(super) const TITLE_MARGIN: u16 = 5;
pub(super) const FRAME_ROWS: u16 = 2;

pub(super) fn frame<'a>() -> Block<'a> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::MUTED)
        .padding(Padding::horizontal(1))
}

/// Formats a title for the top edge of a frame.
pub(super) fn heading(title: &str, style: Style) -> Line<'static> {
    Line::from(vec![
        Span::raw("─"),
        Span::styled(format!(" {title} "), style),
    ])
}

/// Returns the rectangle at a column and row of `area`, clipped to `area`.
pub(super) fn part(area: Rect, column: usize, row: usize, width: usize, height: usize) -> Rect {
    let cut = |value: usize, most: u16| value.min(most.into()) as u16;
    let column = cut(column, area.width);
    let row = cut(row, area.height);
    Rect::new(
        area.x + column,
        area.y + row,
        cut(width, area.width - column),
        cut(height, area.height - row),
    )
}

/// Returns the rest of `area` below its first `rows`.
pub(super) fn below(area: Rect, rows: usize) -> Rect {
    part(area, 0, rows, area.width.into(), area.height.into())
}

/// Widens the inside of a panel by the column of padding on its right.
pub(super) fn with_padding(area: Rect) -> Rect {
    Rect {
        width: area.width + 1,
        ..area
    }
}

pub(super) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Wraps text with `mark` before its first line, and indents the other lines to match.
pub(super) fn marked(
    mark: Span<'static>,
    text: &str,
    width: u16,
    style: Style,
) -> Vec<Line<'static>> {
    let indent = mark.width() + 1;
    let mut lines = wrap(text, width.saturating_sub(indent as u16), style);
    for (row, line) in lines.iter_mut().enumerate() {
        let lead = if row == 0 {
            vec![mark.clone(), Span::raw(" ")]
        } else {
            vec![Span::raw(" ".repeat(indent))]
        };
        line.spans.splice(0..0, lead);
    }
    lines
}

/// Cuts `lines` to `height`. If any are lost, the last line names the key that shows them.
pub(super) fn cut_to(mut lines: Vec<Line<'_>>, height: usize) -> Vec<Line<'_>> {
    if lines.len() > height {
        lines.truncate(height.saturating_sub(1));
        lines.push(Line::styled("… i shows the rest", theme::MUTED));
    }
    lines
}

/// Cuts `text` with an ellipsis to at most `width` columns.
pub(super) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let ends = text
        .char_indices()
        .map(|(end, _)| end)
        .take_while(|&end| text[..end].width() < width);
    ends.last()
        .map(|end| format!("{}…", &text[..end]))
        .unwrap_or_default()
}

/// Cuts or pads `text` to exactly `width` columns.
pub(super) fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
