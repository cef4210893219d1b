//! A finished game: a banner for a win, and the years as they were played.

use ratatui::layout::{Margin, Rect};

use super::result;
use crate::referee::{Medal, Referee, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, PANEL_MARGIN};
use crate::tui::widgets::{self, Board, Era, Tiers};

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    referee: &Referee<Walls>,
    session: &Session,
) {
    let game = referee.game();
    let won = referee
        .award()
        .map(|award| award.medal)
        .filter(|&medal| medal >= Medal::Par);
    let panel = result::of(referee, session);
    let tiers = Tiers::of_game(&game.years());
    let needed = panel.rows(area) + Board::LEAST_ROWS + tiers.depth() as u16;
    let rest = won.map_or(area, |medal| {
        widgets::banner(canvas, area, "VICTORY", medal, needed)
    });
    let picture = panel.draw(canvas, area, rest);

    let board = Board {
        era: won.map_or(Era::War, |_| Era::Triumph),
        ..Board::new(game.realm(), game.held())
    };
    let inner = match won {
        Some(_) => picture.inner(Margin::new(PANEL_MARGIN / 2, 0)),
        None => board.frame(canvas, picture),
    };
    board.draw_over(canvas, inner, None, &tiers, tiers.depth());
}
