//! After a commit: the best game as it plays out, or what a miss did at its best wall.

use ratatui::layout::Rect;

use crate::engine::Game;
use crate::narration::{self, cause, swaps};
use crate::pencil::Plan;
use crate::referee::{Commit, Referee, Swaps};
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, cut_to, wrap};
use crate::tui::theme;
use crate::tui::widgets::{Board, Hand, Scene, Tiers};

/// The rows that a miss's explanation leaves for two frames, the board, its payments and its sums.
const ROWS_BESIDE_CAUSE: u16 = 2 * FRAME_ROWS + Board::LEAST_ROWS + 2;

/// Draws a year of the best game as it plays out. `game` has just built the wall of `scene`.
pub(super) fn draw_game(canvas: &mut Canvas<'_>, area: Rect, game: &Game, scene: Scene) {
    let outcome = narration::outcome(&scene.year);
    let (picture, inner) = canvas.foot_panel(area, 2, "Right! The best game plays out");
    canvas.lines(inner, wrap(&outcome, inner.width, theme::PLAIN));
    let board = Board {
        scene: Some(scene),
        ..Board::new(game.realm(), scene.year.before())
    };
    let inner = board.frame(canvas, picture);
    let rows = game.table().best_line().len();
    board.draw_over(canvas, inner, None, &Tiers::of_game(&game.years()), rows);
}

pub(super) fn draw_miss(canvas: &mut Canvas<'_>, area: Rect, referee: &Referee<Swaps>) {
    let (Some(Commit { swap, game }), Some(cause)) = (referee.commit(), referee.cause()) else {
        return;
    };
    let table = game.table();
    let target = referee.target();
    let best = cause.after.year;
    let plan = Plan::perfect(table, &best);
    let title = swaps::miss(&best, target);
    let board = Board {
        cursor: Some(best.wall()),
        hand: Some(Hand {
            moved: Some(*swap),
            ..Hand::default()
        }),
        ..Board::new(game.realm(), game.held())
    };
    let tiers = Tiers::of_plan(&plan, 1, None).first_year();
    let width = area.width - PANEL_MARGIN;
    let lines = cut_to(
        wrap(&cause::told(&cause), width, theme::PLAIN),
        area.height.saturating_sub(ROWS_BESIDE_CAUSE).into(),
    );
    let (picture, inner) = canvas.foot_panel(area, lines.len(), &title);
    canvas.lines(inner, lines);
    let inner = board.frame(canvas, picture);
    board.draw_over(
        canvas,
        inner,
        Some(&cause.after.payments),
        &tiers,
        tiers.depth(),
    );
}
