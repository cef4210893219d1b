//! A finished game: a banner for a win, and the years as they were played.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::verdict;
use crate::referee::{Medal, Referee, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, PANEL_MARGIN};
use crate::tui::widgets::{self, Board, Tiers, Times};

/// The soil, its two rows of numbers, and one of sky.
const LEAST_BOARD_ROWS: u16 = 4;
/// With this many rows, the years are set apart.
const SPACIOUS: u16 = 20;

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
    let most = (area.height / 2).min(rest.height.saturating_sub(LEAST_BOARD_ROWS + 4));
    let picture = verdict::draw(canvas, rest, most, referee, session);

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
    let wanted = match tiers.depth() as u16 {
        years if inner.height >= SPACIOUS => {
            (2 * years + 1).max(Tiers::AIRY_ROWS).min(inner.height / 2)
        }
        years => years.min(inner.height.saturating_sub(LEAST_BOARD_ROWS).max(2)),
    };
    let [land, years] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(wanted)]).areas(inner);
    let geometry = board.draw(canvas, land);
    tiers.draw(canvas, years, &geometry, Line::default());
}
