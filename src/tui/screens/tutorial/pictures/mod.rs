//! A step's picture, from the widgets that the game itself uses where it can.

mod code;
mod land;
mod orders;
mod plots;
mod race;
mod sums;
mod tables;
mod tree;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub(super) use self::race::Race;
use super::Desk;
use crate::pencil::{Pins, Plan};
use crate::solver::Effort;
use crate::tui::canvas::{Canvas, FRAME_ROWS};
use crate::tui::widgets::{self, Board, Scene, Tiers};
use crate::tutorial::{Exercise, Picture, run};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk, race: &Race) {
    let exercise = &desk.exercise;
    match exercise.step.picture {
        Picture::Board | Picture::Wall(_) => board(canvas, area, desk),
        Picture::Plan(_) => plan(canvas, area, desk),
        Picture::Tree => tree::valued(canvas, area, exercise),
        Picture::Fold => tree::folding(canvas, area, exercise.game().table(), desk.dial),
        Picture::EmptyTable => tables::empty(canvas, area, exercise.game().table()),
        Picture::Filling(_) | Picture::Filled(_) | Picture::Traced(_) | Picture::Table => {
            tables::cell(canvas, area, desk);
        }
        Picture::Land => land::draw(canvas, area, exercise.game().table()),
        Picture::Plot | Picture::Shift => plots::worths(canvas, area, desk),
        Picture::Pointer | Picture::Growth => plots::pointer(canvas, area, desk),
        Picture::Race => race.draw(canvas, area, desk.dial),
        Picture::Sums => sums::draw(canvas, area, exercise),
        Picture::Orders => orders::draw(canvas, area, desk),
        Picture::Run => code::running(canvas, area, exercise.game().table(), desk.dial),
        Picture::Code(listing) => {
            code::explained(canvas, area, listing, stages(exercise).map(|_| desk.dial))
        }
        Picture::Change => code::changing(canvas, area, desk.dial > 0),
    }
}

/// Returns how many stages the picture has, if the arrow keys move it through some.
pub(super) fn stages(exercise: &Exercise) -> Option<usize> {
    let cities = exercise.subject().cities();
    match exercise.step.picture {
        Picture::Fold => Some(Effort::cells(cities) as usize + 2),
        Picture::Growth => Some(cities - 1),
        Picture::Race => Some(race::SIZES.len()),
        Picture::Run => Some(run(exercise.game().realm()).len()),
        // While a question is open, the arrows choose its answer.
        Picture::Code(listing) if exercise.question().is_none() => {
            Some(listing.text().lines().count())
        }
        Picture::Change => Some(2),
        _ => None,
    }
}

/// Draws the board with the plan's rows under it, as the game does once a player pins.
fn plan(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    const YEARS_SHOWN: usize = 2;
    let game = desk.exercise.game();
    let placed = Vec::from_iter(desk.exercise.pins());
    let board = Board {
        pins: &placed,
        pencil: desk.pencil.wall,
        ..Board::new(game.realm(), game.held()).under(desk.cursor)
    };
    // On a small screen the frame gives way to the year that the pin is for.
    let inner = if area.height >= Board::LEAST_ROWS + YEARS_SHOWN as u16 + FRAME_ROWS {
        board.frame(canvas, area)
    } else {
        area
    };
    let Some(wall) = desk.cursor.wall else { return };
    let pins = Pins::from_iter(placed.iter().copied().chain(board.pencil));
    let plan = Plan::new(game.realm(), game.held(), wall, &pins);
    let tiers = Tiers::of_plan(&plan, 1, board.pencil);
    board.draw_over(canvas, inner, None, &tiers, YEARS_SHOWN);
}

fn board(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let step = &desk.exercise.step;
    let (game, gold) = Scene::shown(desk.scene, &step.game);
    let best = if step.questions.is_empty() && !step.offers_campaign {
        game.best_walls()
    } else {
        Vec::new()
    };
    let board = Board::new(game.realm(), game.held()).under(desk.cursor);
    Board {
        scene: desk.scene,
        threat: desk.side(),
        best: &best,
        ..board
    }
    .draw_framed(canvas, area);
    if !step.offers_campaign {
        canvas.line(area, 0, Line::from(widgets::gold_label(gold)).centered());
    }
}
