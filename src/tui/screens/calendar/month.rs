//! A month as a grid of days, each with the medals of its two puzzles.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::level::Kind;
use crate::progress::{Day, Progress};
use crate::tui::canvas::{Canvas, below, frame, part};
use crate::tui::keys::Action;
use crate::tui::theme;
use crate::tui::widgets::{medal_badge, medal_legend};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MOST_ROWS_A_WEEK: usize = 4;
const TITLE_WIDTH: usize = " <  September 2026  > ".len();

pub(super) struct Month<'a> {
    pub selected: Date,
    pub today: Date,
    pub progress: &'a Progress,
}

impl Month<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let first = self.selected.first_of_month();
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        let puzzles = |date| Kind::ALL.map(|kind| self.progress.day(date, kind));
        let days = dates.clone().flat_map(puzzles);
        let earned = days.filter_map(|day| Some(day?.best?.medal));
        let mut legend = medal_legend(earned, medal_badge);
        if legend.spans.is_empty() {
            legend.push_span(" · ·  a day's two puzzles, still to play ");
        } else {
            legend.extend([Span::styled(" ━━", theme::BEST), Span::raw(" on time ")]);
        }
        let inner = canvas.framed(area, frame().title_bottom(legend.centered()));
        self.draw_title(canvas, area);

        let skipped = first.weekday().to_monday_zero_offset() as usize;
        let weeks = (skipped + first.days_in_month() as usize).div_ceil(WEEKDAYS.len());
        let width = usize::from(inner.width) / WEEKDAYS.len();
        let room = usize::from(inner.height).saturating_sub(1);
        let height = (room / weeks).clamp(1, MOST_ROWS_A_WEEK);
        let spare = room.saturating_sub(weeks * height);
        let margin = usize::from(inner.width) % WEEKDAYS.len() / 2;
        let grid = part(
            inner,
            margin,
            spare / 2,
            inner.width.into(),
            inner.height.into(),
        );
        for (column, name) in WEEKDAYS.into_iter().enumerate() {
            canvas.centred(grid, column * width + width / 2, 0, name, theme::MUTED);
        }
        for (index, date) in (skipped..).zip(dates) {
            let column = index % WEEKDAYS.len();
            let week = index / WEEKDAYS.len();
            self.draw_day(
                canvas,
                part(below(grid, 1), column * width, week * height, width, height),
                date,
            );
        }
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let left = usize::from(area.width).saturating_sub(TITLE_WIDTH) / 2;
        let title = part(area, left, 0, TITLE_WIDTH, 1);
        let name = self.selected.strftime("%B %Y").to_string();
        let name = Line::styled(format!("{name:^TITLE_WIDTH$}"), theme::STRONG);
        canvas.line(title, 0, name);
        let has_later = self.selected.last_of_month() < self.today;
        let later = has_later.then_some((TITLE_WIDTH - 3, " ▸ ", Action::PageDown));
        for (column, arrow, action) in [(0, " ◂ ", Action::PageUp)].into_iter().chain(later) {
            canvas.text(title, column, 0, arrow, theme::CURSOR);
            canvas.target(part(title, column, 0, 3, 1), action);
        }
    }

    /// Draws a day's number and medals. A line through the medals joins the days finished on time.
    fn draw_day(&self, canvas: &mut Canvas<'_>, cell: Rect, date: Date) {
        let (number, style) = match date.day() {
            day if date == self.selected => (format!("[{day:>2}]"), theme::SELECTED),
            day if date == self.today => (format!(" {day:>2} "), theme::CURSOR),
            day if date > self.today => (format!(" {day:>2} "), theme::MUTED),
            day => (format!(" {day:>2} "), theme::PLAIN),
        };
        let width = usize::from(cell.width);
        let row = usize::from(cell.height > 2);
        let is_flat = cell.height == 1;
        let column = if is_flat {
            0
        } else {
            (width / 2).saturating_sub(2)
        };
        canvas.text(cell, column, row, &number, style);
        if date > self.today {
            return;
        }
        canvas.target(cell, Action::ClickDay(date.day()));
        let days = Kind::ALL.map(|kind| self.progress.day(date, kind));
        if days.iter().flatten().any(|day| day.on_time) {
            canvas.text(cell, 0, row + 1, &"━".repeat(width), theme::BEST);
        }
        let mark = |day: Option<Day<'_>>| {
            let badge = medal_badge(day.and_then(|day| day.best).map(|best| best.medal));
            if is_flat {
                Span::styled(badge.content.trim().to_owned(), badge.style)
            } else {
                badge
            }
        };
        let (column, row) = if is_flat {
            (number.len(), 0)
        } else {
            (column.saturating_sub(1), row + 1)
        };
        let marks = Line::from_iter(days.map(mark));
        canvas.line(part(cell, column, row, marks.width(), 1), 0, marks);
    }
}
