//! A miss: the player's wall over the best one, each with the best plan that follows it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::narration;
use crate::pencil::Plan;
use crate::referee::Answered;
use crate::tui::canvas::{Canvas, PANEL_MARGIN, below, marked, wrap};
use crate::tui::theme;
use crate::tui::widgets::{Board, Tiers};

/// The rows of a heading and four years of a plan. With more room, a blank row goes above them.
const ROWS_WITHOUT_GAP: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, miss: &Answered) {
    let table = miss.game.table();
    let reviewed = miss.reviewed;
    let width = area.width - PANEL_MARGIN;
    let lesson = match narration::missed_idea(table, &reviewed) {
        Some((name, why)) => marked(
            Span::styled(format!("{name}:"), theme::CURSOR),
            &why,
            width,
            theme::PLAIN,
        ),
        None => wrap(
            "Compare the thick brackets: they are what the enemy leaves.",
            width,
            theme::PLAIN,
        ),
    };
    let title = format!("A miss: {}", narration::miss(miss));
    let (picture, inner) = canvas.foot_panel(area, lesson.len(), &title);
    canvas.lines(inner, lesson);

    let plans = [
        (reviewed.played, " ✗ Yours", theme::BAD_BADGE),
        (reviewed.best, " ★ Best", theme::GOOD_BADGE),
    ]
    .map(|(year, name, style)| {
        let heading = Line::from(vec![
            Span::styled(format!("{name}, {} ", year.wall()), style),
            Span::raw(format!(
                " leaves {}: {}",
                year.held(),
                narration::sum(year.left())
            )),
        ]);
        (
            heading,
            Tiers::of_plan(&Plan::perfect(table, &year), 1, None),
        )
    });
    let inner = picture.inner(Margin::new(PANEL_MARGIN / 2, 0));
    let room = inner.height.saturating_sub(Board::LEAST_ROWS) / 2;
    let gap = u16::from(room > ROWS_WITHOUT_GAP);
    let [yours, best] = plans
        .each_ref()
        .map(|(_, tiers)| Constraint::Length((gap + 1 + tiers.depth() as u16).min(room)));
    let [land, yours, best] = Layout::vertical([Constraint::Fill(1), yours, best]).areas(inner);
    let board = Board {
        cursor: Some(reviewed.played.wall()),
        best: &[reviewed.best.wall()],
        ..Board::new(table.realm(), miss.game.held())
    };
    let geometry = board.draw(canvas, land);
    for ((heading, tiers), area) in plans.into_iter().zip([yours, best]) {
        let area = below(area, gap.into());
        canvas.line(area, 0, heading.centered());
        tiers.draw(canvas, below(area, 1), &geometry, Line::default());
    }
}
