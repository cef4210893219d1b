//! The words under a finished game: the medal, the lesson, a chapter's close, and what to share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Board, medal_row};
use crate::narration::{self, Summary};
use crate::referee::Standing;
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, cut_to, marked, wrap};
use crate::tui::theme;

/// The rows that the panel leaves above it: a board, and three rows under its cities.
const LEAST_PICTURE_ROWS: u16 = Board::LEAST_ROWS + 3;
/// The least room, in rows, at which blank rows separate the panel's parts.
const SPACIOUS: usize = 14;
/// With fewer rows than this, the steps take at most `FEW_ROWS`, and the cities get the rest.
const USUAL_ROOM: usize = 10;
const FEW_ROWS: usize = 6;

pub(in crate::tui) enum Afterword<'a> {
    Text(Option<Span<'a>>),
    /// Paragraphs that the player steps through.
    Steps {
        texts: Vec<&'a str>,
        /// The index of the paragraph that the board illustrates.
        current: usize,
        /// The label of what → leads to after the last paragraph.
        onward: Option<&'static str>,
    },
}

impl Afterword<'_> {
    /// Returns the lines that fit in `room` rows, and the label of what → leads to.
    fn lines(&self, width: u16, room: usize) -> (Vec<Line<'static>>, Option<&'static str>) {
        let (texts, current, onward) = match self {
            Self::Text(text) => {
                let lines = text
                    .iter()
                    .flat_map(|span| wrap(&span.content, width, span.style));
                return (cut_to(lines.collect(), room), None);
            }
            Self::Steps {
                texts,
                current,
                onward,
            } => (texts, *current, *onward),
        };
        let step = |(index, text): (usize, &&str)| {
            if index == current {
                marked(Span::styled("▸", theme::CURSOR), text, width, theme::PLAIN)
            } else {
                marked(Span::styled("·", theme::MUTED), text, width, theme::MUTED)
            }
        };
        let steps = Vec::from_iter(texts.iter().enumerate().map(step));
        // Only whole steps are shown, and the current one is among them.
        let most = if room < USUAL_ROOM {
            room.min(FEW_ROWS)
        } else {
            room
        };
        let fits = |first: usize, end: usize| steps[first..end].concat().len() <= most;
        let first = (0..current)
            .find(|&first| fits(first, current + 1))
            .unwrap_or(current);
        let end = (current + 2..=steps.len())
            .take_while(|&end| fits(first, end))
            .last()
            .unwrap_or(current + 1);
        let shown = steps.get(first..end).unwrap_or_default().concat();
        let onward = if current + 1 < steps.len() {
            Some("more")
        } else {
            onward
        };
        (cut_to(shown, room), onward)
    }

    /// Returns the rows that the text keeps, even if the offer of another puzzle must then go.
    fn least_rows(&self, width: u16) -> usize {
        match self {
            Self::Text(_) => 1,
            Self::Steps { texts, current, .. } => {
                let text = texts.get(*current).unwrap_or(&"");
                marked(Span::raw("▸"), text, width, theme::PLAIN).len()
            }
        }
    }
}

pub(in crate::tui) struct ResultPanel<'a> {
    pub summary: Summary,
    pub afterword: Afterword<'a>,
    /// A key that leads to another puzzle, and the words that follow it.
    pub offer: Option<(&'static str, &'static str)>,
}

impl ResultPanel<'_> {
    /// Draws the panel at the foot of `area` (`body` less any banner). Returns the area above it.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, body: Rect, area: Rect) -> Rect {
        let (lines, onward) = self.lines(body, area);
        let (above, inner) = canvas.foot_panel(area, lines.len(), &self.summary.headline);
        canvas.lines(inner, lines);
        if let Some(onward) = onward {
            let edge = Rect {
                y: inner.bottom(),
                height: 1,
                ..inner
            };
            let label = Line::styled(format!(" → {onward} "), theme::CURSOR);
            canvas.line(edge, 0, label.right_aligned());
        }
        above
    }

    /// Returns the most rows that the panel takes of `body`.
    pub(in crate::tui) fn rows(&self, body: Rect) -> u16 {
        self.lines(body, body).0.len() as u16 + FRAME_ROWS
    }

    fn lines(&self, body: Rect, area: Rect) -> (Vec<Line<'static>>, Option<&'static str>) {
        let most = (body.height / 2).min(area.height.saturating_sub(LEAST_PICTURE_ROWS));
        let width = area.width - PANEL_MARGIN;
        let room = usize::from(most.saturating_sub(FRAME_ROWS));
        let medal = self.medal(width);
        let closed = self.summary.closed.as_ref();
        let mut last = closed.map_or_else(Vec::new, |standing| closing(standing, width));
        let share = self.summary.line_to_share();
        let share = share.map(|line| share_row(line, width));
        // On a small screen the offer gives way, since the footer has its key too.
        let offer = self.offer.map_or_else(Vec::new, |(key, text)| {
            let key = Span::styled(format!("Press {key}"), theme::CURSOR);
            marked(key, text, width, theme::PLAIN)
        });
        let taken = medal.len() + self.afterword.least_rows(width) + last.len();
        if taken + offer.len() + usize::from(share.is_some()) <= room {
            last.extend(offer);
        }
        last.extend(share);
        let spare = room.saturating_sub(medal.len() + last.len());
        let (after, onward) = self.afterword.lines(width, spare);
        let has_gaps = room >= SPACIOUS && !after.is_empty() && after.len() + 2 <= spare;
        let gap = vec![Line::default(); usize::from(has_gaps)];
        let first_gap = vec![Line::default(); usize::from(has_gaps && !medal.is_empty())];
        let story = [medal, first_gap, after, gap].concat();
        let mut lines = [cut_to(story, room.saturating_sub(last.len())), last].concat();
        lines.truncate(room);
        (lines, onward)
    }

    fn medal(&self, width: u16) -> Vec<Line<'static>> {
        let crown = self
            .summary
            .crown
            .map(|crown| wrap(crown, width, theme::STRONG));
        let why = || Some(wrap(self.summary.no_crown.as_ref()?, width, theme::PLAIN));
        crown.or_else(why).unwrap_or_default()
    }
}

/// Formats a line to share. It is never cut: a narrow screen drops its label, or shows advice.
pub(in crate::tui) fn share_row(line: &str, width: u16) -> Line<'static> {
    let line = Span::styled(line.to_owned(), theme::STRONG);
    let label = Span::styled("Share it: ", theme::MUTED);
    match usize::from(width).checked_sub(line.width()) {
        Some(spare) if spare >= label.width() => Line::from(vec![label, line]),
        Some(_) => line.into(),
        None => Line::styled("A wider window shows the line that c copies.", theme::MUTED),
    }
}

fn closing(standing: &Standing, width: u16) -> Vec<Line<'static>> {
    let mut heading = Line::from(Span::styled(
        narration::chapter_closes(standing),
        theme::CURSOR,
    ));
    let medals = Line::from_iter(medal_row(&standing.medals));
    if heading.width() + medals.width() <= width.into() {
        heading.extend(medals);
    }
    [vec![heading], wrap(&standing.idea, width, theme::STRONG)].concat()
}
