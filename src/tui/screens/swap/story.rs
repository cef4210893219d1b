//! The page behind `i`: all the words of a puzzle, for when its panel is too small.

use crate::narration::argument::Reason;
use crate::narration::{cause, swaps};
use crate::referee::{Mode, Referee, Swaps};
use crate::tui::screen::Route;

pub(super) fn page(referee: &Referee<Swaps>) -> Route {
    let story = referee.story();
    let reason = Reason::of(referee);
    let miss = referee.cause().filter(|_| !referee.is_won());
    let tried = referee.tried();
    let tried = tried.map(|(swap, plan)| swaps::tried(swap, plan.as_ref(), referee.mode().realm()));
    let idea = referee.is_won().then(|| reason.idea.clone());
    let why = reason.passages().map(|passage| passage.text.clone());
    let sections: [(&str, Vec<String>); 6] = [
        ("", Vec::from_iter(story.intro.clone())),
        ("goal", vec![swaps::GOAL.to_owned()]),
        ("miss", miss.iter().map(cause::told).collect()),
        ("tried", tried.filter(|_| !referee.is_won()).collect()),
        ("idea", Vec::from_iter(idea)),
        ("why", why.collect()),
    ];
    let mut paragraphs = Vec::new();
    for (name, texts) in sections.into_iter().filter(|(_, texts)| !texts.is_empty()) {
        let leads = std::iter::once(name).chain(std::iter::repeat(" "));
        paragraphs.extend(leads.map(str::to_owned).zip(texts));
        paragraphs.push(Default::default());
    }
    Route::Page(story.title.clone(), paragraphs)
}
