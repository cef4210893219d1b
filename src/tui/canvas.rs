//! Drawing that is always clipped, and that notes what is in view and what a click would do.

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

/// Columns and rows count from the corner of the area given.
pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: Vec<(Rect, Action)>,
    /// Those of the frame before, until this one has its own.
    pub windows: Windows,
    /// Where typed text goes, for the terminal's own cursor.
    pub caret: Option<Position>,
    /// Each text that was cut short, or was drawn over other words or figures.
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
        self.line(
            part(area, column, row, text.width(), 1),
            0,
            Span::styled(text, style),
        );
    }

    /// Centred on `column`, but kept inside the area.
    pub(super) fn centred(
        &mut self,
        area: Rect,
        column: usize,
        row: usize,
        text: &str,
        style: Style,
    ) {
        let last_start = usize::from(area.width).saturating_sub(text.width());
        self.text(
            area,
            column.saturating_sub(text.width() / 2).min(last_start),
            row,
            text,
            style,
        );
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
                .is_some_and(|it| it.symbol().contains(char::is_alphanumeric))
        };
        let covers =
            line.alignment.is_none() && place.positions().take(text.width()).any(is_written);
        self.spoilt.extend((is_cut || covers).then_some(text));
    }

    /// Arrows in the padding beside `area`, if it shows only some of the rows.
    pub(super) fn more(&mut self, area: Rect, shown: &Range<usize>, all: &Range<usize>) {
        let padding = Rect {
            x: area.right(),
            width: 1,
            ..area
        };
        if shown.start > all.start {
            self.text(padding, 0, 0, "↑", theme::CURSOR);
        }
        if shown.end < all.end {
            self.text(
                padding,
                0,
                area.height.saturating_sub(1).into(),
                "↓",
                theme::CURSOR,
            );
        }
    }

    /// If some do not fit, the last that does ends in an ellipsis.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        let mut lines = lines.into_iter();
        let mut last = None;
        for (row, line) in lines.by_ref().take(area.height.into()).enumerate() {
            last = Some((row, line.width()));
            self.line(area, row, line);
        }
        if let Some((row, end)) = last
            && lines.any(|it| it.width() > 0)
        {
            // After a full line it stands in the panel's padding.
            let padded = Rect {
                width: area.width + 1,
                ..area
            };
            self.text(
                padded,
                (end + 1).min(area.width.into()),
                row,
                "…",
                theme::CURSOR,
            );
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

    /// A panel with `rows` inside, at the foot of `area`. Returns what is above it, and its inside.
    pub(super) fn foot_panel(&mut self, area: Rect, rows: usize, title: &str) -> (Rect, Rect) {
        let rows = Constraint::Length(rows as u16 + FRAME_ROWS);
        let [above, panel] = Layout::vertical([Constraint::Fill(1), rows]).areas(area);
        (above, self.panel(panel, title))
    }

    /// The items of `all` to draw, where `length` fit and `wanted` must be in view.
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

    /// What was drawn last lies on top.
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
/// Those that it takes around a title.
pub(super) const TITLE_MARGIN: u16 = 5;
pub(super) const FRAME_ROWS: u16 = 2;

pub(super) fn frame<'a>() -> Block<'a> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::MUTED)
        .padding(Padding::horizontal(1))
}

/// A title in a frame's edge.
pub(super) fn heading(title: &str, style: Style) -> Line<'static> {
    Line::from(vec![
        Span::raw("─"),
        Span::styled(format!(" {title} "), style),
    ])
}

/// A rectangle inside `area`, cut to fit it.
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

/// The rest of `area` below its first `rows`.
pub(super) fn below(area: Rect, rows: usize) -> Rect {
    part(area, 0, rows, area.width.into(), area.height.into())
}

pub(super) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Wrapped text that hangs beside a mark.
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

/// Text that is too long ends in the key that shows all of it.
pub(super) fn cut_to(mut lines: Vec<Line<'_>>, height: usize) -> Vec<Line<'_>> {
    if lines.len() > height {
        lines.truncate(height.saturating_sub(1));
        lines.push(Line::styled("… i shows the rest", theme::MUTED));
    }
    lines
}

/// `text`, cut with an ellipsis to at most `width` columns.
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

/// `text`, cut or padded to exactly `width` columns.
pub(super) fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
