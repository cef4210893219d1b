//! The review of a finished game: what each year cost, and why.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use crate::attempt::Attempt;
use crate::engine::{Verdict, Year, review};
use crate::narration;
use crate::progress::{Progress, Store};
use crate::realm::Wall;
use crate::text::grouped;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, frame, heading, marked, part, wrap};
use crate::tui::keys::{Action, Binding, TAB};
use crate::tui::screen::{Next, Route, Screen};
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, figure};

pub(super) struct Review {
    attempt: Attempt,
    /// Not empty: a game without a year has no review.
    verdicts: Vec<Verdict>,
    selected: usize,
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
        }
    }

    fn reveal(&mut self, store: &mut Store) {
        if !std::mem::replace(&mut self.revealed, true) {
            self.attempt.count_hint(store);
        }
    }

    /// Of the pointer, the year, two walls, the cost and its mark.
    fn widths(&self) -> [usize; 6] {
        let game = self.attempt.game();
        let wall = Wall::after(game.realm().cities())
            .to_string()
            .len()
            .max("yours".len());
        let cost = grouped(game.short_of_par()).len().max("cost".len());
        [1, "year".len(), wall, wall, cost + 1, 1]
    }

    fn row(&self, index: usize) -> Row<'static> {
        let verdict = &self.verdicts[index];
        let best = if self.revealed || verdict.cost() == 0 {
            verdict.best.wall().to_string()
        } else {
            "?".to_owned()
        };
        let (pointer, style) = if index == self.selected {
            ("▸", theme::STRONG)
        } else {
            ("", theme::PLAIN)
        };
        let mark = if verdict.cost() == 0 {
            Span::styled("✓", theme::BEST)
        } else {
            Span::styled("✗", theme::BAD)
        };
        let figures = [
            verdict.number.to_string(),
            verdict.played.wall().to_string(),
            best,
            grouped(verdict.cost()),
        ];
        let cells = [Cell::new(pointer).style(theme::CURSOR)]
            .into_iter()
            .chain(figures.map(figure))
            .chain([mark.into()]);
        Row::new(cells).style(style)
    }

    fn draw_years(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let header =
            Row::new(["", "year", "yours", "best", "cost"].map(figure)).style(theme::MUTED);
        let shown =
            widgets::rows_in_view(canvas, below(area, 1), self.verdicts.len(), self.selected);
        for (row, index) in (1..).zip(shown.clone()) {
            canvas.target(
                part(area, 0, row, area.width.into(), 1),
                Action::ClickItem(index),
            );
        }
        let rows = shown.map(|index| self.row(index));
        canvas.render(widgets::table(self.widths(), rows).header(header), area);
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
        let (held, cursor) = (verdict.played.before(), Some(verdict.played.wall()));
        let best = if self.revealed {
            game.table().best_walls(held)
        } else {
            Vec::new()
        };
        Board {
            best: &best,
            cursor,
            ..Board::new(game.realm(), held)
        }
        .draw_framed(canvas, board);

        let spaced: usize = self.widths().iter().map(|width| width + 1).sum();
        let [years, why] = Layout::horizontal([
            Constraint::Length(spaced as u16 - 1 + PANEL_MARGIN),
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
        self.draw_years(canvas, inner);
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

    fn act(&mut self, action: Action, store: &mut Store, windows: &Windows) -> Next {
        // A click only selects: a retry should not be one slip away.
        widgets::move_selection(&mut self.selected, action, self.verdicts.len(), windows);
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
                Next::Push(Route::Explorer(self.attempt.game().clone(), cell))
            }
            Action::Back => Next::Replace(Route::Play(self.attempt.clone())),
            _ => Next::Stay,
        }
    }
}
