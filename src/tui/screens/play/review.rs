//! The review of a finished game: what each year cost, and why.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use crate::engine::{Game, ReviewedYear, Year, review};
use crate::narration;
use crate::realm::Wall;
use crate::referee::{Referee, Walls};
use crate::text::grouped;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, frame, heading, marked, part, wrap};
use crate::tui::keys::{Action, Binding, TAB};
use crate::tui::screens::list_bindings;
use crate::tui::scroll::Windows;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, figure};

/// The review of a finished game, which must have at least one year.
#[derive(Clone, Copy)]
pub(super) struct Review {
    /// How many years came before the selected one.
    pub selected: usize,
}

impl Review {
    /// Opens the review on the first year that cost gold.
    pub(super) fn new(game: &Game) -> Self {
        let costly = review(game).iter().position(|reviewed| reviewed.cost() > 0);
        Self {
            selected: costly.unwrap_or(0),
        }
    }

    /// Moves the selection. A click only selects, so that a retry is never one slip away.
    pub(super) fn steer(&mut self, action: Action, referee: &Referee<Walls>, windows: &Windows) {
        let years = referee.bookmark().moves.len();
        widgets::move_selection(&mut self.selected, action, years, windows);
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, area: Rect, referee: &Referee<Walls>) {
        let game = referee.game();
        let revealed = referee.shows_answers();
        let all_years = review(game);
        let reviewed = &all_years[self.selected];
        let labels = widgets::gold_and_par(game.gold(), game.table().par()).into();
        let body = widgets::header(
            canvas,
            area,
            &format!("Review of {}", referee.story().title),
            labels,
        );
        let [board, panels] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((body.height / 3).clamp(9, 14)),
        ])
        .areas(body);
        let held = reviewed.played.before();
        let cursor = Some(reviewed.played.wall());
        let best = if revealed {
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

        let spaced: usize = widths(game).iter().map(|width| width + 1).sum();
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
        self.draw_years(canvas, inner, referee, &all_years);
        let inner = canvas.panel(why, &format!("In year {}", reviewed.number));
        canvas.lines(inner, explanation(reviewed, revealed, inner.width));
    }

    fn draw_years(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        referee: &Referee<Walls>,
        all_years: &[ReviewedYear],
    ) {
        let header =
            Row::new(["", "year", "yours", "best", "cost"].map(figure)).style(theme::MUTED);
        let shown = widgets::rows_in_view(canvas, below(area, 1), all_years.len(), self.selected);
        for (place, index) in (1..).zip(shown.clone()) {
            canvas.target(
                part(area, 0, place, area.width.into(), 1),
                Action::ClickItem(index),
            );
        }
        let revealed = referee.shows_answers();
        let rows = shown.map(|index| row(&all_years[index], index == self.selected, revealed));
        canvas.render(
            widgets::table(widths(referee.game()), rows).header(header),
            area,
        );
    }
}

pub(super) fn bindings(referee: &Referee<Walls>) -> Vec<Binding> {
    let retry = Binding::confirm("retry", "play again from this year; it counts as an undo");
    let mut bindings = list_bindings([retry]);
    bindings.extend((!referee.shows_answers()).then(|| {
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
        "all answers",
        "explore the table; it counts as a hint",
    ));
    bindings.push(Binding::back("back"));
    bindings
}

/// Returns the column widths for the pointer, the year, two walls, the cost and its mark.
fn widths(game: &Game) -> [usize; 6] {
    let wall = Wall::after(game.realm().cities())
        .to_string()
        .len()
        .max("yours".len());
    let cost = grouped(game.short_of_par()).len().max("cost".len());
    [1, "year".len(), wall, wall, cost + 1, 1]
}

fn row(reviewed: &ReviewedYear, is_selected: bool, revealed: bool) -> Row<'static> {
    let best = if revealed || reviewed.cost() == 0 {
        reviewed.best.wall().to_string()
    } else {
        "?".to_owned()
    };
    let (pointer, style) = if is_selected {
        ("▸", theme::STRONG)
    } else {
        ("", theme::PLAIN)
    };
    let mark = if reviewed.cost() == 0 {
        Span::styled("✓", theme::BEST)
    } else {
        Span::styled("✗", theme::BAD)
    };
    let figures = [
        reviewed.number.to_string(),
        reviewed.played.wall().to_string(),
        best,
        grouped(reviewed.cost()),
    ];
    let cells = [Cell::new(pointer).style(theme::CURSOR)]
        .into_iter()
        .chain(figures.map(figure))
        .chain([mark.into()]);
    Row::new(cells).style(style)
}

fn explanation(reviewed: &ReviewedYear, revealed: bool, width: u16) -> Vec<Line<'static>> {
    let cost = format!("This wall cost you {} gold.", grouped(reviewed.cost()));
    let tell = |mark: Span<'static>, year: &Year| {
        marked(
            mark,
            &narration::leaves(year).replace(": ", ":\n"),
            width,
            theme::PLAIN,
        )
    };
    let best = tell(Span::styled("★", theme::BEST), &reviewed.best);
    match (reviewed.cost(), revealed) {
        (0, false) => wrap("No wall was better.", width, theme::STRONG),
        (0, true) => [wrap("No wall was better.", width, theme::STRONG), best].concat(),
        (_, false) => {
            let advice = "Enter tries this year again. Tab shows the best wall and why, which \
                 counts as a hint.";
            [
                wrap(&cost, width, theme::STRONG),
                vec![Line::default()],
                wrap(advice, width, theme::PLAIN),
            ]
            .concat()
        }
        (_, true) => [
            wrap(&cost, width, theme::STRONG),
            tell(Span::styled("▲", theme::CURSOR), &reviewed.played),
            best,
        ]
        .concat(),
    }
}
