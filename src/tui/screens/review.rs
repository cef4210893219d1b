//! The review of a finished game: what each year cost, and why.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::attempt::Attempt;
use crate::engine::{Verdict, Year, review};
use crate::narration;
use crate::progress::{Progress, Store};
use crate::text::grouped;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, frame, heading, marked, wrap};
use crate::tui::keys::{Action, Binding, TAB};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Row, Scroll, WallCursor};

pub(super) struct Review {
    attempt: Attempt,
    /// Not empty: a game without a year has no review.
    verdicts: Vec<Verdict>,
    selected: usize,
    scroll: Scroll,
    revealed: bool,
}

impl Review {
    pub(super) fn new(attempt: Attempt) -> Self {
        let verdicts = review(attempt.game());
        let selected = verdicts
            .iter()
            .position(|verdict| verdict.cost() > 0)
            .unwrap_or(0);
        Self {
            revealed: attempt.shows_answers(),
            attempt,
            verdicts,
            selected,
            scroll: Scroll::default(),
        }
    }

    fn reveal(&mut self, store: &mut Store) {
        if !std::mem::replace(&mut self.revealed, true) {
            self.attempt.count_hint(store);
        }
    }

    fn columns(&self, [year, wall, best, cost]: [&str; 4]) -> String {
        let game = self.attempt.game();
        let wall_width = (2 * game.realm().cities().to_string().len() + 1).max("yours".len());
        let cost_width = grouped(game.short_of_par()).len().max("cost".len());
        format!("{year:>4} {wall:>wall_width$} {best:>wall_width$}  {cost:>cost_width$}")
    }

    fn row(&self, verdict: &Verdict) -> Row<'static> {
        let best = if self.revealed || verdict.cost() == 0 {
            verdict.best.wall().to_string()
        } else {
            "?".to_owned()
        };
        let cells = [
            verdict.number.to_string(),
            verdict.played.wall().to_string(),
            best,
            grouped(verdict.cost()),
        ];
        let mark = if verdict.cost() == 0 {
            Span::styled(" ✓", theme::BEST)
        } else {
            Span::styled(" ✗", theme::BAD)
        };
        Row::Item(Line::from(vec![
            Span::raw(self.columns(cells.each_ref().map(String::as_str))),
            mark,
        ]))
    }

    fn explanation(&self, verdict: &Verdict, width: u16) -> Vec<Line<'static>> {
        let cost = format!("This wall cost you {} gold.", grouped(verdict.cost()));
        let tell = |mark: Span<'static>, year: &Year| {
            marked(
                mark,
                &narration::leaves(year).replace(": ", ":\n"),
                width,
                theme::PLAIN,
            )
        };
        let best = tell(Span::styled("★", theme::BEST), &verdict.best);
        match (verdict.cost(), self.revealed) {
            (0, false) => wrap("No wall was better.", width, theme::STRONG),
            (0, true) => [wrap("No wall was better.", width, theme::STRONG), best].concat(),
            (_, false) => {
                let advice = "Enter tries this year again. Tab shows the best wall and why, which counts as a hint.";
                [
                    wrap(&cost, width, theme::STRONG),
                    vec![Line::default()],
                    wrap(advice, width, theme::PLAIN),
                ]
                .concat()
            }
            (_, true) => [
                wrap(&cost, width, theme::STRONG),
                tell(Span::styled("▲", theme::CURSOR), &verdict.played),
                best,
            ]
            .concat(),
        }
    }
}

impl Screen for Review {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Progress) {
        let (game, verdict) = (self.attempt.game(), &self.verdicts[self.selected]);
        let labels = widgets::gold_and_par(game.gold(), game.table().par()).into();
        let body = widgets::header(
            canvas,
            area,
            &format!("Review of {}", self.attempt.story().title),
            labels,
        );
        let [board, panels] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((body.height / 3).clamp(9, 14)),
        ])
        .areas(body);
        let (held, cursor) = (
            verdict.played.before(),
            WallCursor::new(Some(verdict.played.wall())),
        );
        let best = if self.revealed {
            game.table().best_walls(held)
        } else {
            Vec::new()
        };
        Board {
            best: &best,
            ..Board::new(game.realm(), held, &cursor)
        }
        .draw_framed(canvas, board);

        let names = self.columns(["year", "yours", "best", "cost"]);
        let [years, why] = Layout::horizontal([
            Constraint::Length(names.len() as u16 + 4 + PANEL_MARGIN),
            Constraint::Fill(1),
        ])
        .areas(panels);
        let total =
            Line::from(format!(" {} lost in all ", grouped(game.short_of_par()))).right_aligned();
        let inner = canvas.framed(
            years,
            frame()
                .title(heading("Your walls", theme::STRONG))
                .title_bottom(total),
        );
        canvas.text(inner, 2, 0, &names, theme::MUTED);
        let rows = self
            .verdicts
            .iter()
            .map(|verdict| self.row(verdict))
            .collect();
        widgets::list(canvas, below(inner, 1), rows, self.selected, &self.scroll);
        let inner = canvas.panel(why, &format!("In year {}", verdict.number));
        canvas.lines(inner, self.explanation(verdict, inner.width));
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Binding::list().to_vec();
        bindings.push(Binding::confirm(
            "retry",
            "play again from this year; it counts as an undo",
        ));
        bindings.extend((!self.revealed).then(|| {
            Binding::new(
                &[TAB],
                Action::Hint,
                "Tab",
                "show best",
                "show the best walls; it counts as a hint",
            )
        }));
        bindings.push(Binding::letter(
            "t",
            Action::Table,
            "table",
            "explore the table; it counts as a hint",
        ));
        bindings.push(Binding::back("back"));
        bindings
    }

    fn act(&mut self, action: Action, store: &mut Store) -> Next {
        // A click only selects: a retry should not be one slip away.
        widgets::move_selection(
            &mut self.selected,
            action,
            self.verdicts.len(),
            &self.scroll,
        );
        match action {
            Action::Confirm => {
                self.attempt.rewind(self.selected, store);
                Next::Replace(Route::Play(self.attempt.clone()))
            }
            Action::Hint => {
                self.reveal(store);
                Next::Stay
            }
            Action::Table => {
                self.reveal(store);
                let cell = self.verdicts[self.selected].played.before();
                Next::Push(Route::Explorer {
                    game: self.attempt.game().clone(),
                    cell,
                    ask_for_cell: false,
                })
            }
            Action::Back => Next::Replace(Route::Play(self.attempt.clone())),
            _ => Next::Stay,
        }
    }
}
