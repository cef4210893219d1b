//! A finished game: a banner for a win, and the years as they were played.

use ratatui::layout::{Margin, Rect};

use super::result;
use crate::referee::{Medal, Referee, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, PANEL_MARGIN};
use crate::tui::widgets::{self, Board, Tiers, Times};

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
    let rest = won.map_or(area, |medal| {
        widgets::banner(canvas, area, "VICTORY", medal)
    });
    let picture = result::of(referee, session).draw(canvas, area, rest);

    let board = Board {
        times: if won.is_some() {
            Times::Triumph
        } else {
            Times::War
        },
        ..Board::new(game.realm(), game.held())
    };
    let inner = match won {
        Some(_) => picture.inner(Margin::new(PANEL_MARGIN / 2, 0)),
        None => board.frame(canvas, picture),
    };
    let tiers = Tiers::of_game(&game.years());
    board.draw_over(canvas, inner, &tiers, tiers.depth());
}
