//! A step's picture, from the widgets that the game itself uses.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{Desk, Race, tree};
use crate::engine::Year;
use crate::realm::{Territory, Wall};
use crate::text::joined;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::{self, Board, CellView, Grid, Plot, Scene};
use crate::tutorial::{Picture, Task, fill_order};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk, race: &Race) {
    let exercise = &desk.exercise;
    let (table, cell, solved) = (
        exercise.game().table(),
        exercise.subject(),
        exercise.open_task().is_none(),
    );
    let grid = Grid {
        table,
        focus: Some(cell),
        wall: desk.cursor.wall,
        is_filled: &|_| true,
        trail: &[],
    };
    match exercise.step.picture {
        Picture::Board | Picture::Wall(_) => board(canvas, area, desk),
        Picture::Tree => {
            let lit = match exercise.step.task {
                Some(Task::CountRoutes(cities)) if solved => Some(cities.into()),
                _ => None,
            };
            let inner = canvas.panel(area, "The cities you might hold");
            tree::draw(canvas, inner, cell, lit);
        }
        Picture::EmptyTable => {
            let middle = area.centered_horizontally(Constraint::Length(40));
            Grid {
                focus: None,
                wall: None,
                is_filled: &|_| false,
                ..grid
            }
            .draw_framed(canvas, middle);
        }
        Picture::Filling(_) => {
            let is_filled = |other: Territory| {
                fill_order(other) < fill_order(cell) || (other == cell && solved)
            };
            CellView {
                grid: Grid {
                    is_filled: &is_filled,
                    ..grid
                },
                cell,
                cursor: desk.cursor,
                solved,
            }
            .draw(canvas, area);
        }
        Picture::Table => {
            let trail: Vec<Territory> = exercise.game().years().iter().map(Year::before).collect();
            CellView {
                grid: Grid {
                    trail: &trail,
                    ..grid
                },
                cell,
                cursor: desk.cursor,
                solved,
            }
            .draw(canvas, area);
        }
        Picture::Plot | Picture::GrownPlot => plot(canvas, area, desk),
        Picture::Growth => growth(canvas, area, desk),
        Picture::Race => race.draw(canvas, area, desk.dial),
    }
}

fn board(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let step = &desk.exercise.step;
    let (game, gold) = Scene::shown(desk.scene, &step.game);
    let best = if step.task.is_none() && !step.offers_campaign {
        game.best_walls()
    } else {
        Vec::new()
    };
    let board = Board::new(game.realm(), game.held()).under(desk.cursor);
    Board {
        scene: desk.scene,
        threat: desk.side,
        best: &best,
        ..board
    }
    .draw_framed(canvas, area);
    if !step.offers_campaign {
        canvas.line(area, 0, Line::from(widgets::gold_label(gold)).centered());
    }
}

fn title(desk: &Desk, cities: Territory) -> String {
    format!(
        "Worths, for taxes {}",
        joined(desk.exercise.game().realm().taxes_of(cities), " ")
    )
}

fn plot(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let exercise = &desk.exercise;
    let (table, held) = (exercise.game().table(), exercise.subject());
    let marks = match (exercise.step.picture, exercise.step.task) {
        (Picture::GrownPlot, _) => vec![(
            table.crossing(Territory::span(held.first(), held.last() - 1)),
            "△",
        )],
        _ => Vec::new(),
    };
    let searching = exercise.step.task == Some(Task::Bisect);
    let hidden = |wall: Wall| {
        let mark = if exercise.in_doubt().contains(&wall.number()) {
            "?"
        } else {
            "·"
        };
        (searching && !exercise.probes.contains(&wall)).then_some(mark)
    };
    Plot {
        table,
        held,
        scale: held,
        cursor: desk.cursor.wall,
        marks: &marks,
        hidden: &hidden,
    }
    .draw_framed(canvas, area, &title(desk, held));
}

fn growth(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let (table, scale) = (desk.exercise.game().table(), desk.exercise.subject());
    let held = Territory::span(1, desk.dial + 2);
    let [plot, history] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    let cursor = Some(table.crossing(held));
    Plot {
        table,
        held,
        scale,
        cursor,
        marks: &[],
        hidden: &|_| None,
    }
    .draw_framed(canvas, plot, &title(desk, held));
    let crossings = (2..=held.last()).map(|last| table.crossing(Territory::span(1, last)));
    canvas.text(
        history,
        2,
        0,
        &format!("▲ pointer: {}", joined(crossings, " ")),
        theme::CURSOR,
    );
}
