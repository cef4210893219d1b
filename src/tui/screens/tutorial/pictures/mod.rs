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
use crate::solver::Effort;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::{self, Board, Scene};
use crate::tutorial::{Exercise, Picture, run};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk, race: &Race) {
    let exercise = &desk.exercise;
    match exercise.step.picture {
        Picture::Board | Picture::Wall(_) => board(canvas, area, desk),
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

/// How many stages the picture has, if the arrow keys move it through some.
pub(super) fn stages(exercise: &Exercise) -> Option<usize> {
    let cities = exercise.subject().cities();
    match exercise.step.picture {
        Picture::Fold => Some(Effort::cells(cities) as usize + 2),
        Picture::Growth => Some(cities - 1),
        Picture::Race => Some(race::SIZES.len()),
        Picture::Run => Some(run(exercise.game().realm()).len()),
        // While it asks, the arrows choose.
        Picture::Code(listing) if exercise.question().is_none() => {
            Some(listing.text().lines().count())
        }
        Picture::Change => Some(2),
        _ => None,
    }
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
