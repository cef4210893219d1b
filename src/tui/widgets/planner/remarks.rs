//! The words around a plan: a caption under it, and a remark on the edge of its frame.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::pencil::Pencil;
use crate::narration::{self, Goal};
use crate::pencil::{Plan, Stretch};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::Board;

/// The remark on a wall that misses a swap's target. Another wall may still reach it.
const SHORT_HERE: &str = "Short here: another wall may do";
const OPEN_HERE: &str = "Plan ahead here, or try other walls";

/// What the screen tells the planner in order to draw: the year, the goal and the room to leave.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Setting {
    /// The year of the plan's first row.
    pub year: usize,
    pub goal: Option<Goal>,
    /// The height of the screen's own panel, which stands under the board.
    pub panel_rows: u16,
    /// The rows that another panel has given up, all of which go to the plan.
    pub lent_rows: u16,
}

impl Setting {
    fn enough(self, plan: &Plan) -> Option<&'static str> {
        self.goal?.reached_by(plan)
    }
}

/// Draws the plan's verdict on the frame's top edge, where a deep plan cannot displace it.
pub(super) fn draw_on_edge(canvas: &mut Canvas<'_>, frame: Rect, plan: &Plan, setting: Setting) {
    let remark = match (setting.enough(plan), setting.goal) {
        (Some(enough), _) => Span::styled(format!(" ✓ {enough} "), theme::GOOD_BADGE),
        (None, Some(Goal::Target(target))) => {
            let is_short = |side: &&Stretch| side.is_exact && side.figure() < target;
            let walls = if plan.sides().iter().any(is_short) {
                SHORT_HERE
            } else {
                OPEN_HERE
            };
            Span::styled(format!(" {walls} "), theme::CURSOR)
        }
        _ => return,
    };
    let middle = usize::from(frame.width / 2);
    canvas.centred(frame, middle, 0, &remark.content, remark.style);
}

pub(super) fn caption(
    plan: Option<&Plan>,
    board: &Board<'_>,
    pencil: Option<Pencil>,
    setting: Setting,
    width: u16,
) -> Line<'static> {
    let is_enough = plan.is_some_and(|plan| setting.enough(plan).is_some());
    let text = match (plan, setting.goal) {
        _ if board.scene.is_some() => "",
        _ if board.held.cities() == 2 => {
            return Line::styled("One wall is left: press Enter to build it.", theme::CURSOR);
        }
        (None, _) => "",
        _ if board.is_picking() => "↓ goes to the wall, to move it and plan.",
        (_, Some(Goal::Par(_))) if is_enough => {
            let text = "This plan already reaches par: p builds all its walls.";
            return Line::styled(text, theme::CURSOR);
        }
        _ if is_enough => "",
        (Some(plan), _) => return Line::styled(advice(plan, pencil, width.into()), theme::PLAIN),
    };
    Line::styled(text, theme::PLAIN)
}

/// Says how this wall stands and what to try next. If both do not fit, it says only what to try.
fn advice(plan: &Plan, pencil: Option<Pencil>, width: usize) -> String {
    let (side, left) = plan.left();
    let sum = narration::sum_in_words(left).into_iter().next();
    let sum = sum.unwrap_or_else(|| format!("{}, paid once", left.tax));
    let weaker = format!("The {side} is weaker: {sum}.");
    let (state, advice) = match (plan.weak_point(), pencil) {
        (Some(weak), _) => (
            format!("The {side} has the lower sum so far."),
            format!("↓ plans ahead for {}.", weak.cities),
        ),
        _ if left.is_exact => return format!("Here the enemy leaves you the {side}: {sum}."),
        (None, Some(pencil)) if left.cities.has_wall(pencil.at) => {
            (weaker, "← → try other places.".to_owned())
        }
        (None, _) => (weaker, "↓ goes to its pins.".to_owned()),
    };
    Some(format!("{state} {advice}"))
        .filter(|both| both.width() <= width)
        .unwrap_or(advice)
}
