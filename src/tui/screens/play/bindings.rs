//! The play screen's keys, which are also its footer and its help.

use super::draft;
use crate::narration::Goal;
use crate::referee::{Panel, Referee, Walls};
use crate::session::Session;
use crate::tui::keys::{Action, Binding, ENTER, Key, TAB, letter};
use crate::tui::widgets::Planner;

/// The most cities that fit in 80 columns. With more, the footer offers "go to".
const MOST_IN_VIEW: usize = 24;

pub(super) fn of(referee: &Referee<Walls>, planner: &Planner, session: &Session) -> Vec<Binding> {
    let mut bindings = if referee.game().is_over() {
        on_result(referee, session)
    } else {
        in_play(referee, planner, session)
    };
    let swap = |_| Binding::letter("s", Action::Swap, "swap", "play a swap puzzle");
    bindings.extend(session.swap_on_offer(referee).map(swap));
    let can_undo = !referee.bookmark().moves.is_empty();
    let undo = Binding::letter("u", Action::Undo, "undo", "undo a year; it costs the crown");
    bindings.push(undo.in_footer_if(can_undo && !referee.is_won()));
    if !referee.game().is_over() {
        bindings.extend(planner.note_bindings(draft(referee)));
    }
    let redo = [letter('U'), Key::Ctrl('r')];
    bindings.extend([
        Binding::new(&redo, Action::Redo, "U, Ctrl-R", "", "redo a year"),
        Binding::letter(
            "r",
            Action::Restart,
            "restart",
            "restart; it counts as an undo",
        )
        .in_footer_if(referee.offers_retry()),
        Binding::letter(
            "i",
            Action::Story,
            "",
            "read the level's story, and what each year brought",
        ),
    ]);
    bindings.extend((!planner.has_pencil()).then(|| Binding::back("back")));
    bindings
}

fn in_play(referee: &Referee<Walls>, planner: &Planner, session: &Session) -> Vec<Binding> {
    let hint = "a small hint, then the full one, then none";
    let build = Binding::confirm("build", "build the wall; or click its gap again");
    let mut bindings = planner.bindings(build, draft(referee));
    let plan = planner.plan(draft(referee));
    if plan.is_some_and(|plan| Goal::par(referee.game()).reached_by(&plan).is_some()) {
        let help = "build every wall of a plan that is enough for par";
        bindings.insert(1, Binding::letter("p", Action::PlayOut, "build all", help));
    }
    // Tab closes a panel that is fully open, and that is free.
    let opens = referee.bookmark().panel != Panel::Full;
    bindings.push(Binding::hint(
        opens && session.is_crown_at_stake(referee),
        hint,
    ));
    if referee.bookmark().panel == Panel::Full {
        bindings.push(Binding::letter(
            "b",
            Action::Best,
            "best",
            "move to the best wall",
        ));
    }
    let is_long = referee.game().held().cities() > MOST_IN_VIEW;
    bindings.extend([
        Binding::letter("g", Action::GoTo, "go to", "go to a city's number").in_footer_if(is_long),
        Binding::leaps(),
    ]);
    bindings
}

/// Returns the keys of a finished game. Enter reviews one that fell short, and otherwise goes on.
fn on_result(referee: &Referee<Walls>, session: &Session) -> Vec<Binding> {
    const NEXT: &str = "the next level or puzzle";
    const REVIEW: &str = "review each year";
    let mut next = referee
        .playlist()
        .is_series()
        .then(|| Binding::letter("n", Action::Next, "next", NEXT));
    let mut review = referee
        .award()
        .map(|_| Binding::letter("v", Action::Review, "", REVIEW));
    let onward =
        |brief, help| Binding::new(&[ENTER, letter('n')], Action::Next, "Enter/n", brief, help);
    let obvious = if referee.offers_retry() {
        review = None;
        Binding::new(
            &[ENTER, letter('v')],
            Action::Review,
            "Enter/v",
            "review",
            REVIEW,
        )
    } else if session.campaign_ended(referee).is_some() {
        next = None;
        onward("the ending", "the campaign's ending")
    } else if referee.playlist().has_next() {
        next = None;
        onward("next", NEXT)
    } else {
        Binding::new(&[ENTER], Action::Back, "Enter", "done", "go back")
    };
    let lesson = (referee.story().lesson.is_some() && !referee.shows_answers()).then(|| {
        Binding::new(
            &[TAB],
            Action::Hint,
            "Tab",
            "",
            "show the lesson; it counts as a hint",
        )
    });
    let summary = session.summary(referee);
    let copy = summary.line_to_share().map(|_| Binding::copy());
    [Some(obvious), next, copy, review, lesson]
        .into_iter()
        .flatten()
        .collect()
}
