//! Why a swap wins: the argument in sentences, whole after a win and a step with each hint.

use super::medals::listed;
use super::passages::{self, Passage, View};
use super::swaps;
use crate::puzzle::{Argument, Cap, Idea, SwapAtWall};
use crate::realm::{Realm, Side, Wall};
use crate::referee::{Clue, Mode, Referee, Swaps};
use crate::text::{grouped, joined};

/// Any lesson, and then the reason. There is none before the win.
pub(crate) fn after_win(referee: &Referee<Swaps>) -> Vec<Passage> {
    let lesson = referee.story().lesson.as_deref().unwrap_or_default();
    [
        passages::of_lesson(lesson, referee.mode().realm()),
        why(referee),
    ]
    .concat()
}

/// The argument, or for a realm that has no short one the two sums of the best wall.
pub(crate) fn why(referee: &Referee<Swaps>) -> Vec<Passage> {
    let Some(commit) = referee.commit().filter(|_| referee.is_won()) else {
        return Vec::new();
    };
    if let Some(argument) = referee.argument() {
        return told(argument, referee.mode().realm());
    }
    let best = commit.game.table().best_year(commit.game.held());
    Vec::from_iter(best.map(|year| {
        let sum = |side: Side| {
            let it = year.side(side);
            let [now, later, worth] = [it.now, it.opt, it.worth()].map(grouped);
            format!("the {side} is worth {now} + {later} = {worth}")
        };
        let (west, east) = (sum(Side::West), sum(Side::East));
        Passage {
            text: format!(
                "At {}, with its tax now and its gold later, {west} and {east}.",
                year.wall()
            ),
            view: shown(SwapAtWall {
                swap: commit.swap,
                year,
            }),
        }
    }))
}

pub(crate) fn told(argument: &Argument, realm: &Realm) -> Vec<Passage> {
    let closed = argument.closed();
    let passage = |text: String, view: View, closed: &[Wall]| Passage {
        text,
        view: View {
            closed: closed.to_vec(),
            ..view
        },
    };
    let with_caps = View {
        caps: argument.caps.clone(),
        ..View::default()
    };
    let before = View {
        wall: Some(argument.before.wall()),
        ..View::default()
    };
    let steps = [
        caps(argument).map(|text| passage(text, with_caps, &argument.capped)),
        argument
            .best_rival
            .map(|best| passage(rivals(argument, best), shown(best), &closed)),
        Some(passage(need(argument), before, &closed)),
        Some(passage(
            near_miss(argument),
            shown(argument.near_miss),
            &closed,
        )),
        Some(passage(
            answer(argument, realm),
            shown(argument.answer),
            &closed,
        )),
    ];
    steps.into_iter().flatten().collect()
}

/// What stands behind a hint. It tells no more of the answer than the hint does.
pub(crate) fn step(clue: Clue, argument: &Argument) -> Option<String> {
    let sentences = match clue {
        Clue::Wall(_) => [
            caps(argument),
            argument.best_rival.map(|it| rivals(argument, it)),
        ],
        Clue::City(_) => [Some(need(argument)), None],
        Clue::Both(_) => [Some(format!("Then {}.", worths(argument.answer))), None],
    };
    Some(joined(sentences.into_iter().flatten(), " ")).filter(|text| !text.is_empty())
}

fn shown(tried: SwapAtWall) -> View {
    View {
        swap: Some(tried.swap),
        wall: Some(tried.year.wall()),
        ..View::default()
    }
}

fn walls(walls: &[Wall]) -> String {
    let names = Vec::from_iter(walls.iter().map(Wall::to_string));
    listed(&Vec::from_iter(names.iter().map(String::as_str))).unwrap_or_default()
}

fn caps(argument: &Argument) -> Option<String> {
    let cap = |cap: &Cap| format!("{} above {}", cap.cities, grouped(cap.most));
    let caps = joined(argument.caps.iter().map(cap), " or ");
    let closed = walls(&argument.capped);
    (!caps.is_empty()).then(|| format!("No swap lifts {caps}, which closes {closed}."))
}

fn rivals(argument: &Argument, best: SwapAtWall) -> String {
    format!(
        "At {}, every swap leaves one side worth {} or less.",
        walls(&argument.rivals),
        grouped(best.year.yields())
    )
}

fn need(argument: &Argument) -> String {
    let (short, before, target) = (argument.short_side(), argument.before, argument.target);
    let (poorer, richer) = (
        before.side(short).worth(),
        before.side(short.opposite()).worth(),
    );
    let other = match richer.checked_sub(target) {
        Some(0) => "has just enough".to_owned(),
        Some(spare) => format!("has {} to spare", grouped(spare)),
        None => format!("needs {}", grouped(target - richer)),
    };
    format!(
        "At {} the {short} is worth {} and needs {} more, while the {} {other}.",
        before.wall(),
        grouped(poorer),
        grouped(target - poorer),
        short.opposite()
    )
}

fn near_miss(argument: &Argument) -> String {
    let (short, SwapAtWall { swap, year }) = (argument.short_side(), argument.near_miss);
    let other = short.opposite();
    let lacks = |side: Side| grouped(argument.target - year.side(side).worth());
    match argument.tempting {
        0 => format!(
            "Only one swap gives the {short} enough: the next best, {swap}, leaves it {} short.",
            lacks(short)
        ),
        1 => format!(
            "Swapping {swap} gives the {short} enough, but leaves the {other} {} short.",
            lacks(other)
        ),
        count => format!(
            "Of {count} wrong swaps that give the {short} enough, the best, {swap}, leaves the {other} {} short.",
            lacks(other)
        ),
    }
}

fn answer(argument: &Argument, realm: &Realm) -> String {
    let swap = argument.answer.swap;
    let [from_west, from_east] = swap.taxes(realm);
    let deed = match argument.idea {
        Idea::Reorder => "only reorders one side".to_owned(),
        Idea::PartGiants => "parts the two richest cities".to_owned(),
        Idea::CarryPoorest => "sends the poorest city across".to_owned(),
        Idea::GiantAtEnd => "puts the richest of three at an end".to_owned(),
        Idea::Lend => {
            let side = if from_west > from_east {
                Side::East
            } else {
                Side::West
            };
            format!(
                "moves {} in tax to the {side}",
                grouped(from_west.abs_diff(from_east).into())
            )
        }
    };
    format!(
        "Swapping {} {deed}: {}.",
        swaps::pair(swap, realm),
        worths(argument.answer)
    )
}

fn worths(tried: SwapAtWall) -> String {
    let [west, east] = [tried.year.west, tried.year.east].map(|it| grouped(it.worth()));
    format!("the west is worth {west} and the east {east}")
}
