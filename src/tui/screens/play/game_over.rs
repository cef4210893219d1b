//! The panel of a finished game: the medal, the lesson, and the command to share.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::chronicle::cut_to;
use crate::attempt::Attempt;
use crate::engine::review;
use crate::narration;
use crate::tui::canvas::{Canvas, below, part, wrap};
use crate::tui::{theme, widgets};

const SHARE: &str = "Share it: ";
const WIDTH_FOR_ART: u16 = 70;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, attempt: &Attempt, shows_lesson: bool) {
    let game = attempt.game();
    let inner = canvas.panel(area, &narration::result(game));
    let share = share(attempt, inner);
    let height = usize::from(inner.height).saturating_sub(share.len());
    canvas.lines(below(inner, height), share);

    let art = attempt
        .medal()
        .filter(|_| inner.width >= WIDTH_FOR_ART && height >= 4);
    let indent = art.map_or(0, |medal| {
        widgets::medal_art(canvas, below(inner, usize::from(height >= 6)), medal) + 3
    });
    let text = part(
        inner,
        indent,
        usize::from(height >= 8),
        inner.width.into(),
        height - usize::from(height >= 8),
    );
    let mut lines = wrap(
        attempt.medal().map_or("", |medal| medal.award()),
        text.width,
        theme::STRONG,
    );
    if let Some(losses) = narration::losses(&review(game)) {
        lines.extend(wrap(
            &format!("{losses} Press v to review."),
            text.width,
            theme::PLAIN,
        ));
    }
    let lesson = match &attempt.story().lesson {
        Some(lesson) if shows_lesson => wrap(lesson, text.width, theme::PLAIN),
        Some(_) => wrap(
            "Reach par to read the lesson, or press Tab for it as a hint.",
            text.width,
            theme::MUTED,
        ),
        None => Vec::new(),
    };
    if lines.len() + lesson.len() < text.height.into() {
        lines.push(Line::default());
    }
    lines.extend(lesson);
    canvas.lines(text, cut_to(lines, text.height.into()));
}

fn share(attempt: &Attempt, area: Rect) -> Vec<Line<'static>> {
    let (width, most) = (usize::from(area.width), usize::from(area.height / 3).max(2));
    match narration::share_command(attempt.game().realm(), width, most) {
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
