//! The panel under a finished game.

use ratatui::text::Span;

use crate::engine::review;
use crate::narration;
use crate::referee::{Referee, Walls};
use crate::session::{Offer, Session};
use crate::tui::theme;
use crate::tui::widgets::{Afterword, ResultPanel};

pub(super) fn of<'a>(referee: &'a Referee<Walls>, session: &Session) -> ResultPanel<'a> {
    let mut summary = session.summary(referee);
    if let Some(losses) = narration::losses(&review(referee.game())) {
        summary.no_crown = Some(format!("{losses} Enter shows each year."));
    }
    let afterword = match &referee.story().lesson {
        Some(lesson) if referee.shows_answers() => Some(Span::styled(lesson, theme::PLAIN)),
        Some(_) => Some(Span::styled(
            "Reach par to read the lesson, or press Tab for it as a hint.",
            theme::MUTED,
        )),
        None => summary
            .run
            .take()
            .map(|run| Span::styled(run, theme::PLAIN)),
    };
    ResultPanel {
        summary,
        afterword: Afterword::Text(afterword),
        offer: session.swap_on_offer(referee).map(|offer| match offer {
            Offer::Levels => ("s", "for another kind of puzzle: swap two cities."),
            Offer::Daily(_) => ("s", "for the day's other puzzle: swap two cities."),
        }),
    }
}
