//! After a commit: the best game as it plays out, or what each side lacks at the best wall.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::gauges;
use crate::engine::Game;
use crate::narration::{self, swaps};
use crate::pencil::Plan;
use crate::referee::{Commit, Referee, Swaps};
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, wrap};
use crate::tui::theme;
use crate::tui::widgets::{Board, Hand, Scene, Tiers};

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

pub(super) fn draw_miss(canvas: &mut Canvas<'_>, area: Rect, referee: &Referee<Swaps>) {
    let Some(Commit { swap, game }) = referee.commit() else {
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
        best: &[best.wall()],
        hand: Some(Hand {
            moved: Some(*swap),
            ..Hand::default()
        }),
        ..Board::new(game.realm(), game.held())
    };
    let tiers = Tiers::of_plan(&plan, 1, None);
    let width = area.width - PANEL_MARGIN;
    let mut lines = wrap(&swaps::sides(&best, target), width, theme::PLAIN);
    lines.push(Line::styled(
        "Enter puts the cities back for another try.",
        theme::MUTED,
    ));
    let (picture, inner) = canvas.foot_panel(area, 1 + lines.len(), &title);
    gauges::draw(canvas, inner, &plan, target);
    canvas.lines(below(inner, 1), lines);
    let inner = board.frame(canvas, picture);
    board.draw_over(canvas, inner, &tiers, tiers.depth());
}
