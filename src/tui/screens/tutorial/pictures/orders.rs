//! Three orders of the loops, each run as far as it gets.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::Desk;
use crate::solver::Table;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, frame, heading, part};
use crate::tui::theme;
use crate::tui::widgets::Grid;
use crate::tutorial::Order;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, desk: &Desk) {
    let table = desk.exercise.game().table();
    let is_done = desk.exercise.question().is_none();
    let has_run = |index: usize| is_done || desk.tried.contains(&index);
    let widths = Order::ALL.map(|order| loops_width(order) + PANEL_MARGIN);
    if widths.iter().sum::<u16>() > area.width {
        let works = |order: &Order| order.empty_read(table.realm().whole()).is_none();
        let answer = Order::ALL.iter().position(works).filter(|_| is_done);
        let index = answer.or(desk.choice).unwrap_or(0);
        return one(canvas, area, table, Order::ALL[index], has_run(index));
    }
    let areas: [Rect; 3] = Layout::horizontal(widths.map(Constraint::Fill)).areas(area);
    for (index, (order, area)) in Order::ALL.into_iter().zip(areas).enumerate() {
        one(canvas, area, table, order, has_run(index));
    }
}

fn loops_width(order: Order) -> u16 {
    order.loops()[1].len() as u16
}

fn one(canvas: &mut Canvas<'_>, area: Rect, table: &Table, order: Order, has_run: bool) {
    let fault = order.empty_read(table.realm().whole()).filter(|_| has_run);
    let verdict = match fault {
        _ if !has_run => Line::default(),
        Some(_) => Line::styled(" ✗ (·) is empty ", theme::BAD),
        None => Line::styled(" ✓ all filled ", theme::GOOD_BADGE),
    };
    let title = heading(order.name(), theme::STRONG);
    let inner = canvas.framed(area, frame().title(title).title_bottom(verdict.centered()));
    canvas.lines(inner, order.loops().map(Line::raw));
    let beside = usize::from(loops_width(order)) + 2;
    let room = match usize::from(inner.width).checked_sub(2 * beside) {
        Some(_) => part(inner, beside, 0, inner.width.into(), inner.height.into()),
        None => below(inner, 2 + usize::from(inner.height > 7)),
    };
    Grid {
        focus: fault.map(|fault| fault.cell),
        wall: fault.map(|fault| fault.wall),
        is_filled: &|cell| match fault {
            Some(fault) => order.has_filled(cell, fault.cell),
            None => has_run || cell.is_lone(),
        },
        ..Grid::new(table)
    }
    .draw(canvas, room);
}
