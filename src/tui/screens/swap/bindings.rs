//! The swap screen's keys, which are also its footer and its help.

use super::SwapScreen;
use crate::referee::{Mode, Swaps};
use crate::session::Session;
use crate::tui::keys::{Action, Binding, ENTER, ESC, letter};
use crate::tui::widgets::Draft;

const DIGITS: &str = "123456789";
const PUT_BACK: &str = "put the two cities back";
const NEXT: &str = "the next puzzle";

pub(super) fn of(screen: &SwapScreen, session: &Session) -> Vec<Binding> {
    let referee = &screen.referee;
    let picker = screen.picker;
    let mut bindings = match referee.commit() {
        None => trying(screen, session),
        Some(_) => committed(screen, session),
    };
    bindings.push(Binding::letter(
        "i",
        Action::Story,
        "",
        "read the story, every swap tried, and the whole reason",
    ));
    // Esc takes back what is in hand before it leaves.
    let undo = |brief: &'static str, help: &'static str| {
        Binding::new(&[ESC], Action::Undo, "Esc", brief, help)
    };
    bindings.extend(match (picker.picked, picker.trial) {
        _ if screen.planner.has_pencil() => None,
        (Some(_), _) => Some(undo("let go", "let the city go")),
        (_, Some(_)) => Some(undo("", PUT_BACK)),
        _ => Some(Binding::back("back")),
    });
    bindings
}

fn trying(screen: &SwapScreen, session: &Session) -> Vec<Binding> {
    let referee = &screen.referee;
    let picker = screen.picker;
    let draft = Draft::whole(referee.mode().realm(), &referee.bookmark().notes);
    let mut bindings = if picker.has_keys {
        let brief = picker.picked.map_or("pick", |_| "swap");
        vec![
            Binding::sideways("choose", "choose a city"),
            Binding::confirm(brief, "pick this city; a click does too"),
            Binding::down(
                "to the wall",
                "go to the wall, from which you plan and answer",
            ),
        ]
    } else {
        at_wall(screen, draft)
    };
    bindings.extend(hint(screen, session.is_crown_at_stake(referee)));
    bindings.push(Binding::letter("u", Action::Undo, "", PUT_BACK));
    bindings.extend(digits(draft.realm.cities()));
    bindings.extend(screen.planner.note_bindings(draft));
    bindings.extend([
        Binding::ends("move to the first or the last"),
        Binding::pages(),
    ]);
    bindings.extend(next(screen, ""));
    bindings
}

/// Returns the keys for when the arrows move the wall. Enter answers only here, where it never
/// picks a city, so that picking again cannot cost a try.
fn at_wall(screen: &SwapScreen, draft: Draft<'_>) -> Vec<Binding> {
    let cities = Binding::up("other swap", "put the cities back, to pick two");
    let enter = match screen.picker.trial.filter(|swap| swap.changes(draft.realm)) {
        Some(_) => Binding::new(
            &[ENTER],
            Action::Commit,
            "Enter",
            "answer",
            "give this swap as your answer",
        ),
        None => Binding::new(&[ENTER], Action::Up, "Enter", "", cities.help),
    };
    let mut bindings = screen.planner.bindings(enter, draft);
    bindings.extend((!screen.planner.has_pencil()).then_some(cities));
    bindings
}

/// Binds each digit to its city, unless the realm has cities with longer numbers.
fn digits(cities: usize) -> Option<Binding> {
    let keys = DIGITS.get(..cities)?.chars().map(letter);
    Some(Binding {
        keys: keys.zip((1..).map(Action::ClickCity)).collect(),
        shown: "1-9",
        brief: "",
        help: "pick the city of that number",
    })
}

fn hint(screen: &SwapScreen, costs_crown: bool) -> Option<Binding> {
    let help = "a hint: the idea, then the wall and one city, then both";
    (screen.referee.clues().len() < Swaps::STAGES).then(|| Binding::hint(costs_crown, help))
}

fn next(screen: &SwapScreen, brief: &'static str) -> Option<Binding> {
    let is_series = screen.referee.playlist().is_series();
    is_series.then(|| Binding::letter("n", Action::Next, brief, NEXT))
}

/// Returns the keys for after an answer. Enter tries again after a miss, and otherwise goes on.
fn committed(screen: &SwapScreen, session: &Session) -> Vec<Binding> {
    let again = [ENTER, letter(' '), letter('r'), letter('u')];
    let help = "put the cities back, and try again";
    if screen.referee.offers_retry() {
        let again = Binding::new(&again, Action::Restart, "Enter, r", "try again", help);
        return [Some(again), hint(screen, false), next(screen, "next")]
            .into_iter()
            .flatten()
            .collect();
    }
    let onward = if screen.referee.playlist().is_series() {
        Binding::new(&[ENTER, letter('n')], Action::Next, "Enter/n", "next", NEXT)
    } else {
        Binding::new(&[ENTER], Action::Back, "Enter", "done", "go back")
    };
    let steps = Binding::sideways(
        "why",
        "step through the reason, with the board for each step",
    );
    let restart = Binding::letter("r", Action::Restart, "", help);
    let steps = screen.victory.has_steps().then_some(steps);
    let daily = Binding::letter("d", Action::Swap, "daily swap", "play today's swap puzzle");
    let daily = session.offers_daily_swap(&screen.referee).then_some(daily);
    let summary = session.summary(&screen.referee);
    let copy = summary.line_to_share().map(|_| Binding::copy());
    let bindings = [Some(onward), steps, daily, copy, Some(restart)];
    bindings.into_iter().flatten().collect()
}
