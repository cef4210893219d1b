//! Explains why a swap wins: its idea, any lesson, its effect, and why no other swap does as well.

use super::medals::listed;
use super::passages::{self, Passage, View};
use super::{cause, twists};
use crate::puzzle::{Argument, SwapAtWall, Ways};
use crate::realm::Side;
use crate::referee::{Clue, Mode, Referee, Swaps};
use crate::text::grouped;

/// The most swaps that are spelt out at one wall. More than that are summed up.
const MOST_WAYS: usize = 4;
const MOST_WALLS_NAMED: usize = 5;

/// The explanation of a solved swap puzzle. It is empty until the puzzle is solved.
#[derive(Default)]
pub(crate) struct Reason {
    /// The winning swap's idea, in one sentence.
    pub idea: String,
    /// The level's lesson. The twists' definitions come first unless it opens on the winning board.
    pub opening: Vec<Passage>,
    /// The details, shown on request: what the swap does, and then how other swaps fare.
    pub argument: Vec<Passage>,
}

impl Reason {
    pub(crate) fn of(referee: &Referee<Swaps>) -> Self {
        let Some(won) = referee.cause().filter(|_| referee.is_won()) else {
            return Self::default();
        };
        let view = View {
            swap: Some(won.swap),
            ..View::default()
        };
        let at_the_win = |text: String| Passage {
            text,
            view: view.clone(),
        };
        let lesson = referee.story().lesson.as_deref().unwrap_or_default();
        let mut opening = passages::of_lesson(lesson, referee.mode().realm(), &view);
        if opening.first().is_none_or(|first| first.view != view) {
            opening.insert(0, at_the_win(twists::defined(&won)));
        }
        let mut argument = vec![at_the_win(cause::told(&won))];
        match referee.argument() {
            Some(proof) => argument.extend(told(proof)),
            None => argument.extend(other_answers(referee)),
        }
        Self {
            idea: twists::idea(&won),
            opening,
            argument,
        }
    }

    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        self.opening.iter().chain(&self.argument)
    }
}

fn other_answers(referee: &Referee<Swaps>) -> Option<Passage> {
    let own = referee.commit()?.swap;
    let others = Vec::from_iter(referee.answers().filter(|&swap| swap != own));
    let text = match others[..] {
        [] => return None,
        [other] => format!("One other swap wins too: {other}."),
        [first, ..] => format!("{} other swaps win too, such as {first}.", others.len()),
    };
    let view = View {
        swap: Some(others[0]),
        ..View::default()
    };
    Some(Passage { text, view })
}

pub(crate) fn told(argument: &Argument) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut view = View::default();
    let mut tell = |text: String, view: &View| {
        let view = view.clone();
        passages.push(Passage { text, view });
    };
    for ways in &argument.caps {
        view.swap = Some(ways.nearest.swap);
        view.wall = Some(ways.wall());
        view.closed.extend(ways.capped());
        tell(cap(ways), &view);
    }
    for ways in &argument.rivals {
        view.swap = Some(ways.nearest.swap);
        view.wall = Some(ways.wall());
        view.closed.push(ways.wall());
        tell(rival(ways, argument.target), &view);
    }
    view.swap = None;
    let wall = argument.before.wall();
    view.wall = Some(wall);
    tell(
        format!("That leaves only {wall}, where {}.", need(argument)),
        &view,
    );
    view.swap = Some(argument.others.nearest.swap);
    tell(others(&argument.others, argument.target), &view);
    passages
}

/// Returns the figures behind a hint. They leave out the other walls' swaps, which could give the
/// answer away.
pub(crate) fn step(clue: Clue, argument: &Argument) -> Option<String> {
    let wall = argument.before.wall();
    match clue {
        Clue::Idea(_) => None,
        Clue::WallAndCity(..) => Some(format!("At {wall} {}.", need(argument))),
        Clue::Both(_) => {
            let [west, east] = [Side::West, Side::East].map(|side| argument.answer.worth(side));
            let [west, east] = [west, east].map(grouped);
            Some(format!(
                "Then at {wall} the west is worth {west} and the east {east}."
            ))
        }
    }
}

fn cap(ways: &Ways) -> String {
    let walls = Vec::from_iter(ways.capped());
    let closed = listed(&walls).filter(|_| walls.len() <= MOST_WALLS_NAMED);
    let closed = closed.unwrap_or_else(|| format!("{} walls", walls.len()));
    let fewer = if walls.len() > 1 {
        ", and a shorter side has still less"
    } else {
        ""
    };
    let side = ways.nearest.year.side(ways.side);
    format!(
        "No swap makes {} worth more than {}{fewer}. That rules out {closed}.",
        side.territory,
        grouped(side.worth())
    )
}

fn rival(ways: &Ways, target: u64) -> String {
    match ways.enough.len() {
        ..=MOST_WAYS => format!("At {} only {}", ways.wall(), few(ways, "", target)),
        _ => format!(
            "At {}, every swap leaves one side worth {} or less.",
            ways.wall(),
            grouped(ways.most)
        ),
    }
}

/// Lists the few swaps that bring one side to the target, and what each leaves the other side.
fn few(ways: &Ways, kind: &str, target: u64) -> String {
    let side = ways.side;
    let other = ways.side.opposite();
    let target = grouped(target);
    let left = |(index, way): (usize, &SwapAtWall)| {
        let verb = if index == 0 { "swapping " } else { "" };
        format!("{} ({verb}{})", grouped(way.worth(other)), way.swap)
    };
    let left =
        listed(&Vec::from_iter(ways.enough.iter().enumerate().map(left))).unwrap_or_default();
    let (swaps, they) = match ways.enough.len() {
        1 => (format!("one {kind}swap gives"), "It leaves"),
        count => (format!("{count} {kind}swaps give"), "They leave"),
    };
    format!("{swaps} the {side} {target} or more. {they} the {other} worth {left}.")
}

fn need(argument: &Argument) -> String {
    let short = argument.others.side;
    let before = argument.before;
    let worth = before.side(short).worth();
    format!(
        "the {short} is worth {} before the swap, and needs {} more",
        grouped(worth),
        grouped(argument.target - worth),
    )
}

fn others(ways: &Ways, target: u64) -> String {
    let side = ways.side;
    let other = side.opposite();
    let wall = ways.wall();
    let swap = ways.nearest.swap;
    let enough = grouped(target);
    match ways.enough.len() {
        0 => format!(
            "At {wall} no other swap gives the {side} {enough}. Swapping {swap} does most for that \
             side there, and leaves it worth {}.",
            grouped(ways.nearest.worth(side))
        ),
        1..=MOST_WAYS => format!("At {wall} only {}", few(ways, "other ", target)),
        count => format!(
            "At {wall}, {count} other swaps give the {side} {enough} or more. None of them leaves \
             the {other} more than {}, as swapping {swap} does.",
            grouped(ways.nearest.worth(other))
        ),
    }
}
