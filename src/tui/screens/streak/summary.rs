//! The end of a streak: its score, its misses to play as whole games, and its seed.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::marks;
use crate::level::Level;
use crate::narration;
use crate::progress::RealmKey;
use crate::referee::{Answered, Medal, Playlist, Scorecard, Streak, Walls};
use crate::session::{Session, Start};
use crate::tui::canvas::{Canvas, below};
use crate::tui::keys::{Action, Binding};
use crate::tui::screen::{Next, Route};
use crate::tui::screens::list_bindings;
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row};

/// The rows above the list: the marks, the record, the seed, and a blank row.
const ROWS_OVER_LIST: usize = 4;

/// The end of a streak, with a list that offers each missed realm and then a new streak.
pub(super) struct Summary {
    missed: Vec<Answered>,
    selected: usize,
}

impl Summary {
    pub(super) fn new(streak: &Streak) -> Self {
        Self {
            missed: streak.missed(),
            selected: 0,
        }
    }

    pub(super) fn bindings() -> Vec<Binding> {
        list_bindings([
            Binding::confirm("play", "play a missed realm as a whole game"),
            Binding::letter("n", Action::Next, "next streak", "the next streak"),
            Binding::copy(),
        ])
    }

    pub(super) fn act(&mut self, action: Action, session: &mut Session, windows: &Windows) -> Next {
        let action =
            widgets::move_selection(&mut self.selected, action, self.missed.len() + 1, windows);
        match (action, self.missed.get(self.selected)) {
            (Action::Confirm, Some(miss)) => {
                let title = format!("Missed in a streak, at {}", miss.reviewed.played.wall());
                let level = Level::titled(title, miss.game.realm().clone());
                let start = Start {
                    hints: Some(false),
                    ..Start::RESUME
                };
                Next::push_or_notice(Route::play(level, Playlist::Free, start, session))
            }
            (Action::Confirm | Action::Next, _) => Next::Replace(Route::streak(None, session)),
            _ => Next::Stay,
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        card: &Scorecard,
        session: &Session,
    ) {
        let progress = session.progress();
        let is_record = progress.is_record(card);
        let medal = if is_record {
            Medal::Crown
        } else {
            Medal::Finished
        };
        let rest = widgets::banner(canvas, area, &format!("SCORE {}", card.score()), medal, 0);
        let rows = ROWS_OVER_LIST + self.missed.len() + 1;
        let (picture, inner) = canvas.foot_panel(rest, rows, &narration::streak_over(card));
        if let Some(miss) = self.missed.get(self.selected).or(self.missed.last()) {
            Board::new(miss.game.realm(), miss.game.held())
                .draw(canvas, picture.inner(Margin::new(2, 0)));
        }

        let record = narration::record(card, is_record, progress.best_streak());
        canvas.lines(
            inner,
            [
                marks(&card.answers, inner.width),
                Line::styled(record, theme::STRONG),
                widgets::share_row(&narration::streak_command(card), inner.width),
            ],
        );
        let row = |miss: &Answered| {
            let medal = progress.medal(&RealmKey::of::<Walls>(miss.game.realm()));
            Row::Item(Line::from(vec![
                Span::raw(format!(" Play realm {:<3}", miss.number)),
                widgets::medal_mark(medal),
                Span::styled(narration::miss(miss), theme::MUTED),
            ]))
        };
        let again = Row::Item(Line::from(" Next streak "));
        let rows = self.missed.iter().map(row).chain([again]).collect();
        widgets::list(canvas, below(inner, ROWS_OVER_LIST), rows, self.selected);
    }
}
