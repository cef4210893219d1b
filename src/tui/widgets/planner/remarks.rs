//! The words around a plan: a caption under it, and a remark on the edge of its frame.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::pencil::Pencil;
use crate::narration::{self, Goal, OLDEST_FIRST};
use crate::pencil::Plan;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::Board;

/// What the corners and the names of the sides take of the frame's top edge.
const EDGE_MARGIN: usize = 20;

/// What a screen knows that a plan does not.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Setting {
    /// That of the first tier.
    pub year: usize,
    pub goal: Option<Goal>,
    pub remark: Option<&'static str>,
    /// Rows that another panel has given up, all of which go to the plan.
    pub lent_rows: u16,
}

impl Setting {
    fn enough(self, plan: &Plan) -> Option<&'static str> {
        self.goal?.reached_by(plan)
    }
}

/// A deep plan takes the caption's row, so what must be seen goes here.
pub(super) fn draw_on_edge(canvas: &mut Canvas<'_>, frame: Rect, plan: &Plan, setting: Setting) {
    let room = usize::from(frame.width).saturating_sub(EDGE_MARGIN);
    let remark = match (setting.enough(plan), setting.remark) {
        (Some(enough), _) => Span::styled(format!(" ✓ {enough} "), theme::GOOD_BADGE),
        (None, remark) if plan.has_nested_pins() => {
            let both = remark.map(|remark| format!(" {remark} · {OLDEST_FIRST} "));
            let fitting = both.filter(|both| both.width() <= room);
            Span::styled(fitting.unwrap_or(format!(" {OLDEST_FIRST} ")), theme::PLAIN)
        }
        (None, Some(remark)) => Span::styled(format!(" {remark} "), theme::PLAIN),
        (None, None) => return,
    };
    let middle = usize::from(frame.width / 2);
    canvas.centred(frame, middle, 0, &remark.content, remark.style);
}

pub(super) fn caption(
    plan: &Plan,
    board: &Board<'_>,
    pencil: Option<Pencil>,
    setting: Setting,
    width: usize,
) -> Line<'static> {
    let is_picking = board.hand.is_some_and(|hand| hand.over.is_some());
    let text = match setting.enough(plan) {
        _ if board.scene.is_some() => "",
        _ if is_picking => "↓ goes to the wall, to move it and plan.",
        _ if board.held.cities() == 2 => {
            return Line::styled("One wall is left: press Enter to build it.", theme::CURSOR);
        }
        Some(_) if matches!(setting.goal, Some(Goal::Par(_))) => {
            return Line::styled("Nothing is left to decide: p plays it out.", theme::CURSOR);
        }
        Some(_) if pencil.is_some() => "No more pins are needed. ↑ goes back to the wall.",
        Some(_) => "",
        None => return Line::styled(advice(plan, pencil, width), theme::PLAIN),
    };
    Line::styled(text, theme::PLAIN)
}

/// What the plan says, and what to try next. Where only one fits, it is the second.
fn advice(plan: &Plan, pencil: Option<Pencil>, width: usize) -> String {
    let (side, left) = plan.left();
    let state = match plan.weak_point() {
        Some(_) => format!("The {side} has less so far."),
        None => format!("The {side} is worth {}.", narration::worth(left)),
    };
    let advice = match plan.weak_point() {
        Some(weak) => format!("↓ plans ahead for {}.", weak.cities),
        None if left.is_exact => {
            let state = format!(
                "The enemy leaves you the {side}, worth {}.",
                narration::worth(left)
            );
            let both = format!("{state} x crosses this wall out.");
            return if both.width() <= width { both } else { state };
        }
        None if pencil.is_some_and(|it| it.grip.is_some()) => {
            "Move this pin, or ↑ for another wall.".to_owned()
        }
        None => "Try other pins (↓), or cross it out (x).".to_owned(),
    };
    Some(format!("{state} {advice}"))
        .filter(|both| both.width() <= width)
        .unwrap_or(advice)
}
