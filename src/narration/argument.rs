//! Why a swap wins, in passages: its cause, any lesson, and why no other swap does as well.

use super::cause;
use super::medals::listed;
use super::passages::{self, Passage, View};
use crate::puzzle::{Argument, SwapAtWall, Ways};
use crate::realm::Side;
use crate::referee::{Clue, Mode, Referee, Swaps};
use crate::text::{grouped, joined};

/// A player can be asked to check so many swaps at one wall.
const MOST_WAYS: usize = 4;
const MOST_WALLS_NAMED: usize = 5;

/// All that is told of a win. It is empty before one.
#[derive(Default)]
pub(crate) struct Reason {
    /// The cause, and then any lesson.
    pub opening: Vec<Passage>,
    pub argument: Vec<Passage>,
}

impl Reason {
    pub(crate) fn of(referee: &Referee<Swaps>) -> Self {
        let Some(commit) = referee.commit().filter(|_| referee.is_won()) else {
            return Self::default();
        };
        let won = View {
            swap: Some(commit.swap),
            ..View::default()
        };
        let lesson = referee.story().lesson.as_deref().unwrap_or_default();
        let lesson = passages::of_lesson(lesson, referee.mode().realm(), &won);
        let cause = referee.cause().map(|it| Passage {
            text: cause::told(&it),
            view: won,
        });
        Self {
            opening: cause.into_iter().chain(lesson).collect(),
            argument: match referee.argument() {
                Some(argument) => told(argument),
                None => Vec::from_iter(other_answers(referee)),
            },
        }
    }

    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        self.opening.iter().chain(&self.argument)
    }
}

fn other_answers(referee: &Referee<Swaps>) -> Option<Passage> {
    let own = referee.commit()?.swap;
    let others = Vec::from_iter(referee.answers().filter(|&it| it != own));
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
    let (mut passages, mut view) = (Vec::new(), View::default());
    let mut tell = |text: String, view: &View| {
        let view = view.clone();
        passages.push(Passage { text, view });
    };
    for ways in &argument.caps {
        (view.swap, view.wall) = (Some(ways.nearest.swap), Some(ways.wall()));
        view.closed.extend(ways.capped());
        tell(cap(ways), &view);
    }
    for ways in &argument.rivals {
        (view.swap, view.wall) = (Some(ways.nearest.swap), Some(ways.wall()));
        view.closed.push(ways.wall());
        tell(rival(ways, argument.target), &view);
    }
    (view.swap, view.wall) = (None, Some(argument.before.wall()));
    let wall = argument.before.wall();
    tell(
        format!("That leaves only {wall}, where {}.", need(argument)),
        &view,
    );
    view.swap = Some(argument.others.nearest.swap);
    tell(others(&argument.others, argument.target), &view);
    passages
}

/// What stands behind a hint. It tells no more of the answer than the hint does, and so leaves out
/// the ways at a wrong wall, of which the winning swap may be one.
pub(crate) fn step(clue: Clue, argument: &Argument) -> Option<String> {
    match clue {
        Clue::Wall(_) => caps(argument),
        Clue::City(_) => Some(format!("At {} {}.", argument.before.wall(), need(argument))),
        Clue::Both(_) => {
            let [west, east] = [Side::West, Side::East].map(|it| argument.answer.worth(it));
            let [west, east] = [west, east].map(grouped);
            Some(format!(
                "Then the west is worth {west} and the east {east}."
            ))
        }
    }
}

fn most(ways: &Ways) -> String {
    let side = ways.nearest.year.side(ways.side);
    format!(
        "{} worth more than {}",
        side.territory,
        grouped(side.worth())
    )
}

fn caps(argument: &Argument) -> Option<String> {
    let caps = joined(argument.caps.iter().map(most), ", or ");
    (!caps.is_empty()).then(|| format!("No swap makes {caps}."))
}

fn cap(ways: &Ways) -> String {
    let walls = Vec::from_iter(ways.capped());
    let closed = listed(&walls).filter(|_| walls.len() <= MOST_WALLS_NAMED);
    let closed = closed.unwrap_or_else(|| format!("{} walls", walls.len()));
    let fewer = if walls.len() > 1 {
        ", and fewer are worth less"
    } else {
        ""
    };
    format!(
        "No swap makes {}{fewer}. That rules out {closed}.",
        most(ways)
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

/// Each of the ways, and what it leaves the other side.
fn few(ways: &Ways, kind: &str, target: u64) -> String {
    let (side, other, target) = (ways.side, ways.side.opposite(), grouped(target));
    let left = |(index, it): (usize, &SwapAtWall)| {
        let verb = if index == 0 { "swapping " } else { "" };
        format!("{} ({verb}{})", grouped(it.worth(other)), it.swap)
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
    let (short, before) = (argument.others.side, argument.before);
    let worth = before.side(short).worth();
    format!(
        "the {short} is worth {} before the swap, and needs {} more",
        grouped(worth),
        grouped(argument.target - worth),
    )
}

fn others(ways: &Ways, target: u64) -> String {
    let (side, other, nearest) = (ways.side, ways.side.opposite(), ways.nearest);
    let (swap, enough) = (nearest.swap, grouped(target));
    match ways.enough.len() {
        0 => format!(
            "No other swap gives the {side} {enough}. The next best swap, {swap}, leaves it worth {}.",
            grouped(nearest.worth(side))
        ),
        1..=MOST_WAYS => format!("Only {}", few(ways, "other ", target)),
        count => format!(
            "{count} other swaps give the {side} {enough} or more. The best swap, {swap}, leaves the \
             {other} worth {}.",
            grouped(nearest.worth(other))
        ),
    }
}
