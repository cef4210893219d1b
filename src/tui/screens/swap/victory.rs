//! A solved puzzle: its idea, its medal, and the reason step by step, each with its board.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::narration::argument::Reason;
use crate::narration::passages::{Passage, View};
use crate::pencil::{Payments, Plan};
use crate::referee::{Referee, Swaps};
use crate::session::Session;
use crate::solver::Table;
use crate::text::joined;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below};
use crate::tui::theme;
use crate::tui::widgets::{self, Afterword, Board, Era, Hand, ResultPanel, Tiers};

/// A screen needs this many rows to keep the idea's banner up during the later steps.
const ROWS_TO_KEEP_THE_IDEA: u16 = 30;

#[derive(Default)]
pub(super) struct Victory {
    reason: Reason,
    step: usize,
}

impl Victory {
    pub(super) fn new(referee: &Referee<Swaps>) -> Self {
        Self {
            reason: Reason::of(referee),
            step: 0,
        }
    }

    fn steps(&self) -> usize {
        self.reason.passages().count()
    }

    pub(super) fn has_steps(&self) -> bool {
        self.steps() > 1
    }

    pub(super) fn step_by(&mut self, steps: isize) {
        let last = self.steps().saturating_sub(1);
        self.step = self.step.saturating_add_signed(steps).min(last);
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        referee: &Referee<Swaps>,
        session: &Session,
    ) {
        let (Some(Passage { view, .. }), Some(award)) =
            (self.reason.passages().nth(self.step), referee.award())
        else {
            return;
        };
        let Reason {
            idea,
            opening,
            argument,
        } = &self.reason;
        let rest = if self.step == 0 || area.height >= ROWS_TO_KEEP_THE_IDEA {
            widgets::proclamation(canvas, area, idea, award.medal)
        } else {
            widgets::banner(canvas, area, "VICTORY", award.medal, area.height)
        };
        let mut summary = session.summary(referee);
        // The argument has the panel to itself, once the player steps on to it.
        let (passages, current, onward) = match self.step.checked_sub(opening.len()) {
            None => (opening, self.step, Some("why")),
            Some(step) => {
                summary.crown = None;
                summary.no_crown = None;
                summary.closed = None;
                (argument, step, None)
            }
        };
        // The banner has told of the win, so the tries and the days in a row take the heading.
        let news = joined(summary.tries.iter().chain(&summary.run), " ");
        if !news.is_empty() {
            summary.headline = news;
        }
        let offers_daily = self.step == 0 && session.offers_daily_swap(referee);
        let panel = ResultPanel {
            summary,
            afterword: Afterword::Steps {
                texts: passages.iter().map(|step| step.text.as_str()).collect(),
                current,
                onward,
            },
            offer: offers_daily.then_some(("d", "for today's swap. Each day has a new one.")),
        };
        let picture = panel
            .draw(canvas, area, rest)
            .inner(Margin::new(PANEL_MARGIN / 2, 0));
        let mut caption = Line::from(Span::styled(
            view.caption(referee.commit().map(|won| won.swap)),
            theme::STRONG,
        ));
        let aside = Span::styled(" (a city pays only if its side is kept)", theme::MUTED);
        if self.step > 0 {
            let place = format!("   ← {} of {} →", self.step + 1, self.steps());
            caption.push_span(Span::styled(place, theme::CURSOR));
        } else if caption.width() + aside.width() <= picture.width.into() {
            caption.push_span(aside);
        }
        canvas.line(picture, 0, caption.centered());
        draw_view(canvas, below(picture, 1), referee, view, self.step > 0);
    }
}

/// Draws the board that a passage speaks of. Its later years are left out unless `in_full`.
fn draw_view(
    canvas: &mut Canvas<'_>,
    area: Rect,
    referee: &Referee<Swaps>,
    view: &View,
    in_full: bool,
) {
    let Ok(table) = Table::new(referee.arranged(view.swap)) else {
        return;
    };
    let whole = table.realm().whole();
    let Some(wall) = view.wall.or(table.best_wall(whole)) else {
        return;
    };
    let board = Board {
        cursor: Some(wall),
        closed: &view.closed,
        hand: Some(Hand {
            moved: view.swap,
            ..Hand::default()
        }),
        era: Era::Peace,
        ..Board::new(table.realm(), whole)
    };
    let plan = Plan::perfect(&table, &table.year(whole, wall));
    let tiers = Tiers::of_plan(&plan, 1, None);
    let tiers = if in_full { tiers } else { tiers.first_year() };
    let payments = Payments::of_plan(&plan, table.realm());
    board.draw_over(canvas, area, Some(&payments), &tiers, tiers.depth());
}
