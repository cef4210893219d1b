//! The puzzle before a commit: the cities, the plan, and what each side still needs.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{SwapScreen, tried};
use crate::narration::{Goal, argument, swaps};
use crate::pencil::Plan;
use crate::referee::{Clue, Mode, Swaps};
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, cut_to, marked, wrap};
use crate::tui::theme;
use crate::tui::widgets::{Board, Draft, Hand, Setting};

/// The fewest rows for the panel's text, which is enough for every stage of most hints.
const FEWEST_TEXT_ROWS: usize = 2;
/// The intro takes at most one row in this many.
const SHARE: u16 = 5;
/// The fewest rows on which the goal is shown after the intro.
const SPACIOUS: u16 = 28;

pub(super) fn draw(screen: &SwapScreen, canvas: &mut Canvas<'_>, area: Rect) {
    let referee = &screen.referee;
    let picker = screen.picker;
    let realm = referee.arranged(picker.trial);
    let draft = Draft::whole(&realm, &referee.bookmark().notes);
    let plan = screen.planner.plan(draft);
    let width = area.width - PANEL_MARGIN;
    let is_spacious = area.height >= SPACIOUS;
    let mut intro = wrap(swaps::intro(referee.story()), width, theme::PLAIN);
    if is_spacious && referee.story().intro.is_some() {
        intro.extend(wrap(swaps::GOAL, width, theme::MUTED));
    }
    // The intro sets the height, so that the board stays still when a hint or the list of tried
    // swaps takes its place. A hint is never cut, for no other page has it.
    let usual_rows = intro
        .len()
        .min((area.height / SHARE).into())
        .max(FEWEST_TEXT_ROWS);
    let mut text = hint(screen, width).unwrap_or_default();
    text.extend(tried::line(referee, picker.trial, width));
    if text.is_empty() {
        text = cut_to(intro, usual_rows);
    }
    // One more row is kept from the start, for what the two sides still need.
    let panel_rows = FRAME_ROWS + 1 + text.len().max(usual_rows) as u16;

    let best = Vec::from_iter(referee.clues().iter().filter_map(|clue| match *clue {
        Clue::WallAndCity(wall, _) => Some(wall),
        _ => None,
    }));
    let board = Board {
        best: &best,
        hand: Some(hand(screen)),
        ..Board::new(&realm, realm.whole())
    };
    let setting = Setting {
        year: 1,
        goal: Some(Goal::Target(referee.target())),
        panel_rows,
        lent_rows: 0,
    };
    let panel = screen
        .planner
        .draw(canvas, area, board, draft.notes, setting);
    let inner = canvas.panel(panel, &next_step(screen, plan.as_ref()));
    let needs = plan
        .filter(|_| !picker.has_keys)
        .map(|plan| swaps::needs(&plan, referee.target(), width.into()));
    let needs = needs.map(|needs| Line::styled(needs, theme::STRONG));
    canvas.lines(inner, needs.into_iter().chain(text));
}

fn hand(screen: &SwapScreen) -> Hand {
    let picker = screen.picker;
    Hand {
        over: picker.has_keys.then_some(picker.over),
        picked: picker.picked,
        moved: picker.trial,
        way_left: screen.motion.way_left(),
        hinted: match screen.referee.clues().last() {
            Some(&Clue::WallAndCity(_, city)) => [Some(city), None],
            Some(Clue::Both(swap)) => swap.cities().map(Some),
            _ => [None; 2],
        },
    }
}

fn next_step(screen: &SwapScreen, plan: Option<&Plan>) -> String {
    let referee = &screen.referee;
    let realm = referee.mode().realm();
    let is_proved = plan.is_some_and(|plan| plan.reaches(referee.target()));
    match (screen.picker.picked, screen.picker.trial) {
        (Some(city), _) => format!("Pick the city to swap with the {}", realm.taxes()[city - 1]),
        (_, None) => "Pick two cities to swap".to_owned(),
        (_, Some(swap)) if !swap.changes(realm) => swaps::no_change(swap),
        _ if is_proved => {
            let keys = if screen.planner.has_pencil() {
                "back at the wall, Enter"
            } else {
                "Enter"
            };
            format!("Both sides have enough: {keys} answers")
        }
        (_, Some(swap)) => format!("Trying {}", swaps::pair(swap, realm)),
    }
}

/// Returns the lines of the latest hint, with its step of the argument.
fn hint(screen: &SwapScreen, width: u16) -> Option<Vec<Line<'static>>> {
    let referee = &screen.referee;
    let clues = referee.clues();
    let &last = clues.last()?;
    let told = swaps::clue(last, referee.mode().realm());
    let proof = referee.argument();
    let text = match proof.and_then(|proof| argument::step(last, proof)) {
        Some(step) => format!("{told} {step}"),
        None => told,
    };
    let mark = format!("Hint {}/{}", clues.len(), Swaps::STAGES);
    Some(marked(
        Span::styled(mark, theme::CURSOR),
        &text,
        width,
        theme::PLAIN,
    ))
}
