//! After a commit: the best game as it plays out, and then each side's true worth at the best wall.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::gauges;
use crate::engine::Game;
use crate::narration::{self, swaps};
use crate::pencil::Plan;
use crate::progress::Key;
use crate::referee::{Award, Commit, Mode, Referee, Swaps};
use crate::session::Session;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, wrap};
use crate::tui::theme;
use crate::tui::widgets::{self, Board, Hand, Scene, Tiers, Times, Verdict};

const SKIP: &str = "The best game plays out. Any key skips it";

/// `game` has just built the wall of `scene`.
pub(super) fn draw_game(canvas: &mut Canvas<'_>, area: Rect, game: &Game, scene: Scene) {
    let outcome = narration::outcome(&scene.year);
    let (picture, inner) = canvas.foot_panel(area, 2, SKIP);
    canvas.lines(inner, wrap(&outcome, inner.width, theme::PLAIN));
    let board = Board {
        scene: Some(scene),
        ..Board::new(game.realm(), scene.year.before())
    };
    let inner = board.frame(canvas, picture);
    let rows = game.table().best_line().len();
    board.draw_over(canvas, inner, &Tiers::of_game(&game.years()), rows);
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    referee: &Referee<Swaps>,
    session: &Session,
) {
    let (Some(Commit { swap, game }), Some(award)) = (referee.commit(), referee.award()) else {
        return;
    };
    let (table, target) = (game.table(), referee.target());
    let Some(best) = table.best_year(game.held()) else {
        return;
    };
    let plan = Plan::perfect(table, &best);
    let title = swaps::result(table.par(), target);
    let board = Board {
        cursor: Some(best.wall()),
        hand: Some(Hand {
            moved: Some(*swap),
            ..Hand::default()
        }),
        ..Board::new(game.realm(), game.held())
    };
    let tiers = Tiers::of_plan(&plan, 1, None);
    if referee.is_won() {
        let rest = widgets::banner(canvas, area, "VICTORY", award.medal);
        let picture = verdict(title, referee, award, session).draw(canvas, area, rest);
        let board = Board {
            times: Times::Peace,
            ..board
        };
        let inner = picture.inner(Margin::new(PANEL_MARGIN / 2, 0));
        return board.draw_over(canvas, inner, &tiers, tiers.depth());
    }
    let width = area.width - PANEL_MARGIN;
    let mut lines = wrap(&swaps::sides(&best, target), width, theme::PLAIN);
    lines.push(Line::styled(
        "Enter puts the cities back for another try.",
        theme::MUTED,
    ));
    let (picture, inner) = canvas.foot_panel(area, 1 + lines.len(), &title);
    gauges::draw(canvas, inner, &plan, target);
    canvas.lines(below(inner, 1), lines);
    let board = Board {
        best: &[best.wall()],
        ..board
    };
    let inner = board.frame(canvas, picture);
    board.draw_over(canvas, inner, &tiers, tiers.depth());
}

fn verdict<'a>(
    title: String,
    referee: &'a Referee<Swaps>,
    award: &Award,
    session: &Session,
) -> Verdict<'a> {
    let best = session.progress().medal(&Key::of_game(referee));
    let lesson = referee.story().lesson.as_ref();
    Verdict {
        title,
        crown: swaps::crown(award),
        why: swaps::no_crown(award, best),
        afterword: lesson.map(|lesson| Span::styled(lesson, theme::PLAIN)),
        closed: session.closing(referee),
        boast: None,
        share: (swaps::COMMAND, referee.mode().realm()),
    }
}
