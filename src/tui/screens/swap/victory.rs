//! A puzzle that is solved: its medal, and its reason over the board that each step speaks of.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::narration::argument;
use crate::narration::passages::{Passage, View};
use crate::pencil::Plan;
use crate::referee::{Mode, Referee, Swaps};
use crate::session::Session;
use crate::solver::Table;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, part};
use crate::tui::theme;
use crate::tui::widgets::{self, Afterword, Board, Hand, ResultPanel, Tiers, Times};

/// With fewer rows the banner is a slim one, to leave the board and the reason their room.
const ROWS_FOR_BANNER: u16 = 28;

#[derive(Default)]
pub(super) struct Victory {
    passages: Vec<Passage>,
    step: usize,
}

impl Victory {
    pub(super) fn new(referee: &Referee<Swaps>) -> Self {
        Self {
            passages: argument::after_win(referee),
            step: 0,
        }
    }

    pub(super) fn has_steps(&self) -> bool {
        self.passages.len() > 1
    }

    pub(super) fn step_by(&mut self, steps: isize) {
        let last = self.passages.len().saturating_sub(1);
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
            (self.passages.get(self.step), referee.award())
        else {
            return;
        };
        let top = match area.height {
            ROWS_FOR_BANNER.. => area,
            _ => part(area, 0, 0, area.width.into(), 1),
        };
        let under = widgets::banner(canvas, top, "VICTORY", award.medal);
        let rest = below(area, (top.height - under.height).into());
        let texts = self.passages.iter().map(|it| it.text.as_str());
        let mut summary = session.summary(referee);
        // The banner has told of the win, so the run of days takes the heading.
        summary.headline = summary.run.take().unwrap_or(summary.headline);
        let panel = ResultPanel {
            summary,
            realm: referee.mode().realm(),
            afterword: Afterword::Steps(texts.collect(), self.step),
            offer: None,
        };
        let picture = panel
            .draw(canvas, area, rest)
            .inner(Margin::new(PANEL_MARGIN / 2, 0));
        let mut caption = Line::from(Span::styled(view.caption(), theme::STRONG));
        if self.has_steps() {
            let (step, steps) = (self.step + 1, self.passages.len());
            caption.push_span(Span::styled(
                format!("   ← {step} of {steps} →"),
                theme::CURSOR,
            ));
        }
        canvas.line(picture, 0, caption.centered());
        draw_view(canvas, below(picture, 1), referee, view);
    }
}

fn draw_view(canvas: &mut Canvas<'_>, area: Rect, referee: &Referee<Swaps>, view: &View) {
    let Ok(table) = Table::new(referee.arranged(view.swap)) else {
        return;
    };
    let whole = table.realm().whole();
    let Some(wall) = view.wall.or(table.best_wall(whole)) else {
        return;
    };
    let board = Board {
        cursor: view.caps.is_empty().then_some(wall),
        closed: &view.closed,
        hand: Some(Hand {
            moved: view.swap,
            ..Hand::default()
        }),
        times: Times::Peace,
        ..Board::new(table.realm(), whole)
    };
    let plan = Tiers::of_plan(&Plan::perfect(&table, &table.year(whole, wall)), 1, None);
    let rows = plan.depth();
    let tiers = match view.caps[..] {
        [] => plan,
        _ => Tiers::of_caps(&view.caps),
    };
    board.draw_over(canvas, area, &tiers, rows);
}
