//! The panel that tells the story so far: the level's intro, and then the years played.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::{Game, Year};
use crate::level::Story;
use crate::narration;
use crate::referee::{Referee, Walls};
use crate::text::{cities, grouped};
use crate::tui::canvas::{Canvas, FRAME_ROWS, PANEL_MARGIN, cut_to, frame, wrap};
use crate::tui::screen::Route;
use crate::tui::theme;

const USUAL_ROWS: u16 = 7;
const GOAL: &str = "The enemy will take one side of your wall, and the other side will pay you. \
     Can you reach par?";

/// Returns the panel's usual height. It follows the intro, not the years, so the board stays still.
pub(super) fn rows(story: &Story, body: Rect) -> u16 {
    let intro = story.intro.as_deref().unwrap_or_default();
    let lines = wrap(intro, body.width - PANEL_MARGIN, theme::PLAIN).len();
    let usual = body.height / 4;
    let most = body.height / 3;
    usual
        .min(USUAL_ROWS)
        .max((lines + usize::from(FRAME_ROWS)).min(most.into()) as u16)
}

/// Returns the panel's height once it has lent the plan `lacking` rows. A panel with no line left
/// is hidden, unless a warning stands on its edge.
pub(super) fn rows_after_lending(usual: u16, lacking: u16, has_warning: bool) -> u16 {
    match usual.saturating_sub(lacking) {
        rows if rows > FRAME_ROWS => rows,
        _ if has_warning => FRAME_ROWS + 1,
        _ => 0,
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, game: &Game, story: &Story) {
    let inner = canvas.framed(area, frame());
    let years = game.years();
    let height = usize::from(inner.height);
    let Some(last) = years.last() else {
        let intro = story.intro.clone();
        let intro = intro.unwrap_or_else(|| format!("{}. {GOAL}", cities(game.realm().cities())));
        let lines = wrap(&intro, inner.width, theme::PLAIN);
        return canvas.lines(inner, cut_to(lines, height));
    };
    let mut lines: Vec<Line<'_>> = (1..)
        .zip(&years)
        .map(|(number, year)| entry(number, year, inner.width))
        .collect();
    let outcome = wrap(&narration::outcome(last), inner.width, theme::PLAIN);
    if outcome.len() < height {
        lines.extend(outcome);
    }
    let old = lines.len().saturating_sub(height);
    canvas.lines(inner, lines.into_iter().skip(old));
}

fn entry(number: usize, year: &Year, width: u16) -> Line<'static> {
    let date = format!("year {number}  ");
    let tax = format!(" +{} ", grouped(year.tax()));
    let events = [
        format!("wall at {}, the {} fell ", year.wall(), year.attack()),
        format!("{}, {} fell ", year.wall(), year.attack()),
        format!("{} ", year.wall()),
    ];
    let fits = |event: &String| date.len() + event.len() + tax.len() <= width.into();
    let event = events.into_iter().find(fits).unwrap_or_default();
    Line::from(vec![
        Span::styled(date, theme::MUTED),
        Span::raw(event),
        Span::styled(tax, theme::STRONG),
    ])
}

/// Returns a page with the whole story, for when the panel is too small.
pub(super) fn page(referee: &Referee<Walls>) -> Route {
    let story = referee.story();
    let year = |(number, year): (usize, Year)| {
        let outcome = narration::outcome(&year);
        let text = format!("You built at {}. {outcome}", year.wall());
        (format!("year {number}"), text)
    };
    let intro = story.intro.as_deref().unwrap_or(GOAL).to_owned();
    let mut paragraphs = vec![(String::new(), intro), Default::default()];
    paragraphs.extend((1..).zip(referee.game().years()).map(year));
    if let Some(lesson) = story.lesson.clone().filter(|_| referee.shows_answers()) {
        paragraphs.extend([Default::default(), ("lesson".to_owned(), lesson)]);
    }
    Route::Page(story.title.clone(), paragraphs)
}
