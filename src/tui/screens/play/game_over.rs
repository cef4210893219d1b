//! The panel of a finished game: the medal, the lesson, and the lines to share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::chronicle::cut_to;
use crate::engine::{Game, review};
use crate::narration;
use crate::progress::Key;
use crate::referee::{Playlist, Referee, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, below, part, wrap};
use crate::tui::theme;
use crate::tui::widgets::{MEDAL_SIZE, medal_art};

const SHARE: &str = "Share it: ";
const WIDTH_FOR_ART: u16 = 70;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    referee: &Referee<Walls>,
    session: &Session,
) {
    let (game, medal) = (referee.game(), referee.award().map(|award| award.medal));
    let inner = canvas.panel(area, &narration::result(game));
    let mut share = Vec::new();
    if let (&Playlist::Daily(date), Some(medal)) = (referee.playlist(), medal) {
        share.push(Line::styled(
            narration::daily_line(date, medal, game),
            theme::STRONG,
        ));
    }
    // On a small screen the command gives way to the verdict, and the line that follows it.
    let command = share_command(game, inner);
    let needed = verdict(referee, session, inner.width).len() + 1;
    if needed + share.len() + command.len() <= inner.height.into() {
        share.extend(command);
    }
    let height = usize::from(inner.height).saturating_sub(share.len());
    canvas.lines(below(inner, height), share);

    let mut indent = 0;
    if let Some(medal) = medal.filter(|_| inner.width >= WIDTH_FOR_ART && height >= MEDAL_SIZE.1) {
        medal_art(canvas, below(inner, usize::from(height >= 6)), medal);
        indent = MEDAL_SIZE.0 + 3;
    }
    let margin = usize::from(height >= 8);
    let text = part(inner, indent, margin, inner.width.into(), height - margin);
    let (mut lines, after) = (
        verdict(referee, session, text.width),
        afterword(referee, session, text.width),
    );
    if lines.len() + after.len() < text.height.into() {
        lines.push(Line::default());
    }
    lines.extend(after);
    canvas.lines(text, cut_to(lines, text.height.into()));
}

/// The medal, and why it is no better.
fn verdict(referee: &Referee<Walls>, session: &Session, width: u16) -> Vec<Line<'static>> {
    let Some(award) = referee.award() else {
        return wrap(
            "With nothing to choose, there is no medal.",
            width,
            theme::PLAIN,
        );
    };
    let best = session.progress().medal(&Key::of_game(referee));
    let losses = narration::losses(&review(referee.game()))
        .map(|losses| format!("{losses} Press v to review."));
    let why = losses.or_else(|| narration::no_crown(award, best));
    let mut lines = wrap(narration::medal(award.medal), width, theme::STRONG);
    lines.extend(why.iter().flat_map(|why| wrap(why, width, theme::PLAIN)));
    lines
}

/// The level's lesson, or the run of days.
fn afterword(referee: &Referee<Walls>, session: &Session, width: u16) -> Vec<Line<'static>> {
    match (&referee.story().lesson, referee.playlist()) {
        (Some(lesson), _) if referee.shows_answers() => wrap(lesson, width, theme::PLAIN),
        (Some(_), _) => wrap(
            "Reach par to read the lesson, or press Tab for it as a hint.",
            width,
            theme::MUTED,
        ),
        (None, &Playlist::Daily(date)) => {
            let run = narration::run(session.progress().is_on_time(date), session.runs().current);
            wrap(&run, width, theme::PLAIN)
        }
        (None, _) => Vec::new(),
    }
}

fn share_command(game: &Game, area: Rect) -> Vec<Line<'static>> {
    let (width, most) = (usize::from(area.width), usize::from(area.height / 3).max(2));
    match narration::share_command(game.realm(), width, most) {
        Some(lines) if lines.len() == 1 && SHARE.len() + lines[0].len() <= width => {
            vec![Line::from(vec![
                Span::styled(SHARE, theme::MUTED),
                Span::raw(lines.concat()),
            ])]
        }
        Some(lines) => lines.into_iter().map(Line::from).collect(),
        None => vec![Line::styled(
            "Share its file, with: lastwall play --no-hints FILE",
            theme::MUTED,
        )],
    }
}
