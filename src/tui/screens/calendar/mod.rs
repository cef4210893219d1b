//! The calendar of daily puzzles: each day's medal, and a way into any day up to today.

mod month;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use self::month::Month;
use crate::narration;
use crate::progress::Progress;
use crate::puzzle::Difficulty;
use crate::realm::Realm;
use crate::referee::{Mode, Walls};
use crate::session::Session;
use crate::text::capitalised;
use crate::tui::canvas::{Canvas, below, part, wrap};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::{theme, widgets};

/// Narrower than this, one row under the month takes the place of the day's panel.
const SIDE_BY_SIDE: u16 = 78;
/// Columns and rows. More room would only scatter the days.
const LARGEST: (u16, u16) = (116, 29);

pub(super) struct Calendar {
    selected: Date,
}

impl Calendar {
    pub(super) fn new(session: &Session) -> Self {
        Self {
            selected: session.today(),
        }
    }

    fn standing(&self, session: &Session) -> String {
        let (progress, is_in_time) = (
            session.progress(),
            session.open_dates().contains(&Some(self.selected)),
        );
        let day = progress.day(self.selected);
        let unfinished = day.and_then(|day| progress.game(day.key));
        match (day.and_then(|day| day.best), unfinished) {
            (Some(_), _) if progress.is_on_time(self.selected) => {
                "Finished on its own date.".to_owned()
            }
            (Some(_), _) if !is_in_time => "Finished, but not as part of a run.".to_owned(),
            (None, Some(game)) => narration::unfinished(&game.bookmark),
            _ if is_in_time => "Finish it now, and it counts for your run.".to_owned(),
            _ => "It can still earn a medal, but no place in a run.".to_owned(),
        }
    }

    /// That of the day's best game, so that leaving a result does not lose it.
    fn share_line(&self, progress: &Progress) -> Option<Line<'static>> {
        let day = progress.day(self.selected)?;
        let best = day.best.filter(|best| !best.moves.is_empty())?;
        let walls = Walls::set_up(Realm::new(day.key.taxes.as_slice()).ok()?, &best.moves).ok()?;
        Some(Line::styled(
            narration::daily_line(self.selected, best.medal, walls.game()),
            theme::STRONG,
        ))
    }

    fn draw_day(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let title = match self.selected == session.today() {
            true => "Today".to_owned(),
            false => self.selected.strftime("%A %-d").to_string(),
        };
        let inner = canvas.panel(area, &title);
        let grade = Difficulty::on(self.selected);
        let medal = session
            .progress()
            .day(self.selected)
            .and_then(|day| day.best)
            .map(|best| best.medal);
        let mut lines = vec![
            Line::styled(
                format!("{} puzzle", capitalised(grade.name())),
                theme::STRONG,
            ),
            Line::styled(narration::sizes(grade), theme::MUTED),
            Line::default(),
        ];
        if let Some(medal) = medal {
            let column = usize::from(inner.width).saturating_sub(widgets::MEDAL_SIZE.0) / 2;
            widgets::medal_art(
                canvas,
                part(
                    inner,
                    column,
                    lines.len(),
                    inner.width.into(),
                    inner.height.into(),
                ),
                medal,
            );
            lines.extend(vec![Line::default(); widgets::MEDAL_SIZE.1 + 1]);
            lines.extend(wrap(narration::standing(medal), inner.width, theme::STRONG));
            lines.push(Line::default());
        }
        lines.extend(wrap(&self.standing(session), inner.width, theme::PLAIN));
        canvas.lines(inner, lines.into_iter().map(Line::centered));
    }

    fn moved(&self, action: Action, today: Date) -> Option<Date> {
        let step = match action {
            Action::Left => (-1).day(),
            Action::Right => 1.day(),
            Action::Up => (-1).week(),
            Action::Down => 1.week(),
            Action::PageUp | Action::WheelUp => (-1).month(),
            Action::PageDown | Action::WheelDown => 1.month(),
            Action::Home => return Some(self.selected.first_of_month()),
            Action::End => return Some(today),
            Action::ClickDay(day) => return self.selected.with().day(day).build().ok(),
            _ => return None,
        };
        Some(self.selected.checked_add(step).ok()?.min(today))
    }
}

impl Screen for Calendar {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, session: &Session) {
        let (progress, today) = (session.progress(), session.today());
        let runs = session.runs();
        let labels = vec![
            Span::styled(
                format!(" Run {} ", narration::days(runs.current)),
                theme::GOOD_BADGE,
            ),
            Span::styled(
                format!("Longest {}", narration::days(runs.longest)),
                theme::STRONG,
            ),
        ];
        let body = widgets::header(canvas, area, "Calendar", labels)
            .centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));
        let is_wide = body.width >= SIDE_BY_SIDE;
        let panels = Rect {
            height: body.height.saturating_sub(1),
            ..body
        };
        let day_width = if is_wide { body.width * 8 / 25 } else { 0 };
        let [month, day] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(day_width)]).areas(panels);
        Month {
            selected: self.selected,
            today,
            progress,
        }
        .draw(canvas, month);
        if is_wide {
            self.draw_day(canvas, day, session);
        }
        let standing = || (!is_wide).then(|| Line::from(self.standing(session)));
        if let Some(line) = self.share_line(progress).or_else(standing) {
            canvas.line(below(body, panels.height.into()), 0, line.centered());
        }
    }

    fn bindings(&self, _: &Session) -> Vec<Binding> {
        vec![
            Binding::sideways("day", "the day before or after; or click a day"),
            Binding::vertical("week", "the week before or after"),
            Binding::confirm("play", "play that day's puzzle; or click it again"),
            Binding::back("back"),
            Binding {
                brief: "month",
                help: "the month before or after",
                ..Binding::pages()
            },
            Binding::ends("the first of the month, or today"),
        ]
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &Windows) -> Next {
        if action == Action::Confirm || action == Action::ClickDay(self.selected.day()) {
            return Next::push_or_notice(Route::daily(self.selected, session));
        }
        self.selected = self.moved(action, session.today()).unwrap_or(self.selected);
        if action == Action::Back {
            Next::Back
        } else {
            Next::Stay
        }
    }
}
