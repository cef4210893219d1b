//! The words under a finished game: the medal, the lesson, a chapter's close, and what to share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::chronicle::cut_to;
use crate::engine::{Game, review};
use crate::narration;
use crate::progress::Key;
use crate::referee::{Playlist, Referee, Standing, Walls};
use crate::session::Session;
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, wrap};
use crate::tui::{theme, widgets};

const SHARE: &str = "Share it: ";
/// A panel that may be this tall has blank rows between its parts.
const SPACIOUS: usize = 14;

/// Draws a panel of at most `most` rows at the foot of `area`, and returns what is left above it.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    most: u16,
    referee: &Referee<Walls>,
    session: &Session,
) -> Rect {
    let (width, room) = (
        area.width - PANEL_MARGIN,
        usize::from(most.saturating_sub(FRAME_ROWS)),
    );
    let (medal, after) = (
        medal(referee, session, width),
        afterword(referee, session, width),
    );
    let closed = session.closing(referee);
    let mut last = closed
        .as_ref()
        .map_or_else(Vec::new, |chapter| closing(chapter, width));
    if let (&Playlist::Daily(date), Some(award)) = (referee.playlist(), referee.award()) {
        let line = narration::daily_line(date, award.medal, referee.game());
        last.push(Line::styled(line, theme::STRONG));
    }
    // On a small screen the command gives way to the medal, the line after it, and a closing.
    let command = share_command(referee.game(), width.into(), (room / 3).max(2));
    let gives_way = room < SPACIOUS && closed.is_some();
    if !gives_way && medal.len() + 1 + last.len() + command.len() <= room {
        last.extend(command);
    }
    let gap = vec![Line::default(); usize::from(room >= SPACIOUS && !after.is_empty())];
    let story = [medal, gap.clone(), after, gap].concat();
    let lines = [cut_to(story, room.saturating_sub(last.len())), last].concat();

    let title = narration::result(referee.game());
    let (above, inner) = canvas.foot_panel(area, lines.len().min(room), &title);
    canvas.lines(inner, lines);
    above
}

/// And why it is no better.
fn medal(referee: &Referee<Walls>, session: &Session, width: u16) -> Vec<Line<'static>> {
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
    let why = losses
        .or_else(|| narration::no_crown(award, best))
        .unwrap_or_default();
    let name = Span::styled(narration::medal(award.medal), theme::STRONG);
    if name.width() + 1 + why.len() <= width.into() {
        return vec![Line::from(vec![name, Span::raw(format!(" {why}"))])];
    }
    [vec![name.into()], wrap(&why, width, theme::PLAIN)].concat()
}

fn closing(standing: &Standing, width: u16) -> Vec<Line<'static>> {
    let mut heading = Line::from(Span::styled(
        narration::chapter_closes(standing),
        theme::CURSOR,
    ));
    let medals = Line::from_iter(widgets::medal_row(&standing.medals));
    if heading.width() + medals.width() <= width.into() {
        heading.extend(medals);
    }
    [vec![heading], wrap(&standing.idea, width, theme::STRONG)].concat()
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

fn share_command(game: &Game, width: usize, most: usize) -> Vec<Line<'static>> {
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
