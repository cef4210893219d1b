//! What there is to say of a finished game.

use ratatui::text::Span;

use crate::engine::review;
use crate::level::Kind;
use crate::narration;
use crate::progress::Key;
use crate::referee::{Playlist, Referee, Walls};
use crate::session::{Offer, Session};
use crate::tui::theme;
use crate::tui::widgets::{Afterword, Verdict};

pub(super) fn of<'a>(referee: &'a Referee<Walls>, session: &Session) -> Verdict<'a> {
    let (game, award) = (referee.game(), referee.award());
    let best = session.progress().medal(&Key::of_game(referee));
    let losses =
        narration::losses(&review(game)).map(|losses| format!("{losses} Press v to review."));
    Verdict {
        title: narration::result(game),
        crown: award.and_then(narration::crown),
        why: losses.or_else(|| narration::no_crown(award?, best)),
        afterword: Afterword::Text(afterword(referee, session)),
        closed: session.closing(referee),
        boast: match (referee.playlist(), award) {
            (&Playlist::Daily(date), Some(award)) => {
                Some(narration::daily_line(date, award.medal, game))
            }
            _ => None,
        },
        share: Some((narration::PLAY_COMMAND, game.realm())),
        offer: session.swap_on_offer(referee).map(|offer| match offer {
            Offer::Levels => "opens another kind of puzzle: swap two cities.",
            Offer::Daily(_) => "opens the day's other puzzle: swap two cities.",
        }),
    }
}

/// The level's lesson, or the run of days.
fn afterword<'a>(referee: &'a Referee<Walls>, session: &Session) -> Option<Span<'a>> {
    Some(match (&referee.story().lesson, referee.playlist()) {
        (Some(lesson), _) if referee.shows_answers() => Span::styled(lesson, theme::PLAIN),
        (Some(_), _) => Span::styled(
            "Reach par to read the lesson, or press Tab for it as a hint.",
            theme::MUTED,
        ),
        (None, &Playlist::Daily(date)) => {
            Span::styled(session.run_after(date, Kind::Walls), theme::PLAIN)
        }
        (None, _) => return None,
    })
}
