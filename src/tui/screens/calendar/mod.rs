//! The calendar of daily puzzles: each day's two medals, and a way into any day up to today.

mod day;
mod month;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use self::day::DayPanel;
use self::month::Month;
use crate::level::Kind;
use crate::narration;
use crate::session::Session;
use crate::text::joined;
use crate::tui::canvas::{Canvas, below};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::{theme, widgets};

/// The least width for the day's panel. On a narrower screen, two rows under the month replace it.
const SIDE_BY_SIDE: u16 = 78;
/// The most columns and rows that the calendar takes. More room would only scatter the days.
const LARGEST: (u16, u16) = (116, 30);

pub(super) struct Calendar {
    selected: Date,
}

impl Calendar {
    pub(super) fn new(session: &Session) -> Self {
        Self {
            selected: session.today(),
        }
    }

    /// Returns the selected day's lines to share, one for each puzzle that has a result.
    fn lines_to_share(&self, session: &Session) -> String {
        let date = self.selected;
        let day = DayPanel { date, session };
        joined(
            Kind::ALL.iter().filter_map(|&kind| day.share_line(kind)),
            "\n",
        )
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
        let progress = session.progress();
        let today = session.today();
        let runs = session.runs();
        let labels = vec![
            Span::styled(
                format!(" {} in a row ", narration::days(runs.current)),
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
            height: body.height.saturating_sub(Kind::ALL.len() as u16),
            ..body
        };
        let day_width = if is_wide { body.width * 8 / 25 } else { 0 };
        let [month, panel] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(day_width)]).areas(panels);
        Month {
            selected: self.selected,
            today,
            progress,
        }
        .draw(canvas, month);
        let day = DayPanel {
            date: self.selected,
            session,
        };
        if is_wide {
            day.draw(canvas, panel);
        }
        let foot = |kind: Kind| {
            day.share_line(kind)
                .map(|line| widgets::share_row(&line, body.width))
                .or_else(|| (!is_wide).then(|| day.in_brief(kind)))
        };
        let lines = Kind::ALL.into_iter().filter_map(foot);
        canvas.lines(below(body, panels.height.into()), lines.map(Line::centered));
    }

    fn bindings(&self, session: &Session) -> Vec<Binding> {
        vec![
            Binding::sideways("day", "the day before or after; or click a day"),
            Binding::vertical("week", "the week before or after"),
            Binding::confirm(
                "play",
                "play that day's wall puzzle; or click the day again",
            ),
            Binding::letter("s", Action::Swap, "swap", "play that day's swap puzzle"),
            Binding::copy().in_footer_if(!self.lines_to_share(session).is_empty()),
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
        let kind = match action {
            Action::Back => return Next::Back,
            Action::Copy => {
                let lines = Some(self.lines_to_share(session)).filter(|text| !text.is_empty());
                return lines.map_or(Next::Stay, Next::Copy);
            }
            Action::Swap => Kind::Swaps,
            Action::Confirm => Kind::Walls,
            Action::ClickDay(day) if day == self.selected.day() => Kind::Walls,
            _ => {
                self.selected = self.moved(action, session.today()).unwrap_or(self.selected);
                return Next::Stay;
            }
        };
        Next::push_or_notice(Route::daily(kind, self.selected, session))
    }
}
